// The connection on which a game's views are pushed. It comes back by itself after sleep or a lost network.

import { language, onLanguageChange, say } from "./language.js";
import { notify, standingRemark } from "./notices.js";
import { connect } from "./transport.js";

/** @import { View } from "./types.js" */
/** @import { Connection, Push } from "./wire.js" */

const FIRST_RETRY_MILLISECONDS = 250;
const LAST_RETRY_MILLISECONDS = 3000;

const reader = new EventTarget();
onLanguageChange(() => reader.dispatchEvent(new Event("language")));

export class Live {
  /** @type {Connection | undefined} */
  #connection;
  #timer = 0;
  #hasShown = false;
  #isFirst = true;
  #retry = FIRST_RETRY_MILLISECONDS;
  #listening = new AbortController();
  /** @type {(() => void) | null} */
  #removeRemark = null;

  /**
   * @param {string} key The game's.
   * @param {{view: (view: View, isFirst: boolean) => void, farewell: (why: string) => void}} listener
   */
  constructor(key, listener) {
    this.key = key;
    this.listener = listener;
    const { signal } = this.#listening;
    // A phone that has slept may hold a socket that is dead and does not know it.
    document.addEventListener("visibilitychange", () => document.hidden || this.#connect(), { signal });
    addEventListener("online", () => this.#connect(), { signal });
    reader.addEventListener("language", () => this.#connect(), { signal });
    this.#connect();
  }

  close() {
    this.#listening.abort();
    this.#drop({ isLeaving: true });
    this.#removeRemark?.();
  }

  #drop({ isLeaving = false } = {}) {
    clearTimeout(this.#timer);
    this.#connection?.close({ isLeaving });
    this.#connection = undefined;
  }

  #connect() {
    this.#drop();
    this.#isFirst = true;
    this.#connection = connect(
      { key: this.key, is_returning: this.#hasShown, language: language() },
      (push) => this.#hear(push),
      () => this.#lost(),
    );
  }

  /** @param {Push} push */
  #hear({ view, notices, farewell }) {
    if (farewell) {
      this.close();
      return this.listener.farewell(say("page-farewell", { why: farewell }));
    }
    this.#retry = FIRST_RETRY_MILLISECONDS;
    this.#removeRemark?.();
    this.#removeRemark = null;
    for (const notice of notices) notify(notice);
    if (!view) return;
    this.key = view.key;
    this.#hasShown = true;
    this.listener.view(view, this.#isFirst);
    this.#isFirst = false;
  }

  #lost() {
    this.#drop();
    this.#removeRemark ??= standingRemark(say("page-reconnecting"));
    this.#timer = setTimeout(() => this.#connect(), this.#retry);
    this.#retry = Math.min(LAST_RETRY_MILLISECONDS, 2 * this.#retry);
  }
}
