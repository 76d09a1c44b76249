// The end of a game.

import { attempt } from "../api.js";
import { button, byId, html, icon, row } from "../dom.js";
import { ask } from "../page.js";
import { showChances } from "../panels/chances.js";
import { diceTable } from "../panels/dice-table.js";
import { outcome } from "../words.js";
import { openReview, saveLink } from "./review.js";

/** @param {import("../play/turn.js").Turn} turn */
export function showResult(turn) {
  const { state, prompt, key, seed, throws, skull, can_undo } = turn.view;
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
    row(
      button("Play again", () => byId("open-new").click(), { class: "primary" }),
      button("Review and analyse", () => attempt(() => openReview(key))),
      saveLink(key),
      can_undo && turn.undoButton(),
    ),
    ...diceTable(throws, skull, seed),
  );
}
