// Each side's throws, beside those that fair dice would give.

import { die } from "../board/dice.js";
import { html, note, table } from "../dom.js";
import { capital, SEAT_NAMES, seatLabel } from "../words.js";

/** @import { Count, Throws } from "../types.js" */

/** @param {string | number} seen @param {string} expected */
const beside = (seen, expected) => html("span", { class: "beside" }, seen, html("small", {}, expected));

/** @param {Count} count */
const counted = ({ seen, expected }) => beside(seen, expected.toFixed(1));

/** @param {Record<string, Throws>} sides @param {number} skull @param {string | null} seed */
export function diceTable(sides, skull, seed) {
  const throwers = Object.entries(sides).filter(([, side]) => side.throws > 0);
  const origin = seed && note(`The dice came from seed ${seed}, fixed before the first throw.`);
  if (throwers.length === 0) return [origin];
  const faces = Object.keys(throwers[0][1].faces).map((face) =>
    html("span", { role: "img", "aria-label": face }, die(Number(face), skull)),
  );
  const rows = throwers.map(([name, { throws, faces, total, contests, contests_won }]) => [
    name in SEAT_NAMES ? seatLabel(name) : capital(name),
    ...Object.values(faces).map(counted),
    beside((total.seen / throws).toFixed(1), (total.expected / throws).toFixed(1)),
    beside(`${contests_won.seen}/${contests}`, contests_won.expected.toFixed(1)),
  ]);
  const title = html("h3", {}, "The dice", html("small", {}, "with the expected figures below"));
  return [title, table(["", ...faces, "Mean", "Won"], rows), origin];
}
