// One question to a person, with what every such question shares: its heading, Hint and Undo.

import { button, command, html, icon } from "../dom.js";
import { fraction } from "../figures.js";
import { capital, say } from "../language.js";
import { about, emblem, isSeat } from "../names.js";
import { ask, board, markAnswered, takeOver } from "../page.js";
import { commentOn, consult, warn } from "./coach.js";
import { showHints } from "./hints.js";
import { drawLesson } from "./lessons.js";
import { objectiveOf } from "./objective.js";
import { hintFollowed } from "./plans.js";
import { undo } from "./undo.js";

/** @import { Child } from "../dom.js" */
/** @import { Fight, March, Option, View } from "../types.js" */

export class Turn {
  /**
   * @param {import("./sitting.js").Sitting} sitting
   * @param {View} view
   * @param {() => boolean} current Says whether this question still stands.
   */
  constructor(sitting, view, current) {
    this.sitting = sitting;
    this.view = view;
    this.current = current;
    this.seat = view.prompt?.seat ?? "";
  }

  /** @param {...string} events */
  async play(...events) {
    markAnswered();
    const isUnchanged = takeOver();
    const verdict = this.plan()?.isFollowedBy(events) ? null : await consult(this.view, events);
    if (!isUnchanged()) return;
    const send = () => this.sitting.send("play", { revision: this.view.revision, at: this.view.event_count, events });
    if (!verdict) await send();
    else if (verdict.warning) warn(this, verdict, () => commentOn(this, verdict, send));
    else await commentOn(this, verdict, send);
  }

  /** What the person is following, if anything. */
  plan() {
    return hintFollowed(this.view);
  }

  /** Whether the heading sends the person to the board, so that no button should stand out. */
  tellsWhatToPick() {
    return false;
  }

  /**
   * A move or a march, with as much as this screen tells of it.
   * @template {Option | March} T
   * @param {T} way
   */
  told(way) {
    return way;
  }

  /** A class for the button that leads to the plan's next event, if that begins so. @param {string} start */
  suggestion(start) {
    return this.plan()?.next.events[0].startsWith(start) ? "suggested" : "";
  }

  /** The options with one of these actions. @param {...string} actions */
  options(...actions) {
    return this.view.prompt.options.filter((option) => actions.includes(option.action));
  }

  /** @returns {Child[]} */
  heading() {
    const { question } = this.view.prompt;
    if (!isSeat(this.seat)) return [question];
    if (this.seat === this.view.you) return [emblem(this.seat), question];
    return about("page-question-to", this.seat, { question });
  }

  /**
   * @param {"board" | "dialog"} where Where the answer is given.
   * @param {Child[]} content
   * @param {Child[]} buttons They stand beside Hint and Undo.
   */
  ask(where, content, buttons = []) {
    const hint = isSeat(this.seat) && command("page-hint", () => showHints(this));
    ask(where, this.heading(), content, [...buttons, hint, this.undoButton()]);
    this.drawPlan();
  }

  drawPlan() {
    const plan = this.plan();
    if (plan) drawLesson([], plan.steps, plan.done);
  }

  undoButton() {
    return command("page-undo", () => undo(this.sitting), { disabled: !this.view.undo });
  }

  /** The next step of the plan, or else what the seat should aim for. @returns {Child} */
  objective() {
    const plan = this.plan();
    if (!plan) return objectiveOf(this.view);
    const step = say("page-hint-step", { number: plan.done + 1, count: plan.steps.length, move: plan.next.label });
    return html("p", { class: "objective" }, icon("compass"), html("span", {}, step));
  }

  /** A button that plays an option, and shows its way while pointed at. @param {Option} option */
  choice(option, look = "") {
    const point = () => board.showRoutes(routeOf(option));
    const classes = `choice ${look} ${this.suggestion(option.event)}`;
    const attributes = { class: classes, "data-event": option.event, pointerenter: point, focus: point };
    return button(explained(option), () => this.play(option.event), attributes);
  }

  /** The button that ends this part of the turn. @param {() => void} [instead] What a press does. */
  finish(isMain = true, instead = undefined) {
    const [{ label, event }] = this.options("end", "hold");
    const classes = `${isMain ? "primary" : ""} ${this.suggestion(event)}`;
    return button(label, instead ?? (() => this.play(event)), { class: classes, "data-event": event });
  }
}

/** The way that an option takes, if it has one. @param {Option} option */
function routeOf({ route, from, to, cell }) {
  if (route) return [route];
  if (from && to) return [[from, to]];
  return cell ? [[cell]] : [];
}

/** What an option brings, with the odds of each fight. @param {{details?: string[], fights?: Fight[]}} option */
export const consequences = ({ details = [], fights = [] }) => [
  ...fights.map(odds),
  details.length > 0 && html("small", {}, capital(details.join(" · "))),
];

/** @param {{label: string, details?: string[], fights?: Fight[]}} option */
export const explained = (option) => [html("b", {}, option.label), ...consequences(option)];

/** @param {Fight} fight */
function odds({ ranged, odds, text }) {
  const meter = html("meter", { value: fraction(odds), low: 0.4, high: 0.6, optimum: 1, "aria-hidden": "true" });
  return html("span", { class: "odds" }, icon(ranged ? "ranged" : "melee"), html("span", {}, capital(text), meter));
}
