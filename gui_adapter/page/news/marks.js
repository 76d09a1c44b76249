// What the news draws on the board.

import { placed } from "../board/sprites.js";
import { svg } from "../dom.js";
import { board } from "../page.js";

/** A ring around a cell. @param {string} cell @param {string} look @param {() => SVGElement} [sign] */
export const ring = (cell, look, sign) =>
  placed(
    board.grid,
    cell,
    () => [svg("circle", { class: "ring-shadow", r: 52 }), svg("circle", { r: 52 }), sign?.() ?? false],
    {
      class: `ring ${look}`,
      "data-marked": cell,
    },
  );

/** The way by which an attacker comes. @param {string[]} route */
export function approach(route) {
  const d = board.grid.path(route);
  return [svg("path", { class: "approach-shadow", d }), svg("path", { class: "approach", d })];
}

/** Brings cells into view, and makes them stand out. @param {string[]} cells */
export function pointOut(cells) {
  board.showRoutes(cells.map((cell) => [cell]));
  board.show(cells);
}
