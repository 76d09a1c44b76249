// The AI's best ideas, one at a time: a sentence and a drawing, with the figures one tap further.

import { attempt, call } from "../api.js";
import { command, html, icon, note } from "../dom.js";
import { percentages } from "../figures.js";
import { capital, say } from "../language.js";
import { complain } from "../notices.js";
import { ask, board } from "../page.js";
import { showChances } from "../panels/chances.js";
import { drawLesson } from "./lessons.js";
import { keepHint } from "./plans.js";

/** @import { Hint } from "../types.js" */
/** @import { Turn } from "./turn.js" */

/** @param {Turn} turn */
export function showHints(turn) {
  const back = () => turn.sitting.askAgain();
  const studying = note(say("page-studying"));
  ask("hinting", turn.heading(), [studying], [command("page-back", back)]);
  board.offer({ lit: new Map(), cancel: back });
  const fetch = async () => {
    const hints = await call("hints", { key: turn.view.key, revision: turn.view.revision });
    if (!turn.current() || !studying.isConnected) return;
    if (hints.length === 0) return back();
    board.clearMarks();
    showChances(hints[0].winprob);
    showHint(turn, hints, 0);
  };
  attempt(fetch, (message) => {
    complain(message);
    if (turn.current()) back();
  });
}

/** The lesson tells only the plan's main point, which may not be what it buys. @param {Hint["steps"]} steps */
function spending(steps) {
  const bought = steps.filter(({ price }) => price);
  const gold = bought.reduce((sum, { price = 0 }) => sum + price, 0);
  const words =
    bought.length === 1 ? say("page-hint-buys", { move: bought[0].label }) : say("page-hint-spends", { gold });
  return gold > 0 && steps.length > 1 && note(icon("coin"), " ", words);
}

/** @param {Turn} turn @param {Hint[]} hints @param {number} index */
function showHint(turn, hints, index, inFull = false) {
  const { label, purpose, lesson, warning, events, steps, winprob } = hints[index];
  const back = () => turn.sitting.askAgain();
  const percent = `${percentages(winprob)[turn.seat]}%`;
  const figure = inFull && html("span", { class: "figure" }, say("page-to-win", { percent }));
  const risk = warning ? html("p", { class: "risk" }, warning) : null;
  keepHint(turn.view, steps);
  ask(
    "hint",
    [say("page-hint-number", { number: index + 1, count: hints.length }), " ", figure],
    inFull
      ? [html("p", {}, html("b", {}, label)), note(capital(purpose))]
      : [html("p", { class: "teaching" }, lesson?.text ?? label), risk, spending(steps)],
    [
      command("page-play-it", () => turn.play(...events), { class: "primary", "data-event": events.join(" ") }),
      hints.length > 1 && command("page-next-hint", () => showHint(turn, hints, (index + 1) % hints.length, inFull)),
      command("page-details", () => showHint(turn, hints, index, !inFull), { "aria-pressed": String(inFull) }),
      command("page-back", back),
    ],
  );
  board.offer({ lit: new Map(), pick: back, cancel: back, home: steps[0].cells.at(-1) });
  drawLesson(lesson?.marks ?? [], steps);
}
