// The form that sets up a game.

import { call } from "../api.js";
import { closeDialog, openDialog, problemLine } from "../dialogs.js";
import { command, fill, html, icon, note, row, select } from "../dom.js";
import { firstOffer } from "../guide/offer.js";
import { language, say } from "../language.js";
import { byColour, SEATS, seatLabel } from "../names.js";
import { board } from "../page.js";
import { enterGame, gameOnShow, wasOnShow } from "../play/game.js";
import { timerField } from "../play/timer.js";
import { canGoOn, hasNewcomers, isGoingOn, seatAgain } from "./evening.js";
import { chosenOpponent, opponentControls } from "./skills.js";
import { enterTiles } from "./tiles.js";

/** @import { NewGame, Primer, Settings, View } from "../types.js" */
/** @typedef {Partial<Record<"game" | "seats" | "boxes" | "deal" | "limit", string>>} Preset */

/** Cards that the components lack are left out. @type {Record<string, {id: string, gold: number, cards: string[]}>} */
const HANDICAPS = {
  "": { id: "page-head-start-none", gold: 0, cards: [] },
  little: { id: "page-gold", gold: 6, cards: [] },
  much: { id: "page-head-start-much", gold: 12, cards: ["cutlass", "pistol"] },
  most: { id: "page-head-start-most", gold: 20, cards: ["cutlass", "pistol", "spyglass", "swivel"] },
};

const { problem, run } = problemLine();

/** Kept between openings, so that the next game starts from the same choices. @type {HTMLFormElement | undefined} */
let form;
/** The game from which the evening can go on. @type {View | null} */
let last = null;

/** @param {Settings} settings @param {Preset} [preset] */
export async function openNewGame(settings, preset) {
  if (form?.lang !== language()) {
    const worded = buildForm(settings, await call("rules"));
    if (form) copyChoices(form, worded);
    form = worded;
    fill(problem);
  }
  offerTheEvening(form, preset ? null : (gameOnShow()?.newest ?? (await call("evening"))));
  // After a game or a guide, the next is likely to be of the same kind.
  choose(form, preset ?? { game: board.state?.game });
  const submit = command("page-set-sail", () => {}, { type: "submit", form: "new-game", class: "primary" });
  const caveat = preset?.deal && settings.has_own_components && note(say("page-link-other-components"));
  openDialog(say("page-new-voyage"), [preset ? caveat || null : firstOffer(), form], [problem, submit]);
}

/** @param {HTMLFormElement} filled @param {View | null} view */
function offerTheEvening(filled, view) {
  last = view && canGoOn(view) ? view : null;
  const label = filled.carry.parentElement;
  label.hidden = !last;
  label.lastChild.data = say(last?.shared ? "page-carry-on-shared" : "page-carry-on");
  filled.carry.checked = last !== null && isGoingOn(last, wasOnShow(last.key));
  if (last && filled.carry.checked) seatAgain(filled, last);
}

/** @param {HTMLFormElement} from @param {HTMLFormElement} to */
function copyChoices(from, to) {
  const data = new FormData(from);
  for (const [name, value] of data) if (name in to.elements && to[name].type !== "checkbox") to[name].value = value;
  for (const box of to.querySelectorAll("input")) if (box.type === "checkbox") box.checked = data.has(box.name);
}

