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

/** @param {import("./types.js").Player} player */
export const playerName = ({ name, lent_by }) => (lent_by ? `${name}, for ${lent_by}` : name);

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} number @param {string} noun */
export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** A chance that is not certain never rounds to 0% or 100%. @param {number} chance */
export function percent(chance) {
  const rounded = Math.round(chance * 100);
  return `${chance > 0 && chance < 1 ? Math.min(99, Math.max(1, rounded)) : rounded}%`;
}

/**
 * Whole percentages that keep their sum: the largest remainders are rounded up, and none that is in doubt reads 0.
 * @param {Record<string, number>} chances By seat. Alone, a seat's chance need not be 1.
 */
export function percentages(chances) {
  const seats = Object.keys(chances);
  if (seats.length === 1) return { [seats[0]]: Number.parseInt(percent(chances[seats[0]]), 10) };
  const sum = Object.values(chances).reduce((a, b) => a + b, 0) || 1;
  const exact = seats.map((seat) => (100 * chances[seat]) / sum);
  const whole = exact.map((share) => Math.max(Math.floor(share), Math.sign(share)));
  let left = seats.length && 100 - whole.reduce((a, b) => a + b, 0);
  for (; left !== 0; left -= Math.sign(left)) {
    const claims = exact.map((share, i) => (left > 0 ? share - whole[i] : whole[i]));
    whole[claims.indexOf(Math.max(...claims))] += Math.sign(left);
  }
  return Object.fromEntries(seats.map((seat, i) => [seat, whole[i]]));
}

/** @param {string} odds Such as "7/15". */
export function fraction(odds) {
  const [above, below] = odds.split("/").map(Number);
  return above / (below ?? 1);
}

/** @param {number} times */
export const takenBack = (times) => `Moves were taken back ${times === 1 ? "once" : `${times} times`}.`;
