// Digging, the shop and the storehouse.

import { button, html, icon, note, row, select } from "../dom.js";
import { board } from "../page.js";
import { capital } from "../words.js";

/** @import { Card, TreasureState } from "../types.js" */
/** @import { Turn } from "./turn.js" */

/** @param {Turn} turn */
export function askBusiness(turn) {
  const { crew, carried } = /** @type {TreasureState} */ (turn.view.state).players[turn.view.prompt.seat];
  const inCity = /[RBYG]/.test(board.grid.terrain(crew));
  turn.ask(
    "dialog",
    [...digging(turn), ...storehouse(turn), ...(inCity ? shop(turn, carried.gold) : [])],
    [turn.finish()],
  );
}

/** @param {Turn} turn */
function digging(turn) {
  const digs = turn.options("dig");
  const why =
    "X marks the spot! Swap your token for a map piece. A map needs different pieces, so take one that you lack.";
  const choices = html("div", { class: "wares" }, ...digs.map((option) => turn.choice(option)));
  return digs.length ? [html("h3", {}, icon("cross"), "Dig"), note(why), choices] : [];
}

/** @param {Turn} turn */
function storehouse(turn) {
  const options = turn.options("take", "store");
  if (options.length === 0) return [];
  const sums = options.filter((option) => option.gold).sort((a, b) => Number(b.gold) - Number(a.gold));
  const amounts = select(
    sums.map((option) => [option.event, `${option.gold} gold`]),
    "",
    { "aria-label": "How much gold to store" },
  );
  return [
    html("h3", {}, icon("chest"), "Storehouse"),
    note("Stored goods are safe from robbers, but count for nothing until you come back and take them."),
    ...options.filter((option) => !option.gold).map((option) => turn.choice(option)),
    sums.length > 0 &&
      row(
        amounts,
        button("Store", () => turn.play(amounts.value)),
      ),
  ];
}

/** @param {Card} card */
function cardPicture({ name, melee, ranged }) {
  if (melee || ranged) return melee ? "melee" : "ranged";
  return name === "cannonball" ? name : "bush";
}

/** Every card, with those that cannot be bought now greyed out. @param {Turn} turn @param {number} gold */
export function shop(turn, gold) {
  const held = turn.view.state.players[turn.view.prompt.seat].cards;
  const wares = turn.view.cards.map((card) => {
    const option = turn.options("buy").find((buy) => buy.card?.name === card.name);
    const price = (held[card.name] ?? 0) >= card.limit ? "owned" : `${card.price} gold`;
    const title = html("b", {}, icon(cardPicture(card)), capital(card.name), html("span", { class: "price" }, price));
    const attributes = { class: "choice", disabled: !option, "data-event": option?.event };
    return button(
      [title, html("small", {}, capital(card.effect))],
      () => option && turn.play(option.event),
      attributes,
    );
  });
  return [html("h3", {}, icon("coin"), `Shop: you have ${gold} gold`), html("div", { class: "wares" }, ...wares)];
}
