// What opens a turn: how the game may soon end, and what has happened since the seat last moved.

import { moved } from "../board/sprites.js";
import { art, button, command, html, icon, note } from "../dom.js";
import { say } from "../language.js";
import { ask, board } from "../page.js";
import { turnName } from "../play/plans.js";
import { sound } from "../sounds.js";
import { approach, pointingLine, pointOut, ring } from "./marks.js";
import { replay } from "./replay.js";
import { threatLines } from "./threats.js";

/** @import { Alarm, News, View } from "../types.js" */
/** @import { Turn } from "../play/turn.js" */

const PICTURES = { loss: "blast", gain: "chest", other: "flag" };
const ON_A_WAITING_SCREEN = 4;

/** The turn that was opened last. */
let opened = "";

/** @param {News} news */
const newsLine = ({ kind, text }) =>
  html("span", { class: `news ${kind}` }, icon(PICTURES[kind]), html("span", {}, text));

/** @param {Alarm} alarm */
const alarmLine = ({ last_chance, text, cells }) =>
  pointingLine([icon("warning"), html("span", {}, text)], cells, last_chance ? "alarm last-chance" : "alarm");

/** For a screen that waits for others. @param {View} view */
export const recentNews = ({ alarms, recap }) => [
  ...alarms.map(alarmLine),
  ...(recap?.news ?? []).slice(0, ON_A_WAITING_SCREEN).map(newsLine),
];

/** Marks the news on the board, and gives the lines for the panel. The recap goes with the first order. @param {Turn} turn */
export function briefing(turn) {
  const { alarms, recap, log, state } = turn.view;
  const hasMoved = log.some(({ index, seat }) => recap && index >= recap.until && seat === turn.seat);
  const news = hasMoved ? [] : (recap?.news ?? []);
  board.mark("news", () => [...alarms.flatMap(alarmMarks), ...news.flatMap(newsMarks)]);
  const now = turnName(turn.view);
  const lastChance = alarms.find((alarm) => alarm.last_chance);
  if (now !== opened) {
    if (lastChance) sound("alarm");
    // After the question has brought its own cell into view.
    if (news[0]?.kind === "loss" && state.game === "conquest") queueMicrotask(() => board.follow(news[0].cells[0]));
  }
  opened = now;
  return html(
    "div",
    { class: "briefing" },
    lastChance && alarmLine(lastChance),
    threatLines(turn),
    recapRow(turn, news, alarms.slice(lastChance ? 1 : 0)),
  );
}

/** @param {Alarm} alarm */
const alarmMarks = ({ last_chance, cells }) => (last_chance ? cells.flatMap((cell) => ring(cell, "alarming")) : []);

/** @param {News} news */
function newsMarks({ kind, cells, routes }) {
  if (kind !== "loss") return [];
  const blast = () => moved(art("blast", 100), 0.5, -34, -34);
  return [...routes.flatMap(approach), ...cells.flatMap((cell) => ring(cell, "loss", blast))];
}

/** The worst of the news. The rest is one tap away. @param {Turn} turn @param {News[]} news @param {Alarm[]} alarms */
function recapRow(turn, news, alarms) {
  const more = news.length + alarms.length - 1;
  if (more < 0) return null;
  const first =
    news[0]?.kind === "loss" || alarms.length === 0
      ? newsLine(news[0])
      : html("span", { class: "alarm" }, icon("warning"), html("span", {}, alarms[0].text));
  const label = [first, more > 0 && html("b", { class: "more" }, say("page-more-news", { count: more }))];
  const again = {
    class: "replay",
    "data-message": "page-replay",
    "aria-label": say("page-replay"),
    title: say("page-replay"),
  };
  return html(
    "div",
    { class: news[0]?.kind === "loss" || alarms.length > 0 ? "recap grave" : "recap" },
    button(label, () => showAll(turn, news), { "data-message": "page-recap", title: say("page-recap") }),
    news.length > 0 && button(icon("replay"), () => replay(turn), again),
  );
}

/** @param {Turn} turn @param {News[]} news */
function showAll(turn, news) {
  const back = () => turn.sitting.askAgain();
  const inOrder = news.toSorted((a, b) => a.index - b.index);
  const lines = inOrder.map((each) =>
    button(newsLine(each), () => pointOut(each.cells), { class: "pointing recapped" }),
  );
  ask(
    "dialog",
    [say("page-recap")],
    [...turn.view.alarms.map(alarmLine), ...lines, news.length > 0 && note(say("page-recap-help"))],
    [command("page-back", back, { class: "primary" }), news.length > 0 && command("page-replay", () => replay(turn))],
  );
  board.offer({ lit: new Map(), pick: back, cancel: back });
  pointOut(news[0]?.cells ?? []);
}
