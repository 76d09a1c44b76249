// Starts the page: back to the game in progress, or to a new one.

import { attempt, call } from "./api.js";
import { byId } from "./dom.js";
import { returnToGame } from "./play/game.js";
import { openGames } from "./screens/games.js";
import { openNewGame } from "./screens/new-game.js";
import { openRules } from "./screens/rules.js";

await attempt(async () => {
  const settings = await call("settings");
  byId("open-new").addEventListener("click", () => attempt(() => openNewGame(settings)));
  byId("open-games").addEventListener("click", () => attempt(() => openGames(settings)));
  byId("open-rules").addEventListener("click", () => attempt(() => openRules()));
  await returnToGame();
});
