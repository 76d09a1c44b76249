// Acts out the records of the log. The position is a copy of the last position, nudged along until the next one is drawn.

import { art, html, icon, svg } from "../dom.js";
import { say } from "../language.js";
import { emblem } from "../names.js";
import { sound } from "../sounds.js";
import { tally } from "./conquest.js";
import { die } from "./dice.js";
import { announce, burst, digest, float, hasten, isShown, isStill, move, slide } from "./effects.js";
import { TIMES } from "./pacing.js";
import { stack } from "./sprites.js";
import { treasurePieces } from "./treasure.js";

/** @import { Board } from "./board.js" */
/** @import { Beat } from "./pacing.js" */
/** @import { ConquestState, LogRecord, Sites, State, TreasureState } from "../types.js" */

/**
 * @template {State} [Position=State]
 * @typedef {{board: Board, position: Position, sites: Sites, skull: number, current: () => boolean}} Stage
 */
/** @template {State} Position @typedef {Record<string, (stage: Stage<Position>, record: LogRecord) => unknown>} Acts */

/** @type {Record<string, Parameters<typeof sound>[0]>} */
const SOUND_OF = {
  route: "wave",
  roll: "dice",
  die: "dice",
  fire: "cannon",
  shot: "cannon",
  meeting: "swords",
  melee: "swords",
  beaten: "blow",
  loss: "blow",
  token: "treasure",
  dig: "treasure",
  eldorado: "treasure",
  capture: "coin",
  bounty: "coin",
  bribe: "coin",
  buy_card: "coin",
};

/** @param {Stage} stage @param {Beat[]} beats @param {(beat: Beat) => unknown} onBeat Hears of each as it begins. */
export async function actOut(stage, beats, onBeat) {
  for (const beat of beats) {
    onBeat(beat);
    if (beat.digest && !isStill()) {
      hasten(beat.digest.haste);
      await digest(stage.board, beat.digest.records);
    }
    if (!stage.current()) break;
    hasten(beat.haste);
    if (!isStill()) await animate(stage, beat.record);
    if (!stage.current()) break;
  }
  hasten(1);
}

/** @param {Stage} stage @param {LogRecord} record */
async function animate(stage, record) {
  const { position } = stage;
  if (isShown() && record.type in SOUND_OF && !record.ranged) sound(SOUND_OF[record.type]);
  if (record.type in COMMON) await COMMON[record.type](stage, record);
  else if (position.game === "treasure") await TREASURE[record.type]?.({ ...stage, position }, record);
  else await CONQUEST[record.type]?.({ ...stage, position }, record);
  if (stage.current() && isShown()) stage.board.draw(position, stage.sites);
}

/** @param {number} face @param {number} skull */
function thrown(face, skull) {
  const picture = die(face, skull);
  move(picture, [{ transform: "translateY(-40px) rotate(-450deg) scale(.5)" }, { transform: "none" }], 450);
  return picture;
}

/** @param {string} picture */
const banner =
  (picture) =>
  (/** @type {Stage} */ { board }, /** @type {LogRecord} */ { text }) =>
    announce(board, 2000, icon(picture, "large"), html("p", {}, text));

/** @type {Acts<State>} */
const COMMON = {
  spin({ board }, { colour, text }) {
    const needle = svg("g", {}, art("needle", 74));
    const marks = [..."rbyg"].map((seat, i) => {
      const [x, y] = [Math.sin((i * Math.PI) / 2), -Math.cos((i * Math.PI) / 2)];
      return art(`emblem-${seat}`, 15, x * 42, y * 42, `seat-${seat}`);
    });
    move(needle, [{ transform: "none" }, { transform: `rotate(${720 + 90 * "rbyg".indexOf(colour)}deg)` }], 700);
    return announce(
      board,
      TIMES.spin,
      icon(svg("g", {}, art("compass", 68), ...marks, needle), "large"),
      html("p", {}, text),
    );
  },
  roll({ board, skull }, record) {
    const sides = ["attacker", "defender"].map((side) => {
      const [face, bonus] = [record[`${side}_face`], record[`${side}_bonus`]];
      return html(
        "div",
        {},
        thrown(face, skull),
        html("b", {}, `${face} + ${bonus} = ${face + bonus}`),
        say(`page-side-${side}`),
      );
    });
    return announce(board, TIMES.roll, html("div", { class: "contest" }, ...sides), html("p", {}, record.text));
  },
  die: ({ board, skull }, { face, text }) => announce(board, 1400, thrown(face, skull), html("p", {}, text)),
  level: banner("pirate"),
  lull: banner("map"),
};

/** @param {TreasureState} position @param {string} piece A piece, or a seat for its crew. */
function whereIs(position, piece) {
  if (piece === "galleon") return position.galleon.at;
  if (piece.startsWith("pirate")) return pirateOf(position, piece).at;
  return position.players[piece[0]][piece.endsWith("ship") ? "ship" : "crew"];
}

