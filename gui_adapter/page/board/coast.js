// Traces the outlines of the islands as smooth, slightly uneven curves.

import { CELL } from "./grid.js";

/** @import { Grid, Point } from "./grid.js" */

/** A cell's sides, clockwise from the north: the corner where each starts, and its direction. */
const SIDES = [
  { corner: [0, 0], along: [1, 0] },
  { corner: [1, 0], along: [0, 1] },
  { corner: [1, 1], along: [-1, 0] },
  { corner: [0, 1], along: [0, -1] },
];
/** Islands are traced this far past the edges, so that their cut ends lie outside the rim. */
const OVERHANG = 2;

/** @typedef {{x: number, y: number, side: number}} Shore One side of a land cell that faces the sea. */

/** Each coast as its shores in order, with the land on the right. @param {Grid} grid */
export function traceCoasts(grid) {
  /** @param {number} x @param {number} y */
  const land = (x, y) => Math.min(x, y) >= -OVERHANG && Math.max(x, y) < grid.side + OVERHANG && grid.isLand([x, y]);

  /** Land that touches at a corner is one island, so the coast turns towards it. @param {Shore} shore */
  function next({ x, y, side }) {
    const [dx, dy] = SIDES[side].along;
    if (land(x + dx + dy, y + dy - dx)) return { x: x + dx + dy, y: y + dy - dx, side: (side + 3) % 4 };
    return land(x + dx, y + dy) ? { x: x + dx, y: y + dy, side } : { x, y, side: (side + 1) % 4 };
  }

  const seen = new Set();
  /** @param {Shore} start */
  function follow(start) {
    const coast = [];
    for (let shore = start; !seen.has(`${shore.x},${shore.y},${shore.side}`); shore = next(shore)) {
      seen.add(`${shore.x},${shore.y},${shore.side}`);
      coast.push(shore);
    }
    return coast;
  }

  const coasts = [];
  for (let y = -OVERHANG; y < grid.side + OVERHANG; y++) {
    for (let x = -OVERHANG; x < grid.side + OVERHANG; x++) {
      for (const [side, { along }] of SIDES.entries()) {
        if (land(x, y) && !land(x + along[1], y - along[0])) coasts.push(follow({ x, y, side }));
      }
    }
  }
  return coasts.filter((coast) => coast.length > 0);
}

/**
 * Path data for the coasts, drawn `inset` cells inland.
 * @param {Grid} grid
 * @param {Shore[][]} coasts
 * @param {number} inset
 */
export function coastPath(grid, coasts, inset) {
  /** @param {Shore} shore @param {number} part @returns {Point} */
  function pointOn({ x, y, side }, part) {
    const { corner, along } = SIDES[side];
    const inland = inset + (grid.noise([x, y], side + part) - 0.5) * 0.1;
    return [
      Math.round((x + corner[0] + along[0] * part - along[1] * inland) * CELL),
      Math.round((y + corner[1] + along[1] * part + along[0] * inland) * CELL),
    ];
  }
  const curves = coasts.map((coast) => {
    const points = coast.flatMap((shore) => [0.24, 0.5, 0.76].map((part) => pointOn(shore, part)));
    /** @param {number} i */
    const after = (i) => points[i].map((at, axis) => (at + points[(i + 1) % points.length][axis]) / 2);
    return `M${after(points.length - 1)}${points.map((point, i) => `Q${point} ${after(i)}`).join("")}Z`;
  });
  return curves.join("");
}
