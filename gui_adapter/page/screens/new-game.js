// The form that sets up a game.

import { call } from "../api.js";
import { closeDialog, openDialog, problemLine } from "../dialogs.js";
import { button, html, icon, note, row, select } from "../dom.js";
import { enterGame } from "../play/game.js";
import { SEAT_NAMES, seatLabel } from "../words.js";
import { skillList } from "./skills.js";
import { enterTiles } from "./tiles.js";

/** @import { NewGame, Primer, Settings } from "../types.js" */

/** Cards that the components lack are left out. @type {Record<string, {label: string, gold: number, cards: string[]}>} */
const HANDICAPS = {
  "": { label: "No head start", gold: 0, cards: [] },
  little: { label: "6 gold", gold: 6, cards: [] },
  much: { label: "12 gold, cutlass, pistol", gold: 12, cards: ["cutlass", "pistol"] },
  most: { label: "20 gold and four weapons", gold: 20, cards: ["cutlass", "pistol", "spyglass", "swivel"] },
};

const { problem, run } = problemLine();

/** Kept between openings, so that the next game starts from the same choices. @type {HTMLFormElement | undefined} */
let form;

/** @param {Settings} settings */
export async function openNewGame(settings) {
  form ??= buildForm(settings, await call("rules"));
  const submit = button("Set sail", () => {}, { type: "submit", form: "new-game", class: "primary" });
  openDialog("A new voyage", [form], [problem, submit]);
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
  /** @param {string} name @param {string} label */
  const tick = (name, label, checked = false) =>
    html("label", { class: "tick" }, html("input", { type: "checkbox", name, checked }), label);
  const seats = Object.keys(SEAT_NAMES);
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    run(() => start(read(built, settings), settings));
  };
  const built = html(
    "form",
    { id: "new-game", class: "new-game", submit },
    html("div", { class: "games", role: "radiogroup", "aria-label": "Game" }, ...games),
    html("div", { class: "chairs" }, ...seats.map((seat) => chair(seat, settings))),
    settings.shares
      ? tick("shared", "Everyone plays on their own phone", true)
      : note(
          "People share this screen; with only the AI seated, you watch. For a phone each, run make share, or gui --share.",
        ),
    tick("real", "At a real table: we enter the board and the dice"),
    row(
      html("label", { class: "field boxes" }, "Boxes", select(sizes, "1", { name: "boxes" })),
      html("label", { class: "field deal" }, "Deal", digits("deal", "a fair one")),
      html("label", { class: "field" }, "Round limit", digits("limit", "as in the rules")),
    ),
    html(
      "details",
      {},
      html("summary", {}, "Head starts, and a patient AI"),
      note("A head start is our own rule, not the book's. It lets a child meet a parent, or you the strongest AI."),
      html("div", { class: "chairs" }, ...seats.map(handicap)),
      tick("patient", "The AI may wait in port, when that is its best chance"),
    ),
  );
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
  const colour = SEAT_NAMES[seat];
  return html(
    "div",
    { class: "chair" },
    seatLabel(seat),
    select(
      kinds.filter(([kind]) => guest || kind !== "guest"),
      usual,
      { name: `kind-${seat}`, "aria-label": `${colour} is` },
    ),
    skillList(seat, newcomer_skill, { name: `skill-${seat}`, class: "skill" }),
    html("input", {
      name: `name-${seat}`,
      class: "name",
      maxlength: 40,
      placeholder: "Name",
      "aria-label": `${colour}'s name`,
    }),
  );
}

/** @param {string} seat */
function handicap(seat) {
  const choices = Object.entries(HANDICAPS).map(([name, { label }]) => /** @type {[string, string]} */ ([name, label]));
  const list = select(choices, "", { name: `handicap-${seat}`, "aria-label": `${SEAT_NAMES[seat]}'s head start` });
  return html("div", { class: "chair handicap" }, seatLabel(seat), list);
}

/** @param {HTMLFormElement} filled @param {Settings} settings @returns {NewGame} */
function read(filled, settings) {
  const data = new FormData(filled);
  const value = (/** @type {string} */ name) => String(data.get(name) ?? "");
  const seats = Object.keys(SEAT_NAMES)
    .filter((seat) => value(`kind-${seat}`))
    .map((seat) => {
      const { gold, cards } = HANDICAPS[value(`handicap-${seat}`)];
      const player = {
        kind: value(`kind-${seat}`),
        skill: Number(value(`skill-${seat}`)),
        name: value(`name-${seat}`),
      };
      return [seat, { ...player, gold, cards: cards.filter((card) => settings.cards.includes(card)) }];
    });
  const [game, real] = [value("game"), data.has("real")];
  return {
    game,
    seats: Object.fromEntries(seats),
    boxes: game === "conquest" ? value("boxes") : "",
    deal: real ? "" : value("deal"),
    limit: value("limit"),
    real,
    shared: data.has("shared"),
    patient: data.has("patient"),
  };
}

/** @param {NewGame} game @param {Settings} settings */
async function start(game, settings) {
  const view = game.real ? null : await call("new", game);
  closeDialog();
  if (view) enterGame(view.key, { isNew: true });
  else enterTiles(game, settings);
}
