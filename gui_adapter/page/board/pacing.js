// How much time each record of the log gets. What concerns the people at the screen is shown, and the rest summed up.

import { ONE_BOX } from "./grid.js";

/** @import { Grid } from "./grid.js" */
/** @import { ConquestState, LogEntry, LogRecord, State } from "../types.js" */

/** Milliseconds at the steady pace. */
export const TIMES = { slide: 210, shot: 380, burst: 520, float: 750, roll: 1900, turn: 650, spin: 1250, digest: 600 };

/** @type {Record<string, number>} */
const OF_CONQUEST = {
  step: TIMES.slide,
  shot: TIMES.shot,
  melee: TIMES.burst,
  loss: TIMES.burst,
  capture: TIMES.float,
  buy_crew: TIMES.float,
  buy_ship: TIMES.float,
  roll: TIMES.roll,
  turn: TIMES.turn,
};
/** The most that another seat's turn of Conquest takes to watch. */
const TURN_MILLISECONDS = { oneBox: 6000, large: 1600 };
/** A turn can arrive in several parts. Any but the last leaves some of its time to the next. */
const SHARE_OF_A_PART = 0.6;
/** The compass and a person's own turn take this share of their time on a large board. */
const BRISK = 0.6;
/** A step that ends this near to a unit or a point concerns its owner. */
const NEAR = 2;
const ENDS_A_TURN = ["turn", "income", "end"];

/**
 * @typedef {object} Beat
 * @property {LogEntry} entry
 * @property {LogRecord} record
 * @property {number} haste The share of its usual time. With 0 it is not shown.
 * @property {{records: LogRecord[], haste: number}} [digest] To show all at once, before the record.
 */

export class Pacing {
  /** Of the present turn's time. */
  #left = TURN_MILLISECONDS.large;
  /** The seats of the fight that is under way. @type {string[]} */
  #sides = [];

  /**
   * @param {string} [viewers] The people at the screen. A review has none, not even "", and is shown in full.
   * @param {boolean} isUnhurried What is shown takes its whole time.
   */
  constructor(viewers = undefined, isUnhurried = false) {
    this.isInFull = viewers === undefined;
    this.viewers = viewers ?? "";
    this.isUnhurried = isUnhurried;
  }

  /** @param {LogEntry[]} entries @param {State} state Before them. @param {Grid} grid @returns {Beat[]} */
  beats(entries, state, grid) {
    const beats = entries.flatMap((entry) => entry.records.map((record) => ({ entry, record, haste: 1 })));
    const isLarge = grid.side > ONE_BOX;
    if (state.game !== "conquest" || this.isInFull || !(isLarge || this.viewers)) return beats;
    let [seat, first] = [state.pending?.seat ?? state.turn ?? "", 0];
    for (let place = 0; place <= beats.length; place++) {
      const record = beats[place]?.record;
      if (record && !ENDS_A_TURN.includes(record.type)) continue;
      this.#time(beats.slice(first, place), seat, state, grid, beats[place]);
      [seat, first] = [record?.type === "turn" ? record.seat : "", place];
      if (record?.type === "turn") this.#left = TURN_MILLISECONDS[isLarge ? "large" : "oneBox"];
    }
    return beats;
  }

  /**
   * @param {Beat[]} beats Of one seat's turn, or of what lies between two rounds.
   * @param {string} seat
   * @param {ConquestState} state
   * @param {Grid} grid
   * @param {Beat} [next] The first after that turn, if it is over.
   */
  #time(beats, seat, state, grid, next) {
    const isLarge = grid.side > ONE_BOX;
    const isAnothers = seat in state.players && !this.viewers.includes(seat);
    const [shown, unshown] = /** @type {Beat[][]} */ ([[], []]);
    let isAnswered = false;
    for (const beat of beats) {
      const { record, entry } = beat;
      if (record.enemy) [this.#sides, isAnswered] = [[record.seat, record.enemy], false];
      if (record.type === "answer") isAnswered = this.viewers.includes(entry.seat);
      // Whoever has just chosen to fire back waits for the dice.
      if (!isAnothers || (isAnswered && record.type === "roll")) beat.haste = isLarge ? BRISK : 1;
      else if (record.type in OF_CONQUEST) (this.#isShown(record, state, grid) ? shown : unshown).push(beat);
    }
    const records = unshown.map(({ record }) => record).filter((record) => record.to ?? record.cell);
    const usual = shown.reduce((sum, { record }) => sum + OF_CONQUEST[record.type], records.length ? TIMES.digest : 0);
    const haste = this.isUnhurried ? 1 : Math.min(1, (this.#left * (next ? 1 : SHARE_OF_A_PART)) / (usual || 1));
    this.#left -= usual * haste;
    for (const beat of unshown) beat.haste = 0;
    for (const beat of shown) beat.haste = haste;
    if (records.length) beats[0].digest = { records, haste };
  }

  /** Of another seat's turn. @param {LogRecord} record @param {ConquestState} state @param {Grid} grid */
  #isShown(record, state, grid) {
    const isOurFight = this.#sides.some((seat) => this.viewers.includes(seat));
    if (record.type === "roll") return isOurFight && (this.isUnhurried || grid.side === ONE_BOX);
    if (grid.side === ONE_BOX) return true;
    if (record.type === "turn") return this.isUnhurried;
    if (!this.viewers) return true;
    if (["shot", "melee", "loss"].includes(record.type)) return isOurFight;
    const cell = record.to ?? record.cell;
    return [...this.viewers].some((seat) =>
      [...state.players[seat].points, ...Object.keys(state.players[seat].units)].some((own) =>
        grid.offset(cell, own).every((cells) => Math.abs(cells) <= NEAR),
      ),
    );
  }
}
