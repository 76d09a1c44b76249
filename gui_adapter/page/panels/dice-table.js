// Each side's throws, beside those that fair dice would give.

import { die } from "../board/dice.js";
import { html, note, table } from "../dom.js";
import { withOneDecimal } from "../figures.js";
import { say } from "../language.js";
import { isSeat, seatLabel } from "../names.js";

/** @import { Count, Throws } from "../types.js" */

/** @param {string | number} seen @param {string} expected */
const beside = (seen, expected) => html("span", { class: "beside" }, seen, html("small", {}, expected));

/** @param {Count} count */
const counted = ({ seen, expected }) => beside(seen, withOneDecimal(expected));

/** @param {Record<string, Throws>} sides @param {number} skull @param {string | null} seed */
export function diceTable(sides, skull, seed) {
  const throwers = Object.entries(sides).filter(([, side]) => side.throws > 0);
  const origin = seed && note(say("page-dice-seed", { seed }));
  if (throwers.length === 0) return [origin];
  const faces = Object.keys(throwers[0][1].faces).map((face) =>
    html("span", { role: "img", "aria-label": face }, die(Number(face), skull)),
  );
  const rows = throwers.map(([name, { throws, faces, total, contests, contests_won }]) => [
    isSeat(name) ? seatLabel(name) : say("page-pirates"),
    ...Object.values(faces).map(counted),
    beside(withOneDecimal(total.seen / throws), withOneDecimal(total.expected / throws)),
    beside(`${contests_won.seen}/${contests}`, withOneDecimal(contests_won.expected)),
  ]);
  const title = html("h3", {}, say("page-dice"), html("small", {}, say("page-dice-expected")));
  return [title, table(["", ...faces, say("page-column-mean"), say("page-column-won")], rows), origin];
}
