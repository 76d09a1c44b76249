// Draws and describes a position of Caribbean Conquest.

import { art, svg } from "../dom.js";
import { groupBy } from "../groups.js";
import { say } from "../language.js";
import { who } from "../names.js";
import { arranged, badge, city, flag, moved, onCell, port, stack, temple } from "./sprites.js";

/** @import { Grid } from "./grid.js" */
/** @import { ConquestState } from "../types.js" */

/** @param {string} units Such as "scc". */
export function tally(units) {
  const ships = units.replaceAll("c", "").length;
  return { ships, crews: units.length - ships };
}

/** The seat that holds each held point. @param {ConquestState} state */
const holders = (state) =>
  new Map(Object.entries(state.players).flatMap(([seat, { points }]) => points.map((cell) => [cell, seat])));

/** Each area's number and points, and the seat that holds them all. @param {Grid} grid @param {ConquestState} state */
export function areas(grid, state) {
  const held = holders(state);
  return [...groupBy(grid.cellsOf("Tx"), (_, i) => state.areas[i])].map(([number, cells]) => {
    const seat = held.get(cells[0]);
    return { number, cells, holder: cells.every((cell) => held.get(cell) === seat) ? seat : undefined };
  });
}

/** Path data for the shortest lines that tie some cells together. @param {Grid} grid @param {string[]} cells */
function ties(grid, [first, ...loose]) {
  const tied = [first];
  let path = "";
  while (loose.length) {
    const pairs = tied.flatMap((from) => loose.map((to) => ({ from, to, far: Math.hypot(...grid.offset(from, to)) })));
    const { from, to } = pairs.reduce((best, pair) => (pair.far < best.far ? pair : best));
    tied.push(...loose.splice(loose.indexOf(to), 1));
    path += grid.path([from, to]);
  }
  return path;
}

/** The tiers of a scene, the lowest first. @param {Grid} grid @param {ConquestState} state */
export function drawConquest(grid, state) {
  const held = holders(state);
  const regions = areas(grid, state);
  const groups = Object.entries(state.players).flatMap(([seat, { units }]) =>
    Object.entries(units).map(([cell, group]) => {
      const { ships, crews } = tally(group);
      return { cell, name: `${seat} ${group}`, draw: () => stack(seat, ships, crews) };
    }),
  );
  const taken = new Set(groups.map((group) => group.cell));
  const ports = grid.cellsOf("rbyg").map((cell) => {
    const holder = held.get(grid.tile(cell).find((other) => /[RBYG]/.test(grid.terrain(other))) ?? "");
    return onCell(grid, cell, `${holder} ${taken.has(cell)}`, () => [port(holder, taken.has(cell))]);
  });
  const plot = () => svg("rect", { class: "holding", x: -46, y: -46, width: 92, height: 92, rx: 20 });
  return [
    regions.map(({ cells, holder }) => ({
      key: `${cells} ${holder}`,
      draw: () => [svg("path", { class: holder ? `area whole seat-${holder}` : "area", d: ties(grid, cells) })],
    })),
    [...held].map(([cell, seat]) => onCell(grid, cell, seat, () => [plot()], { class: `seat-${seat}` })),
    grid.cellsOf("RBYG").map((cell) => onCell(grid, cell, `${held.get(cell)}`, () => [city(held.get(cell))])),
    ports,
    grid.cellsOf("T").map((cell) => onCell(grid, cell, "", () => [temple(false)], { class: "standing" })),
    grid.cellsOf("x").map((cell) => onCell(grid, cell, "", () => [art("skull", 92)])), // again, over the ties
    arranged(grid, groups),
    [...held].map(([cell, seat]) => onCell(grid, cell, seat, () => [moved(flag(seat), 0.46, 33, -32)])),
    regions.flatMap(({ number, cells }) =>
      cells.map((cell) => onCell(grid, cell, number, () => [badge(number, -33, -33, "area-number")])),
    ),
  ];
}

/** What stands on a cell. @param {Grid} grid @param {ConquestState} state @param {string} cell */
export function describeConquest(grid, state, cell) {
  const area = areas(grid, state).find(({ cells }) => cells.includes(cell));
  const holder = holders(state).get(cell);
  return [
    ...(area ? [say("page-cell-area", { area: area.number })] : []),
    ...(holder ? [say("page-cell-held", { seat: who(holder) })] : []),
    ...Object.entries(state.players).flatMap(([seat, { units }]) =>
      units[cell] ? [say("page-cell-group", { seat: who(seat), ...tally(units[cell]) })] : [],
    ),
  ];
}
