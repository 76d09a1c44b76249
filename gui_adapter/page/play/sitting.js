// This screen's place at one game: views come in, are acted out in turn, and the newest asks its question.

import { attempt, call, NoAnswer } from "../api.js";
import { skip } from "../board/effects.js";
import { say } from "../language.js";
import { Live } from "../live.js";
import { introduce } from "../names.js";
import { board, markAnswered, present, takeOver } from "../page.js";
import { showPlayers } from "../panels/players.js";

/** @import { Action, View } from "../types.js" */

/** With more views than this waiting, they are no longer acted out. */
const BACKLOG = 40;
const ANSWER_MILLISECONDS = 10000;
const RESEND_MILLISECONDS = 1000;

/** Views with the same signature ask the same. @param {View} view */
const signature = ({ revision, waiting, back, failure, shared, undo, plea, pace, language }) =>
  JSON.stringify([revision, waiting, back, failure, shared, undo?.mark, plea?.unanswered, pace, language]);

export class Sitting {
  /** @type {View | undefined} */
  newest;
  /** Hears each view as it arrives. @type {Set<(view: View) => void>} */
  watchers = new Set();
  /** @type {View[]} */
  #backlog = [];
  #asked = "";
  #isShowing = false;
  #isOver = false;
  #isHeld = false;

  /**
   * @param {string} key
   * @param {object} screen
   * @param {(view: View) => void} screen.prepare Called before a view is acted out.
   * @param {(view: View, seat: string) => void} screen.actingOut
   * @param {(view: View, current: () => boolean) => void} screen.ask
   * @param {(view: View) => void} screen.update For a view that asks the same as the last, with other news.
   * @param {(why: string) => void} screen.farewell
   */
  constructor(key, screen) {
    this.screen = screen;
    const farewell = (/** @type {string} */ why) => {
      this.leave();
      screen.farewell(why);
    };
    this.live = new Live(key, { view: (view, isFirst) => this.#receive(view, isFirst), farewell });
  }

  /** Shows no view until `goOn`, unless this screen sends something else or becomes public. */
  hold() {
    this.#isHeld = true;
  }

  get isHeld() {
    return this.#isHeld && !this.#isOver;
  }

  goOn() {
    this.#isHeld = false;
    this.askAgain();
  }

  leave() {
    this.#isOver = true;
    this.live.close();
    skip(false);
  }

  /**
   * Sends what the player did, again and again until it is answered: the server counts it once.
   * @param {Action} name
   * @param {object} body
   * @returns {Promise<boolean>} Whether it was done.
   */
  async send(name, body) {
    this.#isHeld = false;
    markAnswered();
    const isUnchanged = takeOver();
    let isDone = false;
    await attempt(async () => {
      this.#receive(await this.#deliver(name, body));
      isDone = true;
    });
    if (isUnchanged()) this.askAgain();
    return isDone;
  }

  askAgain() {
    this.#asked = "";
    if (this.newest && this.#backlog.length === 0) this.#backlog.push(this.newest);
    this.#show();
  }

  /** @param {Action} name @param {object} body @returns {Promise<View>} */
  async #deliver(name, body) {
    for (;;) {
      try {
        return await call(name, { key: this.live.key, ...body }, AbortSignal.timeout(ANSWER_MILLISECONDS));
      } catch (error) {
        if (!(error instanceof NoAnswer) || this.#isOver) throw error;
        await new Promise((resolve) => setTimeout(resolve, RESEND_MILLISECONDS));
      }
    }
  }

  /** @param {View} view */
  #receive(view, isFirst = false) {
    if (this.#isOver || (!isFirst && this.newest && view.serial <= this.newest.serial)) return;
    if (isFirst && view.waiting === "ai") this.#asked = ""; // a restarted server has forgotten that it was asked
    if (view.shared !== this.newest?.shared) this.#isHeld = false;
    this.newest = view;
    this.#backlog.push(view);
    for (const watcher of this.watchers) watcher(view);
    this.#show();
  }

  async #show() {
    if (this.#isShowing || this.#isHeld) return;
    this.#isShowing = true;
    try {
      while (this.#backlog.length > 0 && !this.#isOver) {
        if (this.#backlog.length > BACKLOG) this.#backlog.splice(0, this.#backlog.length - 1);
        await this.#showOne(/** @type {View} */ (this.#backlog.shift()));
      }
    } finally {
      this.#isShowing = false;
    }
  }

  /** @param {View} view */
  async #showOne(view) {
    if (signature(view) === this.#asked) {
      introduce(view);
      showPlayers(view, board.grid);
      return this.screen.update(view);
    }
    this.#asked = "";
    const current = takeOver();
    this.screen.prepare(view);
    let isActing = true;
    board.offer({ lit: new Map(), pick: () => isActing && board.remark(say("page-too-soon")), isHarmless: true });
    await present(view, current, true, (seat) => this.screen.actingOut(view, seat));
    isActing = false;
    if (!current() || this.#backlog.some((later) => signature(later) !== signature(view))) return;
    if (view.waiting !== "ai") skip(false);
    this.#asked = signature(view);
    this.screen.ask(view, current);
  }
}
