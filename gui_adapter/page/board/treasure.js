// Draws and describes a position of Treasure Map.

import { art, svg } from "../dom.js";
import { SEAT_NAMES } from "../words.js";
import { arranged, badge, city, crewAshore, crewedShip, moved, onCell, pirate, port, ship, temple } from "./sprites.js";

/** @import { Grid } from "./grid.js" */
/** @import { TreasureState, Sites } from "../types.js" */

/** Every piece on the board. A crew aboard is part of its ship. @param {TreasureState} state */
export function treasurePieces(state) {
  const players = Object.entries(state.players).flatMap(([seat, player]) => {
    const [name, id, cell] = [SEAT_NAMES[seat], `${seat}.ship`, player.ship];
    if (player.crew === cell) return [{ id, cell, name: `${name}'s ship and crew`, draw: () => crewedShip(seat) }];
    return [
      { id, cell, name: `${name}'s empty ship`, draw: () => ship(seat) },
      { id: `${seat}.crew`, cell: player.crew, name: `${name}'s crew`, draw: () => moved(crewAshore(seat), 0.8, 5, 7) },
    ];
  });
  const pirates = state.pirates.map(({ at, chasing, hoard }, i) => ({
    id: `pirate${i + 1}`,
    cell: at ?? "",
    name: `pirate ${i + 1} (${chasing ? `chasing ${SEAT_NAMES[chasing]}` : "idle"}${hoardText(hoard)})`,
    draw: () => pirate(i + 1, chasing),
  }));
  const { at, hoard } = state.galleon;
  const galleon = {
    id: "galleon",
    cell: at ?? "",
    name: `the galleon (sink it for a bounty${hoardText(hoard)})`,
    draw: () => svg("g", {}, art("galleon", 104)),
  };
  return [...pirates, galleon, ...players].filter((piece) => piece.cell);
}

/** @param {import("../types.js").Goods} goods */
function hoardText({ gold, pieces, tokens }) {
  const parts = [...(gold ? [`${gold} gold`] : []), ...pieces.map((piece) => `map piece ${piece}`), ...tokens];
  return parts.length ? `; holds ${parts.join(", ")}` : "";
}

/**
 * The tiers of a scene, the lowest first.
 * @param {Grid} grid
 * @param {TreasureState} state
 * @param {Sites} sites
 * @param {string} [travelling] A piece to leave out, since an animation draws it.
 */
export function drawTreasure(grid, state, sites, travelling) {
  const chases = state.pirates.flatMap(({ at, chasing }) => {
    if (!at || !chasing) return [];
    const way = [at, state.players[chasing].ship];
    return [{ key: String(way), draw: () => [svg("path", { class: "chase", d: grid.path(way) })] }];
  });
  const pieces = treasurePieces(state).filter((piece) => piece.id !== travelling);
  const isTaken = (/** @type {string} */ cell) => pieces.some((piece) => piece.cell === cell);
  const isFull = (/** @type {string} */ cell) => state.temples.includes(cell);
  const crosses = Object.entries(sites).map(([token, cell]) => {
    const draw = () => [isTaken(cell) ? art("cross", 50, -28, -28) : art("cross", 78), badge(token, 32, -32, "small")];
    return onCell(grid, cell, `${token} ${isTaken(cell)}`, draw, { "data-site": token });
  });
  return [
    grid.cellsOf("RBYG").map((cell) => onCell(grid, cell, "", () => [city(grid.terrain(cell).toLowerCase())])),
    grid
      .cellsOf("rbyg")
      .map((cell) => onCell(grid, cell, `${isTaken(cell)}`, () => [port(grid.terrain(cell), isTaken(cell))])),
    grid.cellsOf("T").map((cell) => onCell(grid, cell, `${isFull(cell)}`, () => [temple(isFull(cell))])),
    state.eldorado ? [onCell(grid, state.eldorado, "", () => [art("eldorado", 112, 0, -4)])] : [],
    chases,
    state.coins.map((cell) => onCell(grid, cell, "", () => [art("coin", 40)])),
    arranged(grid, pieces),
    crosses,
  ];
}

/** What stands on a cell. @param {TreasureState} state @param {Sites} sites @param {string} cell */
export function describeTreasure(state, sites, cell) {
  return [
    ...(state.eldorado === cell ? ["El Dorado"] : []),
    ...(state.temples.includes(cell) ? ["full of treasure"] : []),
    ...Object.keys(sites).flatMap((token) => (sites[token] === cell ? [`the dig site of token ${token}`] : [])),
    ...(state.coins.includes(cell) ? ["a coin"] : []),
    ...treasurePieces(state).flatMap((piece) => (piece.cell === cell ? [piece.name] : [])),
  ];
}
