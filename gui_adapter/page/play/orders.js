// The orders of Caribbean Conquest: pick a group, and send it several steps in one gesture.

import { attempt, call } from "../api.js";
import { byId, command, html, note, select } from "../dom.js";
import { say } from "../language.js";
import { briefing } from "../news/briefing.js";
import { ask, board } from "../page.js";
import { askDestination } from "./destinations.js";
import { turnName } from "./plans.js";
import { askShopping } from "./shopping.js";

/** @import { ConquestState } from "../types.js" */
/** @import { Turn } from "./turn.js" */

/** Where each seat last picked a group, and in which turn. @type {Record<string, {cell: string, turn: string}>} */
const lastPick = {};
/** The turn in which the shop was left open. */
let shoppingIn = "";
let marchesAsked = 0;

/** The cells that a group can leave, in reading order. @param {Turn} turn */
function starts(turn) {
  const cells = new Set(turn.options("step").map((option) => option.from));
  return board.grid.cells.filter((cell) => cells.has(cell));
}

/** Where the last order left its group, if it was a march. @param {Turn} turn */
const arrival = ({ view }) => view.log.at(-1)?.records.find(({ type }) => type === "step")?.to;

/** The plan's, or the one after the last that was picked. One that has just moved comes last. @param {Turn} turn @param {string} [picked] */
function nextGroup(turn, picked) {
  const cells = starts(turn).filter((cell) => cell !== picked);
  const planned = turn.plan()?.next.cells[0];
  if (!picked && cells.some((cell) => cell === planned && turn.suggestion(`${cell}-`))) return planned;
  const last = lastPick[turn.seat]?.turn === turnName(turn.view) ? lastPick[turn.seat].cell : "";
  const isLater = (/** @type {string} */ cell) => board.grid.cells.indexOf(cell) > board.grid.cells.indexOf(last);
  const inTurn = [...cells.filter(isLater), ...cells];
  return inTurn.find((cell) => picked || cell !== arrival(turn)) ?? inTurn.at(0);
}

/** It comes first in its row, and its style keeps it in one place. @param {Turn} turn @param {string} [picked] */
function nextGroupButton(turn, isMain = false, picked = undefined) {
  const next = nextGroup(turn, picked);
  const attributes = { class: `next-group ${isMain ? "primary" : ""}`, disabled: !next };
  return command("page-next-group", () => next && pickGroup(turn, next), attributes);
}

/** @param {Turn} turn */
export function askOrders(turn) {
  const mayShopOn = turn.options("buy").length > 0 && (!turn.plan() || turn.suggestion("buy"));
  if (shoppingIn === turnName(turn.view) && mayShopOn) openShop(turn);
  else askForAGroup(turn);
}

/** @param {Turn} turn */
function whyNothingMoves(turn) {
  const { movement } = /** @type {ConquestState} */ (turn.view.state);
  const canHire = turn.options("buy").some(({ ships, crews }) => ships || crews);
  return movement > 0 && canHire ? "page-only-new-units-move" : "page-nothing-moves";
}

/** Whether the seat has ordered nothing yet in this turn. @param {Turn} turn */
function isFresh({ view, seat }) {
  const last = view.log.at(-1);
  return last?.seat !== seat || last.records.some(({ type }) => type === "turn");
}

/** The last turn may have ended by itself, so this press may have been meant for that one. @param {Turn} turn */
function askToPass(turn) {
  const back = () => askForAGroup(turn);
  ask(
    "dialog",
    [say("page-end-idle")],
    [note(say("page-end-idle-why"))],
    [
      command("page-back", back, { class: "primary" }),
      command("page-end-anyway", () => turn.play("end"), { "data-event": "end" }),
    ],
  );
  board.offer({ lit: new Map(), pick: back, cancel: back });
}

