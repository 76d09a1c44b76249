// The short rules, with a key to the pictures on the board.

import { call } from "../api.js";
import { badge, city, crew, crewedShip, flag, moved, pirate, port, stack, temple } from "../board/sprites.js";
import { openDialog } from "../dialogs.js";
import { art, button, fill, html, icon, note, svg } from "../dom.js";
import { shownGame } from "../page.js";
import { capital } from "../words.js";

/** @returns {Record<string, [string | SVGElement, string, string][]>} */
const keys = () => ({
  treasure: [
    [crewedShip("r"), "Ship", "with its crew aboard"],
    [crew("r"), "Crew", "ashore; the ship waits"],
    [temple(true), "Temple", "loot it for a token and gold"],
    ["cross", "Dig site", "of a token of yours"],
    ["eldorado", "El Dorado", "bring a whole map here"],
    [city("r"), "City", "safe, with a shop"],
    [port("r"), "Port", "safe water"],
    [pirate(1, "r"), "Pirate", "its badge shows whom it chases"],
    ["skull", "Skull", "a pirate's lair"],
    ["galleon", "Galleon", "unarmed, and worth a bounty"],
    ["coin", "Coin", "sail over it"],
    ["eddy", "Eddy", "steps inside it are free"],
  ],
  conquest: [
    [stack("r", 2, 2), "Group", "ships and crews, with their numbers"],
    [flag("r"), "Flag", "the point's holder"],
    [
      svg("g", {}, art("temple", 96), moved(badge(2, 0, 0, "area-number"), 1.3, -28, -28)),
      "Temple",
      "a point, here of area 2",
    ],
    ["skull", "Skull", "a point at sea; dots tie an area together"],
    [city("r"), "City", "a point where crews are hired"],
    [port("r"), "Port", "where ships are bought"],
    ["eddy", "Eddy", "counts as one place"],
  ],
});

const KEYBOARD =
  "Keyboard: Tab to the board. The arrows move the cursor, N jumps to the next lit cell, Enter picks it, Escape goes back, + and − zoom.";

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
  openDialog("How to play", [page], tabs);
}

/** @param {string} game @param {import("../types.js").Primer} primer */
function rulesOf(game, { goal, rules, cards }) {
  const key = keys()[game].map(([picture, name, meaning]) =>
    html("li", {}, icon(picture), html("span", {}, html("b", {}, name), html("small", {}, meaning))),
  );
  const prices = cards.map(({ name, price, effect }) => `${capital(name)} (${price} gold): ${effect}.`).join(" ");
  const sections = [...rules, { heading: "Cards", text: prices }].map(({ heading, text }) =>
    html("p", {}, html("b", {}, `${heading}. `), text),
  );
  const aim = html("p", { class: "objective" }, icon("compass"), html("span", {}, goal));
  return [aim, html("ul", { class: "key" }, ...key), ...sections, note(KEYBOARD)];
}
