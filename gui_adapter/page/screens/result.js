// The end of a game.

import { attempt, isGuest } from "../api.js";
import { byId, command, html, icon, note } from "../dom.js";
import { say } from "../language.js";
import { ask, board } from "../page.js";
import { showChances } from "../panels/chances.js";
import { diceTable } from "../panels/dice-table.js";
import { epilogue } from "./epilogue.js";
import { eveningScore } from "./evening.js";
import { openReview, saveButton } from "./review.js";

/** @param {import("../play/turn.js").Turn} turn @param {import("./review.js").Exits} exits */
export function showResult(turn, exits) {
  const { headline, winners, ending, key, seed, throws, skull, undo, takebacks } = turn.view;
  const hasWon = winners === turn.view.you;
  showChances(null);
  board.remark("");
  ask(
    "over",
    [hasWon ? html("span", { class: "victory" }, say("page-victory")) : headline],
    [
      html("div", { class: "scene" }, icon(winners ? "chest" : "skull", "large"), html("p", {}, ending)),
      eveningScore(turn.view),
      ...epilogue(turn.view),
      takebacks > 0 && note(say("page-undone", { times: takebacks })),
      html(
        "details",
        { class: "dice-table" },
        html("summary", {}, say("page-how-the-dice-fell")),
        ...diceTable(throws, skull, seed),
      ),
    ],
    [
      !isGuest && command("page-play-again", () => byId("open-new").click(), { class: "primary" }),
      command("page-review-and-analyse", () => attempt(() => openReview(key, exits))),
      saveButton(key),
      undo && turn.undoButton(),
    ],
  );
}
