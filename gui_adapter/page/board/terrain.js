// What never changes on a board: sea, islands, eddies, and the rim.

import { art, svg } from "../dom.js";
import { coastPath, traceCoasts } from "./coast.js";
import { CELL } from "./grid.js";
import { placed } from "./sprites.js";

/** @import { Grid } from "./grid.js" */

/** @param {Grid} grid */
export function terrain(grid) {
  const coasts = traceCoasts(grid);
  const beach = coastPath(grid, coasts, 0.01);
  const whole = (grid.side + 2) * CELL;
  return [
    svg("rect", { class: "sea", x: -CELL, y: -CELL, width: whole, height: whole }),
    svg("path", { class: "shallows", d: beach }),
    ...grid.cellsOf(".").flatMap((cell) => waves(grid, cell)),
    ...grid.cellsOf("~").flatMap((cell) => eddy(grid, cell)),
    svg("path", { class: "surf", d: beach }),
    svg("path", { class: "sand", d: beach }),
    svg("path", { class: "grass", d: coastPath(grid, coasts, 0.14) }),
    svg("path", { class: "lines", d: lines(grid, 1) }),
    ...grid.cellsOf("J").flatMap((cell) => placed(grid, cell, () => jungle(grid, cell))),
    ...grid.cellsOf("x").flatMap((cell) => placed(grid, cell, () => [art("skull", 92)])),
  ];
}

/** Path data for a line between every `step` rows and columns. @param {Grid} grid @param {number} step */
export function lines(grid, step) {
  const length = (grid.side + 2) * CELL;
  const places = Array.from({ length: grid.side / step + 1 }, (_, i) => i * step * CELL);
  return places.map((at) => `M${at},${-CELL}v${length}M${-CELL},${at}h${length}`).join("");
}

/** The mist over the copies of the far side, drawn above everything. @param {Grid} grid */
export function rim(grid) {
  const size = grid.side * CELL;
  const [inner, outer] = [`M0,0H${size}V${size}H0Z`, `M${-CELL},${-CELL}H${size + CELL}V${size + CELL}H${-CELL}Z`];
  return [svg("path", { class: "mist", d: outer + inner }), svg("path", { class: "edge", d: inner })];
}

/** @param {Grid} grid @param {string} cell */
function waves(grid, cell) {
  const [chance, x, y] = [1, 2, 3].map((salt) => grid.noise(grid.point(cell), salt));
  return chance < 0.3 ? placed(grid, cell, () => [art("wave", 48, x * 36 - 18, y * 50 - 25)]) : [];
}

/** An eddy fills a tile, so only its north-west cell draws it. @param {Grid} grid @param {string} cell */
function eddy(grid, cell) {
  if (grid.tile(cell)[0] !== cell) return [];
  return grid.images(cell, 2).map(([x, y]) => art("eddy", 2 * CELL, (x + 1) * CELL, (y + 1) * CELL));
}

/** @param {Grid} grid @param {string} cell */
function jungle(grid, cell) {
  const [kind, x, y] = [4, 5, 6].map((salt) => grid.noise(grid.point(cell), salt));
  const side = x < 0.5 ? -1 : 1;
  const tall = kind < 0.7 ? art("palm", 52 + y * 12, side * 9, -9) : art("bush", 38, side * 10, -10);
  return [tall, art("bush", 26, side * -15, 10 + y * 8)];
}
