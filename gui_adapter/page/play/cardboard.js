// At a real table: all that must change on the cardboard, until it is ticked off.

import { command, html } from "../dom.js";
import { say } from "../language.js";
import { ask, board } from "../page.js";
import { showRoutesToCopy } from "./real-table.js";

/** @param {import("./turn.js").Turn} turn */
export function askToCopy(turn) {
  const { to_copy, event_count } = turn.view;
  const done = () => turn.sitting.send("copied", { at: event_count });
  const boxes = to_copy.map(({ cells }) => {
    const change = () => {
      board.showRoutes(cells.map((cell) => [cell]));
      board.show(cells);
      if (boxes.every((box) => box.checked)) done();
    };
    return html("input", { type: "checkbox", change });
  });
  ask(
    "copying",
    [say("page-copy", { count: to_copy.length })],
    to_copy.map(({ text }, i) => html("label", { class: "to-copy" }, boxes[i], html("span", {}, text))),
    [command("page-copied", done, { class: "primary" }), turn.undoButton()],
  );
  showRoutesToCopy(turn.view);
}
