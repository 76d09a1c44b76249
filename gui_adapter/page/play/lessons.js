// Draws what the coach means. A plan is a yellow arrow, a threat is red and dashed, and a chance is green and dotted.

import { badge, moved, placed } from "../board/sprites.js";
import { art, svg } from "../dom.js";
import { board } from "../page.js";

/** @import { Mark } from "../types.js" */

/** Colour alone would not tell them apart for everybody. @type {Record<string, string>} */
const SIGNS = { threat: "warning", chance: "chest" };

/** Along the last step, which may cross the board's edge. @param {string[]} cells */
function heading(cells) {
  const [x, y] = board.grid.offset(cells[cells.length - 2], cells[cells.length - 1]);
  return (180 * Math.atan2(y, x)) / Math.PI;
}

/** @param {Mark} mark @param {number} [number] */
function drawn({ kind, cells }, number) {
  const d = board.grid.path(cells);
  const last = cells[cells.length - 1];
  const isArrow = cells.length > 1 && kind === "plan";
  const end = () => [
    svg("circle", { class: "edging", r: 50 }),
    svg("circle", { class: "ink-line", r: 50 }),
    isArrow && svg("path", { class: "head", d: "M-36 0-78-25v50Z", transform: `rotate(${heading(cells)})` }),
    kind in SIGNS &&
      svg("g", { class: "sign" }, svg("circle", { cx: -38, cy: -38, r: 25 }), art(SIGNS[kind], 36, -38, -40)),
    number !== undefined && moved(badge(number, 0, 0), 2, 40, -40),
  ];
  return svg(
    "g",
    { class: "lesson", "data-mark": kind, "data-to": last, "data-number": number },
    cells.length > 1 && svg("path", { class: "edging", d }),
    cells.length > 1 && svg("path", { class: "ink-line", d }),
    ...placed(board.grid, last, end),
  );
}

/**
 * Draws a lesson in place of the last, until the board is taken over, and brings it into view.
 * @param {Mark[]} marks
 * @param {{cells: string[]}[]} steps If there are any, they stand for the lesson's plan. Several are numbered.
 * @param {number} done How many of the steps have been made.
 */
export function drawLesson(marks, steps = [], done = 0) {
  const others = marks.filter(({ kind, cells }) => cells.length > 0 && (kind !== "plan" || steps.length === 0));
  const left = steps.flatMap(({ cells }, i) => (i >= done && cells.length > 0 ? [{ cells, number: i + 1 }] : []));
  board.mark("lesson", () => [
    ...others.map((mark) => drawn(mark)),
    ...left
      .toReversed()
      .map(({ cells, number }) => drawn({ kind: "plan", cells }, steps.length > 1 ? number : undefined)),
  ]);
  const cells = [...others, ...left].flatMap((each) => each.cells);
  if (cells.length > 0) board.show(cells);
}
