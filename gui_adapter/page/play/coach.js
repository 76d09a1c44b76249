// The coach, who warns before a move that loses much, and says afterwards how good it was.

import { call } from "../api.js";
import { command, html, icon, note } from "../dom.js";
import { say } from "../language.js";
import { remembered } from "../memory.js";
import { ask, board } from "../page.js";
import { drawLesson } from "./lessons.js";

/** @import { Verdict, View } from "../types.js" */
/** @import { Turn } from "./turn.js" */

export const coachIsOn = remembered("coach", false);

/** The game that the coach has last called decided. Once is enough. */
let decided = "";

/** Null if it has no opinion. A coach that fails holds nothing up. @param {View} view @param {string[]} events */
export async function consult({ key, revision, waiting }, events) {
  if (!coachIsOn.value || waiting !== "person") return null;
  return call("judge", { key, revision, events }).catch(() => null);
}

/** @param {Turn} turn @param {Verdict} verdict @param {() => void} play */
export function warn(turn, { warning, dangers }, play) {
  const back = () => turn.sitting.askAgain();
  ask(
    "dialog",
    [icon("warning"), " ", say("page-the-coach")],
    [html("p", { class: "teaching" }, warning)],
    [command("page-think-again", back, { class: "primary" }), command("page-play-anyway", play)],
  );
  board.offer({ lit: new Map(), cancel: back });
  drawLesson(dangers);
}

/**
 * Makes a move, and comments on it. The comment is about the board as it was, and can name a dig site. So the screen
 * goes on only when it has been read, unless it is mere praise and the screen stays with the same people.
 * @param {Turn} turn
 * @param {Verdict} verdict
 * @param {() => Promise<boolean>} send
 */
export async function commentOn({ sitting, view }, verdict, send) {
  const sending = send();
  sitting.hold();
  const isDone = await sending;
  if (!sitting.isHeld) return;
  const isIdle = !verdict.is_fault && (sitting.newest?.state.result || (verdict.is_decided && decided === view.key));
  if (!isDone || isIdle) return sitting.goOn();
  if (verdict.is_decided) decided = view.key;
  if (verdict.is_fault || sitting.newest?.audience !== view.audience) return showComment(verdict, () => sitting.goOn());
  board.remark(verdict.comment);
  sitting.goOn();
}

/** @param {Verdict} verdict @param {() => void} goOn */
function showComment(verdict, goOn, inFull = false) {
  const { comment, figures, marks } = verdict;
  ask(
    "dialog",
    [say("page-the-coach")],
    [inFull ? note(figures) : html("p", { class: "teaching" }, comment)],
    [
      command("page-got-it", goOn, { class: "primary" }),
      figures && command("page-details", () => showComment(verdict, goOn, !inFull), { "aria-pressed": String(inFull) }),
    ],
  );
  drawLesson(marks);
}
