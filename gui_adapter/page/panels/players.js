// What each player has, and where the game stands.

import { areas, tally } from "../board/conquest.js";
import { crew, flag, ship } from "../board/sprites.js";
import { byId, fill, html, icon } from "../dom.js";
import { count, emblem, GAME_NAMES, playerName, SEAT_NAMES, seatLabel } from "../words.js";

/** @import { Grid } from "../board/grid.js" */
/** @import { ConquestState, Goods, Picture, Sites, Standing, TreasureState, View } from "../types.js" */

/** @typedef {Picture & Partial<Pick<View, "deal" | "name" | "shared" | "present" | "role">>} Shown */

export function clearPlayers() {
  for (const id of ["status", "full-status", "scores", "players", "aim", "round"]) fill(byId(id));
}

/** @param {Shown} picture @param {Grid} grid */
export function showPlayers(picture, grid) {
  const { state, deal, name } = picture;
  const round = `round ${state.round} of ${state.limit}`;
  const parts = [name, GAME_NAMES[state.game], round];
  if (state.game === "treasure") parts.push(`level ${state.level}`, `${count(state.supply.length, "piece")} buried`);
  for (const id of ["status", "full-status"])
    fill(byId(id), [...parts, deal && `deal ${deal}`].filter(Boolean).join(" · "));
  fill(byId("round"), round);
  fill(byId("players"), ...[...state.seats].map((seat) => card(picture, seat, grid)));
  fill(byId("scores"), ...[...state.seats].map((seat) => score(picture, seat)));
  fill(byId("aim"), state.game === "conquest" && endings(state, areas(grid, state).length));
}

/** @param {ConquestState} state @param {number} all The number of areas. */
const endings = ({ limit }, all) =>
  `The highest income wins; a whole area pays double. The game ends after round ${limit}, or once someone holds ${Math.floor(all / 2) + 1} of the ${all} areas whole or is wiped out.`;

/** @param {Shown} picture @param {string} seat @param {Grid} grid */
function card({ state, players, sites, standings, shared, present, role }, seat, grid) {
  const held = Object.entries(state.players[seat].cards).map(([name, n]) => (n > 1 ? `${name} ×${n}` : name));
  const isAway = shared && !players[seat].ai && !present?.[seat];
  const remarks = [playerName(players[seat]), role === seat && "you", isAway && "not connected"];
  return html(
    "article",
    { class: `player seat-${seat}`, "aria-current": state.turn === seat && "true" },
    html("h3", {}, seatLabel(seat), html("small", {}, remarks.filter(Boolean).join(", "))),
    ...(state.game === "treasure" ? treasure(state, seat, sites) : conquest(state, seat, standings[seat], grid)),
    held.length > 0 && html("p", { class: "cards" }, held.join(", ")),
  );
}

/** What matters most of a seat, for a phone's top bar. @param {Shown} picture @param {string} seat */
function score({ state, standings, role }, seat) {
  const { gold } = state.game === "treasure" ? state.players[seat].carried : state.players[seat];
  const lead =
    state.game === "treasure"
      ? `map ${new Set(state.players[seat].carried.pieces).size}/${state.needed}`
      : `income ${standings[seat].income}`;
  return html(
    "span",
    { class: `score seat-${seat}${state.turn === seat ? " to-play" : ""}` },
    html("b", {}, lead),
    html(
      "span",
      {},
      emblem(seat),
      html("span", { class: "unseen" }, SEAT_NAMES[seat]),
      role === seat && "you ",
      icon("coin"),
      gold,
    ),
  );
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

/** @param {ConquestState} state @param {string} seat @param {Standing} standing @param {Grid} grid */
function conquest(state, seat, standing, grid) {
  const { gold, units } = state.players[seat];
  const { ships, crews } = tally(Object.values(units).join(""));
  return [
    html(
      "p",
      {},
      html("b", { class: "income" }, `Income ${standing.income}`),
      item(flag(seat), count(standing.points, "point")),
      item("temple", `${standing.areas} of ${areas(grid, state).length} areas`),
    ),
    html(
      "p",
      {},
      item("coin", `${gold} gold`),
      item(ship(seat), count(ships, "ship")),
      item(crew(seat), count(crews, "crew")),
    ),
  ];
}
