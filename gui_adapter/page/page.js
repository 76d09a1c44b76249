// The parts of the page that the game, the review and the tile editor share.

import { actOut } from "./board/animation.js";
import { Board } from "./board/board.js";
import { isStill } from "./board/effects.js";
import { Pacing } from "./board/pacing.js";
import { withdrawQuery } from "./dialogs.js";
import { byId, fill, html, scroller } from "./dom.js";
import { keepFitting } from "./fitting.js";
import { onLanguageChange } from "./language.js";
import { setAddress } from "./memory.js";
import { introduce } from "./names.js";
import { showChances } from "./panels/chances.js";
import { addToLog, clearLog, showLog } from "./panels/log.js";
import { clearPlayers, showPlayers } from "./panels/players.js";
import { shifted } from "./taps.js";

/** @import { Child } from "./dom.js" */
/** @import { Picture } from "./types.js" */

export const board = new Board(byId("board"));
const panel = byId("action");

let epoch = 0;
let audience = "";
let leaveScreen = () => {};
let rewordScreen = () => {};
/** The message of the button that had the focus when the last question was answered. @type {string | null} */
let answeredBy = null;
/** @type {Picture | null} */
let shown = null;
let pacing = new Pacing();

onLanguageChange(() => rewordScreen());
keepFitting(panel);

/**
 * Starts a game, a review or the editor, in place of the last.
 * @param {Record<string, string>} address What brings a reload back here.
 * @param {() => void} reword Shows it again, in the language that was just chosen.
 * @param {() => void} leave Called when the next one starts.
 */
export function enterScreen(address, reword, leave = () => {}) {
  leaveScreen();
  [rewordScreen, leaveScreen] = [reword, leave];
  introduce({ players: {} });
  setAddress(address);
  withdrawQuery();
  takeOver();
  shown = null;
  board.draw(null);
  board.forgetViewer();
  clearLog();
  clearPlayers();
  showChances(null);
}

/** Takes over the board. The function returned says whether nothing else has done so since. */
export function takeOver(waiting = "busy") {
  const mine = ++epoch;
  board.offer();
  board.showRoutes([], "trail");
  board.clearMarks();
  panel.dataset.waiting = waiting;
  return () => mine === epoch;
}

/** Null if the focus is outside the panel. */
function focusedMessage() {
  const focused = document.activeElement;
  return focused && panel.contains(focused) ? (focused.getAttribute("data-message") ?? "") : null;
}

/**
 * Fills the panel that asks what to do next. The question and the buttons stay in view, whatever the content.
 * @param {string} waiting What the page waits for. A "dialog" stands out, and takes the focus.
 * @param {Child[]} question
 * @param {Child[]} content
 * @param {Child[]} buttons
 */
export function ask(waiting, question, content, buttons = []) {
  const focused = panel.inert ? answeredBy : focusedMessage();
  const heading = html("h2", { id: "question", tabindex: -1 }, ...question);
  panel.inert = false;
  fill(panel, heading, scroller(...content), html("div", { class: "buttons" }, ...buttons));
  panel.dataset.waiting = panel.dataset.kind = waiting;
  panel.role = waiting === "dialog" ? "dialog" : null;
  shifted(panel);
  const same = [...panel.querySelectorAll("button")].find((each) => each.dataset.message === focused && !each.disabled);
  if (same && !same.dataset.event) same.focus();
  else if (waiting === "dialog") heading.focus();
  else if (focused !== null) board.element.focus();
}

/** Greys out the question until the next one comes. */
export function markAnswered() {
  if (!panel.inert) answeredBy = focusedMessage();
  panel.inert = true;
}

/** The game on show, so that the rules open at its page. */
export const shownGame = () => shown?.state.game ?? "treasure";

/**
 * Leaves nothing on the page that only the last audience may know, before anything is acted out for the next.
 * @param {Picture} picture
 * @param {Picture | null} before Where the acting starts from.
 */
function changeAudience(picture, before) {
  audience = picture.audience;
  board.forgetViewer();
  showChances(null);
  clearLog();
  if (panel.inert) fill(panel, html("h2", { id: "question" }, "…"));
  if (!before) return;
  const sites = Object.fromEntries(Object.entries(picture.sites).filter(([token]) => token in before.sites));
  board.draw(before.state, sites);
  showPlayers({ ...before, sites }, board.grid);
  showLog(picture.log.filter((entry) => entry.index < before.event_count));
}

/**
 * Shows a position. If it follows from the one on show, what happened in between is acted out first.
 * @param {Picture & {seats?: string}} picture With `seats`, what does not concern those people is summed up.
 * @param {() => boolean} current Says whether to go on.
 * @param {(seat: string) => void} onTurn Hears who decided each event that is acted out, and whose turn begins.
 */
export async function present(picture, current, animated = true, onTurn = () => {}) {
  const before = shown;
  const fresh = picture.log.filter((entry) => entry.index >= (before?.event_count ?? 0));
  const follows = animated && !isStill() && before !== null && fresh[0]?.index === before.event_count;
  introduce(picture);
  if (before && picture.language !== before.language) clearLog();
  if (picture.audience !== audience) changeAudience(picture, follows ? before : null);
  shown = null; // until the animation is through, the board shows neither position
  if (follows) {
    if (pacing.isInFull || pacing.viewers !== picture.seats) pacing = new Pacing(picture.seats);
    const stage = { board, position: structuredClone(before.state), sites: board.sites, skull: picture.skull, current };
    await actOut(stage, pacing.beats(fresh, before.state, board.grid), ({ entry, record }) => {
      if (record.type === "turn") onTurn(record.seat);
      else if (record === entry.records[0]) onTurn(entry.seat);
      addToLog(entry, record);
    });
    if (!current()) return;
  }
  shown = picture;
  showLog(picture.log);
  board.draw(picture.state, picture.sites);
  showPlayers(picture, board.grid);
}
