// One puzzle. It asks as a game does, but each answer is marked before it is played, and the last is never played.

import { attempt, call } from "../api.js";
import { closeDialog } from "../dialogs.js";
import { byId, command, html, icon, note } from "../dom.js";
import { say } from "../language.js";
import { notify } from "../notices.js";
import { ask, enterScreen, markAnswered, takeOver } from "../page.js";
import { returnToGame } from "../play/game.js";
import { drawLesson } from "../play/lessons.js";
import { askQuestion } from "../play/questions.js";
import { Sitting } from "../play/sitting.js";
import { Turn } from "../play/turn.js";

/** @import { Child } from "../dom.js" */
/** @import { Answers, View } from "../types.js" */
/** @typedef {NonNullable<Answers["puzzle"]> & {theme: string | null, isUnaided: boolean}} Puzzle */

/** @param {string} name @param {string | null} theme */
export async function openPuzzle(name, theme) {
  const found = await call("puzzle", { name, theme });
  closeDialog();
  if (!found) return notify(say("page-practice-done"));
  const puzzle = { ...found, theme, isUnaided: true };
  enterScreen(
    {},
    () => {},
    () => sitting.leave(),
  );
  const sitting = new Sitting(puzzle.key, {
    prepare: markAnswered,
    actingOut() {},
    ask: (view, current) => askQuestion(new PuzzleTurn(sitting, view, current, puzzle)),
    update() {},
    farewell: (why) => ask("refused", [say("page-closed")], [note(why)], [menuButton()]),
  });
}

const menuButton = () => command("page-practice", () => byId("open-practice").click());

class PuzzleTurn extends Turn {
  /** @param {Sitting} sitting @param {View} view @param {() => boolean} current @param {Puzzle} puzzle */
  constructor(sitting, view, current, puzzle) {
    super(sitting, view, current);
    this.puzzle = puzzle;
  }

  /** @override @param {...string} events */
  async play(...events) {
    await this.#mark([...this.view.log.map((entry) => entry.event), ...events], events);
  }

  /** @override @param {"board" | "dialog"} where @param {Child[]} content @param {Child[]} buttons */
  ask(where, content, buttons = []) {
    const giveUp = command("page-puzzle-show", () => this.#mark([], []));
    ask(where, this.heading(), content, [...buttons, giveUp, this.undoButton()]);
  }

  /** @override */
  objective() {
    const task = say(this.puzzle.is_own ? "page-puzzle-own" : "page-puzzle-stock");
    return html("p", { class: "objective" }, icon("compass"), html("span", {}, task));
  }

  /** @param {string[]} events All that are played in the puzzle; none to give up. @param {string[]} latest */
  async #mark(events, latest) {
    const { key, puzzle, name, isUnaided } = this.puzzle;
    markAnswered();
    const isUnchanged = takeOver();
    const mark = async () => {
      const marked = await call("attempt", { key, puzzle, name, events, is_unaided: isUnaided });
      if (!isUnchanged()) return;
      if (marked.verdict !== "going") return this.#tell(marked);
      await this.sitting.send("play", { revision: this.view.revision, at: this.view.event_count, events: latest });
    };
    await attempt(mark, (message) => {
      notify(message);
      this.sitting.askAgain();
    });
  }

  /** @param {Answers["attempt"]} marked */
  #tell({ verdict, text, lesson, routes }) {
    const { name, theme } = this.puzzle;
    this.puzzle.isUnaided = false;
    const buttons =
      verdict === "wrong"
        ? [
            command("page-try-again", () => this.sitting.askAgain(), { class: "primary" }),
            command("page-puzzle-show", () => this.#mark([], [])),
          ]
        : [
            command("page-puzzle-next", () => attempt(() => openPuzzle(name, theme)), { class: "primary" }),
            command("page-close", () => attempt(returnToGame)),
          ];
    ask(`puzzle-${verdict}`, [say("page-puzzle")], [html("p", { role: "status" }, text)], buttons);
    const ways = routes.map((cells) => ({ cells }));
    drawLesson(lesson?.marks ?? [], ways);
  }
}
