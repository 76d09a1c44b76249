// Starting a new game from a position of a review, with the same players unless they are changed.

import { call } from "../api.js";
import { closeDialog, openDialog, problemLine } from "../dialogs.js";
import { command, html, note, select } from "../dom.js";
import { say } from "../language.js";
import { byColour, seatLabel } from "../names.js";
import { peopleOf, personsName } from "../play/company.js";
import { isPatient, skills } from "./skills.js";

const [PERSON, GUEST] = ["person", "guest"];

/** @param {import("../types.js").Frame} frame @param {(key: string) => void} enterGame */
export async function openBranch({ key, event_count, state, players }, enterGame) {
  const settings = await call("settings");
  const seats = [...state.seats];
  const sitters = peopleOf({ players });
  // Nobody sat at a match between engines, so whoever reviews it takes the seat that is to move.
  const mover = state.turn && state.turn in players ? state.turn : seats[0];
  const people = sitters.length > 0 ? sitters : [mover];
  const lists = seats.map((seat) => {
    const { guest, skill } = players[seat];
    /** @type {[string | number, string][]} */
    const choices = [[PERSON, personsName(players[seat]) || say("page-person")], ...skills()];
    if (settings.guest) choices.push([GUEST, say("page-the-guest-engine")]);
    const machine = guest && settings.guest ? GUEST : (skill ?? skills().length);
    return select(choices, people.includes(seat) ? PERSON : machine, {
      "aria-label": say("page-seat-is", { seat: byColour(seat) }),
    });
  });
  /** @param {string} seat @param {string} choice */
  function chair(seat, choice) {
    const { guest, skill, character } = players[seat];
    if (choice === PERSON) return { kind: PERSON, name: personsName(players[seat]) ?? "" };
    if (choice === GUEST) return { kind: GUEST, skill: guest ? skill : skills().length };
    return { kind: "ai", skill: Number(choice), character: Number(choice) < skills().length ? character : null };
  }
  const start = async () => {
    const chairs = Object.fromEntries(seats.map((seat, i) => [seat, chair(seat, lists[i].value)]));
    const view = await call("branch", { key, at: event_count, seats: chairs, patient: isPatient(players) });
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
