// What a seat should aim for: by the rules alone at first, and by the coach's search once that has come.

import { button, html, icon } from "../dom.js";
import { board } from "../page.js";

/** @import { Fact, View } from "../types.js" */

/** The coach's objective, where it is not the prompt's. It holds for the rest of that question's turn. */
let advised = { question: "", text: "" };
/** @type {{view: View, element: HTMLElement} | null} */
let shown = null;

/** @param {View} view */
const questionName = ({ key, state, takebacks, language, prompt }) =>
  [key, state.round, state.turn, takebacks, language, prompt.kind].join();

/** The cells that a fact names. @param {Fact | undefined} fact @returns {string[]} */
function cellsIn(fact) {
  if (!fact) return [];
  const own = [fact.start, fact.cell, ...(fact.cells ?? []), fact.ship].filter((cell) => cell !== undefined);
  return [...own, ...[fact.about, fact.other, ...(fact.parts ?? [])].flatMap(cellsIn)];
}

/** Pressing it shows the cells that it names. @param {View} view */
export function objectiveOf(view) {
  const advice = advised.question === questionName(view) && advised.text;
  const cells = advice ? [] : [...new Set(cellsIn(view.prompt.facts?.objective))];
  const point = () => {
    board.showRoutes(cells.map((cell) => [cell]));
    board.show(cells);
  };
  const words = [icon("compass"), html("span", {}, advice || view.prompt.objective)];
  const attributes = { class: "objective" };
  shown = { view, element: cells.length ? button(words, point, attributes) : html("p", attributes, ...words) };
  return shown.element;
}

/** @param {View} view @param {string} text The first hint's objective there. */
export function advise(view, text) {
  if (!text || text === view.prompt.objective) return;
  advised = { question: questionName(view), text };
  shown?.element.replaceWith(objectiveOf(shown.view));
}
