// What each player has, and where the game stands.

import { areas, tally } from "../board/conquest.js";
import { crew, flag, ship } from "../board/sprites.js";
import { byId, fill, html, icon } from "../dom.js";
import { say } from "../language.js";
import { aiName, byName, emblem, seatLabel, seatName } from "../names.js";

/** @import { Grid } from "../board/grid.js" */
/** @import { ConquestState, Goods, Picture, Sites, Standing, TreasureState, View } from "../types.js" */

/** @typedef {Picture & Partial<Pick<View, "deal" | "name" | "shared" | "present">>} Shown */

export function clearPlayers() {
  for (const id of ["status", "full-status", "scores", "players", "aim", "round"]) fill(byId(id));
}

/** @param {Shown} picture @param {Grid} grid */
export function showPlayers(picture, grid) {
  const { state, deal, name } = picture;
  const round = say("page-round-of", { round: state.round, limit: state.limit });
  const parts = [name, say(`page-game-${state.game}`), round];
  if (state.game === "treasure")
    parts.push(say("page-level", { level: state.level }), say("page-buried", { count: state.supply.length }));
  for (const id of ["status", "full-status"])
    fill(byId(id), [...parts, deal && say("page-deal", { deal })].filter(Boolean).join(" · "));
  fill(byId("round"), round);
  fill(byId("players"), ...[...state.seats].map((seat) => card(picture, seat, grid)));
  fill(byId("scores"), ...[...state.seats].map((seat) => score(picture, seat)));
  fill(byId("aim"), state.game === "conquest" && endings(state, areas(grid, state).length));
}

/** @param {ConquestState} state @param {number} all The number of areas. */
const endings = ({ limit }, all) => say("page-conquest-aim", { limit, needed: Math.floor(all / 2) + 1, count: all });

/** @param {Shown} picture @param {string} seat @param {Grid} grid */
function card({ state, players, sites, standings, shared, present, you, cards }, seat, grid) {
  const held = Object.entries(state.players[seat].cards).map(([name, copies]) => {
    const title = cards.find((each) => each.name === name)?.title ?? name;
    return copies > 1 ? `${title} ×${copies}` : title;
  });
  const isAway = shared && !players[seat].ai && !present?.[seat];
  const remarks = [aiName(players[seat]), you === seat && say("page-you"), isAway && say("page-away")];
  return html(
    "article",
    { class: `player seat-${seat}`, "aria-current": state.turn === seat && "true" },
    html("h3", {}, seatLabel(seat, byName), html("small", {}, remarks.filter(Boolean).join(", "))),
    ...(state.game === "treasure" ? treasure(state, seat, sites) : conquest(state, seat, standings[seat], grid)),
    held.length > 0 && html("p", { class: "cards" }, held.join(", ")),
  );
}

/** What matters most of a seat, for a phone's top bar. @param {Shown} picture @param {string} seat */
function score({ state, standings, you }, seat) {
  const { gold } = state.game === "treasure" ? state.players[seat].carried : state.players[seat];
  const lead =
    state.game === "treasure"
      ? say("page-score-map", { count: new Set(state.players[seat].carried.pieces).size, needed: state.needed })
      : say("page-score-income", { income: standings[seat].income });
  return html(
    "span",
    { class: `score seat-${seat}${state.turn === seat ? " to-play" : ""}` },
    html("b", {}, lead),
    html(
      "span",
      {},
      emblem(seat),
      html("span", { class: "unseen" }, seatName(seat, byName)),
      you === seat && `${say("page-you")} `,
      icon("coin"),
      gold,
    ),
  );
}

/** @param {string | SVGElement} picture @param {string} text */
const item = (picture, text) => html("span", { class: "item" }, icon(picture), text);

/** @param {Goods} goods @param {Sites} sites */
const tokens = (goods, sites) =>
  goods.tokens.map((token) =>
    item("token", sites[token] ? say("page-token-at", { token, cell: sites[token] }) : token),
  );

/** @param {TreasureState} state @param {string} seat @param {Sites} sites */
function treasure(state, seat, sites) {
  const { carried, stored } = state.players[seat];
  const slots = [1, 2, 3, 4].map((piece) => {
    const copies = carried.pieces.filter((held) => held === piece).length;
    return html("span", { class: copies ? "piece held" : "piece" }, piece, copies > 1 && html("sup", {}, `×${copies}`));
  });
  const label = say("page-map-pieces", { pieces: carried.pieces, needed: state.needed });
  const map = html("span", { class: "item", role: "img", title: label, "aria-label": label }, icon("map"), ...slots);
  const safe = [
    ...(stored.gold ? [item("coin", say("page-gold", { gold: stored.gold }))] : []),
    ...stored.pieces.map((piece) => item("map", say("page-piece", { piece }))),
    ...tokens(stored, sites),
  ];
  return [
    html("p", {}, item("coin", say("page-gold", { gold: carried.gold })), map, ...tokens(carried, sites)),
    safe.length > 0 && html("p", {}, html("i", {}, say("page-stored")), ...safe),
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
      html("b", { class: "income" }, say("page-income", { income: standing.income })),
      item(flag(seat), say("page-points", { count: standing.points })),
      item("temple", say("page-areas-held", { count: standing.areas, total: areas(grid, state).length })),
    ),
    html(
      "p",
      {},
      item("coin", say("page-gold", { gold })),
      item(ship(seat), say("page-ships", { ships })),
      item(crew(seat), say("page-crews", { crews })),
    ),
  ];
}
