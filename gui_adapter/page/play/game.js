// The game in progress: which question each view asks, and what shows while others play.

import { attempt, call, isGuest } from "../api.js";
import { closeDialog } from "../dialogs.js";
import { byId, command, note } from "../dom.js";
import { say } from "../language.js";
import { Live } from "../live.js";
import { setAddress } from "../memory.js";
import { about, byName } from "../names.js";
import { notify } from "../notices.js";
import { ask, board, enterScreen, markAnswered } from "../page.js";
import { showChances } from "../panels/chances.js";
import { greetGuest } from "../screens/evening.js";
import { showHarbour } from "../screens/harbour.js";
import { showResult } from "../screens/result.js";
import { askToCopy } from "./cardboard.js";
import { herald } from "./company.js";
import { advise } from "./objective.js";
import { askQuestion } from "./questions.js";
import { askBack, askChance, showRoutesToCopy } from "./real-table.js";
import { Sitting } from "./sitting.js";
import { Summons } from "./summons.js";
import { showClock } from "./timer.js";
import { Turn } from "./turn.js";
import { showPlea } from "./undo.js";
import { isWatched, showCompany, showPlaying, waitForOthers } from "./watching.js";

/** @import { View } from "../types.js" */

/** @type {Sitting | null} */
let sitting = null;
/** The turn in which the bar of chances was last weighed. */
let weighed = "";
/** On a phone it has no room for a label. */
let hasNamedTheBar = false;

/** A guest who has left for a review still hears when the next game begins. @type {Live | undefined} */
let lookout;
let lastKey = "";

export const gameOnShow = () => sitting;

/** Whether that is the last game that this page has shown. @param {string} key */
export const wasOnShow = (key) => key === lastKey;

/** The game that was played last, if it is unfinished. */
export async function returnToGame({ offersAGame = true } = {}) {
  if (isGuest) return enterGame("");
  const { key, notices } = await call("last");
  for (const notice of notices) notify(notice);
  // A terminal or another board may have it open.
  if (key && (await call("view", { key }).catch(() => null))) enterGame(key);
  else showHarbour({ offersAGame });
}

/** @param {string} key A guest needs none. */
export function enterGame(key, { isNew = false } = {}) {
  if (key && sitting?.live.key === key) return;
  const summons = new Summons();
  // A change of language brings a fresh view by itself.
  enterScreen(
    key ? { game: key } : {},
    () => {},
    () => {
      sitting?.leave();
      sitting = null;
      byId("open-seats").hidden = true;
      summons.end();
      showClock();
      if (isGuest) lookout = new Live("", { view: followTheEvening, farewell: () => {} });
    },
  );
  lookout?.close();
  weighed = "";
  ask("busy", [say("page-joining")], []);
  const here = new Sitting(key, {
    prepare,
    actingOut: (view, seat) => view.seats.includes(seat) || showPlaying(here, view, seat),
    ask(view, current) {
      askNext(new Turn(here, view, current));
      summons.call(view);
    },
    update: showCompany,
    farewell,
  });
  const tell = herald();
  let isFirst = true;
  here.watchers.add((view) => {
    if (isGuest && !isFirst && followTheEvening(view)) return;
    lastKey = view.key;
    if (!isGuest) setAddress({ game: view.key });
    if (isFirst && view.shared) welcome(view, isNew);
    isFirst = false;
    summons.hear(view);
    showClock(view);
    tell(view);
  });
  sitting = here;
}

/** A link goes on to the evening's next game, and then its views are of that one. @param {View} view */
function followTheEvening(view) {
  if (view.key === lastKey) return false;
  closeDialog();
  enterGame("");
  notify(say("page-next-game"));
  return true;
}

/** @param {View} view @param {boolean} isNew */
function welcome(view, isNew) {
  if (isNew) queueMicrotask(() => byId("open-seats").click());
  else greetGuest(view);
}

/** @param {View} view */
function prepare(view) {
  byId("open-seats").hidden = view.role === "onlooker";
  // The bar rests on what one seat knows, so it is hidden from the next person at the same screen.
  if (view.seats.length > 1 && !weighed.startsWith(view.state.turn ?? "over")) showChances(null);
  if (byId("action").dataset.kind !== "watching") markAnswered();
}

/** @param {string} why */
function farewell(why) {
  enterScreen({}, () => farewell(why));
  lookout?.close();
  const again = isGuest
    ? command("page-try-again", () => enterGame(""))
    : command("page-games", () => byId("open-games").click());
  ask("refused", [say("page-closed")], [note(why)], [again]);
}

/** @param {Turn} turn */
function askNext(turn) {
  const { view } = turn;
  if (view.chances && isWatched(view)) showChances(view.chances);
  if (view.plea) return showPlea(turn.sitting, view.plea);
  if (view.to_copy.length > 0) return askToCopy(turn);
  if (view.waiting === "nobody") showResult(turn, { leave: async () => enterGame(isGuest ? "" : view.key), enterGame });
  else if (view.waiting === "back") askBack(turn);
  else if (view.waiting === "chance") askChance(turn);
  else if (view.waiting === "handover") askHandover(turn);
  else if (view.waiting === "person") {
    askQuestion(turn);
    weighChances(turn);
  } else waitForOthers(turn);
  if (view.real) showRoutesToCopy(view);
}

/** Once a turn, so that the bar does not twitch with every step. @param {Turn} turn */
function weighChances(turn) {
  const { state, takebacks, audience, seats, key, revision } = turn.view;
  const now = `${state.turn} ${state.round} ${takebacks} ${turn.view.language}`;
  if (now === weighed) return;
  const weigh = async () => {
    const outlook = await call("chances", { key, revision });
    const newest = sitting === turn.sitting ? sitting.newest : undefined;
    if (newest?.audience !== audience || (seats.length > 1 && newest.state.turn !== state.turn)) return;
    showChances(outlook?.winprob ?? null);
    if (outlook && !hasNamedTheBar && byId("thin-chances").offsetWidth > 0) {
      hasNamedTheBar = true;
      board.remark(say("page-thin-chances"));
    }
    advise(turn.view, outlook?.objective ?? "");
  };
  weighed = now;
  attempt(weigh, () => {}); // the game goes on without the bar
}

/** @param {Turn} turn */
function askHandover(turn) {
  const seat = turn.view.state.turn ?? "";
  const uncover = () => turn.sitting.send("uncover", { revision: turn.view.revision });
  ask(
    "dialog",
    about("page-handover", seat),
    [note(say("page-handover-why"))],
    [command("page-handover-done", uncover, { class: "primary" }, { seat: byName(seat) }), turn.undoButton()],
  );
}
