// The board on the page: it draws a position, lights cells, and reports which one the player points at or picks.

import { art, button, fill, html, svg } from "../dom.js";
import { onLanguageChange, say } from "../language.js";
import { who } from "../names.js";
import { isSlip, shifted } from "../taps.js";
import { Camera } from "./camera.js";
import { describeConquest, drawConquest } from "./conquest.js";
import { listenToGestures } from "./gestures.js";
import { Grid, ONE_BOX } from "./grid.js";
import { drawRulers } from "./rulers.js";
import { Scene } from "./scene.js";
import { exposure, placed } from "./sprites.js";
import { rim, terrain } from "./terrain.js";
import { describeTreasure, drawTreasure } from "./treasure.js";

/** @import { Point } from "./grid.js" */
/** @import { State, Sites } from "../types.js" */

/**
 * @typedef {object} Offer What the player may pick.
 * @property {Map<string, string>} lit Cells, each with its look: "go", "exposed", "fight", "danger", "unit" or "chosen".
 * @property {(cell: string) => void} [pick] Called for any cell, lit or not.
 * @property {(cell: string | null) => void} [point]
 * @property {() => void} [cancel]
 * @property {string} [home] Where the keyboard's cursor starts.
 * @property {boolean} [isHarmless] A quick second tap may act on it.
 */

/** @type {Record<string, Point>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
/** @type {Record<string, string>} */
const TERRAINS = { ".": "sea", "~": "eddy", x: "skull", J: "jungle", T: "temple" };
/** @type {Record<string, string>} */
const SIGNS = { fight: "melee", danger: "pirate" };
const ZOOM_STEP = 1.4;
const REMARK_MILLISECONDS = 5000;

/** @param {string} classes */
const square = (classes) => svg("rect", { class: classes, x: -45, y: -45, width: 90, height: 90, rx: 18 });

/** In the corner of a lit cell. @param {string} look */
function sign(look) {
  if (look === "exposed") return exposure();
  return look in SIGNS && art(SIGNS[look], 34, -28, -28);
}

export class Board {
  grid = new Grid(".");
  /** @type {State | null} */
  state = null;
  /** @type {Sites} */
  sites = {};
  layers = {
    terrain: svg("g"),
    zones: svg("g"),
    lit: svg("g"),
    pieces: svg("g"),
    sketch: svg("g"),
    pointers: svg("g"),
    marks: svg("g"),
    trail: svg("g", { class: "trail" }),
    route: svg("g"),
    effects: svg("g"),
    rim: svg("g"),
    cursor: svg("g"),
  };
  /** Dice, the compass and banners appear here, over the board. */
  stage = html("div", { class: "stage", "aria-hidden": "true" });
  #caption = html("p", { class: "caption", "aria-live": "polite" });
  /** @type {Offer} */
  #offer = { lit: new Map() };
  /** @type {string | null} */
  #cursor = null;
  #isHovered = false;
  #remark = { text: "", timer: 0 };
  #scene = new Scene(this.layers.pieces);
  /** @type {Map<string, {group: SVGElement, draw: () => SVGElement[]}>} */
  #marks = new Map();
  /** @type {Record<"route" | "trail", string[][]>} */
  #routes = { route: [], trail: [] };

