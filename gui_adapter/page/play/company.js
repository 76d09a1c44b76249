// Who is at the table, and who is away. All of it is read from the view, so a phone that has slept is right too.

import { html, note } from "../dom.js";
import { say } from "../language.js";
import { colourOf, emblem } from "../names.js";
import { notify } from "../notices.js";

/** @import { Player, View } from "../types.js" */

/** Of the person who sat down there, whoever plays the seat now. Null if it was always the AI's. @param {Player} player */
export const personsName = ({ ai, name, lent_by, resigned_by }) => resigned_by ?? lent_by ?? (ai ? null : name);

/** @param {Pick<View, "players">} view */
export const peopleOf = ({ players }) => Object.keys(players).filter((seat) => personsName(players[seat]) !== null);

/** @param {View} view @param {string} seat */
const calledBy = (view, seat) => personsName(view.players[seat]) || say("page-unnamed", { colour: colourOf(seat) });

/** The people whose phones are not connected. @param {View} view */
export const absentFrom = (view) =>
  peopleOf(view).filter((seat) => view.shared && !view.present[seat] && view.players[seat].resigned_by === null);

/** @param {View} view @param {string} seat */
function whereabouts(view, seat) {
  const { resigned_by, lent_by } = view.players[seat];
  if (resigned_by !== null) return "resigned";
  if (lent_by !== null) return "lent";
  if (seat === view.role) return "you";
  return view.present[seat] ? "here" : "absent";
}

/** Once the game is under way, a phone needs its room for the news. @param {View} view */
export function roll(view) {
  const isLobby = view.role === "host" || view.state.round <= 1;
  const lines = peopleOf(view)
    .filter((seat) => isLobby || whereabouts(view, seat) !== "here")
    .map((seat) =>
      html(
        "li",
        { "data-seat": seat, "data-is": whereabouts(view, seat) },
        emblem(seat),
        html("b", {}, calledBy(view, seat)),
        html("small", {}, say(`page-roll-${whereabouts(view, seat)}`)),
      ),
    );
  return html("ul", { class: "roll", "aria-label": say("page-roll") }, ...lines);
}

/** Why this screen is asked nothing, if that is not simply another's turn. @param {View} view */
export function ownPlace({ role, players }) {
  if (!players[role]) return null;
  const { resigned_by, lent_by, timed_out } = players[role];
  if (resigned_by !== null) return note(say("page-you-resigned"));
  return lent_by !== null && note(say(timed_out ? "page-you-timed-out" : "page-you-lent", { colour: colourOf(role) }));
}

/** Tells of each resignation and lapse of time once, whenever this screen first sees it. */
export function herald() {
  /** @type {View | undefined} */
  let last;
  let missedSince = -1;
  return (/** @type {View} */ view) => {
    for (const seat of last && !view.state.result ? peopleOf(view) : []) {
      const [now, before] = [view.players[seat], last?.players[seat]];
      const values = { name: calledBy(view, seat), colour: colourOf(seat) };
      if (seat === view.role) continue;
      if (now.resigned_by !== null && before?.resigned_by === null) notify(say("page-has-resigned", values));
      if (now.timed_out && !before?.timed_out) notify(say("page-has-timed-out", values));
    }
    if (
      view.missed &&
      !view.state.result &&
      view.seats.includes(view.missed.seat) &&
      view.missed.since !== missedSince
    ) {
      missedSince = view.missed.since;
      notify(say("page-missed", { round: view.missed.round }));
    }
    last = view;
  };
}
