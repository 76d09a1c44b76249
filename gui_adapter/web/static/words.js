// How seats, pieces and numbers are named and pictured.

import { html, icon } from "./dom.js";

/** @type {Record<string, string>} */
export const SEAT_NAMES = { r: "Red", b: "Blue", y: "Yellow", g: "Green" };

/** @type {Record<string, string>} */
export const GAME_NAMES = { treasure: "Treasure Map", conquest: "Caribbean Conquest" };

/** The shape that stands for a seat wherever its colour does. @param {string} seat */
export const emblem = (seat) => icon(`emblem-${seat}`, `emblem seat-${seat}`);

/** @param {string} seat */
export const seatLabel = (seat) => html("span", { class: "seat-label" }, emblem(seat), SEAT_NAMES[seat]);

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} number @param {string} noun */
export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** A chance that is not certain never rounds to 0% or 100%. @param {number} chance */
export function percent(chance) {
  const rounded = Math.round(chance * 100);
  return `${chance > 0 && chance < 1 ? Math.min(99, Math.max(1, rounded)) : rounded}%`;
}

/** @param {string} odds Such as "7/15". */
export function fraction(odds) {
  const [above, below] = odds.split("/").map(Number);
  return above / (below ?? 1);
}

/** @param {{winners: string} | null} result */
export function outcome(result) {
  if (!result) return "Unfinished";
  const names = [...result.winners].map((seat) => SEAT_NAMES[seat]);
  if (names.length === 0) return "Lost at sea";
  return names.length === 1 ? `${names[0]} wins` : `${new Intl.ListFormat("en-GB").format(names)} share the win`;
}

/** @param {number} times */
export const takenBack = (times) => `Moves were taken back ${times === 1 ? "once" : `${times} times`}.`;
