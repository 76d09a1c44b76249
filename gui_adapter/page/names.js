// How a seat is called and pictured: by the name that was typed, by its colour, or as "you".

import { html, icon } from "./dom.js";
import { say } from "./language.js";

/** @import { Phrase } from "./language.js" */
/** @import { Picture, Player } from "./types.js" */

export const SEATS = [..."rbyg"];

/** @type {Pick<Picture, "players" | "you">} */
let people = { players: {} };

/** Says who plays the game on show. @param {typeof people} those */
export function introduce({ players, you }) {
  people = { players, you };
}

/** @param {string} seat */
export const isSeat = (seat) => SEATS.includes(seat);

/** @param {string} seat @returns {Phrase} */
export const colourOf = (seat) => ({ id: `colour-${seat}` });

/** For a game that is not on show. @param {string} seat @returns {Phrase} */
export const byColour = (seat) => ({ id: "who-colour", values: { colour: colourOf(seat) }, who: "player" });

/** As the others call it. @param {string} seat @returns {Phrase} */
export function byName(seat) {
  const { ai, name } = people.players[seat] ?? {};
  return name && !ai ? { id: "who-named", values: { name, colour: colourOf(seat) }, who: "player" } : byColour(seat);
}

/** As this screen calls it. @param {string} seat @returns {Phrase} */
export const who = (seat) =>
  seat === people.you ? { id: "who-you", values: { colour: colourOf(seat) }, who: "you" } : byName(seat);

/** The shape that stands for a seat wherever its colour does. @param {string} seat */
export const emblem = (seat) => icon(`emblem-${seat}`, `emblem seat-${seat}`);

/** @param {string} seat */
export const seatName = (seat, called = who) => say("who-heading", { seat: called(seat) });

/** @param {string} seat */
export const seatLabel = (seat, called = who) =>
  html("span", { class: "seat-label" }, emblem(seat), seatName(seat, called));

/** A sentence about a seat, behind its emblem. @param {string} id @param {string} seat */
export const about = (id, seat, values = {}) => [emblem(seat), say(id, { ...values, seat: who(seat) })];

/** What plays a seat, if no person does. @param {Player} player */
export function aiName({ ai, title, lent_by, resigned_by }) {
  const name = lent_by || resigned_by;
  return ai && (name ? say("page-standing-in-for", { player: title, name }) : title);
}
