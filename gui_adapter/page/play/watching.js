// While others play. Where no person is seated, the host's page says when it is ready for each move.

import { attempt, call } from "../api.js";
import { skip } from "../board/effects.js";
import { byId, command, fill, html, note } from "../dom.js";
import { say } from "../language.js";
import { about, isSeat } from "../names.js";
import { recentNews } from "../news/briefing.js";
import { threatLines } from "../news/threats.js";
import { ask, board } from "../page.js";
import { askName } from "../screens/evening.js";
import { shifted } from "../taps.js";
import { absentFrom, ownPlace, personsName, roll } from "./company.js";
import { undo } from "./undo.js";

/** @import { View } from "../types.js" */
/** @import { Sitting } from "./sitting.js" */
/** @import { Turn } from "./turn.js" */

const panel = byId("action");

/** @param {View} view */
export const isWatched = (view) => Object.values(view.players).every((player) => player.ai);

/** @param {View} view */
const setsThePace = (view) => isWatched(view) && view.role === "host";

/** @param {Sitting} sitting */
function advance({ newest }) {
  if (newest?.waiting !== "ai") return;
  attempt(
    () => call("advance", { key: newest.key, revision: newest.revision }),
    () => {}, // another page was quicker, or the server is away: either way a view will come, and ask again
  );
}

/** @param {View} [view] */
const paceMessage = (view) => (view?.pace === "playing" ? "page-pause" : "page-play-on");

/** @param {Sitting} sitting */
function paceButtons(sitting) {
  const set = (/** @type {string} */ pace) => attempt(() => call("pace", { key: sitting.live.key, pace }));
  const toggle = () => set(sitting.newest?.pace === "playing" ? "paused" : "playing");
  const pause = command(paceMessage(sitting.newest), toggle, { id: "pause", class: "primary" });
  sitting.watchers.add(function relabel(view) {
    if (!pause.isConnected) sitting.watchers.delete(relabel);
    else if (pause.dataset.message !== paceMessage(view)) {
      pause.dataset.message = paceMessage(view);
      shifted(fill(pause, say(paceMessage(view))));
    }
  });
  return [pause, command("page-one-move", () => set("stepping"))];
}

/**
 * The panel stays as it is from one decision to the next, so that its buttons can be pressed.
 * @param {Sitting} sitting
 * @param {View} view
 * @param {import("../dom.js").Child[]} heading
 */
function show(sitting, view, heading) {
  const controls = setsThePace(view) ? "pace" : "skip";
  const isLent = view.players[view.role]?.lent_by != null;
  const layout = `${controls} ${view.language} ${isLent} ${view.shared}`;
  if (panel.dataset.kind !== "watching" || panel.inert || byId("question").dataset.layout !== layout) {
    const back = (view.seats || view.undo) && command("page-undo", () => undo(sitting), { id: "undo" });
    const reclaim = () => sitting.send("reclaim", { seat: view.role });
    const buttons =
      controls === "pace" ? paceButtons(sitting) : [command("page-skip", () => skip(true), { id: "skip" }), back];
    if (isLent) buttons.unshift(command("page-reclaim", reclaim, { class: "primary" }));
    if (view.shared && view.role === "host") {
      buttons.unshift(command("page-show-codes", () => byId("open-seats").click(), { id: "show-codes" }));
    }
    const whose = say(view.role === "host" ? "page-you-host" : "page-you-look-on");
    const aside = view.shared && !view.players[view.role] && html("p", { class: "note aside" }, whose);
    ask("watching", [], [aside, html("div", { class: "company" }), html("div", { class: "latest" })], buttons);
    byId("question").dataset.layout = layout;
  }
  panel.dataset.waiting = "busy";
  fill(byId("question"), ...heading);
  showCompany(view);
  panel.querySelector("#undo")?.toggleAttribute("disabled", !sitting.newest?.undo);
  panel.querySelector("#skip")?.removeAttribute("disabled");
}

/** Brings a waiting panel up to date, if one is on show. @param {View} view */
export function showCompany(view) {
  const place = panel.querySelector(".company");
  if (!place) return;
  if (!view.shared) return void fill(place);
  const own = view.players[view.role];
  const errand =
    own?.resigned_by === null && !personsName(own) && command("page-give-name", () => askName(view, view.role));
  panel.querySelector("#show-codes")?.toggleAttribute("hidden", absentFrom(view).length === 0);
  const parts = html("div", { class: "company" }, ownPlace(view), roll(view), errand);
  // What has not changed stays, or a press on it could be lost.
  if (!parts.isEqualNode(place)) place.replaceWith(parts);
  if (panel.dataset.waiting === "other") fill(byId("question"), ...awaited(view));
}

/** Only once the moves have been acted out, or it would give their outcome away. @param {Turn} turn */
function showLatest(turn) {
  const { view } = turn;
  const place = panel.querySelector(".latest");
  if (!place || !view.shared) return;
  const threats = view.waiting === "other" && view.reader && threatLines(turn);
  const content = /** @type {HTMLElement} */ (fill(place, threats, ...recentNews(view)).parentElement);
  if (content.scrollHeight > content.clientHeight) content.tabIndex = 0;
}

/** @param {View} view */
function awaited({ state, players }) {
  const seat = state.turn ?? "";
  return players[seat]?.ai === false ? about("page-waiting-for", seat) : [say("page-waiting-for-someone")];
}

/** While what a seat or chance did is acted out. A tap on the board skips it. @param {Sitting} sitting @param {View} view @param {string} seat */
export function showPlaying(sitting, view, seat) {
  if (isSeat(seat)) show(sitting, view, about("page-playing", seat));
  else if (panel.inert) show(sitting, view, [say("page-goes-on")]);
  if (!setsThePace(view)) board.offer({ lit: new Map(), pick: () => skip(true), isHarmless: true });
}

/** @param {Turn} turn */
export function waitForOthers(turn) {
  const { sitting, view } = turn;
  const seat = view.state.turn ?? "";
  if (view.failure) {
    const again = command("page-try-again", () => sitting.send("advance", { revision: view.revision }), {
      class: "primary",
    });
    ask("stalled", [say("page-stalled")], [note(view.failure)], view.role === "onlooker" ? [] : [again]);
  } else if (view.waiting === "other") {
    show(sitting, view, awaited(view));
    panel.querySelector("#skip")?.setAttribute("disabled", "");
    panel.dataset.waiting = "other";
  } else if (isWatched(view) && view.pace === "paused") {
    show(sitting, view, [say("page-paused")]);
    panel.dataset.waiting = "paused";
  } else {
    show(sitting, view, about("page-playing", seat));
    if (setsThePace(view)) advance(sitting);
  }
  showLatest(turn);
}
