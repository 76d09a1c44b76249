// The game in progress: send what the player did, act out what followed, and ask the next question.

import { attempt, call, callEngine, notify } from "../api.js";
import { button, byId, html, note, row } from "../dom.js";
import { ask, markAnswered, present, takeOver } from "../page.js";
import { showChances } from "../panels/chances.js";
import { showHarbour } from "../screens/harbour.js";
import { showResult } from "../screens/result.js";
import { SEAT_NAMES, seatLabel } from "../words.js";
import { askBusiness } from "./business.js";
import { askChoice, askGunnery } from "./fights.js";
import { askMove } from "./moves.js";
import { askOrders } from "./orders.js";
import { askBack, askChance, showRoutesToCopy } from "./real-table.js";
import { Turn } from "./turn.js";

/** @import { View } from "../types.js" */

/** @type {Record<string, (turn: Turn) => void>} */
const QUESTIONS = { move: askMove, business: askBusiness, orders: askOrders, gunnery: askGunnery };

let paused = false;
let undoWanted = false;
/** The newest view while the AI plays. @type {View} */
let latest;
/** The seat on whose knowledge the bar of chances rests. It is hidden from the next person at a shared screen. */
let judge = "";

export async function returnToGame() {
  const current = takeOver();
  const view = await call("view");
  if (!current()) return;
  if (view) await enterGame(view);
  else showHarbour();
}

/** @param {View} view */
export async function enterGame(view) {
  paused = undoWanted = false;
  showChances(null);
  await show(view, takeOver(), false);
}

/**
 * @param {View} view The view on which the player acted.
 * @param {"play" | "advance" | "uncover" | "back" | "undo"} name
 * @param {object} body
 */
function send(view, name, body = {}) {
  const current = takeOver();
  if (name === "advance") thinking(view);
  else markAnswered();
  const refused = (/** @type {string} */ message) => {
    if (!current()) return;
    if (name === "advance") return stalled(view, message);
    notify(message);
    askNext(view, current);
  };
  return attempt(async () => {
    const next = await (name === "advance" ? callEngine : call)(name, { revision: view.revision, ...body });
    if (!current()) return;
    if (name === "advance" && !undoWanted) thinking(next, view.state.turn);
    await show(next, current, true);
  }, refused);
}

/** Asks each question that taking the move back raises. @param {View} view */
function undo(view, yeses = 0) {
  const question = view.undo_questions?.[yeses];
  if (!question) return send(view, "undo", { yeses });
  takeOver();
  const yes = button("Yes, take it back", () => undo(view, yeses + 1));
  const no = button("No, play on", () => attempt(returnToGame), { class: "primary" });
  ask("dialog", ["Take the move back?"], html("p", {}, question), row(no, yes));
}

/** The AI's move would overtake a question, so then that move is seen out first. */
function undoWhileThinking() {
  if (latest.undo_questions?.length === 0) return void undo(latest);
  undoWanted = true;
  markAnswered();
}

/** @param {View} view @param {() => boolean} current @param {boolean} animated */
async function show(view, current, animated) {
  const people = Object.values(view.players).filter((player) => !player.ai);
  if (people.length > 1 && view.state.turn !== judge) showChances(null);
  await present(view, current, animated);
  if (!current()) return;
  if (view.chances) showChances(view.chances);
  askNext(view, current);
}

/** @param {View} view @param {() => boolean} current */
function askNext(view, current) {
  if (undoWanted) {
    undoWanted = false;
    if (view.undo_questions) return void undo(view);
  }
  const turn = new Turn(view, current, (name, body) => (name === "undo" ? undo(view) : send(view, name, body)));
  if (view.waiting === "nobody") showResult(turn, returnToGame);
  else if (view.waiting === "back") askBack(turn);
  else if (view.waiting === "chance") askChance(turn);
  else if (view.waiting === "handover") askHandover(turn);
  else if (view.waiting === "ai") paused ? askToGoOn(view) : send(view, "advance");
  else {
    (QUESTIONS[view.prompt.kind] ?? askChoice)(turn);
    weighChances(view, current);
  }
  if (view.real) showRoutesToCopy(view);
}

/** @param {View} view @param {() => boolean} current */
function weighChances(view, current) {
  return attempt(async () => {
    const chances = await call("chances", { revision: view.revision });
    if (!current()) return;
    judge = view.prompt.seat;
    showChances(chances);
  });
}

/** @param {View} view @param {string | null} seat */
function thinking(view, seat = view.state.turn) {
  const watching = Object.values(view.players).every((player) => player.ai);
  latest = view;
  // The panel stays as it is from one decision to the next, so that its buttons can be pressed.
  if (!seat || document.getElementById("question")?.dataset.thinking === seat) return;
  const pause = button("Pause", () => {
    paused = true;
    pause.disabled = true;
  });
  const back = button("Undo", undoWhileThinking, { disabled: !view.undo_questions });
  ask("busy", [seatLabel(seat), " is playing…"], row(watching ? pause : back));
  byId("question").dataset.thinking = seat;
}

/** @param {View} view */
function askToGoOn(view) {
  const goOn = (/** @type {boolean} */ oneStep) => {
    paused = oneStep;
    send(view, "advance");
  };
  const buttons = [button("Play on", () => goOn(false), { class: "primary" }), button("One move", () => goOn(true))];
  ask("paused", ["Paused"], row(...buttons));
}

/** @param {View} view @param {string} message */
function stalled(view, message) {
  const again = button("Try again", () => send(view, "advance"), { class: "primary" });
  ask("stalled", ["The game cannot go on"], note(message), row(again));
}

/** @param {Turn} turn */
function askHandover(turn) {
  const seat = turn.view.state.turn ?? "";
  ask(
    "dialog",
    ["Pass the screen to ", seatLabel(seat)],
    note("Dig sites are secret, so they are covered. Everyone else, look away."),
    row(
      button(`I am ${SEAT_NAMES[seat]}: show my tokens`, () => turn.send("uncover"), { class: "primary" }),
      turn.undoButton(),
    ),
  );
}
