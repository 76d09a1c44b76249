// Entering the board of a real table, tile by tile.

import { attempt, call, Refusal } from "../api.js";
import { Grid, middle } from "../board/grid.js";
import { badge, city, placed, port, temple } from "../board/sprites.js";
import { lines } from "../board/terrain.js";
import { closeDialog, confirmed, openDialog, problemLine } from "../dialogs.js";
import { art, button, command, fill, html, icon, note, row, svg } from "../dom.js";
import { say } from "../language.js";
import { remembered } from "../memory.js";
import { colourOf } from "../names.js";
import { ask, board, enterScreen } from "../page.js";
import { enterGame, returnToGame } from "../play/game.js";

/** @import { NewGame, Settings } from "../types.js" */

/**
 * @typedef {object} Draft
 * @property {string} game
 * @property {string} board
 * @property {[string, number][]} areas The area of each temple and skull, where the player has given one.
 * @property {NewGame} [starts] The game to start on it,
 * @property {{key: string, revision: string}} [mends] or the one whose board it replaces.
 */

const draft = remembered("tiles", /** @type {Draft | null} */ (null));
const OPEN_SEA = "../..";

/** A tile's face, "north/south", after a quarter turn clockwise. @param {string} face */
const turned = ([nw, ne, , sw, se]) => `${sw}${nw}/${se}${ne}`;

/** @param {string} face */
const turns = (face) => [face, turned(face), turned(turned(face)), turned(turned(turned(face)))];

/** @param {string} face */
function tileName(face) {
  const [seat] = face.match(/[rbyg]/) ?? [];
  if (seat) return say("page-tile-city", { colour: colourOf(seat) });
  const special = Object.entries({ T: "temple", x: "skull", "~": "eddy" }).find(([mark]) => face.includes(mark));
  const kind = special?.[1] ?? (face === OPEN_SEA ? "sea" : "jungle");
  return say(`page-tile-${kind}`, { count: face.split("J").length - 1 });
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
  /** A tile's face, or the number of an area. @type {string | number} */
  brush;
  tools = html("div", { class: "tools" });
  /** It stands with the buttons, which are always in view, until the board is changed. */
  refusal = problemLine();

  /** @param {Draft} start @param {Settings} settings */
  constructor(start, settings) {
    this.purpose = start;
    this.grid = new Grid(start.board);
    this.areas = new Map(start.areas);
    this.boxes = (this.grid.side / 12) ** 2;
    this.stock = Object.entries(settings.tiles);
    this.brush = this.stock[0][0];
    enterScreen({ tiles: "draft" }, () => this.open());
    this.open();
  }

  open() {
    const { mends } = this.purpose;
    const { problem, run } = this.refusal;
    ask(
      "tiles",
      [say(mends ? "page-tiles-mend" : "page-tiles-copy")],
      [note(say("page-tiles-help")), this.tools],
      [
        problem,
        command(mends ? "page-tiles-go-on" : "page-tiles-start", () => run(() => this.finish()), {
          class: "primary",
        }),
        command("page-tiles-as-text", () => this.editAsText()),
        command("page-tiles-cancel", () => attempt(async () => (mends ? enterGame(mends.key) : returnToGame()))),
      ],
    );
    this.show();
    board.offer({ lit: new Map(), pick: (cell) => this.paint(cell) });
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
    fill(this.refusal.problem);
    board.setTerrain(grid.text);
    fill(
      board.layers.sketch,
      svg("path", { class: "tile-lines", d: lines(grid, 2) }),
      ...grid.cellsOf("TRBYGrbyg").flatMap((cell) => placed(grid, cell, () => [building(grid.terrain(cell))])),
      ...grid.cellsOf("Tx").flatMap((cell) => {
        const area = this.areas.get(cell);
        return area ? placed(grid, cell, () => [badge(area, -33, -33, "area-number")]) : [];
      }),
    );
    draft.value = { ...this.purpose, board: grid.text, areas: [...this.areas] };
    const focused = this.tools.querySelector(":focus")?.getAttribute("data-brush");
    fill(this.tools, this.palette(), ...this.areaBrushes());
    for (const each of this.tools.querySelectorAll("button")) if (each.dataset.brush === focused) each.focus();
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
      const tally =
        face !== OPEN_SEA && html("small", {}, say("page-tiles-used", { count: used, total: perBox * this.boxes }));
      return this.brushButton(face, [thumbnail(face), tileName(face), tally]);
    });
    return html("div", { class: "palette" }, ...buttons);
  }

  areaBrushes() {
    if (this.purpose.game !== "conquest") return [];
    const numbers = Array.from({ length: this.boxes === 1 ? 3 : 9 }, (_, i) => i + 1);
    const help = say("page-tiles-areas-help");
    return [note(help), row(...numbers.map((area) => this.brushButton(area, [say("page-tiles-area", { area })])))];
  }

  editAsText() {
    const { problem, run } = problemLine();
    const change = async () => {
      const rows = text.value.trim().split(/[\s/]+/);
      const { side } = this.grid;
      if (rows.length !== side || rows.some((line) => line.length !== side || /[^.~xJTRBYGrbyg]/.test(line))) {
        throw new Refusal(say("page-tiles-bad-text", { side, marks: ". ~ x J T R B Y G r b y g" }));
      }
      this.grid = new Grid(rows.join("/"));
      const points = this.grid.cellsOf("Tx");
      this.areas = new Map([...this.areas].filter(([cell]) => points.includes(cell)));
      closeDialog();
      this.show();
    };
    const text = html(
      "textarea",
      { rows: 12, spellcheck: "false", "aria-label": say("page-tiles-rows") },
      this.grid.rows.join("\n"),
    );
    openDialog(
      say("page-tiles-text"),
      [text],
      [problem, command("page-tiles-use-text", () => run(change), { class: "primary" })],
    );
  }

  async finish() {
    const points = this.grid.cellsOf("Tx");
    const unnumbered = points.filter((cell) => !this.areas.has(cell));
    if (this.areas.size > 0 && unnumbered.length > 0) {
      throw new Refusal(say("page-tiles-need-area", { cells: unnumbered }));
    }
    const drawn = { board: this.grid.text, areas: points.map((cell) => this.areas.get(cell) ?? "").join("") };
    const { starts, mends } = this.purpose;
    if (mends && !(await mend({ ...mends, ...drawn }))) return;
    const { key } = mends ?? (await call("new", { ...starts, ...drawn }));
    draft.value = null;
    enterGame(key, { isNew: !mends });
  }
}

