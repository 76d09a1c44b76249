// The orders of Caribbean Conquest: pick a group, send it several steps in one gesture, and buy.

import { attempt, call } from "../api.js";
import { command, html, note, select } from "../dom.js";
import { say } from "../language.js";
import { briefing } from "../news/briefing.js";
import { ask, board } from "../page.js";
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
  return command("page-next-group", () => pickGroup(turn, next), { disabled: cells.length <= Number(Boolean(after)) });
}

/** @param {Turn} turn */
export function askOrders(turn) {
  if (shoppingIn === turnName(turn) && turn.options("buy").length > 0) askShopping(turn);
  else askForAGroup(turn);
}

/** @param {Turn} turn */
function whyNothingMoves(turn) {
  const { movement } = /** @type {ConquestState} */ (turn.view.state);
  const canHire = turn.options("buy").some(({ ships, crews }) => ships || crews);
  return movement > 0 && canHire ? "page-only-new-units-move" : "page-nothing-moves";
}

/** @param {Turn} turn */
function askForAGroup(turn) {
  const cells = starts(turn);
  const home = cells.includes(lastCell[turn.seat]) ? lastCell[turn.seat] : cells[0];
  const help = say(cells.length ? "page-pick-group" : whyNothingMoves(turn));
  shoppingIn = "";
  marchesAsked++;
  turn.ask(
    "board",
    [briefing(turn), turn.objective(), html("div", { class: "preview" }, note(help))],
    [turn.finish(), nextGroupButton(turn), command("page-shop", () => askShopping(turn))],
  );
  board.offer({ lit: new Map(cells.map((cell) => [cell, "unit"])), home, pick: (cell) => pickGroup(turn, cell) });
  if (home) board.follow(home);
}

/** @param {Turn} turn @param {string} cell @param {number} index By default, all that can leave the cell. */
function pickGroup(turn, cell, index = 0) {
  const steps = turn.options("step").filter((option) => option.from === cell);
  const sizes = steps.map(({ ships = 0, crews = 0 }) => ({ ships, crews }));
  const groups = [...new Map(sizes.map((size) => [`${size.ships} ${size.crews}`, size])).values()].sort(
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
      details: [say("page-steps", { steps: march.events.length }), ...march.details],
    }));
    const cancel = () => askForAGroup(turn);
    const picker = () => {
      const names = groups.map((each, i) => /** @type {[number, string]} */ ([i, say("page-group", each)]));
      const list = select(names, index, {
        "aria-label": say("page-who-goes"),
        change: () => pickGroup(turn, cell, Number(list.value)),
      });
      return groups.length > 1 && list;
    };
    lastCell[turn.seat] = cell;
    askDestination(turn, ways, {
      home: cell,
      homeLook: "chosen",
      help: say("page-pick-goal", { ...group, cell }),
      ask: (preview) =>
        ask("board", turn.heading(), [preview], [picker(), nextGroupButton(turn, cell), command("page-back", cancel)]),
      elsewhere: (other) => (other === cell ? cancel() : pickGroup(turn, other)),
      cancel,
    });
    board.approach(
      cell,
      ways.map((way) => way.cell),
    );
  });
}

/** @param {Turn} turn */
function askShopping(turn) {
  const back = () => askForAGroup(turn);
  const hire = (/** @type {"crews" | "ships"} */ kind, /** @type {string} */ plain, /** @type {string} */ priced) => {
    const options = turn.options("buy").filter((option) => option[kind]);
    if (options.length === 0) return command(plain, () => {}, { disabled: true });
    return command(priced, () => askWhere(turn, options, 0), {}, { gold: Number(options[0].price) });
  };
  const { gold } = /** @type {ConquestState} */ (turn.view.state).players[turn.seat];
  shoppingIn = turnName(turn);
  marchesAsked++;
  const buttons = [
    hire("crews", "page-hire-crew", "page-hire-crew-for"),
    hire("ships", "page-buy-ship", "page-buy-ship-for"),
    command("page-back", back, { class: "primary" }),
  ];
  ask("dialog", [say("page-shop-with-gold", { gold })], [shop(turn)], buttons);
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
    [note(say("page-where-units-appear", { places: options.length }))],
    [
      command("page-buy", () => turn.play(event), { class: "primary", "data-event": event }),
      several && command("page-next-place", () => askWhere(turn, options, (index + 1) % options.length)),
      command("page-back", back),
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
