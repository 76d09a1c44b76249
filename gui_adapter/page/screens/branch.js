// Starting a new game from a position of a review, with the same players unless they are changed.

import { call } from "../api.js";
import { closeDialog, openDialog, problemLine } from "../dialogs.js";
import { command, html, note, select } from "../dom.js";
import { say } from "../language.js";
import { byColour, seatLabel } from "../names.js";
import { skills } from "./skills.js";

const PERSON = 0;

/** @param {import("../types.js").Frame} frame @param {(key: string) => void} enterGame */
export function openBranch({ key, event_count, state, players }, enterGame) {
  const seats = [...state.seats];
  // Nobody sat at a match between engines, so whoever reviews it takes the seat that is to move.
  const mover = state.turn && state.turn in players ? state.turn : seats[0];
  const people = seats.some((seat) => !players[seat].ai) ? seats.filter((seat) => !players[seat].ai) : [mover];
  const lists = seats.map((seat) => {
    const { ai, name, skill } = players[seat];
    const person = (!ai && name) || say("page-person");
    return select([[PERSON, person], ...skills()], people.includes(seat) ? PERSON : (skill ?? skills().length), {
      "aria-label": say("page-seat-is", { seat: byColour(seat) }),
    });
  });
  /** @param {string} seat @param {number} level */
  function chair(seat, level) {
    const { ai, name, character } = players[seat];
    if (level === PERSON) return { kind: "person", name: ai ? "" : name };
    return { kind: "ai", skill: level, character: level < skills().length ? character : null };
  }
  const start = async () => {
    const chairs = Object.fromEntries(seats.map((seat, i) => [seat, chair(seat, Number(lists[i].value))]));
    const view = await call("branch", { key, at: event_count, seats: chairs });
    closeDialog();
    enterGame(view.key);
  };
  const { problem, run } = problemLine();
  const chairs = lists.map((list, i) => html("div", { class: "chair handicap" }, seatLabel(seats[i], byColour), list));
  const why = say("page-branch-effect", { round: state.round });
  openDialog(
    say("page-branch"),
    [note(why), ...chairs],
    [problem, command("page-set-sail", () => run(start), { class: "primary" })],
  );
}
