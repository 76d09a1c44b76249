// Taking a move back: the question that it raises here, and the wait for other people's leave.

import { confirmed } from "../dialogs.js";
import { button, html, note } from "../dom.js";
import { ask, board } from "../page.js";
import { SEAT_NAMES, seatLabel } from "../words.js";

/** @import { Plea } from "../types.js" */
/** @import { Sitting } from "./sitting.js" */

/** @param {Sitting} sitting */
export async function undo(sitting) {
  const offer = sitting.newest?.undo;
  if (!offer) return;
  const { mark, question } = offer;
  if (question && !(await confirmed(["Take the move back?"], question, "Yes, take it back", "No, play on"))) return;
  await sitting.send("undo", { mark, confirmed: question !== null });
}

/** The game waits until everyone who is asked has answered. @param {Sitting} sitting @param {Plea} plea */
export function showPlea(sitting, { mark, asker, unanswered, text, routes, seat, question, may_cancel }) {
  const answer = (/** @type {boolean} */ given) => () => sitting.send("consent", { mark, seat, given });
  if (seat) {
    const buttons = [button("No, play on", answer(false), { class: "primary" }), button("Allow it", answer(true))];
    ask("dialog", [question], [html("p", {}, text)], buttons);
  } else {
    const names = new Intl.ListFormat("en-GB").format([...unanswered].map((each) => SEAT_NAMES[each]));
    const heading = asker in SEAT_NAMES ? [seatLabel(asker), " asks to take a move back"] : ["Take a move back?"];
    const cancel = may_cancel && button("Cancel the request", () => sitting.send("cancel", { mark }));
    ask("plea", heading, [html("p", {}, `No answer yet from ${names}.`), note(text)], [cancel]);
  }
  board.showRoutes(routes);
  board.show(routes.flat());
}
