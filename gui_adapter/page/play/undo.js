// Taking a move back: the question that it raises here, and the wait for other people's leave.

import { confirmed } from "../dialogs.js";
import { command, html, note } from "../dom.js";
import { say } from "../language.js";
import { about, byName, isSeat } from "../names.js";
import { ask, board } from "../page.js";

/** @import { Plea } from "../types.js" */
/** @import { Sitting } from "./sitting.js" */

/** @param {Sitting} sitting */
export async function undo(sitting) {
  const offer = sitting.newest?.undo;
  if (!offer) return;
  const { mark, question } = offer;
  const [title, yes, no] = [say("page-undo-question"), say("page-undo-yes"), say("page-play-on-instead")];
  if (question && !(await confirmed([title], question, yes, no))) return;
  await sitting.send("undo", { mark, confirmed: question !== null });
}

/** The game waits until everyone who is asked has answered. @param {Sitting} sitting @param {Plea} plea */
export function showPlea(sitting, { mark, asker, unanswered, text, routes, seat, question, may_cancel }) {
  const answer = (/** @type {boolean} */ given) => () => sitting.send("consent", { mark, seat, given });
  if (seat) {
    const buttons = [
      command("page-play-on-instead", answer(false), { class: "primary" }),
      command("page-allow", answer(true)),
    ];
    ask("dialog", [question], [html("p", {}, text)], buttons);
  } else {
    const heading = isSeat(asker) ? about("page-undo-asked-by", asker) : [say("page-undo-question")];
    const cancel = may_cancel && command("page-cancel-request", () => sitting.send("cancel", { mark }));
    ask(
      "plea",
      heading,
      [html("p", {}, say("page-unanswered", { seats: [...unanswered].map(byName) })), note(text)],
      [cancel],
    );
  }
  board.showRoutes(routes);
  board.show(routes.flat());
}
