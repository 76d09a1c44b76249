// Taking a move back: the questions that it raises here, and those that it puts to other people's screens.

import { attempt, call } from "../api.js";
import { confirmed, withdrawQuery } from "../dialogs.js";
import { remark } from "../notices.js";
import { SEAT_NAMES, seatLabel } from "../words.js";

/** @import { Sitting } from "./sitting.js" */

/** @param {Sitting} sitting */
export async function undo(sitting) {
  const offer = sitting.newest?.undo;
  if (!offer) return;
  for (const question of offer.questions) {
    if (!(await confirmed(["Take the move back?"], question, "Yes, take it back", "No, play on"))) return;
  }
  const isDone = await sitting.send("undo", { mark: offer.mark, yeses: offer.questions.length });
  const plea = sitting.newest?.plea;
  if (isDone && plea) remark(`Asking ${[...plea.unanswered].map((seat) => SEAT_NAMES[seat]).join(" and ")}…`);
}

/** Asks this seat whenever someone else wants a move back. @param {Sitting} sitting */
export function watchPleas(sitting) {
  let asked = "";
  sitting.watchers.add(async ({ plea, role, key }) => {
    const mark = plea && role in SEAT_NAMES && plea.unanswered.includes(role) ? plea.mark : "";
    if (mark === asked) return;
    asked = mark;
    if (!plea || !mark) return withdrawQuery();
    const text = "Any throw or back that has been shown since will be drawn afresh.";
    const given = await confirmed([seatLabel(plea.seat), " asks to take a move back"], text, "Allow it", "No, play on");
    if (given !== null) await attempt(() => call("consent", { key, mark, given }));
  });
}
