// The time that is left for a decision. The back end keeps the clock, and this only counts along.

import { byId, fill, html, select } from "../dom.js";
import { say } from "../language.js";

/** @import { Attributes } from "../dom.js" */
/** @import { View } from "../types.js" */

const CHOICES = [0, 30, 60, 120, 300];
const HURRY_SECONDS = 10;
const TICK_MILLISECONDS = 250;

const clock = html("p", { id: "clock", role: "timer", hidden: true });
let ticking = 0;

/** @param {number} seconds */
const onAClock = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** It keeps its place between decisions, so that nothing beside it moves. @param {View} [view] */
export function showClock(view) {
  clearInterval(ticking);
  byId("round").before(clock);
  clock.hidden = !view?.has_clock;
  clock.ariaLabel = clock.title = say("page-time-left");
  fill(clock, "–:––").classList.remove("hurry");
  if (view?.seconds_left == null) return;
  const deadline = Date.now() + 1000 * view.seconds_left;
  const tick = () => {
    const left = Math.min(view.timer, Math.max(0, Math.ceil((deadline - Date.now()) / 1000)));
    fill(clock, onAClock(left)).classList.toggle("hurry", left <= HURRY_SECONDS);
  };
  tick();
  ticking = setInterval(tick, TICK_MILLISECONDS);
}

/** @param {number} chosen @param {Attributes} attributes */
export function timerField(chosen, attributes) {
  const choices = [...new Set([...CHOICES, chosen])].map(
    (seconds) =>
      /** @type {[number, string]} */ ([
        seconds,
        seconds % 60 ? say("page-timer-seconds", { seconds }) : say("page-timer-minutes", { minutes: seconds / 60 }),
      ]),
  );
  return html("label", { class: "field timer" }, say("page-timer"), select(choices, chosen, attributes));
}
