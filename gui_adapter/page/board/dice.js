// A die's face, drawn around the origin.

import { art, icon, svg } from "../dom.js";

/** Where the pips of each face stand, counting the nine places of a die in reading order. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568", "0234568", "01235678", "012345678"];

/** @param {number} face @param {number} skull The face that shows a skull. */
export function die(face, skull) {
  const pips = [...(PIPS[face] ?? "")].map(Number).map((at) => {
    return svg("circle", { cx: ((at % 3) - 1) * 23, cy: (Math.floor(at / 3) - 1) * 23, r: 8.5 });
  });
  const marks = face === skull ? [art("jolly", 66)] : pips.length ? pips : [svg("text", {}, face)];
  return icon(svg("g", {}, svg("rect", { x: -46, y: -46, width: 92, height: 92, rx: 18 }), ...marks), "die");
}
