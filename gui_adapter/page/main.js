// Starts the page: at a guest's seat, or for the host back where this tab was.

import { admit, attempt, call, isGuest } from "./api.js";
import { byId, note } from "./dom.js";
import { openGuide } from "./guide/guide.js";
import { openGuides } from "./guide/offer.js";
import { say } from "./language.js";
import { addressed } from "./memory.js";
import { setUpMenu } from "./menu.js";
import { ask } from "./page.js";
import { enterGame, gameOnShow, returnToGame } from "./play/game.js";
import { openPractice } from "./practice/practice.js";
import { openGames } from "./screens/games.js";
import { openNewGame } from "./screens/new-game.js";
import { openReview } from "./screens/review.js";
import { openRules } from "./screens/rules.js";
import { openSeats } from "./screens/seats.js";
import { resumeTiles } from "./screens/tiles.js";

/** @param {string} id @param {() => Promise<unknown>} open */
function offer(id, open) {
  byId(id).hidden = false;
  byId(id).addEventListener("click", () => attempt(open));
}

/** A friend's link names a board. @param {import("./types.js").Settings} settings */
async function offerDeal(settings) {
  const [game, seats, boxes, deal, limit] = ["play", "seats", "boxes", "deal", "limit"].map(
    (name) => addressed(name) ?? "",
  );
  await returnToGame({ offersAGame: false });
  await openNewGame(settings, { game, seats, boxes, deal, limit });
}

async function start() {
  setUpMenu();
  offer("open-rules", () => openRules(gameOnShow()?.newest?.key));
  await admit();
  const settings = isGuest ? null : await call("settings");
  offer("open-seats", () => openSeats(gameOnShow(), settings));
  byId("open-seats").hidden = true;
  if (!settings) return enterGame("");
  offer("open-new", () => openNewGame(settings));
  offer("open-games", () => openGames(settings));
  offer("open-practice", () => openPractice());
  offer("open-guide", openGuides);
  const [game, review] = [addressed("game"), addressed("review")];
  if (game) return enterGame(game);
  if (addressed("tiles") && resumeTiles(settings)) return;
  if (addressed("deal")) return offerDeal(settings);
  if (addressed("guide")) await attempt(() => openGuide(addressed("guide") ?? "", Number(addressed("step")) || 0));
  if (review) await attempt(() => openReview(review, { leave: returnToGame, enterGame }, Number(addressed("at"))));
  if (byId("action").childElementCount === 0) await returnToGame();
}

await attempt(start, (message) => ask("refused", [say("page-cannot-open")], [note(message)]));
