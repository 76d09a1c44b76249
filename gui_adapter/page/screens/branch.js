// Starting a new game from a position of a review.

import { call } from "../api.js";
import { closeDialog, openDialog, problemLine } from "../dialogs.js";
import { button, html, note, select } from "../dom.js";
import { SEAT_NAMES, seatLabel } from "../words.js";
import { SKILLS } from "./skills.js";

const PERSON = 0;

/** @param {import("../types.js").Frame} frame @param {(key: string) => void} enterGame */
export function openBranch({ key, event_count, state, players }, enterGame) {
  const mover = state.turn && state.turn in players ? state.turn : state.seats[0];
  const lists = [...state.seats].map((seat) =>
    select([[PERSON, "A person"], ...SKILLS], seat === mover ? PERSON : SKILLS.length, {
      "aria-label": `${SEAT_NAMES[seat]} is`,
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
  const chairs = lists.map((list, i) => html("div", { class: "chair handicap" }, seatLabel(state.seats[i]), list));
  const why = `A new game starts from round ${state.round}, with fresh dice. The one under review stays as it is.`;
  openDialog(
    "Play from here",
    [note(why), ...chairs],
    [problem, button("Set sail", () => run(start), { class: "primary" })],
  );
}
