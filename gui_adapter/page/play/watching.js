// While others play. Where no person is seated, the host's page says when it is ready for each move.

import { attempt, call } from "../api.js";
import { skip } from "../board/effects.js";
import { button, byId, fill, note } from "../dom.js";
import { ask, board } from "../page.js";
import { shifted } from "../taps.js";
import { SEAT_NAMES, seatLabel } from "../words.js";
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
const paceLabel = (view) => (view?.pace === "playing" ? "Pause" : "Play on");

/** @param {Sitting} sitting */
function paceButtons(sitting) {
  const set = (/** @type {string} */ pace) => attempt(() => call("pace", { key: sitting.live.key, pace }));
  const toggle = () => set(byId("pause").textContent === "Pause" ? "paused" : "playing");
  const pause = button(paceLabel(sitting.newest), toggle, { id: "pause", class: "primary" });
  sitting.watchers.add(function relabel(view) {
    if (!pause.isConnected) sitting.watchers.delete(relabel);
    else if (pause.textContent !== paceLabel(view)) shifted(fill(pause, paceLabel(view)));
  });
  return [pause, button("One move", () => set("stepping"))];
}

/**
 * The panel stays as it is from one decision to the next, so that its buttons can be pressed.
 * @param {Sitting} sitting
 * @param {View} view
 * @param {import("../dom.js").Child[]} heading
 */
function show(sitting, view, heading) {
  const controls = setsThePace(view) ? "pace" : "skip";
  if (panel.dataset.kind !== "watching" || panel.inert || byId("question").dataset.controls !== controls) {
    const back = (view.seats || view.undo) && button("Undo", () => undo(sitting), { id: "undo" });
    const buttons =
      controls === "pace" ? paceButtons(sitting) : [button("Skip", () => skip(true), { id: "skip" }), back];
    ask("watching", [], [view.shared && note(whoAmI(view))], buttons);
    byId("question").dataset.controls = controls;
  }
  panel.dataset.waiting = "busy";
  fill(byId("question"), ...heading);
  panel.querySelector("#undo")?.toggleAttribute("disabled", !sitting.newest?.undo);
  panel.querySelector("#skip")?.removeAttribute("disabled");
}

/** @param {View} view */
function whoAmI({ role, seats }) {
  if (role === "host")
    return "This is the public board, and shows no secret. The codes for the phones are under Seats.";
  if (role === "onlooker") return "You are looking on, and see only what every seat knows.";
  return seats ? `You are ${SEAT_NAMES[role]}.` : `The AI is playing your seat, ${SEAT_NAMES[role]}.`;
}

/** While what a seat or chance did is acted out. A tap on the board skips it. @param {Sitting} sitting @param {View} view @param {string} seat */
export function showPlaying(sitting, view, seat) {
  if (seat in SEAT_NAMES) show(sitting, view, [seatLabel(seat), " is playing…"]);
  else if (panel.inert) show(sitting, view, ["The voyage goes on…"]);
  if (!setsThePace(view)) board.offer({ lit: new Map(), pick: () => skip(true), isHarmless: true });
}

/** @param {Turn} turn */
export function waitForOthers({ sitting, view }) {
  const seat = view.state.turn ?? "";
  if (view.failure) {
    const again = button("Try again", () => sitting.send("advance", { revision: view.revision }), { class: "primary" });
    ask("stalled", ["The game cannot go on"], [note(view.failure)], view.role === "onlooker" ? [] : [again]);
  } else if (view.waiting === "other") {
    const isPerson = view.players[seat]?.ai === false;
    show(sitting, view, isPerson ? ["Waiting for ", seatLabel(seat)] : ["Waiting for someone at the table"]);
    panel.querySelector("#skip")?.setAttribute("disabled", "");
    panel.dataset.waiting = "other";
  } else if (isWatched(view) && view.pace === "paused") {
    show(sitting, view, ["Paused"]);
    panel.dataset.waiting = "paused";
  } else {
    show(sitting, view, [seatLabel(seat), " is playing…"]);
    if (setsThePace(view)) advance(sitting);
  }
}
