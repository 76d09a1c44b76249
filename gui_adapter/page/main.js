// Starts the page: at a guest's seat, or for the host back where this tab was.

import { admit, attempt, call, isGuest } from "./api.js";
import { pace } from "./board/effects.js";
import { byId, fill, icon, note } from "./dom.js";
import { addressed } from "./memory.js";
import { ask, board } from "./page.js";
import { coachIsOn } from "./play/coach.js";
import { enterGame, gameOnShow, returnToGame } from "./play/game.js";
import { openGames } from "./screens/games.js";
import { openNewGame } from "./screens/new-game.js";
import { openReview } from "./screens/review.js";
import { openRules } from "./screens/rules.js";
import { openSeats } from "./screens/seats.js";
import { resumeTiles } from "./screens/tiles.js";
import { shifted } from "./taps.js";

/** @param {string} id @param {() => Promise<unknown>} open */
function offer(id, open) {
  byId(id).hidden = false;
  byId(id).addEventListener("click", () => attempt(open));
}

/** iOS 17 does not, as other browsers do by themselves. @param {HTMLElement} popover */
function closeOnATapOutside(popover) {
  document.addEventListener("pointerup", ({ target }) => {
    const isInside = target instanceof Element && target.closest(`#${popover.id}, [popovertarget=${popover.id}]`);
    if (!isInside && popover.matches(":popover-open")) popover.hidePopover();
  });
}

function setUpControls() {
  const speed = /** @type {HTMLSelectElement} */ (byId("pace"));
  speed.value = pace.value;
  speed.addEventListener("change", () => {
    pace.value = speed.value;
  });
  const coach = byId("coach");
  coach.ariaPressed = String(coachIsOn.value);
  coach.addEventListener("click", () => {
    coachIsOn.value = !coachIsOn.value;
    coach.ariaPressed = String(coachIsOn.value);
  });
  fill(byId("open-menu"), icon("menu"));
  fill(byId("closer"), icon("lens")).addEventListener("click", () => board.toggleZoom());
  for (const popover of [byId("menu"), byId("ledger")]) {
    popover.addEventListener("beforetoggle", () => shifted(document.body));
    closeOnATapOutside(popover);
  }
  offer("open-rules", () => openRules(gameOnShow()?.newest?.key));
}

async function start() {
  setUpControls();
  await admit();
  const settings = isGuest ? null : await call("settings");
  offer("open-seats", () => openSeats(gameOnShow(), settings));
  byId("open-seats").hidden = true;
  if (!settings) return enterGame("");
  offer("open-new", () => openNewGame(settings));
  offer("open-games", () => openGames(settings));
  const [game, review] = [addressed("game"), addressed("review")];
  if (game) return enterGame(game);
  if (addressed("tiles") && resumeTiles(settings)) return;
  if (review) await attempt(() => openReview(review, { leave: returnToGame, enterGame }, Number(addressed("at"))));
  if (byId("action").childElementCount === 0) await returnToGame();
}

await attempt(start, (message) => ask("refused", ["The board cannot open"], [note(message)]));
