// The move of Treasure Map.

import { say } from "../language.js";
import { briefing } from "../news/briefing.js";
import { board } from "../page.js";
import { askDestination } from "./destinations.js";

/** @import { TreasureState } from "../types.js" */

/** @param {import("./turn.js").Turn} turn */
export function askMove(turn) {
  const ways = turn
    .options("move")
    .map((option) => turn.told(option))
    .map(({ cell = "", route = [cell], ...option }) => ({
      ...option,
      cell,
      route,
      events: [option.event],
      via: option.ship,
    }));
  const { crew: home, ship } = /** @type {TreasureState} */ (turn.view.state).players[turn.seat];
  board.follow(home);
  askDestination(turn, ways, {
    home,
    homeLook: "unit",
    own: [home, ship],
    help: say("page-move-help"),
    ask: (preview) => turn.ask("board", [briefing(turn), turn.objective(), preview]),
  });
}