/** @param {TreasureState} position @param {string | number} pirate Its name or its number. */
const pirateOf = (position, pirate) => position.pirates[Number(String(pirate).slice(-1)) - 1];

/** @param {TreasureState} position @param {string} piece @param {string | null} cell @param {string} step */
function put(position, piece, cell, step = "sail") {
  if (piece === "galleon") position.galleon.at = cell;
  else if (piece.startsWith("pirate")) pirateOf(position, piece).at = cell;
  else if (cell) {
    if (step === "sail") position.players[piece[0]].ship = cell;
    if (piece.endsWith("crew")) position.players[piece[0]].crew = cell;
  }
}

/** @param {Stage<TreasureState>} stage @param {string} piece @param {string} words */
function shout({ board, position }, piece, words) {
  const cell = whereIs(position, piece);
  return cell && float(board, cell, words);
}

/** @param {Stage<TreasureState>} stage @param {string} piece @param {string} picture */
function strike({ board, position }, piece, picture) {
  const cell = whereIs(position, piece);
  return cell && burst(board, cell, picture);
}

/** @type {Acts<TreasureState>} */
const TREASURE = {
  async route({ board, position, sites, current }, { piece, cells, steps, coins }) {
    for (const [i, step] of steps.entries()) {
      const [from, to] = cells.slice(i);
      const id = step === "sail" ? piece.replace("crew", "ship") : piece;
      const find = () => treasurePieces(position).find((other) => other.id === id);
      const before = find();
      put(position, piece, to, step);
      if (piece === "galleon") position.coins.push(from);
      else position.coins = position.coins.filter((coin) => coin !== from || !coins.includes(coin));
      const sprite = find() ?? before;
      if (!current() || !sprite) return;
      board.draw(position, sites, id);
      await slide(board, sprite.draw, from, to);
    }
    if (piece !== "galleon") position.coins = position.coins.filter((coin) => !coins.includes(coin));
  },
  galleon_placed: ({ position }, { cell }) => put(position, "galleon", cell),
  sent_home: ({ position }, { piece, cell }) => put(position, piece, cell),
  sunk: ({ position }, { piece }) => put(position, piece, null),
  eldorado: banner("eldorado"),
  meeting: (stage, { defender, ranged }) => ranged || strike(stage, defender, "melee"),
  fire: (stage, { piece }) => shout(stage, piece, say("page-shout-fire")),
  beaten: (stage, { loser }) => strike(stage, loser, "blast"),
  bribe: (stage, { seat, gold }) => shout(stage, seat, say("page-shout-paid", { gold })),
  bounty: (stage, { seat, gold }) => shout(stage, seat, say("page-shout-gained", { gold })),
  loot: (stage, { winner }) => shout(stage, winner, say("page-shout-loot")),
  token: ({ board }, { cell }) => burst(board, cell, "token"),
  dig: ({ board }, { cell }) => burst(board, cell, "map"),
  chase(stage, { pirate, seat }) {
    pirateOf(stage.position, pirate).chasing = seat;
    return shout(stage, `pirate${String(pirate).slice(-1)}`, say("page-shout-chase"));
  },
};

/** @param {Record<string, string>} units @param {string} cell @param {number} ships @param {number} crews */
function add(units, cell, ships, crews) {
  const there = tally(units[cell] ?? "");
  units[cell] = "s".repeat(there.ships + ships) + "c".repeat(there.crews + crews);
  if (!units[cell]) delete units[cell];
}

/** @type {Acts<ConquestState>} */
const CONQUEST = {
  async step({ board, position }, { seat, from, to, ships, crews }) {
    add(position.players[seat].units, from, -ships, -crews);
    if (isShown()) board.draw(position);
    await slide(board, () => stack(seat, ships, crews), from, to);
    add(position.players[seat].units, to, ships, crews);
  },
  turn: ({ board }, { seat, text }) => announce(board, TIMES.turn, html("p", {}, emblem(seat), text)),
  buy_crew({ board, position }, { seat, cell }) {
    add(position.players[seat].units, cell, 0, 1);
    return float(board, cell, say("page-shout-crew"));
  },
  buy_ship({ board, position }, { seat, cell }) {
    add(position.players[seat].units, cell, 1, 0);
    return float(board, cell, say("page-shout-ship"));
  },
  shot: ({ board }, { from, to }) => slide(board, () => art("cannonball", 30), from, to, TIMES.shot),
  melee: ({ board }, { cell }) => burst(board, cell, "melee"),
  loss({ board, position }, { seat, cell, lost }) {
    const player = position.players[seat];
    if (lost === "point") player.points = player.points.filter((point) => point !== cell);
    else add(player.units, cell, lost === "ship" ? -1 : 0, lost === "crew" ? -1 : 0);
    return burst(board, cell);
  },
  capture({ board, position }, { seat, cell }) {
    for (const player of Object.values(position.players)) player.points = player.points.filter((held) => held !== cell);
    position.players[seat].points.push(cell);
    return float(board, cell, say("page-shout-captured"));
  },
};