  /** @param {HTMLElement} holder */
  constructor(holder) {
    const keydown = (/** @type {KeyboardEvent} */ event) => this.#press(event);
    // Each sheet is painted on its own, so a step repaints no terrain, and a pan repaints nothing.
    const { terrain, zones, lit, pieces, sketch, ...above } = this.layers;
    const sheets = [[terrain], [zones, lit, pieces, sketch], Object.values(above)].map((layers) =>
      svg("svg", {}, ...layers),
    );
    const world = html("div", { class: "world", "aria-hidden": "true" }, ...sheets);
    const rulers = svg("svg", { class: "rulers", "aria-hidden": "true" });
    const attributes = {
      class: "board",
      tabindex: 0,
      role: "application",
      "data-say-aria-label": "page-board-keys",
      keydown,
    };
    this.element = html("div", attributes, world, rulers);
    this.camera = new Camera(this.element, world, (sight) => {
      if (String(sight.origin) !== String(this.grid.origin)) this.#rollTo(sight.origin);
      drawRulers(rulers, this.grid, sight);
    });
    listenToGestures(this.element, this.camera, {
      tap: (point, event) => {
        if (isSlip(event)) return;
        this.remark("");
        this.#pointAt(this.grid.name(point));
        this.#offer.pick?.(this.grid.name(point));
      },
      hover: (point) => {
        this.#isHovered = point !== null;
        this.#pointAt(point && this.grid.name(point));
      },
    });
    this.tools = html(
      "div",
      { class: "zoom" },
      button("+", () => this.camera.zoom(ZOOM_STEP), { "data-say-aria-label": "page-zoom-in" }),
      button("−", () => this.camera.zoom(1 / ZOOM_STEP), { "data-say-aria-label": "page-zoom-out" }),
      button("", () => this.camera.fit(), { "data-say": "page-fit", "data-say-aria-label": "page-fit-board" }),
    );
    const frame = html("div", { class: "frame" }, this.element, this.stage);
    fill(
      holder,
      frame,
      html("div", { class: "under-board" }, this.#caption, html("p", { id: "round", class: "on-phones" }), this.tools),
    );
    this.#writeCaption();
    onLanguageChange(() => this.#writeCaption());
  }

  /** @param {string} text The board's rows. */
  setTerrain(text) {
    if (text === this.grid.text) return;
    const { side, origin } = this.grid;
    const isSameSize = text.indexOf("/") === side;
    this.#lay(new Grid(text, isSameSize ? origin : undefined));
    if (isSameSize) return;
    this.camera.frame(this.grid.side);
    this.#pointAt(null);
  }

  /** @param {Grid} grid */
  #lay(grid) {
    this.grid = grid;
    this.#scene.show([]);
    fill(this.layers.terrain, ...terrain(grid));
    fill(this.layers.rim, ...rim(grid));
  }

  /** Draws everything again, from another corner. @param {number[]} origin */
  #rollTo(origin) {
    this.#lay(new Grid(this.grid.text, origin));
    this.draw(this.state, this.sites);
    this.#drawOffer();
    this.#drawCursor();
    for (const layer of /** @type {const} */ (["route", "trail"])) this.showRoutes(this.#routes[layer], layer);
    for (const { group, draw } of this.#marks.values()) fill(group, ...draw());
  }

  /**
   * Draws something in place of the last mark of that name, until the marks are cleared.
   * @param {string} name
   * @param {() => SVGElement[]} [draw] It is called again if the drawing rolls.
   * @param {"marks" | "zones"} layer Over the pieces, or under them.
   */
  mark(name, draw, layer = "marks") {
    this.#marks.get(name)?.group.remove();
    this.#marks.delete(name);
    if (draw) this.#marks.set(name, { group: this.layers[layer].appendChild(svg("g", {}, ...draw())), draw });
  }

  clearMarks() {
    for (const name of this.#marks.keys()) this.mark(name);
  }

  /** @param {State | null} state Null leaves the terrain bare. @param {Sites} sites @param {string} [travelling] */
  draw(state, sites = {}, travelling = undefined) {
    [this.state, this.sites] = [state, sites];
    this.camera.mayRoll = state !== null;
    fill(this.layers.sketch);
    if (state) this.setTerrain(state.board);
    if (state?.game === "treasure") this.#scene.show(drawTreasure(this.grid, state, sites, travelling));
    else this.#scene.show(state ? drawConquest(this.grid, state) : []);
    this.#writeCaption();
  }

  /** A few words in place of the caption, where they cover nothing, until the next tap. @param {string} text */
  remark(text) {
    clearTimeout(this.#remark.timer);
    this.#remark = { text, timer: text ? window.setTimeout(() => this.remark(""), REMARK_MILLISECONDS) : 0 };
    this.#writeCaption();
  }

  /** Where someone pointed or zoomed could betray their dig site, and so could the coach's remark. */
  forgetViewer() {
    this.remark("");
    this.#pointAt(null);
    this.camera.fit();
  }

  /** Replaces what may be picked; without an offer, nothing may. @param {Offer} offer */
  offer(offer = { lit: new Map() }) {
    if (offer.pick && !offer.isHarmless) shifted(this.element);
    if (offer.home && offer.home !== this.#offer.home && !this.#isHovered) this.#pointAt(null);
    this.#offer = offer;
    this.#drawOffer();
    this.showRoutes([]);
  }

  #drawOffer() {
    const offer = this.#offer;
    const lights = [...offer.lit].flatMap(([cell, look]) =>
      placed(this.grid, cell, () => [square(`lit ${look}`), sign(look)], {
        "data-cell": cell,
        "data-look": look,
      }),
    );
    const pointers = [...offer.lit].flatMap(([cell, look]) =>
      look === "unit" ? placed(this.grid, cell, () => [svg("path", { class: "pointer", d: "M-17-74h34L0-48Z" })]) : [],
    );
    fill(this.layers.lit, ...lights);
    fill(this.layers.pointers, ...pointers);
  }

  /** @param {string[][]} routes Each the cells of one way, both ends included. @param {"route" | "trail"} layer */
  showRoutes(routes, layer = "route") {
    this.#routes[layer] = routes;
    const drawn = routes.flatMap((cells) => {
      const d = this.grid.path(cells);
      const end = placed(this.grid, cells[cells.length - 1], () => [svg("circle", { class: "route-end", r: 13 })]);
      return [svg("path", { class: "route-shadow", d }), svg("path", { class: "route", d }), ...end];
    });
    fill(this.layers[layer], ...drawn);
  }

  /** Brings these cells into view. @param {string[]} cells */
  show(cells) {
    this.camera.show(cells.map((cell) => this.grid.point(cell)));
  }

  /**
   * On a large board, comes close enough to pick cells around this one, with all its goals in view.
   * @param {string} cell
   * @param {string[]} goals
   */
  approach(cell, goals = []) {
    this.camera.approach(this.grid.point(cell));
    if (this.grid.side > ONE_BOX) this.show([cell, ...goals]);
  }

  toggleZoom() {
    const cell = this.#cursor ?? this.#offer.home;
    this.camera.toggle(cell ? this.grid.point(cell) : undefined);
  }

  /** @param {string} cell */
  follow(cell) {
    this.show([cell]);
    this.stage.classList.toggle("low", this.camera.isHigh(this.grid.point(cell))); // the dice should not hide the fight
  }

  /** @param {string | null} cell */
  #pointAt(cell) {
    if (cell === this.#cursor) return;
    this.#cursor = cell;
    this.#drawCursor();
    this.#writeCaption();
    this.#offer.point?.(cell);
  }

  #drawCursor() {
    fill(this.layers.cursor, ...(this.#cursor ? placed(this.grid, this.#cursor, () => [square("cursor")]) : []));
  }

  /** A screen reader speaks it at each change, so it is left alone while it stays true. */
  #writeCaption() {
    const remark = this.#remark.text;
    const cell = remark ? null : this.#cursor;
    const text = remark || (cell ? ` ${this.#describe(cell)}` : say("page-board-caption"));
    this.#caption.classList.toggle("remarking", remark !== "");
    if (this.#caption.textContent !== (cell ?? "") + text) fill(this.#caption, cell && html("b", {}, cell), text);
  }

  /** @param {string} cell */
  #describe(cell) {
    const { grid, state } = this;
    const kind = grid.terrain(cell);
    const place = TERRAINS[kind] ?? (grid.isLand(cell) ? "city" : "port");
    const isOwned = !(kind in TERRAINS) && state?.game !== "conquest";
    const parts = [
      isOwned ? say(`page-cell-${place}-of`, { seat: who(kind.toLowerCase()) }) : say(`page-cell-${place}`),
    ];
    if (state?.game === "treasure") parts.push(...describeTreasure(state, this.sites, cell));
    if (state?.game === "conquest") parts.push(...describeConquest(grid, state, cell));
    return parts.join(" · ");
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    this.remark("");
    const { key } = event;
    const lit = this.grid.cells.filter((cell) => this.#offer.lit.has(cell));
    const here = this.#cursor ?? this.#offer.home ?? lit[0] ?? "a1";
    const goTo = (/** @type {string} */ cell) => {
      this.#pointAt(cell);
      this.follow(cell);
    };
    if (key in ARROWS) {
      const [x, y] = this.grid.point(here);
      goTo(this.grid.name([x + ARROWS[key][0], y + ARROWS[key][1]]));
    } else if (key.toLowerCase() === "n")
      goTo(lit[(lit.indexOf(this.#cursor ?? this.#offer.home ?? "") + 1) % lit.length] ?? here);
    else if (key === "Enter" || key === " ") this.#cursor ? this.#offer.pick?.(here) : goTo(here);
    else if (key === "Escape") this.#offer.cancel?.();
    else if (key === "+" || key === "=") this.camera.zoom(ZOOM_STEP);
    else if (key === "-") this.camera.zoom(1 / ZOOM_STEP);
    else return;
    event.preventDefault();
  }
}
