// The orders of Caribbean Conquest: pick a group, send it several steps in one gesture, and buy.

import { attempt, call } from "../api.js";
import { groupName } from "../board/conquest.js";
import { button, html, note, select } from "../dom.js";
import { ask, board } from "../page.js";
import { count } from "../words.js";
import { shop } from "./business.js";
import { askDestination } from "./destinations.js";

/** @import { ConquestState, Option } from "../types.js" */
/** @import { Turn } from "./turn.js" */

/** Where each seat last gave an order, so that the view returns there. @type {Record<string, string>} */
const lastCell = {};
/** The turn in which the shop was left open. */
let shoppingIn = "";
let marchesAsked = 0;

/** @param {Turn} turn */
const turnName = ({ view, seat }) => `${view.key} ${view.state.round} ${seat}`;

/** The cells that a group can leave, in reading order. @param {Turn} turn */
function starts(turn) {
  const cells = new Set(turn.options("step").map((option) => option.from));
  return board.grid.cells.filter((cell) => cells.has(cell));
}

/** @param {Turn} turn @param {string} [after] */
function nextGroupButton(turn, after) {
  const cells = starts(turn);
  const next = cells[(cells.indexOf(after ?? "") + 1) % cells.length];
  return button("Next group", () => pickGroup(turn, next), { disabled: cells.length <= Number(Boolean(after)) });
}

/** @param {Turn} turn */
export function askOrders(turn) {
  if (shoppingIn === turnName(turn) && turn.options("buy").length > 0) askShopping(turn);
  else askForAGroup(turn);
}

/** @param {Turn} turn */
function askForAGroup(turn) {
  const cells = starts(turn);
  const home = cells.includes(lastCell[turn.seat]) ? lastCell[turn.seat] : cells[0];
  const help = cells.length ? "Pick a marked group, then its goal." : "Nothing more can move.";
  shoppingIn = "";
  marchesAsked++;
  turn.ask(
    "board",
    [turn.objective(), html("div", { class: "preview" }, note(help))],
    [turn.finish(), nextGroupButton(turn), button("Shop", () => askShopping(turn))],
  );
  board.offer({ lit: new Map(cells.map((cell) => [cell, "unit"])), home, pick: (cell) => pickGroup(turn, cell) });
  if (home) board.follow(home);
}

/** @param {Turn} turn @param {string} cell @param {number} index By default, all that can leave the cell. */
function pickGroup(turn, cell, index = 0) {
  const steps = turn.options("step").filter((option) => option.from === cell);
  const sizes = steps.map(({ ships = 0, crews = 0 }) => ({ ships, crews }));
  const groups = [...new Map(sizes.map((size) => [groupName(size), size])).values()].sort(
    (a, b) => b.ships + b.crews - a.ships - a.crews || b.ships - a.ships,
  );
  const group = groups[index];
  if (!group) return askForAGroup(turn);
  const mine = ++marchesAsked;
  shoppingIn = "";
  attempt(async () => {
    const marches = await call("marches", { key: turn.view.key, revision: turn.view.revision, cell, ...group });
    if (!turn.current() || mine !== marchesAsked) return;
    const ways = marches.map((march) => ({
      ...march,
      cell: march.route[march.route.length - 1],
      details: [count(march.events.length, "step"), ...march.details],
    }));
    const cancel = () => askForAGroup(turn);
    const picker = () => {
      const names = groups.map((each, i) => /** @type {[number, string]} */ ([i, groupName(each)]));
      const list = select(names, index, {
        "aria-label": "Who goes",
        change: () => pickGroup(turn, cell, Number(list.value)),
      });
      return groups.length > 1 && list;
    };
    lastCell[turn.seat] = cell;
    askDestination(turn, ways, {
      home: cell,
      homeLook: "chosen",
      help: `Pick a lit cell for ${groupName(group)} from ${cell}.${group.ships ? "" : " Crews board by stepping onto your ship."}`,
      ask: (preview) =>
        ask("board", turn.heading(), [preview], [picker(), nextGroupButton(turn, cell), button("Back", cancel)]),
      elsewhere: (other) => (other === cell ? cancel() : pickGroup(turn, other)),
      cancel,
    });
    board.approach(cell);
  });
}

/** @param {Turn} turn */
function askShopping(turn) {
  const back = () => askForAGroup(turn);
  const hire = (/** @type {"crews" | "ships"} */ kind, /** @type {string} */ label) => {
    const options = turn.options("buy").filter((option) => option[kind]);
    const price = options.length > 0 && `, ${options[0].price} gold`;
    return button([`${label}${price || ""}`], () => askWhere(turn, options, 0), { disabled: !price });
  };
  const { gold } = /** @type {ConquestState} */ (turn.view.state).players[turn.seat];
  shoppingIn = turnName(turn);
  marchesAsked++;
  const buttons = [
    hire("crews", "Hire a crew"),
    hire("ships", "Buy a ship"),
    button("Back", back, { class: "primary" }),
  ];
  ask("dialog", [`The shop: you have ${gold} gold`], [shop(turn)], buttons);
  board.offer({ lit: new Map(), pick: back, cancel: back });
}

/** Where a new unit appears. @param {Turn} turn @param {Option[]} options @param {number} index */
function askWhere(turn, options, index) {
  const { label, event, cell = "" } = options[index];
  const back = () => askShopping(turn);
  const several = options.length > 1;
  ask(
    "board",
    [label],
    [
      note(
        "A crew appears in a city that you hold, and a ship in its port.",
        several && " Pick a lit cell for another place.",
      ),
    ],
    [
      button("Buy", () => turn.play(event), { class: "primary", "data-event": event }),
      several && button("Next place", () => askWhere(turn, options, (index + 1) % options.length)),
      button("Back", back),
    ],
  );
  const pick = (/** @type {string} */ picked) => {
    const place = options.findIndex((option) => option.cell === picked);
    if (place === index) turn.play(event);
    else if (place >= 0) askWhere(turn, options, place);
  };
  const lit = new Map(options.map((option) => [option.cell ?? "", option.cell === cell ? "chosen" : "go"]));
  board.offer({ lit, home: cell, pick, cancel: back });
  board.approach(cell);
}
