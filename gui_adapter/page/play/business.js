// Digging, the shop and the storehouse, one at a time.

import { button, byId, command, fill, html, icon, note, row, select } from "../dom.js";
import { capital, say } from "../language.js";
import { threatLines } from "../news/threats.js";
import { ask, board } from "../page.js";
import { turnName } from "./plans.js";

/** @import { Child } from "../dom.js" */
/** @import { Card, Option, TreasureState } from "../types.js" */
/** @import { Turn } from "./turn.js" */

/** The other cards are pictured by what they do. */
const PICTURES = new Map([
  ["cannonball", "cannonball"],
  ["pistol", "gun"],
  ["blunderbuss", "gun"],
  ["spyglass", "lens"],
]);

/** The counter that was open at the last question of this turn. */
let open = { turn: "", counter: "" };

/** @param {Turn} turn */
export function askBusiness(turn) {
  const { state } = turn.view;
  const { crew } = /** @type {TreasureState} */ (state).players[turn.seat];
  /** @type {[string, boolean, (turn: Turn) => Child[]][]} */
  const all = [
    ["page-dig", turn.options("dig").length > 0, digging],
    ["page-shop", /[RBYG]/.test(board.grid.terrain(crew)), (same) => [shop(same, () => askBusiness(same))]],
    ["page-storehouse", turn.options("take", "store").length > 0, storehouse],
  ];
  const counters = all.filter(([, isOffered]) => isOffered);
  const now = turnName(turn.view);
  // Stored goods can be taken only as the first action, so they are shown first.
  if (open.turn !== now) open = { turn: now, counter: turn.options("take").length > 0 ? "page-storehouse" : "" };
  const shown = counters.find(([name]) => name === (open.counter || plannedCounter(turn))) ?? counters[0];
  const others = counters
    .filter((counter) => counter !== shown)
    .map(([name]) =>
      command(name, () => {
        open.counter = name;
        askBusiness(turn);
      }),
    );
  const dig = bestDig(turn);
  const finish = dig ? turn.finish(false, () => askToLeave(turn, dig)) : turn.finish(!turn.suggestion("buy"));
  turn.ask("dialog", [...(shown?.[2](turn) ?? []), threatLines(turn)], [finish, ...others]);
  board.follow(crew);
}

/** @param {Turn} turn */
const plannedCounter = (turn) => (turn.suggestion("buy") ? "page-shop" : turn.suggestion("store") && "page-storehouse");

/** For a piece that the seat lacks, if there is one. At a real table the page may not know the site. @param {Turn} turn */
function bestDig(turn) {
  const { carried, stored } = /** @type {TreasureState} */ (turn.view.state).players[turn.seat];
  const digs = turn.options("dig").filter(({ token = "" }) => token in turn.view.sites);
  const owned = [...carried.pieces, ...stored.pieces];
  const planned = digs.find(({ event }) => turn.suggestion(event));
  return planned ?? digs.find(({ piece = 0 }) => !owned.includes(piece)) ?? digs.at(0);
}

/** @param {Turn} turn @param {Option} dig */
function askToLeave(turn, dig) {
  ask(
    "dialog",
    [say("page-leave-undug")],
    [note(say("page-dig-here"))],
    [
      command("page-dig", () => turn.play(dig.event), { class: "primary", "data-event": dig.event }),
      command("page-leave-anyway", () => turn.play("end"), { "data-event": "end" }),
      command("page-back", () => askBusiness(turn)),
    ],
  );
}

/** @param {Turn} turn */
function digging(turn) {
  const best = bestDig(turn);
  const others = turn.options("dig").filter((option) => option !== best);
  const wares = html("div", { class: "wares" }, ...others.map((option) => turn.choice(option)));
  if (!best) return [note(say("page-dig-if-here")), wares];
  return [
    note(say("page-dig-here")),
    turn.choice(best, "primary"),
    others.length > 0 && html("details", {}, html("summary", {}, say("page-other-piece")), wares),
  ];
}

/** @param {Turn} turn */
function storehouse(turn) {
  const options = turn.options("take", "store");
  const sums = options.filter((option) => option.gold).sort((a, b) => Number(b.gold) - Number(a.gold));
  const amounts = select(
    sums.map((option) => [option.event, say("page-gold", { gold: Number(option.gold) })]),
    "",
    { "aria-label": say("page-store-how-much") },
  );
  const storeGold = command("page-store", () => turn.play(amounts.value), { "data-event": "store:gold" });
  const goods = options.filter((option) => !option.gold).map((option) => turn.choice(option));
  return [
    note(say("page-store-why")),
    html("div", { class: "wares" }, ...goods, sums.length > 0 && row(amounts, storeGold)),
  ];
}

/** @param {Card} card */
function cardPicture({ name, melee, ranged }) {
  return PICTURES.get(name) ?? (melee ? "melee" : ranged ? "ranged" : "bush");
}

/** @param {Card} card @param {number} held */
function priceTag({ price, limit }, held) {
  if (held >= limit) return html("span", { class: "price" }, say("page-owned"));
  const label = say("page-gold", { gold: price });
  return html("span", { class: "price", role: "img", "aria-label": label }, icon("coin"), price);
}

/** The attributes of a button that cannot buy. A press still reaches it, and is answered by `sayWhyNot`. */
export const UNSOLD = { "aria-disabled": "true" };

/** @param {string} reason */
export const sayWhyNot = (reason) => fill(byId("question"), html("span", { class: "why-not", role: "alert" }, reason));

/** @param {Turn} turn @param {Option} option */
export const isLastPurchase = (turn, { event }) => turn.view.shop.last.includes(event);

/** @param {Turn} turn @param {Option} option @param {() => void} back */
function buy(turn, option, back) {
  const { label, event } = option;
  if (!isLastPurchase(turn, option) || turn.suggestion(event)) return turn.play(event);
  ask(
    "dialog",
    [label],
    [html("p", {}, say("page-last-purchase"))],
    [
      command("page-buy-and-end", () => turn.play(event), { class: "primary", "data-event": event }),
      command("page-back", back),
    ],
  );
}

/** Every card, with those that cannot be bought now greyed out. @param {Turn} turn @param {() => void} again */
export function shop(turn, again) {
  const held = turn.view.state.players[turn.seat].cards;
  const wares = turn.view.cards.map((card) => {
    const option = turn.options("buy").find((each) => each.card?.name === card.name);
    const count = held[card.name] ?? 0;
    const title = html("b", {}, icon(cardPicture(card)), capital(card.title), priceTag(card, count));
    const classes = `choice ${turn.suggestion(`buy:${card.name}`)}`;
    return button(
      [
        title,
        html(
          "small",
          {},
          count > 0 && card.limit > 1 ? say("page-in-hand", { effect: card.effect, count }) : capital(card.effect),
        ),
      ],
      () =>
        option ? buy(turn, option, again) : sayWhyNot(say(count >= card.limit ? "page-card-limit" : "page-too-dear")),
      { class: classes, ...(option ? { "data-event": option.event } : UNSOLD) },
    );
  });
  return html("div", { class: "wares" }, ...wares);
}
