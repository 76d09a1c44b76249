// Starting a new game from a position of a review.

import { call } from "../api.js";
import { closeDialog, openDialog, problemLine } from "../dialogs.js";
import { command, html, note, select } from "../dom.js";
import { say } from "../language.js";
import { byColour, seatLabel } from "../names.js";
import { skills } from "./skills.js";

const PERSON = 0;

/** @param {import("../types.js").Frame} frame @param {(key: string) => void} enterGame */
export function openBranch({ key, event_count, state, players }, enterGame) {
  const mover = state.turn && state.turn in players ? state.turn : state.seats[0];
  const lists = [...state.seats].map((seat) =>
    select([[PERSON, say("page-person")], ...skills()], seat === mover ? PERSON : skills().length, {
      "aria-label": say("page-seat-is", { seat: byColour(seat) }),
    }),
  );
  const start = async () => {
    const chairs = lists.map(({ value }) =>
      Number(value) === PERSON ? { kind: "person" } : { kind: "ai", skill: Number(value) },
    );
    const seats = Object.fromEntries([...state.seats].map((seat, i) => [seat, chairs[i]]));
    const view = await call("branch", { key, at: event_count, seats });
    closeDialog();
    enterGame(view.key);
  };
  const { problem, run } = problemLine();
  const chairs = lists.map((list, i) =>
    html("div", { class: "chair handicap" }, seatLabel(state.seats[i], byColour), list),
  );
  const why = say("page-branch-effect", { round: state.round });
  openDialog(
    say("page-branch"),
    [note(why), ...chairs],
    [problem, command("page-set-sail", () => run(start), { class: "primary" })],
  );
}
