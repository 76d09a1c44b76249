// The orders of Caribbean Conquest: pick a group, send it several steps in one gesture, and buy.

import { attempt, call } from "../api.js";
import { groupName } from "../board/conquest.js";
import { button, html, icon, note, row } from "../dom.js";
import { board } from "../page.js";
import { count } from "../words.js";
import { shop } from "./business.js";
import { askDestination } from "./destinations.js";

/** @import { ConquestState, Option } from "../types.js" */
/** @import { Turn } from "./turn.js" */

/** @param {Turn} turn */
export function askOrders(turn) {
  const starts = turn.options("step").map((option) => option.from);
  const help = starts.length
    ? "Pick a marked group, then where it should go. Crews board by stepping onto your ship, and then sail with it."
    : "Nothing more can move.";
  const toShop = button([icon("coin"), "Shop"], () => askShopping(turn));
  turn.ask("board", [turn.objective(), note(help)], [turn.finish(), toShop]);
  board.offer({ lit: new Map(starts.map((cell) => [cell, "unit"])), pick: (cell) => pickGroup(turn, cell) });
}

/** @param {Turn} turn @param {string} cell @param {Option} [chosen] By default, all that can leave the cell. */
function pickGroup(turn, cell, chosen) {
  const steps = turn.options("step").filter((option) => option.from === cell);
  const groups = [...new Map(steps.map((step) => [groupName(step), step])).values()].sort(
    (a, b) => b.ships + b.crews - a.ships - a.crews || b.ships - a.ships,
  );
  const group = chosen ?? groups[0];
  if (!group) return askOrders(turn);
  attempt(async () => {
    const { ships, crews } = group;
    const marches = await call("marches", { revision: turn.view.revision, cell, ships, crews });
    if (!turn.current()) return;
    const ways = marches.map((march) => {
      const end = march.route[march.route.length - 1];
      const landing = march.ships < ships ? [`the ${ships > 1 ? "ships stay" : "ship stays"} off shore`] : [];
      const details = [count(march.events.length, "step"), ...landing];
      return { ...march, cell: end, label: `Move ${groupName(march)} to ${end}`, details };
    });
    const pickers = groups.map((other) =>
      button(groupName(other), () => pickGroup(turn, cell, other), { "aria-pressed": String(other === group) }),
    );
    const cancel = () => askOrders(turn);
    board.camera.approach(board.grid.point(cell));
    askDestination(turn, ways, {
      help: `Pick a lit cell for ${groupName(group)} from ${cell}.`,
      content: (preview) => [row(...pickers), preview],
      lit: [[cell, "chosen"]],
      elsewhere: (other) => (other === cell ? cancel() : pickGroup(turn, other)),
      cancel,
    });
  });
}

/** @param {Turn} turn */
function askShopping(turn) {
  const units = turn.options("buy").filter((option) => !option.card);
  const none =
    "You cannot hire now. Crews appear in a city that you hold and ships in its port, if you have the gold and room.";
  const wares = [
    html("h3", {}, "Hire"),
    ...(units.length ? units.map((option) => turn.choice(option)) : [note(none)]),
    ...shop(turn, /** @type {ConquestState} */ (turn.view.state).players[turn.view.prompt.seat].gold),
  ];
  turn.ask("dialog", wares, [button("Back to the board", () => askOrders(turn), { class: "primary" })]);
  board.offer({ lit: new Map(), pick: (cell) => pickGroup(turn, cell), cancel: () => askOrders(turn) });
}
