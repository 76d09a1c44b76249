// The end of a game.

import { attempt } from "../api.js";
import { button, byId, html, icon, note, row } from "../dom.js";
import { ask } from "../page.js";
import { showChances } from "../panels/chances.js";
import { diceTable } from "../panels/dice-table.js";
import { outcome, takenBack } from "../words.js";
import { openReview, saveButton } from "./review.js";

/** @param {import("../play/turn.js").Turn} turn @param {() => Promise<void>} comeBack */
export function showResult(turn, comeBack) {
  const { state, prompt, key, seed, throws, skull, undo_questions, takebacks } = turn.view;
  showChances(null);
  ask(
    "over",
    [outcome(state.result)],
    html(
      "div",
      { class: "scene" },
      icon(state.result?.winners ? "chest" : "skull", "large"),
      html("p", {}, prompt.question),
    ),
    takebacks > 0 && note(takenBack(takebacks)),
    row(
      button("Play again", () => byId("open-new").click(), { class: "primary" }),
      button("Review and analyse", () => attempt(() => openReview(key, comeBack))),
      saveButton(key),
      undo_questions && turn.undoButton(),
    ),
    ...diceTable(throws, skull, seed),
  );
}
