// The Practice dialog: puzzles, progress, and a game from a position that was pasted in.

import { call } from "../api.js";
import { closeDialog, openDialog, problemLine } from "../dialogs.js";
import { button, command, fill, html, note, row, select } from "../dom.js";
import { say } from "../language.js";
import { enterGame } from "../play/game.js";
import { progressPlot } from "./plot.js";
import { openPuzzle } from "./puzzle.js";

/** @param {string | null} pupil By default, whoever played last. */
export async function openPractice(pupil = null) {
  const { name, names, unstudied, own, themes, progress } = await call("practice", { name: pupil });
  const { problem, run } = problemLine();
  const solve = (/** @type {string | null} */ theme) => () => run(() => openPuzzle(name, theme));
  const studying = html("p", { class: "note", role: "status" });
  const who = select(
    names.map((each) => [each, each || say("page-practice-no-name")]),
    name,
    { "aria-label": say("page-practice-who"), change: () => run(() => openPractice(who.value)) },
  );
  const line = html("input", { type: "text", "aria-label": say("page-position-line"), autocapitalize: "off" });
  const playFromLine = async () => {
    const key = await call("position", { line: line.value });
    closeDialog();
    enterGame(key);
  };
  openDialog(
    say("page-practice"),
    [
      names.length > 1 && row(who),
      (progress.games.length > 0 || unstudied.length === 0) && html("p", {}, progress.text),
      studying,
      progress.games.length > 0 && progressPlot(progress),
      html("h3", {}, say("page-practice-themes")),
      note(say(themes.length ? "page-practice-own" : "page-practice-done", { count: own })),
      html("div", { class: "themes" }, ...themes.map(({ theme, title }) => button(title, solve(theme)))),
      html(
        "details",
        {},
        html("summary", {}, say("page-position")),
        note(say("page-position-line")),
        row(
          line,
          command("page-position-play", () => run(playFromLine)),
        ),
      ),
      problem,
    ],
    [command("page-practice-start", solve(null), { class: "primary", disabled: themes.length === 0 })],
  );
  if ((await studyAll(unstudied, studying, problem)) && !line.value) await openPractice(pupil);
}

/**
 * Stops once the dialog shows something else. A game that cannot be studied is named, and holds up no other.
 * @param {string[]} keys @param {HTMLElement} status @param {HTMLElement} problem
 * @returns {Promise<boolean>} Whether there is something new to show.
 */
async function studyAll(keys, status, problem) {
  const isShown = () => status.closest("dialog")?.open ?? false;
  let hasNews = false;
  for (const [place, key] of keys.entries()) {
    const meter = html("progress", { value: 0, "aria-hidden": "true" });
    fill(status, say("page-practice-studying", { number: place + 1, count: keys.length }), " ", meter);
    try {
      while (isShown() && meter.value < 1) meter.value = await call("study", { key });
      hasNews = true;
    } catch (error) {
      fill(problem, error instanceof Error ? error.message : "");
    }
  }
  fill(status);
  return hasNews && isShown();
}
