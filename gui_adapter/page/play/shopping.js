// Buying in Caribbean Conquest: cards, crews and ships.

import { command, html, note } from "../dom.js";
import { say } from "../language.js";
import { threatLines } from "../news/threats.js";
import { ask, board } from "../page.js";
import { isLastPurchase, sayWhyNot, shop, UNSOLD } from "./business.js";

/** @import { ConquestState, Option } from "../types.js" */
/** @import { Turn } from "./turn.js" */

/** @param {Turn} turn @param {() => void} back */
export function askShopping(turn, back) {
  const again = () => askShopping(turn, back);
  /** @param {"crews" | "ships"} kind @param {string} id */
  const hire = (kind, id) => {
    const options = turn.options("buy").filter((option) => option[kind]);
    const planned = options.findIndex(({ event }) => event === turn.plan()?.next.events[0]);
    const refusal = turn.view.shop.unsold[kind];
    const press = () => (refusal ? sayWhyNot(refusal) : askWhere(turn, options, Math.max(0, planned), again));
    const attributes = refusal ? UNSOLD : { class: planned >= 0 && "suggested" };
    return command(id, press, attributes, { gold: turn.view.prices[kind] });
  };
  const { gold } = /** @type {ConquestState} */ (turn.view.state).players[turn.seat];
  const buttons = [
    hire("crews", "page-hire-crew-for"),
    hire("ships", "page-buy-ship-for"),
    command("page-back", back, { class: turn.suggestion("buy") ? null : "primary" }),
  ];
  ask("dialog", [say("page-shop-with-gold", { gold })], [shop(turn, again), threatLines(turn)], buttons);
  board.offer({ lit: new Map(), pick: back, cancel: back });
}

/** Where a new unit appears. @param {Turn} turn @param {Option[]} options @param {number} index @param {() => void} back */
function askWhere(turn, options, index, back) {
  const { label, event, cell = "" } = options[index];
  const several = options.length > 1;
  const isLast = isLastPurchase(turn, options[index]);
  ask(
    "board",
    [label],
    [
      isLast && html("p", {}, say("page-last-purchase")),
      note(say("page-where-units-appear", { places: options.length })),
    ],
    [
      command(isLast ? "page-buy-and-end" : "page-buy", () => turn.play(event), {
        class: "primary",
        "data-event": event,
      }),
      several && command("page-next-place", () => askWhere(turn, options, (index + 1) % options.length, back)),
      command("page-back", back),
    ],
  );
  const pick = (/** @type {string} */ picked) => {
    const place = options.findIndex((option) => option.cell === picked);
    if (place === index) turn.play(event);
    else if (place >= 0) askWhere(turn, options, place, back);
  };
  const lit = new Map(options.map((option) => [option.cell ?? "", option.cell === cell ? "chosen" : "go"]));
  board.offer({ lit, home: cell, pick, cancel: back });
  board.approach(cell);
}
