// A guided first game. It asks as any game does, with a text and a drawing for each step.
// Whoever goes another way plays on freely, and can return to the step that they left.

import { attempt, call } from "../api.js";
import { closeDialog } from "../dialogs.js";
import { byId, command, html, icon, note } from "../dom.js";
import { say } from "../language.js";
import { setAddress } from "../memory.js";
import { ask, enterScreen, markAnswered } from "../page.js";
import { returnToGame } from "../play/game.js";
import { Plan } from "../play/plans.js";
import { askQuestion } from "../play/questions.js";
import { Sitting } from "../play/sitting.js";
import { Turn } from "../play/turn.js";
import { showPlaying } from "../play/watching.js";

/** @import { Child } from "../dom.js" */
/** @import { Answers, March, Option, View } from "../types.js" */
/** @typedef {Answers["guide"] & {game: string, done: number}} Course */

/** The details that warn of a rival's next turn. */
const DANGERS = ["detail-attack", "detail-robbery", "detail-shot", "detail-sure-shot", "detail-attack-on-ship"];

/** @param {string} game @param {number} done How many steps have been made. */
export async function openGuide(game, done = 0) {
  const course = { ...(await call("guide", { game, done })), game, done };
  closeDialog();
  enterScreen(
    { guide: game, step: String(done) },
    () => {},
    () => sitting.leave(),
  );
  ask("busy", [say("page-joining")], []);
  const sitting = new Sitting(course.key, {
    prepare: markAnswered,
    actingOut: (view, seat) => view.seats.includes(seat) || showPlaying(sitting, view, seat),
    ask(view, current) {
      if (view.state.result) return showEnding(course, view);
      const turn = new GuidedTurn(sitting, { ...view, recap: null, alarms: [] }, current, course);
      setAddress({ guide: game, step: String(course.done) });
      askQuestion(turn);
    },
    update() {},
    farewell: () => attempt(() => openGuide(game, course.done)),
  });
}

const leaveButton = () => command("page-guide-leave", () => attempt(returnToGame));

/** @param {Course} course */
const returnButton = ({ game, done }, look = "primary") =>
  command("page-guide-return", () => attempt(() => openGuide(game, done)), { class: look });

/** Null once the game has gone another way. @param {Course} course @param {View} view */
function placeIn({ steps, line }, { log, event_count }) {
  const done = steps.findLastIndex(({ at }) => at <= event_count);
  const begun = event_count - steps[done].at;
  const isOnCourse = log.every(({ index, event }) => line[index] === event) && begun < steps[done].events.length;
  return isOnCourse ? { done, begun } : null;
}

class GuidedTurn extends Turn {
  /** @param {Sitting} sitting @param {View} view @param {() => boolean} current @param {Course} course */
  constructor(sitting, view, current, course) {
    super(sitting, view, current);
    this.course = course;
    this.place = placeIn(course, view);
    course.done = this.place?.done ?? course.done;
  }

  /** @override */
  plan() {
    return this.place && new Plan([this.course.steps[this.place.done]], 0, this.place.begun);
  }

  /** @override */
  tellsWhatToPick() {
    return this.place !== null;
  }

  /**
   * This rival attacks nobody.
   * @override
   * @template {Option | March} T
   * @param {T} way
   */
  told(way) {
    const details = way.details?.filter((_, i) => !DANGERS.includes(way.facts?.details?.[i].type ?? ""));
    return { ...way, details, exposed: [] };
  }

  /** @override */
  heading() {
    if (!this.place) return super.heading();
    const { game, steps, done } = this.course;
    const count = html("span", { class: "figure" }, `${done + 1}/${steps.length}`);
    return [html("span", { class: "guide-says" }, count, " ", say(`page-guide-${game}-${steps[done].name}`))];
  }

  /** @override */
  objective() {
    if (this.place) return this.view.prompt.kind === "orders" && note(this.view.prompt.question);
    return html("p", { class: "objective" }, icon("compass"), html("span", {}, say("page-guide-astray")));
  }

  /** @override @param {"board" | "dialog"} where @param {Child[]} content @param {Child[]} buttons */
  ask(where, content, buttons = []) {
    const plan = this.plan();
    const help = plan
      ? command("page-guide-show", () => this.play(...plan.events))
      : returnButton(this.course, "suggested");
    ask(where, this.heading(), content, [...buttons, help, leaveButton()]);
    this.drawPlan();
  }
}

/** @param {Course} course @param {View} view */
function showEnding(course, { winners, seats, ending }) {
  const { game } = course;
  const other = game === "treasure" ? "conquest" : "treasure";
  if (winners !== seats)
    return ask("over", [say("page-guide-lost")], [note(ending)], [returnButton(course), leaveButton()]);
  ask(
    "over",
    [say("page-guide-won")],
    [html("div", { class: "scene" }, icon("chest", "large"), html("p", {}, say(`page-guide-${game}-next`)))],
    [
      command("page-guide-play", () => byId("open-new").click(), { class: "primary" }),
      command("page-guide-other", () => attempt(() => openGuide(other)), {}, { game: say(`page-game-${other}`) }),
    ],
  );
}
