// Nothing that appears under a finger may act on the tap that was meant for what was there before.
// Whatever replaces part of the page says so with `shifted`, and presses there are ignored for a moment.

/** Too short for anyone to have seen the change and aimed. */
const REACTION_MILLISECONDS = 250;
/** The usual limit for a double click. It holds where the finger has not moved. */
const REPEAT_MILLISECONDS = 500;
const SAME_SPOT_PIXELS = 32;

/** @type {WeakMap<EventTarget, number>} */
const shifts = new WeakMap();
let last = { x: Infinity, y: Infinity, began: -Infinity, wasIgnored: false };

/** @param {Element} element */
export const shifted = (element) => void shifts.set(element, performance.now());

/** @param {Event} event */
const lastShift = (event) => Math.max(...event.composedPath().map((target) => shifts.get(target) ?? -Infinity));

/** Whether the press that this event ends was not meant for what is there now. @param {Event} event */
export const isSlip = (event) => last.wasIgnored || lastShift(event) >= last.began;

/** @param {PointerEvent} event */
function notePress(event) {
  const [now, shift] = [performance.now(), lastShift(event)];
  const isRepeat = Math.hypot(event.clientX - last.x, event.clientY - last.y) < SAME_SPOT_PIXELS;
  const isDrumming = isRepeat && last.wasIgnored && now - last.began < REACTION_MILLISECONDS;
  const wasIgnored = isDrumming || now - shift < (isRepeat ? REPEAT_MILLISECONDS : REACTION_MILLISECONDS);
  last = { x: event.clientX, y: event.clientY, began: now, wasIgnored };
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("pointerdown", notePress, true);
// A click by the keyboard or a screen reader has no count of presses.
addEventListener("click", (event) => event.detail > 0 && isSlip(event) && swallow(event), true);
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && swallow(event), true);
