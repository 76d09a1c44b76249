// One question to a person, with what every such question shares: its heading, Hint and Undo.

import { button, command, html, icon } from "../dom.js";
import { fraction } from "../figures.js";
import { capital } from "../language.js";
import { about, emblem, isSeat } from "../names.js";
import { remark } from "../notices.js";
import { ask, board, markAnswered, takeOver } from "../page.js";
import { consult } from "./coach.js";
import { showHints } from "./hints.js";
import { undo } from "./undo.js";

/** @import { Child } from "../dom.js" */
/** @import { Fact, Fight, Option, View } from "../types.js" */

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
    const { goesAhead, comment } = await consult(this.view, events);
    if (!isUnchanged()) return;
    if (!goesAhead) return this.sitting.askAgain();
    const isDone = await this.sitting.send("play", { revision: this.view.revision, at: this.view.event_count, events });
    // It can name a dig site, so not where the screen has passed on to someone else.
    if (isDone && comment && this.sitting.newest?.audience === this.view.audience) remark(comment);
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
  }

  undoButton() {
    return command("page-undo", () => undo(this.sitting), { disabled: !this.view.undo });
  }

  /** What the seat should aim for. Pressing it shows the cells that it names. */
  objective() {
    const { objective, facts } = this.view.prompt;
    const cells = [...new Set(cellsIn(facts?.objective))];
    const point = () => {
      board.showRoutes(cells.map((cell) => [cell]));
      board.show(cells);
    };
    const words = [icon("compass"), html("span", {}, objective)];
    return cells.length ? button(words, point, { class: "objective" }) : html("p", { class: "objective" }, ...words);
  }

  /** A button that plays an option, and shows its way while pointed at. @param {Option} option */
  choice(option) {
    const point = () => board.showRoutes(routeOf(option));
    const attributes = { class: "choice", "data-event": option.event, pointerenter: point, focus: point };
    return button(explained(option), () => this.play(option.event), attributes);
  }

  /** The button that ends this part of the turn. */
  finish() {
    const [option] = this.options("end", "hold");
    return button(option.label, () => this.play(option.event), { class: "primary", "data-event": option.event });
  }
}

/** The cells that a fact names. @param {Fact | undefined} fact @returns {string[]} */
function cellsIn(fact) {
  if (!fact) return [];
  const own = [fact.start, fact.cell, ...(fact.cells ?? []), fact.ship].filter((cell) => cell !== undefined);
  return [...own, ...[fact.about, fact.other, ...(fact.parts ?? [])].flatMap(cellsIn)];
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
