// The move of Treasure Map.

import { board } from "../page.js";
import { askDestination } from "./destinations.js";

/** @import { TreasureState } from "../types.js" */

/** @param {import("./turn.js").Turn} turn */
export function askMove(turn) {
  const ways = turn.options("move").map((option) => ({
    ...option,
    events: [option.event],
    route: option.route ?? [option.cell],
    via: option.ship,
  }));
  const here = /** @type {TreasureState} */ (turn.view.state).players[turn.view.prompt.seat].crew;
  board.follow(here);
  askDestination(turn, ways, {
    help: "Pick a lit cell to sail or walk there, or your own to stay. Crossed swords mean a fight: you see the odds first.",
    lit: [[here, "unit"]],
    content: (preview) => [turn.objective(), preview],
  });
}
