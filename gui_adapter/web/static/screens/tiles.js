// Entering the board of a real table, tile by tile.

import { attempt, call, Refusal } from "../api.js";
import { Grid, middle } from "../board/grid.js";
import { badge, city, placed, port, temple } from "../board/sprites.js";
import { lines } from "../board/terrain.js";
import { art, button, fill, html, icon, note, row, svg } from "../dom.js";
import { ask, board, clear, takeOver } from "../page.js";
import { enterGame, returnToGame } from "../play/game.js";
import { SEAT_NAMES } from "../words.js";

/** @import { NewGame, Settings } from "../types.js" */

const OPEN_SEA = "../..";

/** A tile's face, "north/south", after a quarter turn clockwise. @param {string} face */
const turned = ([nw, ne, , sw, se]) => `${sw}${nw}/${se}${ne}`;

/** @param {string} face */
const turns = (face) => [face, turned(face), turned(turned(face)), turned(turned(turned(face)))];

/** @param {string} face */
function tileName(face) {
  const [seat] = face.match(/[rbyg]/) ?? [];
  if (seat) return `${SEAT_NAMES[seat]} city`;
  const special = Object.entries({ T: "Temple", x: "Skull", "~": "Eddy" }).find(([mark]) => face.includes(mark));
  return special?.[1] ?? (face === OPEN_SEA ? "Open sea" : `Jungle ×${face.split("J").length - 1}`);
}

/** What stands on a kind of cell, beyond its terrain. @param {string} kind */
function building(kind) {
  if (kind === "T") return temple(true);
  if (/[RBYG]/.test(kind)) return city(kind.toLowerCase());
  return /[rbyg]/.test(kind) && port(kind);
}

/** @param {string} face */
function thumbnail(face) {
  const cells = [...face.replace("/", "")].map((kind, i) => {
    const ground = svg("rect", {
      class: /[A-Z]/.test(kind) ? "grass" : "sea",
      x: -50,
      y: -50,
      width: 100,
      height: 100,
    });
    const scenery = { J: "palm", x: "skull" }[kind];
    const place = `translate(${middle([(i % 2) - 1, (i >> 1) - 1])})`;
    return svg("g", { transform: place }, ground, scenery ? art(scenery, 80) : building(kind));
  });
  return icon(svg("g", { transform: "scale(.5)" }, ...cells, face.includes("~") && art("eddy", 200)), "tile");
}

class TileEditor {
  /** The area of each temple and skull, where the player has given one. @type {Map<string, number>} */
  areas = new Map();
  /** A tile's face, or the number of an area. @type {string | number} */
  brush;

  /** @param {NewGame} game @param {Settings} settings */
  constructor(game, settings) {
    this.game = game;
    this.boxes = Number(game.boxes || 1);
    this.stock = Object.entries(settings.tiles);
    this.brush = this.stock[0][0];
    const side = 12 * Math.sqrt(this.boxes);
    this.grid = new Grid(Array(side).fill(".".repeat(side)).join("/"));
  }

  /** @param {string} cell */
  faceAt(cell) {
    const [nw, ne, sw, se] = this.grid.tile(cell).map((corner) => this.grid.terrain(corner));
    return `${nw}${ne}/${sw}${se}`;
  }

  /** @param {string} cell */
  paint(cell) {
    const { grid, brush } = this;
    const tile = grid.tile(cell);
    if (typeof brush === "number") {
      const points = grid.cellsOf("Tx").filter((other) => tile.includes(other));
      for (const point of points.includes(cell) ? [cell] : points) {
        if (this.areas.get(point) === brush) this.areas.delete(point);
        else this.areas.set(point, brush);
      }
    } else {
      for (const corner of tile) this.areas.delete(corner);
      const there = this.faceAt(cell);
      const face = (turns(brush).includes(there) ? turned(there) : brush).replace("/", "");
      /** @param {string} kind @param {string} name */
      const after = (kind, name) => face[tile.indexOf(name)] ?? kind;
      this.grid = new Grid(
        grid.rows.map((text, y) => [...text].map((kind, x) => after(kind, grid.name([x, y]))).join("")).join("/"),
      );
    }
    this.show();
  }

