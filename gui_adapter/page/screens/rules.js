// The short rules, with a key to the pictures on the board.

import { call } from "../api.js";
import { badge, city, crew, crewedShip, exposure, flag, moved, pirate, port, stack, temple } from "../board/sprites.js";
import { openDialog } from "../dialogs.js";
import { art, button, fill, html, icon, note, svg } from "../dom.js";
import { say } from "../language.js";
import { shownGame } from "../page.js";

/** What both games draw on a cell. @returns {[SVGElement, string][]} */
function signs() {
  const cell = (/** @type {string} */ look) => svg("path", { class: look, d: "M-45-45h90v90h-90Z" });
  const square = svg("path", { class: "threatener seat-b", d: "M-30 14h26v26h-26Z" });
  return [
    [svg("g", {}, cell("lit exposed"), exposure()), "page-key-exposed"],
    [svg("g", {}, cell("threatened"), square), "page-key-threatened"],
  ];
}

/** Each picture with its message. @returns {Record<string, [string | SVGElement, string][]>} */
const keys = () => ({
  treasure: [
    [crewedShip("r"), "page-key-ship"],
    [crew("r"), "page-key-crew"],
    [temple(true), "page-key-temple"],
    ["cross", "page-key-site"],
    ["eldorado", "page-key-eldorado"],
    [city("r"), "page-key-city"],
    [port("r"), "page-key-port"],
    [pirate(1, "r"), "page-key-pirate"],
    ["skull", "page-key-skull"],
    ["galleon", "page-key-galleon"],
    ["coin", "page-key-coin"],
    ["eddy", "page-key-eddy"],
  ],
  conquest: [
    [stack("r", 2, 2), "page-key-group"],
    [flag("r"), "page-key-flag"],
    [svg("g", {}, art("temple", 96), moved(badge(2, 0, 0, "area-number"), 1.3, -28, -28)), "page-key-temple-point"],
    ["skull", "page-key-skull-point"],
    [city("r"), "page-key-city-point"],
    [port("r"), "page-key-shipyard"],
    ["eddy", "page-key-eddy-place"],
  ],
});

/** @param {string} [key] The game whose components give the prices. */
export async function openRules(key) {
  const primers = await call("rules", { key });
  const page = html("div", { class: "rules" });
  /** @param {string} game */
  const turnTo = (game) => {
    for (const tab of tabs) tab.ariaPressed = String(tab.value === game);
    fill(page, ...rulesOf(game, primers[game]));
  };
  const tabs = Object.entries(primers).map(([value, { title }]) => button(title, () => turnTo(value), { value }));
  turnTo(shownGame());
  openDialog(say("page-how-to-play"), [page], tabs);
}

/** @param {string} game @param {import("../types.js").Primer} primer */
function rulesOf(game, { goal, rules, cards }) {
  const key = [...keys()[game], ...signs()].map(([picture, id]) =>
    html("li", {}, icon(picture), html("span", {}, html("b", {}, say(id)), html("small", {}, say(id, {}, "meaning")))),
  );
  const prices = cards
    .map(({ title, price, effect }) => say("page-card-rule", { title, gold: price, effect }))
    .join(" ");
  const sections = [...rules, { heading: say("page-cards"), text: prices }].map(({ heading, text }) =>
    html("p", {}, html("b", {}, say("page-rule-heading", { heading })), " ", text),
  );
  const aim = html("p", { class: "objective" }, icon("compass"), html("span", {}, goal));
  return [aim, html("ul", { class: "key" }, ...key), ...sections, note(say("page-keyboard"))];
}
