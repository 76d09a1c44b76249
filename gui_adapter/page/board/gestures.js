// Zoom and pan by wheel, drag and pinch. A press that does not move is a tap.

/** @import { Camera } from "./camera.js" */
/** @import { Point } from "./grid.js" */

const TAP_SLACK_PIXELS = 10;
const NOTCH_ZOOM = 1.15;
const NOTCH_PIXELS = 100;
/** A pinch on a trackpad arrives as a wheel with Ctrl held, in far smaller steps. */
const PINCH_NOTCH_PIXELS = 14;

/** @param {MouseEvent} a @param {MouseEvent} b */
const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/**
 * @param {HTMLElement} element
 * @param {Camera} camera
 * @param {{tap: (point: Point, event: Event) => void, hover: (point: Point | null) => void}} listener
 */
export function listenToGestures(element, camera, listener) {
  /** @type {Map<number, PointerEvent>} */
  const pointers = new Map();
  let dragged = 0;

  /** @param {PointerEvent} event @param {PointerEvent} before */
  function drag(event, before) {
    const other = [...pointers.values()].find((pointer) => pointer.pointerId !== event.pointerId);
    pointers.set(event.pointerId, event);
    dragged += other ? Infinity : apart(event, before);
    if (other) camera.zoom(Math.max(1, apart(event, other)) / Math.max(1, apart(before, other)), camera.under(other));
    else camera.pan([event.clientX - before.clientX, event.clientY - before.clientY]);
  }

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    if (pointers.size === 0) dragged = 0;
    pointers.set(event.pointerId, event);
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", (event) => {
    const before = pointers.get(event.pointerId);
    if (before) drag(event, before);
    else listener.hover(camera.cellUnder(event));
  });
  element.addEventListener("pointerup", (event) => {
    const isLast = pointers.delete(event.pointerId) && pointers.size === 0;
    const cell = camera.cellUnder(event);
    if (isLast && cell && dragged <= TAP_SLACK_PIXELS) listener.tap(cell, event);
  });
  element.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
  element.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && listener.hover(null));
  const wheel = (/** @type {WheelEvent} */ event) => {
    event.preventDefault();
    const notches = event.deltaY / (event.ctrlKey ? PINCH_NOTCH_PIXELS : NOTCH_PIXELS);
    camera.zoom(NOTCH_ZOOM ** -Math.max(-1, Math.min(1, notches)), camera.under(event));
  };
  element.addEventListener("wheel", wheel, { passive: false });
}
