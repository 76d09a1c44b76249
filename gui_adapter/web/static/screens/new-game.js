// The form that sets up a game.

import { attempt, call } from "../api.js";
import { button, fill, html, icon, note, row, select } from "../dom.js";
import { closeDialog, openDialog } from "../page.js";
import { enterGame } from "../play/game.js";
import { SEAT_NAMES, seatLabel } from "../words.js";
import { enterTiles } from "./tiles.js";

/** @import { NewGame, Primer, Settings } from "../types.js" */

/** @type {Record<number, string>} */
const SKILL_NAMES = { 1: "cabin boy", 2: "deckhand", 4: "bosun", 6: "first mate", 8: "captain", 10: "pirate king" };

/** Kept between openings, so that the next game starts from the same choices. @type {HTMLFormElement | undefined} */
let form;

/** @param {Settings} settings */
export async function openNewGame(settings) {
  form ??= buildForm(settings, await call("rules"));
  openDialog("A new voyage", form);
}

/** @param {Settings} settings @param {Record<string, Primer>} primers */
function buildForm(settings, primers) {
  const games = Object.entries(primers).map(([name, { title, goal }], i) =>
    html(
      "label",
      { class: "game-card" },
      html("input", { type: "radio", name: "game", value: name, checked: i === 0 }),
      icon(name === "treasure" ? "map" : "galleon", "large"),
      html("b", {}, title),
      html("small", {}, goal),
    ),
  );
  /** @type {[string, string][]} */
  const sizes = [
    ["1", "1 box, 12 × 12"],
    ["4", "4 boxes, 24 × 24"],
    ["9", "9 boxes, 36 × 36"],
  ];
  /** @param {string} name @param {string} placeholder */
  const digits = (name, placeholder) => html("input", { name, placeholder, inputmode: "numeric", autocomplete: "off" });
  const problem = html("p", { class: "problem", role: "alert" });
  const built = html(
    "form",
    { class: "new-game" },
    html("div", { class: "games", role: "radiogroup", "aria-label": "Game" }, ...games),
    html("div", { class: "chairs" }, ...Object.keys(SEAT_NAMES).map((seat) => chair(seat, settings))),
    note("Several people can share this screen. With only the AI seated, you watch."),
    row(
      html("label", { class: "field boxes" }, "Boxes", select(sizes, "1", { name: "boxes" })),
      html("label", { class: "field deal" }, "Deal", digits("deal", "any board")),
      html("label", { class: "field" }, "Round limit", digits("limit", "as in the rules")),
    ),
    html(
      "label",
      {},
      html("input", { type: "checkbox", name: "real" }),
      "At a real table: I enter the board and the dice",
    ),
    problem,
    row(button("Set sail", () => {}, { type: "submit", class: "primary" })),
  );
  built.addEventListener("submit", (event) => {
    event.preventDefault();
    fill(problem);
    attempt(
      () => start(read(built), settings),
      (message) => fill(problem, message),
    );
  });
  return built;
}

/** @param {string} seat @param {Settings} settings */
function chair(seat, { guest, newcomer_skill }) {
  /** @type {[string, string][]} */
  const kinds = [
    ["person", "A person"],
    ["ai", "The AI"],
    ["guest", "The guest engine"],
    ["", "Nobody"],
  ];
  const usual = { r: "person", b: guest ? "guest" : "ai" }[seat] ?? "";
  /** @type {[number, string][]} */
  const skills = Array.from({ length: 10 }, (_, i) => i + 1).map((n) => [
    n,
    [`Skill ${n}`, SKILL_NAMES[n]].filter(Boolean).join(", "),
  ]);
  const name = SEAT_NAMES[seat];
  return html(
    "div",
    { class: "chair" },
    seatLabel(seat),
    select(
      kinds.filter(([kind]) => guest || kind !== "guest"),
      usual,
      { name: `kind-${seat}`, "aria-label": `${name} is` },
    ),
    select(skills, newcomer_skill, { name: `skill-${seat}`, class: "skill", "aria-label": `${name}'s skill` }),
  );
}

/** @param {HTMLFormElement} filled @returns {NewGame} */
function read(filled) {
  const data = new FormData(filled);
  const value = (/** @type {string} */ name) => String(data.get(name) ?? "");
  const seats = Object.keys(SEAT_NAMES)
    .filter((seat) => value(`kind-${seat}`))
    .map((seat) => [seat, { kind: value(`kind-${seat}`), skill: Number(value(`skill-${seat}`)) }]);
  const [game, real] = [value("game"), data.has("real")];
  const boxes = game === "conquest" ? value("boxes") : "";
  return {
    game,
    seats: Object.fromEntries(seats),
    boxes,
    deal: real ? "" : value("deal"),
    limit: value("limit"),
    real,
  };
}

/** @param {NewGame} game @param {Settings} settings */
async function start(game, settings) {
  const view = game.real ? null : await call("new", game);
  closeDialog();
  if (view) await enterGame(view);
  else enterTiles(game, settings);
}
