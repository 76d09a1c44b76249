// The move of Treasure Map.

import { board } from "../page.js";
import { askDestination } from "./destinations.js";

/** @import { TreasureState } from "../types.js" */

/** @param {import("./turn.js").Turn} turn */
export function askMove(turn) {
  const ways = turn.options("move").map(({ cell = "", route = [cell], ...option }) => ({
    ...option,
    cell,
    route,
    events: [option.event],
    via: option.ship,
  }));
  const home = /** @type {TreasureState} */ (turn.view.state).players[turn.seat].crew;
  board.follow(home);
  askDestination(turn, ways, {
    home,
    homeLook: "unit",
    help: "Pick a lit cell, or your own to stay. Swords mean a fight. A black ship means that a pirate can catch you.",
    ask: (preview) => turn.ask("board", [turn.objective(), preview]),
  });
}
