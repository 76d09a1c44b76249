// One question to a person, with what every such question shares: its heading, Hint and Undo.

import { attempt, callEngine } from "../api.js";
import { button, fill, html, icon, note } from "../dom.js";
import { ask, board } from "../page.js";
import { capital, fraction, percent, SEAT_NAMES, seatLabel } from "../words.js";

/** @import { Child } from "../dom.js" */
/** @import { Fight, Hint, Option, View } from "../types.js" */

export class Turn {
  #hints = html("div", { class: "hints", "aria-live": "polite" });

  /**
   * @param {View} view
   * @param {() => boolean} current Says whether this question still stands.
   * @param {(name: "play" | "uncover" | "back" | "undo", body?: object) => void} send
   */
  constructor(view, current, send) {
    this.view = view;
    this.current = current;
    this.send = send;
  }

  /** @param {...string} events */
  play(...events) {
    const shopping = this.options("buy", "store", "take", "dig").some(({ event }) => event === events[0]);
    if (!shopping) board.element.scrollIntoView({ block: "nearest" });
    this.send("play", { events });
  }

  /** The options with one of these actions. @param {...string} actions */
  options(...actions) {
    return this.view.prompt.options.filter((option) => actions.includes(option.action));
  }

  /**
   * @param {"board" | "dialog"} where Where the answer is given.
   * @param {Child[]} content
   * @param {Child[]} buttons They stand beside Hint and Undo.
   */
  ask(where, content, buttons = []) {
    const { question, seat } = this.view.prompt;
    const person = seat in SEAT_NAMES;
    const heading = person && !question.includes(SEAT_NAMES[seat]) ? [seatLabel(seat), `: ${question}`] : [question];
    const hint = person && button("Hint", () => attempt(() => this.#showHints()));
    ask(
      where,
      heading,
      ...content,
      html("div", { class: "row helpers" }, ...buttons, hint, this.undoButton()),
      this.#hints,
    );
  }

  undoButton() {
    return button("Undo", () => this.send("undo"), { disabled: !this.view.undo_questions });
  }

  /** What the seat should aim for. */
  objective() {
    const { objective } = this.view.prompt;
    return objective && html("p", { class: "objective" }, icon("compass"), html("span", {}, objective));
  }

  /** A button that plays an option, and shows its way while pointed at. @param {Option} option */
  choice(option, classes = "") {
    const point = () => board.showRoutes(routeOf(option));
    const attributes = { class: `choice ${classes}`, "data-event": option.event, pointerenter: point, focus: point };
    return button(explained(option), () => this.play(option.event), attributes);
  }

  /** The button that ends this part of the turn. */
  finish() {
    const [option] = this.options("end", "hold");
    return button(option.label, () => this.play(option.event), { class: "primary", "data-event": option.event });
  }

  async #showHints() {
    fill(this.#hints, note("Studying the charts…"));
    const hints = await callEngine("hints", { revision: this.view.revision }).finally(() => fill(this.#hints));
    if (!this.current()) return;
    const offered = hints.flatMap((hint) => {
      const option = this.view.prompt.options.find(({ event }) => event === hint.event);
      return option ? [{ option, hint }] : [];
    });
    fill(
      this.#hints,
      html("h3", {}, "The best moves, from what you know"),
      ...offered.map((o) => this.#hint(o.option, o.hint)),
    );
    board.showRoutes(offered.slice(0, 1).flatMap(({ option }) => routeOf(option)));
    this.#hints.scrollIntoView({ block: "nearest" });
  }

  /** @param {Option} option @param {Hint} hint */
  #hint(option, { winprob, purpose }) {
    const choice = this.choice({ ...option, details: [purpose] }, "hint");
    choice.prepend(
      html("span", { class: "figure" }, percent(winprob[this.view.prompt.seat]), html("small", {}, "to win")),
    );
    return choice;
  }
}

/** The way that an option takes, if it has one. @param {Option} option */
export function routeOf({ route, from, to, cell }) {
  if (route) return [route];
  if (from) return [[from, to]];
  return cell ? [[cell]] : [];
}

/**
 * An option in words, with the odds of each fight that it brings.
 * @param {{label: string, details?: string[], fights?: Fight[]}} option
 */
export function explained({ label, details = [], fights = [] }) {
  return [
    html("b", {}, label),
    details.length > 0 && html("small", {}, capital(details.join(" · "))),
    ...fights.map(odds),
  ];
}

/** @param {Fight} fight */
function odds({ ranged, odds, text }) {
  const meter = html("meter", { value: fraction(odds), low: 0.4, high: 0.6, optimum: 1, "aria-hidden": "true" });
  return html("span", { class: "odds" }, icon(ranged ? "ranged" : "melee"), html("span", {}, text, meter));
}
