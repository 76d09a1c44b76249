// Which part of the board is in view. Places are in cells from the drawing's north-west corner, and the scale in
// pixels a cell. When the view comes to an edge of a large board, the drawing rolls round, so that it can go on.

import { CELL, ONE_BOX } from "./grid.js";

/** @import { Point } from "./grid.js" */
/** @typedef {{corner: number[], size: number[], scale: number, origin: number[]}} Sight */

const CLOSEST = 110;
const FINGER = 48;
/** Shows a whole march around a group, if the view is wide enough for cells of this size. */
const MARCH_CELLS = 14;
const PICKABLE = 26;
/** In a view smaller than this, the cells get some of the rim's room. */
const SMALL_VIEW_PIXELS = 500;
const SHARPEN_MILLISECONDS = 120;

export class Camera {
  #side = ONE_BOX;
  #size = [1, 1];
  #centre = [ONE_BOX / 2, ONE_BOX / 2];
  #scale = 1;
  #isWhole = true;
  /** The scale at which the drawing was last painted. While a gesture goes on, that picture is only stretched. */
  #painted = 0;
  #timer = 0;
  #origin = [0, 0];
  mayRoll = false;

  /** @param {HTMLElement} view @param {HTMLElement} world @param {(sight: Sight) => void} onChange */
  constructor(view, world, onChange) {
    this.view = view;
    this.world = world;
    this.onChange = onChange;
    new ResizeObserver(() => this.#measure()).observe(view);
  }

  /** Shows the whole of a board with this many cells a side, and its rim. @param {number} side */
  frame(side) {
    this.#side = side;
    const whole = (side + 2) * CELL;
    for (const sheet of this.world.children) sheet.setAttribute("viewBox", `${-CELL} ${-CELL} ${whole} ${whole}`);
    [this.#isWhole, this.#painted, this.#origin] = [true, 0, [0, 0]];
    this.#measure();
  }

  fit() {
    this.#look(this.#centre, 0);
  }

  /** Between the whole board, and cells as large as a finger. @param {Point} [point] */
  toggle(point) {
    if (this.#isWhole) this.#look(point ? middleOf(point) : this.#centre, Math.max(FINGER, 1.5 * this.#scale));
    else this.fit();
  }

  /** @param {number} factor @param {number[]} fixed The place that stays where it is. */
  zoom(factor, fixed = this.#centre) {
    const scale = this.#bounded(this.#scale * factor);
    const centre = this.#centre.map((at, axis) => fixed[axis] + ((at - fixed[axis]) * this.#scale) / scale);
    this.#look(centre, scale, true);
  }

  /** @param {number[]} pixels */
  pan(pixels) {
    this.#look(
      this.#centre.map((at, axis) => at - pixels[axis] / this.#scale),
      this.#scale,
      true,
    );
  }

  /** Centres a cell of a large board, with cells that are large enough to pick. @param {Point} point */
  approach(point) {
    this.#measure();
    const scale = Math.max(PICKABLE, Math.min(FINGER, Math.min(...this.#size) / MARCH_CELLS));
    if (this.#side > ONE_BOX && this.#scale < PICKABLE) this.#look(middleOf(point), scale);
    else if (this.#side > ONE_BOX) this.#look(middleOf(point), this.#scale);
    else this.show([point]);
  }

  /** Pans, and zooms out if it must, unless all these cells are well in view. @param {Point[]} points */
  show(points) {
    if (points.length === 0 || this.#isWhole) return;
    const spans = [0, 1].map((axis) => {
      const first = this.#nearest(points[0][axis], this.#centre[axis], axis);
      const places = points.map((point) => this.#nearest(point[axis], first, axis));
      return [Math.min(...places) - 0.6, Math.max(...places) + 1.6];
    });
    const corner = this.#corner();
    const isInView = (/** @type {number[]} */ [low, high], /** @type {number} */ axis) =>
      low >= corner[axis] - 0.01 && high <= corner[axis] + this.#size[axis] / this.#scale + 0.01;
    if (spans.every(isInView)) return;
    const scale = Math.min(this.#scale, ...spans.map(([low, high], axis) => this.#size[axis] / (high - low)));
    this.#look(
      spans.map(([low, high]) => (low + high) / 2),
      scale,
    );
  }

  /** Whether a cell is in the upper half of the view. @param {Point} point */
  isHigh(point) {
    return middleOf(point)[1] < this.#centre[1];
  }

  /** @param {MouseEvent} event */
  under(event) {
    const [box, corner] = [this.view.getBoundingClientRect(), this.#corner()];
    return [event.clientX - box.left, event.clientY - box.top].map((at, axis) => corner[axis] + at / this.#scale);
  }

  /** Null beyond the rim. @param {MouseEvent} event */
  cellUnder(event) {
    const cell = /** @type {Point} */ (this.under(event).map(Math.floor));
    return cell.every((at) => at >= -1 && at <= this.#side) ? cell : null;
  }

  /** Whether the drawing can roll along this axis. It need not where all of it is in view. @param {number} axis */
  #rolls(axis) {
    return this.mayRoll && this.#side > ONE_BOX && !this.#isWhole && this.#size[axis] / this.#scale < this.#side;
  }

  /** The copy of a column or row, across the edges, that is nearest to another. @param {number} at @param {number} other @param {number} axis */
  #nearest(at, other, axis) {
    return this.#rolls(axis) ? at + this.#side * Math.round((other - at) / this.#side) : at;
  }

  /** How far the drawing must roll for a view with this centre to be clear of its rim. @param {number} at @param {number} axis */
  #roll(at, axis) {
    const [side, origin] = [this.#side, this.#origin[axis]];
    if (!this.#rolls(axis)) return side * Math.floor((at + origin) / side) - origin;
    const isClear = Math.abs(at - side / 2) <= (side - this.#size[axis] / this.#scale) / 2;
    return isClear ? 0 : 2 * Math.round((at - side / 2) / 2);
  }

  #measure() {
    this.#size = [this.view.clientWidth || 1, this.view.clientHeight || 1];
    this.#look(this.#centre, this.#isWhole ? 0 : this.#scale);
  }

  #corner() {
    return this.#centre.map((at, axis) => at - this.#size[axis] / this.#scale / 2);
  }

  #wholeScale() {
    const shorter = Math.min(...this.#size);
    return shorter / (this.#side + (shorter < SMALL_VIEW_PIXELS && this.#side === ONE_BOX ? 1.3 : 2));
  }

  /** @param {number} scale */
  #bounded(scale) {
    return Math.max(this.#wholeScale(), Math.min(CLOSEST, scale));
  }

  /** @param {number[]} centre @param {number} wanted The scale. */
  #look(centre, wanted, isGesture = false) {
    const [scale, side] = [this.#bounded(wanted), this.#side];
    [this.#scale, this.#isWhole] = [scale, scale < this.#wholeScale() * 1.001];
    const rolls = centre.map((at, axis) => (this.#rolls(axis) || this.#origin[axis] ? this.#roll(at, axis) : 0));
    this.#origin = this.#origin.map((at, axis) => (((at + rolls[axis]) % side) + side) % side);
    this.world.dataset.origin = String(this.#origin);
    this.#centre = centre.map((at, axis) => {
      const slack = this.#isWhole ? 0 : Math.max(0, (side + 2 - this.#size[axis] / scale) / 2);
      return Math.max(side / 2 - slack, Math.min(side / 2 + slack, at - rolls[axis]));
    });
    clearTimeout(this.#timer);
    if (isGesture && this.#painted) this.#timer = setTimeout(() => this.#measure(), SHARPEN_MILLISECONDS);
    else this.#painted = scale;
    const corner = this.#corner();
    const [x, y] = corner.map((at) => (-1 - at) * scale);
    this.world.style.width = this.world.style.height = `${(side + 2) * this.#painted}px`;
    this.world.style.transform = `translate(${x}px, ${y}px) scale(${scale / this.#painted})`;
    this.onChange({ corner, size: this.#size, scale, origin: this.#origin });
  }
}

/** @param {Point} point */
const middleOf = (point) => point.map((at) => at + 0.5);
