// The parts of the page that the game, the review and the tile editor share.

import { animate } from "./board/animation.js";
import { Board } from "./board/board.js";
import { button, byId, fill, html } from "./dom.js";
import { addToLog, showLog } from "./panels/log.js";
import { showPlayers, showStatus } from "./panels/players.js";

/** @import { Child } from "./dom.js" */
/** @import { Picture } from "./types.js" */

export const board = new Board(byId("board"));
const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));

let epoch = 0;
let audience = "";
let answeredInPanel = false;
/** @type {Picture | null} */
let shown = null;

/** Takes over the page. The function returned says whether nothing else has done so since. */
export function takeOver(waiting = "busy") {
  const mine = ++epoch;
  board.offer();
  board.showRoutes([], "trail");
  byId("action").dataset.waiting = waiting;
  return () => mine === epoch;
}

/**
 * Fills the panel that asks what to do next.
 * @param {string} waiting What the page waits for. A "dialog" stands out, and takes the focus.
 * @param {Child[]} question
 * @param {...Child} content
 */
export function ask(waiting, question, ...content) {
  const panel = byId("action");
  const hadFocus = panel.inert ? answeredInPanel : panel.contains(document.activeElement);
  panel.inert = false;
  fill(panel, html("h2", { id: "question", tabindex: -1 }, ...question), ...content);
  panel.dataset.waiting = waiting;
  panel.role = waiting === "dialog" ? "dialog" : null;
  if (waiting === "dialog") {
    byId("question").focus({ preventScroll: true });
    panel.scrollIntoView({ block: "nearest" });
  } else if (hadFocus) board.element.focus({ preventScroll: true });
}

/** Greys out the question until the next one comes. */
export function markAnswered() {
  const panel = byId("action");
  answeredInPanel = panel.contains(document.activeElement);
  panel.inert = true;
  delete byId("question").dataset.thinking;
}

/** @param {string} title @param {...Child} content */
export function openDialog(title, ...content) {
  const close = button("×", closeDialog, { class: "close", "aria-label": "Close" });
  fill(dialog, html("h2", { id: "dialog-title" }, title), ...content, close);
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
}

export function closeDialog() {
  dialog.close();
  fill(dialog);
}

/** The game on show, so that the rules open at its page. */
export const shownGame = () => shown?.state.game ?? "treasure";

/** Leaves the board bare and the panels empty. */
export function clear() {
  shown = null;
  board.draw(null);
  for (const id of ["status", "chances", "players", "log"]) fill(byId(id));
}

/**
 * Leaves nothing on the page that only the last audience may know, before anything is acted out for the next.
 * @param {Picture} picture
 * @param {Picture | null} before Where the acting starts from.
 */
function changeAudience(picture, before) {
  audience = picture.audience;
  board.forgetViewer();
  fill(byId("chances"));
  if (byId("action").inert) fill(byId("action"), html("h2", { id: "question" }));
  if (!before) return;
  const sites = Object.fromEntries(Object.entries(picture.sites).filter(([token]) => token in before.sites));
  board.draw(before.state, sites);
  showPlayers({ ...before, sites }, board.grid);
  showLog(picture.log.filter((entry) => entry.index < before.event_count));
}

/**
 * Shows a position. If it follows from the one on show, what happened in between is acted out first.
 * @param {Picture} picture
 * @param {() => boolean} current Says whether to go on.
 */
export async function present(picture, current, animated = true) {
  const before = shown;
  const fresh = picture.log.filter((entry) => entry.index >= (before?.event_count ?? 0));
  const follows = animated && before?.key === picture.key && fresh[0]?.index === before.event_count;
  if (picture.audience !== audience) changeAudience(picture, follows ? before : null);
  shown = null; // until the animation is through, the board shows neither position
  if (follows) {
    const position = structuredClone(before.state);
    for (const { seat, records } of fresh) {
      for (const record of records) {
        addToLog(record, seat);
        await animate({ board, position, sites: board.sites, skull: picture.skull, current }, record);
        if (!current()) return;
      }
    }
  } else showLog(picture.log);
  shown = picture;
  board.draw(picture.state, picture.sites);
  showStatus(picture);
  showPlayers(picture, board.grid);
}
