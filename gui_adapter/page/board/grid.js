// The geometry of a board whose edges join. Points are in cells from the north-west corner of the drawing.

/** The side of a cell in the drawing's units. */
export const CELL = 100;
/** The side of the smallest board, in cells. */
export const ONE_BOX = 12;

/** @typedef {[number, number]} Point */

/** @param {number} x */
export const columnName = (x) => (x < 26 ? "" : "a") + String.fromCharCode(97 + (x % 26));

/** The middle of a cell in the drawing's units. @param {Point} point @returns {Point} */
export const middle = ([x, y]) => [(x + 0.5) * CELL, (y + 0.5) * CELL];

export class Grid {
  /** @type {Map<string, string[]>} */
  #kinds = new Map();

  /**
   * @param {string} text The rows from the north, joined by "/".
   * @param {number[]} origin The column and row that are drawn first. Both are even, so that tiles stay whole.
   */
  constructor(text, origin = [0, 0]) {
    this.text = text;
    this.origin = origin;
    this.rows = text.split("/");
    this.side = this.rows.length;
    const points = this.rows.flatMap((row, y) =>
      [...row].map((_, x) => [x - origin[0], y - origin[1]].map((at) => this.wrap(at))),
    );
    /** In reading order. */
    this.cells = points.map(([x, y]) => this.name([x, y]));
    this.points = new Map(this.cells.map((cell, i) => [cell, points[i]]));
  }

  /** A point's column and row on the board itself. @param {Point} point */
  #unrolled(point) {
    return point.map((at, axis) => this.wrap(at + this.origin[axis]));
  }

  /** @param {number} coordinate */
  wrap(coordinate) {
    return ((coordinate % this.side) + this.side) % this.side;
  }

  /** @param {Point} point */
  name(point) {
    const [x, y] = this.#unrolled(point);
    return columnName(x) + (y + 1);
  }

  /** @param {string} cell */
  point(cell) {
    return /** @type {Point} */ (this.points.get(cell));
  }

  /** @param {Point | string} place */
  terrain(place) {
    const [x, y] = this.#unrolled(typeof place === "string" ? this.point(place) : place);
    return this.rows[y][x];
  }

  /** @param {Point | string} place */
  isLand(place) {
    return /[A-Z]/.test(this.terrain(place));
  }

  /** @param {string} terrains The cells of these kinds, in reading order. */
  cellsOf(terrains) {
    const cells = this.#kinds.get(terrains) ?? this.cells.filter((cell) => terrains.includes(this.terrain(cell)));
    this.#kinds.set(terrains, cells);
    return cells;
  }

  /** The cells of the tile that holds a cell, in reading order. @param {string} cell */
  tile(cell) {
    const [x, y] = this.point(cell).map((coordinate) => coordinate - (coordinate % 2));
    return [0, 1, 2, 3].map((i) => this.name([x + (i % 2), y + (i >> 1)]));
  }

  /**
   * Where a cell is drawn: in its place, and again in the rim that shows the far side of each edge.
   * @param {string} cell
   * @param {number} reach How far beyond an edge a copy still shows.
   * @returns {Point[]}
   */
  images(cell, reach = 1) {
    const [xs, ys] = this.point(cell).map((at) =>
      [at, at - this.side, at + this.side].filter((copy) => copy >= -reach && copy < this.side + reach),
    );
    return ys.flatMap((y) => xs.map((x) => /** @type {Point} */ ([x, y])));
  }

  /** The shortest way between two cells, which may cross an edge. @param {string} from @param {string} to */
  offset(from, to) {
    const [start, end, half] = [this.point(from), this.point(to), this.side / 2];
    return /** @type {Point} */ (end.map((at, axis) => this.wrap(at - start[axis] + half) - half));
  }

  /** Path data through cells; a leg that crosses an edge leaves on one side and enters on the other. @param {string[]} cells */
  path(cells) {
    const legs = cells.slice(1).flatMap((to, i) => {
      const [dx, dy] = this.offset(cells[i], to);
      const reach = 1 + Math.max(Math.abs(dx), Math.abs(dy));
      return this.images(cells[i], reach).map((start) => `M${middle(start)}l${dx * CELL},${dy * CELL}`);
    });
    return legs.join("");
  }

  /** A number from 0 to 1 that is the same for every copy of a cell. @param {Point} point @param {number} salt */
  noise(point, salt) {
    const [x, y] = this.#unrolled(point);
    const wave = Math.sin(x * 127.1 + y * 311.7 + salt * 74.7) * 43758.5453;
    return wave - Math.floor(wave);
  }
}
