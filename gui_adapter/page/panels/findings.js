// What the analysis found, in words and tables.

import { button, html, note, row, table } from "../dom.js";
import { percent } from "../figures.js";
import { say, sayWith } from "../language.js";
import { byName, emblem, seatLabel } from "../names.js";

/** @import { Analysis, Findings, Opinion } from "../types.js" */

/** @param {number} change */
const signed = (change) => `${change < 0 ? "−" : "+"}${Math.abs(Math.round(change * 100))}`;

/** A lesson tells either of the better move, or of what was wrong with the one played. @param {Findings} findings @param {number} index */
function titled({ analysis, ways }, index) {
  const { seat, round, loss, lesson, reason } = analysis.mistakes[index];
  const values = { number: index + 1, player: seatLabel(seat), round, change: signed(-loss) };
  const text =
    lesson &&
    say(ways[index].is_of_better ? "page-lesson-better" : "page-lesson-fault", {
      seat: byName(seat),
      text: lesson.text,
    });
  return [html("b", {}, ...sayWith("page-mistake", values)), html("span", {}, text ?? reason)];
}

/** The one that is drawn on the board. @param {Findings} findings @param {number} index */
export function mistakeOnShow(findings, index) {
  const { played, better, reason } = findings.analysis.mistakes[index];
  const figures = [
    html("p", {}, say("page-mistake-played", { percent: percent(played.winprob), move: findings.ways[index].label })),
    html("p", {}, say("page-mistake-better", { percent: percent(better.winprob), move: better.label })),
    note(reason),
  ];
  return [
    ...titled(findings, index),
    html("details", {}, html("summary", {}, say("page-mistake-figures")), ...figures),
  ];
}

/** @param {Findings} findings @param {(index: number) => void} show */
export function mistakeList(findings, show) {
  const buttons = findings.ways.map((_, index) =>
    button(titled(findings, index), () => show(index), { class: "choice mistake" }),
  );
  const help = say(buttons.length ? "page-mistakes-help" : "page-no-mistakes");
  return [html("h3", {}, say("page-mistakes")), note(help), ...buttons];
}

/** @param {Findings} findings @param {(at: number) => void} show */
export function unjudgedList({ unjudged }, show) {
  if (unjudged.length === 0) return [];
  const buttons = unjudged.map(({ at, seat, round }) =>
    button([seatLabel(seat), say("page-round", { round })], () => show(at)),
  );
  const heading = html("h3", {}, say("page-unjudged", { count: unjudged.length }));
  return [heading, note(say("page-unjudged-why")), row(...buttons)];
}

/** What an engine said of its own last decision. @param {Opinion} opinion @param {string} name */
export function opinionLine({ seat, chance, nodes, line }, name) {
  const said = [
    chance !== null && say("page-opinion-chance", { percent: percent(chance) }),
    nodes > 0 && say("page-opinion-nodes", { count: nodes }),
    line && say("page-opinion-line", { events: line }),
  ];
  return note(emblem(seat), say("page-opinion", { name, thoughts: said.filter(Boolean).join(", ") }));
}

/** @param {Analysis} analysis */
export function luckTable({ seats }) {
  const rows = Object.entries(seats).map(([seat, { start, luck, play, end }]) => [
    seatLabel(seat),
    percent(start),
    signed(luck),
    signed(play),
    percent(end),
  ]);
  const columns = ["start", "luck", "play", "end"].map((name) => say(`page-column-${name}`));
  return [html("h3", {}, say("page-luck-and-play")), table(["", ...columns], rows)];
}
