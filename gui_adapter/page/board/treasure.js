// Draws and describes a position of Treasure Map.

import { art, svg } from "../dom.js";
import { say } from "../language.js";
import { who } from "../names.js";
import { arranged, badge, city, crewAshore, crewedShip, moved, onCell, pirate, port, ship, temple } from "./sprites.js";

/** @import { Grid } from "./grid.js" */
/** @import { Goods, TreasureState, Sites } from "../types.js" */

/**
 * Every piece on the board. A crew aboard is part of its ship.
 * @param {TreasureState} state
 * @returns {{id: string, cell: string, name: string, hoard?: Goods, draw: () => SVGElement}[]}
 */
export function treasurePieces(state) {
  const players = Object.entries(state.players).flatMap(([seat, player]) => {
    const [id, cell] = [`${seat}.ship`, player.ship];
    const name = (/** @type {string} */ message) => say(message, { seat: who(seat) });
    if (player.crew === cell)
      return [{ id, cell, name: name("page-cell-ship-and-crew"), draw: () => crewedShip(seat) }];
    return [
      { id, cell, name: name("page-cell-empty-ship"), draw: () => ship(seat) },
      {
        id: `${seat}.crew`,
        cell: player.crew,
        name: name("page-cell-crew"),
        draw: () => moved(crewAshore(seat), 0.8, 5, 7),
      },
    ];
  });
  const pirates = state.pirates.map(({ at, chasing, hoard }, i) => ({
    id: `pirate${i + 1}`,
    cell: at ?? "",
    name: chasing
      ? say("page-cell-pirate-chasing", { number: i + 1, seat: who(chasing) })
      : say("page-cell-pirate", { number: i + 1 }),
    hoard,
    draw: () => pirate(i + 1, chasing),
  }));
  const { at, hoard } = state.galleon;
  const galleon = {
    id: "galleon",
    cell: at ?? "",
    name: say("page-cell-galleon"),
    hoard,
    draw: () => svg("g", {}, art("galleon", 104)),
  };
  return [...pirates, galleon, ...players].filter((piece) => piece.cell);
}

/** @param {Goods} hoard */
function describeHoard({ gold, pieces, tokens }) {
  const things = [
    ...(gold ? [say("page-gold", { gold })] : []),
    ...pieces.map((piece) => say("page-cell-piece", { piece })),
    ...tokens.map((token) => say("page-cell-token", { token })),
  ];
  return things.length ? [say("page-cell-hoard", { things })] : [];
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
    ...(state.eldorado === cell ? [say("page-cell-eldorado")] : []),
    ...(state.temples.includes(cell) ? [say("page-cell-full")] : []),
    ...Object.keys(sites).flatMap((token) => (sites[token] === cell ? [say("page-cell-site", { token })] : [])),
    ...(state.coins.includes(cell) ? [say("page-cell-coin")] : []),
    ...treasurePieces(state)
      .filter((piece) => piece.cell === cell)
      .flatMap(({ name, hoard }) => [name, ...(hoard ? describeHoard(hoard) : [])]),
  ];
}
