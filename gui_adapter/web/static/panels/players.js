// What each player has, and where the game stands.

import { areas, tally } from "../board/conquest.js";
import { crew, flag, ship } from "../board/sprites.js";
import { byId, fill, html, icon } from "../dom.js";
import { count, GAME_NAMES, seatLabel } from "../words.js";

/** @import { Grid } from "../board/grid.js" */
/** @import { ConquestState, Goods, Picture, Sites, TreasureState } from "../types.js" */

/** @param {Picture & {deal?: string | null}} picture */
export function showStatus({ state, deal }) {
  const parts = [GAME_NAMES[state.game], `round ${state.round} of ${state.limit}`];
  if (state.game === "treasure") parts.push(`level ${state.level}`, `${count(state.supply.length, "piece")} buried`);
  fill(byId("status"), [...parts, ...(deal ? [`deal ${deal}`] : [])].join(" · "));
}

/** @param {Picture} picture @param {Grid} grid */
export function showPlayers({ state, players, sites }, grid) {
  const cards = [...state.seats].map((seat) => {
    const held = Object.entries(state.players[seat].cards).map(([name, n]) => (n > 1 ? `${name} ×${n}` : name));
    return html(
      "article",
      { class: `player seat-${seat}`, "aria-current": state.turn === seat && "true" },
      html("h3", {}, seatLabel(seat), html("small", {}, players[seat].name)),
      ...(state.game === "treasure" ? treasure(state, seat, sites) : conquest(state, seat, grid)),
      held.length > 0 && html("p", { class: "cards" }, held.join(", ")),
    );
  });
  fill(byId("players"), ...cards);
}

/** @param {string | SVGElement} picture @param {string} text */
const item = (picture, text) => html("span", { class: "item" }, icon(picture), text);

/** @param {Goods} goods @param {Sites} sites */
const tokens = (goods, sites) =>
  goods.tokens.map((token) => item("token", sites[token] ? `${token} at ${sites[token]}` : token));

/** @param {TreasureState} state @param {string} seat @param {Sites} sites */
function treasure(state, seat, sites) {
  const { carried, stored } = state.players[seat];
  const slots = [1, 2, 3, 4].map((piece) => {
    const copies = carried.pieces.filter((held) => held === piece).length;
    return html("span", { class: copies ? "piece held" : "piece" }, piece, copies > 1 && html("sup", {}, `×${copies}`));
  });
  const label = `Map pieces: ${carried.pieces.join(", ") || "none"}. A map needs ${state.needed} different ones.`;
  const map = html("span", { class: "item", role: "img", title: label, "aria-label": label }, icon("map"), ...slots);
  const safe = [
    ...(stored.gold ? [item("coin", `${stored.gold} gold`)] : []),
    ...stored.pieces.map((piece) => item("map", `piece ${piece}`)),
    ...tokens(stored, sites),
  ];
  return [
    html("p", {}, item("coin", `${carried.gold} gold`), map, ...tokens(carried, sites)),
    safe.length > 0 && html("p", {}, html("i", {}, "Stored:"), ...safe),
  ];
}

/** @param {ConquestState} state @param {string} seat @param {Grid} grid */
function conquest(state, seat, grid) {
  const { gold, units, points } = state.players[seat];
  const { ships, crews } = tally(Object.values(units).join(""));
  const all = areas(grid, state);
  const whole = all.filter((area) => area.holder === seat).length;
  return [
    html(
      "p",
      {},
      item("coin", `${gold} gold`),
      item(ship(seat), count(ships, "ship")),
      item(crew(seat), count(crews, "crew")),
    ),
    html("p", {}, item(flag(seat), count(points.length, "point")), item("temple", `${whole} of ${all.length} areas`)),
  ];
}