  show() {
    const { grid } = this;
    board.setTerrain(grid.text);
    fill(
      board.layers.pieces,
      svg("path", { class: "tile-lines", d: lines(grid, 2) }),
      ...grid.cellsOf("TRBYGrbyg").flatMap((cell) => placed(grid, cell, () => [building(grid.terrain(cell))])),
      ...grid.cellsOf("Tx").flatMap((cell) => {
        const area = this.areas.get(cell);
        return area ? placed(grid, cell, () => [badge(area, -33, -33, "area-number")]) : [];
      }),
    );
    board.offer({ lit: new Map(), pick: (cell) => this.paint(cell) });
    const help =
      "Choose a tile, then pick its place on the board. Pick it again to turn it. What you leave out is open sea.";
    const problem = html("p", { class: "problem", role: "alert" });
    const start = () =>
      attempt(
        () => this.start(),
        (message) => fill(problem, message),
      );
    const buttons = row(
      button("Start the game", start, { class: "primary" }),
      button("Cancel", () => attempt(returnToGame)),
    );
    ask(
      "tiles",
      ["Copy the board from your table"],
      note(help),
      this.palette(),
      ...this.areaBrushes(),
      this.asText(problem),
      problem,
      buttons,
    );
  }

  /** @param {string | number} brush @param {import("../dom.js").Child[]} label */
  brushButton(brush, label) {
    const choose = () => {
      this.brush = brush;
      this.show();
    };
    return button(label, choose, { "aria-pressed": String(brush === this.brush), "data-brush": brush });
  }

  palette() {
    const laid = this.grid.cells.filter((cell) => this.grid.tile(cell)[0] === cell).map((cell) => this.faceAt(cell));
    const buttons = this.stock.map(([face, perBox]) => {
      const used = laid.filter((other) => turns(face).includes(other)).length;
      const tally = face !== OPEN_SEA && html("small", {}, `${used} of ${perBox * this.boxes}`);
      return this.brushButton(face, [thumbnail(face), tileName(face), tally]);
    });
    return html("div", { class: "palette" }, ...buttons);
  }

  areaBrushes() {
    if (this.game.game !== "conquest") return [];
    const numbers = Array.from({ length: this.boxes === 1 ? 3 : 9 }, (_, i) => i + 1);
    const help =
      "Last, choose an area and pick its temples and skulls; a second pick takes the number off. If you number none, they are grouped for you.";
    return [note(help), row(...numbers.map((area) => this.brushButton(area, [`Area ${area}`])))];
  }

  /** @param {HTMLElement} problem */
  asText(problem) {
    const change = () => {
      const rows = text.value.trim().split(/[\s/]+/);
      const { side } = this.grid;
      if (rows.length !== side || rows.some((line) => line.length !== side || /[^.~xJTRBYGrbyg]/.test(line))) {
        return void fill(
          problem,
          `The board must be ${side} rows of ${side} cells, each one of . ~ x J T R B Y G r b y g.`,
        );
      }
      this.grid = new Grid(rows.join("/"));
      const points = this.grid.cellsOf("Tx");
      this.areas = new Map([...this.areas].filter(([cell]) => points.includes(cell)));
      this.show();
    };
    const text = html(
      "textarea",
      { rows: 12, spellcheck: "false", "aria-label": "The board as text" },
      this.grid.rows.join("\n"),
    );
    return html("details", {}, html("summary", {}, "The board as text"), text, row(button("Use this text", change)));
  }

  async start() {
    const points = this.grid.cellsOf("Tx");
    const unnumbered = points.filter((cell) => !this.areas.has(cell));
    if (this.areas.size > 0 && unnumbered.length > 0) {
      throw new Refusal(`These still need an area: ${unnumbered.join(", ")}.`);
    }
    const areas = points.map((cell) => this.areas.get(cell) ?? "").join("");
    await enterGame(await call("new", { ...this.game, board: this.grid.text, areas }));
  }
}

/** @param {NewGame} game @param {Settings} settings */
export function enterTiles(game, settings) {
  takeOver();
  clear();
  new TileEditor(game, settings).show();
}
