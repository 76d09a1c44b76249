// The building blocks of the animations. With reduced motion, each ends at once.

import { art, html, svg } from "../dom.js";
import { remembered } from "../memory.js";
import { CELL } from "./grid.js";
import { TIMES } from "./pacing.js";
import { placed } from "./sprites.js";

/** @import { Board } from "./board.js" */
/** @import { LogRecord } from "../types.js" */

/** @type {Record<string, string>} */
const DIGESTED = { melee: "melee", loss: "blast", capture: "flag" };
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** How many times as fast as the steady pace the animations run. */
export const pace = remembered("pace", "1");
let isSkipping = false;
let isInsisting = false;
/** The share of its usual time that the present record gets. With 0, nothing of it is shown. */
let haste = 1;

export const isStill = () =>
  isSkipping || document.hidden || (!isInsisting && (reducedMotion.matches || pace.value === "Infinity"));

export const isShown = () => haste > 0;

/** @param {number} share */
export function hasten(share) {
  haste = share;
}

/** Shows something that the player has asked to see, even if they usually have no animations. @param {() => Promise<void>} show */
export async function insist(show) {
  isInsisting = true;
  await show().finally(() => {
    isInsisting = false;
  });
}

/** While it is on, whatever is being acted out ends at once. @param {boolean} on */
export function skip(on) {
  isSkipping = on;
  if (on) for (const animation of document.getAnimations()) animation.finish();
}

/** @param {Element} element @param {Keyframe[]} frames @param {number} milliseconds At the steady pace. */
export async function move(element, frames, milliseconds, easing = "ease-out") {
  if (!isShown()) return;
  const duration = isStill() ? 0 : (haste * milliseconds) / (pace.value === "Infinity" ? 1 : Number(pace.value));
  await element.animate(frames, { duration, easing, fill: "both" }).finished;
}

/**
 * Draws something on a cell for as long as it is animated.
 * @param {Board} board
 * @param {string} cell
 * @param {() => SVGElement} draw
 * @param {Keyframe[]} frames
 * @param {number} milliseconds
 */
async function passing(board, cell, draw, frames, milliseconds) {
  if (!isShown()) return;
  const copies = placed(board.grid, cell, () => [svg("g", {}, draw())]);
  board.layers.effects.append(...copies);
  await Promise.all(copies.map((copy) => move(copy.children[0], frames, milliseconds, "linear")));
  for (const copy of copies) copy.remove();
}

/**
 * Over an edge, one copy leaves into the rim while another comes in from the far side.
 * @param {Board} board
 * @param {() => SVGElement} draw
 * @param {string} from
 * @param {string} to
 */
export function slide(board, draw, from, to, milliseconds = TIMES.slide) {
  const [dx, dy] = board.grid.offset(from, to);
  if (isShown()) board.follow(to);
  const frames = [{ transform: `translate(${-dx * CELL}px, ${-dy * CELL}px)` }, { transform: "none" }];
  return passing(board, to, draw, frames, milliseconds);
}

/** @param {Board} board @param {string} cell */
export function burst(board, cell, picture = "blast") {
  if (isShown()) board.follow(cell);
  const frames = [{ transform: "scale(.2)" }, { transform: "scale(1.2)", opacity: 1 }, { opacity: 0 }];
  return passing(board, cell, () => art(picture, 100), frames, TIMES.burst);
}

/** Words that rise from a cell. @param {Board} board @param {string} cell @param {string} words */
export function float(board, cell, words) {
  const frames = [{ opacity: 1 }, { opacity: 1, offset: 0.7 }, { transform: "translateY(-80px)", opacity: 0 }];
  return passing(board, cell, () => svg("text", { class: "floating", y: -30 }, words), frames, TIMES.float);
}

/** Shows many records of Conquest at once, and leaves the view where it is. @param {Board} board @param {LogRecord[]} records */
export async function digest(board, records) {
  const marks = records.flatMap(({ type, seat, from, to, cell }) =>
    from
      ? [svg("path", { class: `seat-${seat}`, d: board.grid.path([from, to]) })]
      : placed(board.grid, cell, () => [art(DIGESTED[type] ?? "coin", 110, 0, 0, `seat-${seat}`)]),
  );
  const all = svg("g", { class: "digest" }, ...marks);
  board.layers.effects.append(all);
  await move(all, [{ opacity: 0 }, { opacity: 1, offset: 0.15 }, { opacity: 0.8 }], TIMES.digest, "linear");
  all.remove();
}

/**
 * Holds up a card over the board.
 * @param {Board} board
 * @param {number} milliseconds
 * @param {...import("../dom.js").Child} content
 */
export async function announce(board, milliseconds, ...content) {
  if (!isShown()) return;
  const card = html("div", { class: "announcement" }, ...content);
  board.stage.append(card);
  const shown = { opacity: 1, transform: "none" };
  const frames = [
    { opacity: 0, transform: "scale(.8)" },
    { ...shown, offset: 0.1 },
    { ...shown, offset: 0.9 },
    { opacity: 0 },
  ];
  await move(card, frames, milliseconds, "linear");
  card.remove();
}