/** The first of its seats goes to a person, and the others to the AI. @param {HTMLFormElement} filled @param {Preset} preset */
function choose(filled, { seats, ...fields }) {
  for (const [name, value] of Object.entries(fields)) if (value) filled[name].value = value;
  if (!seats) return;
  for (const seat of SEATS)
    filled[`kind-${seat}`].value = seat === seats[0] ? "person" : seats.includes(seat) ? "ai" : "";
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
  const sizes = [1, 2, 3].map((n) => [String(n * n), say("page-boxes-size", { boxes: n * n, side: 12 * n })]);
  /** @param {string} name @param {string} placeholder */
  const digits = (name, placeholder) => html("input", { name, placeholder, inputmode: "numeric", autocomplete: "off" });
  /** @param {string} name @param {string} label */
  const tick = (name, label, checked = false) =>
    html("label", { class: "tick" }, html("input", { type: "checkbox", name, checked }), label);
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    run(() => start(read(built, settings), settings));
  };
  const built = html(
    "form",
    { id: "new-game", class: "new-game", lang: language(), submit },
    html("div", { class: "games", role: "radiogroup", "aria-label": say("page-game") }, ...games),
    tick("carry", say("page-carry-on")),
    html("div", { class: "chairs" }, ...SEATS.map((seat) => chair(seat, settings))),
    settings.shares
      ? tick("shared", say("page-own-phones"), true)
      : note(say(settings.folder ? "page-one-screen" : "page-one-screen-only")),
    tick("real", say("page-real-table-option")),
    row(
      html("label", { class: "field boxes" }, say("page-boxes-field"), select(sizes, "1", { name: "boxes" })),
      html("label", { class: "field deal" }, say("page-deal-field"), digits("deal", say("page-deal-placeholder"))),
      html("label", { class: "field" }, say("page-limit-field"), digits("limit", say("page-limit-placeholder"))),
    ),
    html(
      "details",
      {},
      html("summary", {}, say("page-more-options")),
      note(say("page-head-start-why")),
      html("div", { class: "chairs" }, ...SEATS.map(handicap)),
      tick("patient", say("page-patient")),
      timerField(0, { name: "timer" }),
    ),
  );
  built.carry.addEventListener("change", () => last && built.carry.checked && seatAgain(built, last));
  return built;
}

/** @param {string} seat @param {Settings} settings */
function chair(seat, { guest, newcomer_skill }) {
  /** @type {[string, string][]} */
  const kinds = [
    ["person", say("page-person")],
    ["ai", say("page-the-ai")],
    ["guest", say("page-the-guest-engine")],
    ["", say("page-nobody")],
  ];
  const usual = { r: "person", b: guest ? "guest" : "ai" }[seat] ?? "";
  const called = { seat: byColour(seat) };
  return html(
    "div",
    { class: "chair" },
    seatLabel(seat, byColour),
    select(
      kinds.filter(([kind]) => guest || kind !== "guest"),
      usual,
      { name: `kind-${seat}`, "aria-label": say("page-seat-is", called) },
    ),
    opponentControls(seat, { skill: newcomer_skill, character: null }),
    html("input", {
      name: `name-${seat}`,
      class: "name",
      maxlength: 40,
      placeholder: say("page-name-placeholder"),
      "aria-label": say("page-name-of", called),
    }),
  );
}

/** @param {string} seat */
function handicap(seat) {
  const choices = Object.entries(HANDICAPS).map(
    ([name, { id, gold }]) => /** @type {[string, string]} */ ([name, say(id, { gold })]),
  );
  const list = select(choices, "", {
    name: `handicap-${seat}`,
    "aria-label": say("page-head-start-of", { seat: byColour(seat) }),
  });
  return html("div", { class: "chair handicap" }, seatLabel(seat, byColour), list);
}

/** @param {HTMLFormElement} filled @param {Settings} settings @returns {NewGame} */
function read(filled, settings) {
  const data = new FormData(filled);
  const value = (/** @type {string} */ name) => String(data.get(name) ?? "");
  const seats = SEATS.filter((seat) => value(`kind-${seat}`)).map((seat) => {
    const { gold, cards } = HANDICAPS[value(`handicap-${seat}`)];
    const player = {
      kind: value(`kind-${seat}`),
      ...chosenOpponent(value, seat),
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
    timer: real ? 0 : Number(value("timer")),
    after: last && data.has("carry") ? last.key : "",
  };
}

/** @param {NewGame} game @param {Settings} settings */
async function start(game, settings) {
  const view = game.real ? null : await call("new", game);
  closeDialog();
  if (view) enterGame(view.key, { isNew: hasNewcomers(game, last) });
  else enterTiles(game, settings);
}
