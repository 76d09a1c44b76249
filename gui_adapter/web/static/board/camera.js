// Zoom and pan by wheel, drag and pinch. A press that does not move is a tap.

import { CELL, middle } from "./grid.js";

/** @import { Point } from "./grid.js" */

const CLOSEST = 6 * CELL;
const SMALLEST_CELL_PIXELS = 24;
const TAP_SLACK_PIXELS = 8;
const NOTCH_ZOOM = 1.15;
const NOTCH_PIXELS = 100;
/** A pinch on a trackpad arrives as a wheel with Ctrl held, in far smaller steps. */
const PINCH_NOTCH_PIXELS = 14;

export class Camera {
  /** @type {Map<number, PointerEvent>} */
  #pointers = new Map();
  #dragged = 0;
  #whole = 14 * CELL;
  #box = { x: -CELL, y: -CELL, size: this.#whole };

  /**
   * @param {SVGSVGElement} element
   * @param {{tap: (point: Point) => void, hover: (point: Point | null) => void}} listener
   */
  constructor(element, listener) {
    this.element = element;
    element.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      if (this.#pointers.size === 0) this.#dragged = 0;
      this.#pointers.set(event.pointerId, event);
      element.setPointerCapture(event.pointerId);
    });
    element.addEventListener("pointermove", (event) => {
      if (this.#pointers.has(event.pointerId)) this.#drag(event);
      else listener.hover(this.#cellAt(event));
    });
    element.addEventListener("pointerup", (event) => {
      const last = this.#pointers.delete(event.pointerId) && this.#pointers.size === 0;
      if (last && this.#dragged <= TAP_SLACK_PIXELS) listener.tap(this.#cellAt(event));
    });
    element.addEventListener("pointercancel", (event) => this.#pointers.delete(event.pointerId));
    element.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && listener.hover(null));
    const wheel = (/** @type {WheelEvent} */ event) => {
      event.preventDefault();
      const notches = event.deltaY / (event.ctrlKey ? PINCH_NOTCH_PIXELS : NOTCH_PIXELS);
      this.zoom(NOTCH_ZOOM ** -Math.max(-1, Math.min(1, notches)), this.#inDrawing(event));
    };
    element.addEventListener("wheel", wheel, { passive: false });
  }

  /** Shows the whole of a board with this many cells a side, and its rim. @param {number} side */
  frame(side) {
    this.#whole = (side + 2) * CELL;
    this.fit();
  }

  fit() {
    this.#look(-CELL, -CELL, this.#whole);
  }

  /** @param {number} factor @param {number[]} fixed The point of the drawing that stays where it is. */
  zoom(factor, fixed = [this.#box.x + this.#box.size / 2, this.#box.y + this.#box.size / 2]) {
    const { x, y, size } = this.#box;
    const scale = Math.min(this.#whole, Math.max(CLOSEST, size / factor)) / size;
    this.#look(fixed[0] + (x - fixed[0]) * scale, fixed[1] + (y - fixed[1]) * scale, size * scale);
  }

  /** Zooms in on a cell if cells are too small to pick. @param {Point} point */
  approach(point) {
    const size = Math.max(CLOSEST, (this.element.clientWidth * CELL) / SMALLEST_CELL_PIXELS);
    const [x, y] = middle(point);
    if (size < this.#box.size) this.#look(x - size / 2, y - size / 2, size);
  }

  /** Pans to a cell if it is out of sight or nearly so. @param {Point} point */
  follow(point) {
    const [atX, atY] = middle(point);
    const { x, y, size } = this.#box;
    if (Math.min(atX - x, atY - y, x + size - atX, y + size - atY) < CELL) {
      this.#look(atX - size / 2, atY - size / 2, size);
    }
  }

  /** Whether a cell is in the upper half of the view. @param {Point} point */
  isHigh(point) {
    return middle(point)[1] < this.#box.y + this.#box.size / 2;
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const before = /** @type {PointerEvent} */ (this.#pointers.get(event.pointerId));
    const other = [...this.#pointers.values()].find((pointer) => pointer.pointerId !== event.pointerId);
    this.#pointers.set(event.pointerId, event);
    /** @param {PointerEvent} a @param {PointerEvent} b */
    const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    this.#dragged += other ? Infinity : apart(event, before);
    if (other) {
      this.zoom(Math.max(1, apart(event, other)) / Math.max(1, apart(before, other)), this.#inDrawing(other));
    } else {
      const [from, to] = [this.#inDrawing(before), this.#inDrawing(event)];
      this.#look(this.#box.x + from[0] - to[0], this.#box.y + from[1] - to[1], this.#box.size);
    }
  }

  /** @param {number} x @param {number} y @param {number} size */
  #look(x, y, size) {
    const within = (/** @type {number} */ at) => Math.min(this.#whole - CELL - size, Math.max(-CELL, at));
    this.#box = { x: within(x), y: within(y), size };
    this.element.setAttribute("viewBox", `${this.#box.x} ${this.#box.y} ${size} ${size}`);
    this.element.classList.toggle("zoomed", size < this.#whole - 1);
  }

  /** @param {MouseEvent} event */
  #inDrawing(event) {
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.element.getScreenCTM()?.inverse());
    return [point.x, point.y];
  }

  /** @param {MouseEvent} event */
  #cellAt(event) {
    return /** @type {Point} */ (this.#inDrawing(event).map((at) => Math.floor(at / CELL)));
  }
}
