// Starts the page: back to the game in progress, or to a new one.

import { admit, attempt, call } from "./api.js";
import { byId, note } from "./dom.js";
import { ask } from "./page.js";
import { returnToGame } from "./play/game.js";
import { openGames } from "./screens/games.js";
import { openNewGame } from "./screens/new-game.js";
import { openRules } from "./screens/rules.js";

async function start() {
  await admit();
  const settings = await call("settings");
  byId("open-new").addEventListener("click", () => attempt(() => openNewGame(settings)));
  byId("open-games").addEventListener("click", () => attempt(() => openGames(settings)));
  byId("open-rules").addEventListener("click", () => attempt(() => openRules()));
  await returnToGame();
}

await attempt(start, (message) => ask("refused", ["The board cannot open"], note(message)));
