// What the analysis found, in words and tables.

import { button, html, note, row, table } from "../dom.js";
import { count, emblem, percent, seatLabel } from "../words.js";

/** @import { Analysis, Findings, Opinion } from "../types.js" */

/** @param {number} change */
const signed = (change) => `${change < 0 ? "−" : "+"}${Math.abs(Math.round(change * 100))}`;

/** @param {Analysis} analysis @param {(index: number) => void} show */
export function mistakeList({ mistakes }, show) {
  const buttons = mistakes.map(({ seat, round, loss, played, better, reason }, index) =>
    button(
      [
        html("b", {}, `${index + 1}. `, seatLabel(seat), `, round ${round}: ${signed(-loss)} points`),
        html("span", {}, `Played (${percent(played.winprob)}): ${played.label}`),
        html("span", {}, `Better (${percent(better.winprob)}): ${better.label}`),
        html("small", {}, reason),
      ],
      () => show(index),
      { class: "choice mistake" },
    ),
  );
  const help = buttons.length
    ? "Each is judged on what its seat knew. Pick one to see the move played in white, and the better one in yellow."
    : "No decision was found to cost much.";
  return [html("h3", {}, "The worst decisions"), note(help), ...buttons];
}

/** @param {Findings} findings @param {(at: number) => void} show */
export function unjudgedList({ unjudged }, show) {
  if (unjudged.length === 0) return [];
  const buttons = unjudged.map(({ at, seat, round }) => button([seatLabel(seat), `round ${round}`], () => show(at)));
  const why = "The record does not tell the back of a token that the seat held, so these could not be judged.";
  return [html("h3", {}, `${count(unjudged.length, "decision")} not judged`), note(why), row(...buttons)];
}

/** What an engine said of its own last decision. @param {Opinion} opinion @param {string} name */
export function opinionLine({ seat, chance, nodes, line }, name) {
  const said = [chance !== null && `${percent(chance)} to win`, nodes > 0 && `${nodes} nodes`, line && `line ${line}`];
  return note(emblem(seat), `${name} thought: ${said.filter(Boolean).join(", ")}`);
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
  return [html("h3", {}, "Luck and play"), table(["", "Start", "Luck", "Play", "End"], rows)];
}