/** @param {Turn} turn */
function askForAGroup(turn) {
  const cells = starts(turn);
  const home = [arrival(turn), lastPick[turn.seat]?.cell].find((cell) => cells.includes(cell)) ?? cells[0];
  const help = say(cells.length ? "page-pick-group" : whyNothingMoves(turn));
  const [buys, ends] = [turn.suggestion("buy"), turn.suggestion("end")];
  const moves = cells.length > 0 && !buys && !ends;
  shoppingIn = "";
  marchesAsked++;
  turn.ask(
    "board",
    [briefing(turn), turn.objective(), html("div", { class: "preview" }, note(help))],
    [
      nextGroupButton(turn, moves && !turn.tellsWhatToPick()),
      turn.finish(!moves && !buys, cells.length > 0 && !ends && isFresh(turn) ? () => askToPass(turn) : undefined),
      command("page-shop", () => openShop(turn), { class: buys && `primary ${buys}` }),
    ],
  );
  board.offer({ lit: new Map(cells.map((cell) => [cell, "unit"])), home, pick: (cell) => pickGroup(turn, cell) });
  if (home && !turn.plan()) board.follow(home);
}

/** A march's events without the cells on its way. @param {string[]} events */
const outline = (events) =>
  events.map((event, i) => (i < events.length - 1 ? event.split(":")[1] : event.split("-")[1])).join();

/** Of several ways that are equally short, the plan's is taken. @param {Turn} turn @param {string[]} events @param {string[]} route */
function asPlanned(turn, events, route) {
  const next = turn.plan()?.next;
  const isSame = next && next.cells[0] === route[0] && outline(next.events) === outline(events);
  return isSame ? { events: next.events, route: next.cells } : { events, route };
}

/** @param {Turn} turn @param {string} cell @param {number} [chosen] By default the plan's group, or all that can leave the cell. */
function pickGroup(turn, cell, chosen) {
  const steps = turn.options("step").filter((option) => option.from === cell);
  const sizes = steps.map(({ ships = 0, crews = 0 }) => ({ ships, crews }));
  const groups = [...new Map(sizes.map((size) => [`${size.ships} ${size.crews}`, size])).values()].sort(
    (a, b) => b.ships + b.crews - a.ships - a.crews || b.ships - a.ships,
  );
  const planned = steps.find(({ event }) => event === turn.plan()?.next.events[0]);
  const isPlanned = (/** @type {typeof sizes[0]} */ { ships, crews }) =>
    ships === planned?.ships && crews === planned.crews;
  const index = chosen ?? Math.max(0, groups.findIndex(isPlanned));
  const group = groups[index];
  if (!group) return askForAGroup(turn);
  const mine = ++marchesAsked;
  shoppingIn = "";
  attempt(async () => {
    const marches = await call("marches", { key: turn.view.key, revision: turn.view.revision, cell, ...group });
    if (!turn.current() || mine !== marchesAsked) return;
    const ways = marches
      .map((each) => turn.told(each))
      .map((march) => ({
        ...march,
        ...asPlanned(turn, march.events, march.route),
        cell: march.route[march.route.length - 1],
        details: [
          say("page-steps", { steps: march.events.length }),
          ...(march.is_last ? [say("page-ends-the-turn")] : []),
          ...march.details,
        ],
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
    lastPick[turn.seat] = { cell, turn: turnName(turn.view) };
    const panel = byId("action");
    panel.style.setProperty("--height-before", `${panel.getBoundingClientRect().height}px`);
    askDestination(turn, ways, {
      home: cell,
      homeLook: "chosen",
      help: say("page-pick-goal", { ...group, cell }),
      ask: (preview) =>
        ask(
          "board",
          turn.heading(),
          [preview],
          [nextGroupButton(turn, false, cell), picker(), command("page-back", cancel, { class: "put-down" })],
        ),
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
function openShop(turn) {
  shoppingIn = turnName(turn.view);
  marchesAsked++;
  askShopping(turn, () => askForAGroup(turn));
}
