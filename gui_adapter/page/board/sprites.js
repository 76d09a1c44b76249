// Pieces and places, each drawn around the origin to fill one cell.

import { art, svg } from "../dom.js";
import { groupBy } from "../groups.js";
import { middle } from "./grid.js";

/** @import { Grid } from "./grid.js" */

/**
 * Draws something on a cell and on its copies in the rim.
 * @param {Grid} grid
 * @param {string} cell
 * @param {() => (SVGElement | false)[]} draw
 * @param {import("../dom.js").Attributes} attributes
 */
export function placed(grid, cell, draw, attributes = {}) {
  return grid.images(cell).map((at) => svg("g", { transform: `translate(${middle(at)})`, ...attributes }, ...draw()));
}

/** @param {SVGElement} sprite @param {number} scale */
export const moved = (sprite, scale, x = 0, y = 0) =>
  svg("g", { transform: `translate(${x},${y}) scale(${scale})` }, sprite);

/** A short text on a disc. @param {string | number} text @param {number} x @param {number} y */
export function badge(text, x, y, classes = "") {
  const disc = svg("circle", { r: 16 });
  return svg("g", { class: `badge ${classes}`, transform: `translate(${x},${y})` }, disc, svg("text", {}, text));
}

/**
 * A picture in a seat's colour, with the seat's emblem on it.
 * @param {string} picture
 * @param {[number, number, number]} spot The emblem's size and place.
 */
const withEmblem = (picture, spot) => (/** @type {string} */ seat) =>
  svg("g", { class: `seat-${seat}` }, art(picture, 100), art(`emblem-${seat}`, ...spot, "ink"));

export const ship = withEmblem("ship", [27, -1, -13]);
export const crew = withEmblem("crew", [24, 0, 25]);
export const flag = withEmblem("flag", [40, -2, -14]);

/** @param {string | undefined} seat Nobody's city is grey. */
export const city = (seat) =>
  svg("g", { class: `seat-${seat ?? "none"}` }, art("city", 100, 0, -2), seat && art(`emblem-${seat}`, 24, 0, -1));

/** @param {string | undefined} seat @param {boolean} occupied A port fades behind the ships in it. */
export function port(seat, occupied = false) {
  if (occupied) return svg("g", { class: `seat-${seat ?? "none"}`, opacity: 0.45 }, art("port", 108));
  const sign = seat && [svg("circle", { cx: -30, cy: -30, r: 15, fill: "#fff" }), art(`emblem-${seat}`, 21, -30, -30)];
  return svg("g", { class: `seat-${seat ?? "none"}` }, art("port", 92), ...(sign || []));
}

/** @param {boolean} full */
export const temple = (full) =>
  svg("g", {}, art("temple", 96, 0, -3, full ? "" : "emptied"), full && art("chest", 46, 24, 23));

/** A pale disc sets a crew off from the city or temple behind it. @param {string} seat */
export const crewAshore = (seat) => svg("g", {}, svg("circle", { class: "halo", cy: 2, r: 44 }), crew(seat));

/** @param {string} seat */
export const crewedShip = (seat) => svg("g", {}, ship(seat), moved(crew(seat), 0.5, 25, 6));

/** @param {number} number @param {string | null} chasing */
export function pirate(number, chasing) {
  const quarry = chasing && [
    svg("circle", { class: "quarry", cx: 33, cy: -32, r: 18 }),
    art(`emblem-${chasing}`, 25, 33, -32, `seat-${chasing}`),
  ];
  return svg("g", {}, art("pirate", 100), badge(number, -33, 31, "dark"), ...(quarry || []));
}

/** A group of Conquest units. @param {string} seat @param {number} ships @param {number} crews */
export function stack(seat, ships, crews) {
  const crewSprite = ships ? moved(crew(seat), 0.58, 24, 10) : moved(crewAshore(seat), 0.78, 6, 10);
  return svg(
    "g",
    {},
    ships > 0 && moved(ship(seat), 0.94, crews ? -5 : 0, 0),
    crews > 0 && crewSprite,
    ships > 1 && badge(ships, -32, 32),
    crews > 1 && badge(crews, 35, 34),
  );
}

/** Where several sprites stand in one cell: scale, x and y. @param {number} index @param {number} total */
function slot(index, total) {
  if (total === 1) return [1, 0, 0];
  const angle = (2 * Math.PI * index) / total - 0.75 * Math.PI;
  return [total === 2 ? 0.74 : 0.6, 25 * Math.cos(angle), 22 * Math.sin(angle)];
}

/**
 * Something to draw on a cell. `look` must tell it from anything else that could be drawn there.
 * @param {Grid} grid
 * @param {string} cell
 * @param {string} look
 * @param {() => (SVGElement | false)[]} draw
 * @param {import("../dom.js").Attributes} attributes
 * @returns {import("./scene.js").Item}
 */
export const onCell = (grid, cell, look, draw, attributes = {}) => ({
  key: `${cell} ${look}`,
  draw: () => placed(grid, cell, draw, attributes),
});

/**
 * Pieces, with a cell shared out between those that stand on it.
 * @param {Grid} grid
 * @param {{cell: string, name: string, draw: () => SVGElement}[]} pieces
 */
export function arranged(grid, pieces) {
  return [...groupBy(pieces, (piece) => piece.cell)].map(([cell, together]) =>
    onCell(grid, cell, String(together.map((piece) => piece.name)), () =>
      together.map((piece, i) => {
        const [scale, x, y] = slot(i, together.length);
        return moved(piece.draw(), scale, x, y);
      }),
    ),
  );
}

/** The red corner of a cell where a rival can attack. */
export const exposure = () => svg("path", { class: "exposure", d: "M-45-8V-27q0-18 18-18H-8Z" });
