// Chances and averages, as they are shown.

import { locale } from "./language.js";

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

/** @param {number} number */
export const withOneDecimal = (number) =>
  number.toLocaleString(locale(), { minimumFractionDigits: 1, maximumFractionDigits: 1 });