/** @param {object} request @returns {Promise<boolean>} Whether the board was changed. */
async function mend(request) {
  const lost = await call("mend", request);
  if (!lost) return true;
  const loss = say("page-mend-loss", lost);
  if (!(await confirmed([say("page-mend-question")], loss, say("page-mend-yes"), say("page-no")))) return false;
  return (await call("mend", { ...request, dropping: lost.count })) === null;
}

/** A board of this size that was left half copied is taken up again. @param {NewGame} starts @param {Settings} settings */
export function enterTiles(starts, settings) {
  const side = 12 * Math.sqrt(Number(starts.boxes || 1));
  const blank = { board: Array(side).fill(".".repeat(side)).join("/"), areas: [] };
  const left = draft.value?.starts && draft.value.board.length === blank.board.length ? draft.value : blank;
  const areas = starts.game === "conquest" ? left.areas : [];
  new TileEditor({ game: starts.game, board: left.board, areas, starts }, settings);
}

/** @param {import("../types.js").View} view @param {Settings} settings */
export function mendTiles({ key, revision, state }, settings) {
  const points = state.game === "conquest" ? new Grid(state.board).cellsOf("Tx") : [];
  /** @type {[string, number][]} */
  const areas = points.map((cell, i) => [cell, Number(state.game === "conquest" && state.areas[i])]);
  new TileEditor({ game: state.game, board: state.board, areas, mends: { key, revision } }, settings);
}

/** After a reload. Says whether there was a board to go back to. @param {Settings} settings */
export const resumeTiles = (settings) => Boolean(draft.value && new TileEditor(draft.value, settings));
