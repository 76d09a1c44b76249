// What the news draws on the board.

import { ONE_BOX } from "../board/grid.js";
import { moved, placed } from "../board/sprites.js";
import { button, html, svg } from "../dom.js";
import { board } from "../page.js";

/** A ring around a cell, which shows even on the whole of a large board. @param {string} cell @param {string} look @param {() => SVGElement} [sign] */
export function ring(cell, look, sign) {
  const circles = () =>
    svg("g", {}, svg("circle", { class: "ring-shadow", r: 52 }), svg("circle", { class: "band", r: 52 }));
  const draw = () => [moved(circles(), board.grid.side > ONE_BOX ? 1.7 : 1), ...(sign ? [sign()] : [])];
  return placed(board.grid, cell, draw, { class: `ring ${look}`, "data-marked": cell });
}

/** The way by which an attacker comes. @param {string[]} route */
export function approach(route) {
  const d = board.grid.path(route);
  return [svg("path", { class: "approach-shadow", d }), svg("path", { class: "approach", d })];
}

/** Brings cells into view, and makes them stand out. @param {string[]} cells */
export function pointOut(cells) {
  board.showRoutes(cells.map((cell) => [cell]));
  if (cells.length > 0) board.approach(cells[0]);
  board.show(cells);
}

/** A line of text that points out its cells, if it has any. @param {import("../dom.js").Child[]} words @param {string[]} cells @param {string} look */
export const pointingLine = (words, cells, look) =>
  cells.length > 0
    ? button(words, () => pointOut(cells), { class: `pointing ${look}` })
    : html("p", { class: look }, ...words);
