// The connection on which the server pushes a game's views. It comes back by itself after sleep or a lost network.

import { ownKey } from "./api.js";
import { notify, standingRemark } from "./notices.js";
import { capital } from "./words.js";

/** @import { Push, View } from "./types.js" */

/** The server sends something at least every ten seconds. */
const SILENCE_MILLISECONDS = 25000;
const FIRST_RETRY_MILLISECONDS = 250;
const LAST_RETRY_MILLISECONDS = 3000;
const LEFT_ON_PURPOSE = 4000;

export class Live {
  /** @type {WebSocket | undefined} */
  #socket;
  #timer = 0;
  #hasShown = false;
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
    this.#connect();
  }

  close() {
    this.#listening.abort();
    this.#drop(LEFT_ON_PURPOSE);
    this.#removeRemark?.();
  }

  /** @param {number} [code] */
  #drop(code) {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close(code);
  }

  #connect() {
    this.#drop();
    const socket = new WebSocket(`ws://${location.host}/live`);
    let isFirst = true;
    this.#socket = socket;
    this.#expectNews();
    socket.onopen = () =>
      socket.send(JSON.stringify({ offered: ownKey(), key: this.key, is_returning: this.#hasShown }));
    socket.onclose = () => this.#lost();
    socket.onmessage = ({ data }) => {
      const { view, notices, farewell } = /** @type {Push} */ (JSON.parse(data));
      if (farewell) {
        this.close();
        return this.listener.farewell(`${capital(farewell)}.`);
      }
      this.#expectNews();
      this.#retry = FIRST_RETRY_MILLISECONDS;
      this.#removeRemark?.();
      this.#removeRemark = null;
      for (const notice of notices) notify(notice);
      if (!view) return;
      this.key = view.key;
      this.#hasShown = true;
      this.listener.view(view, isFirst);
      isFirst = false;
    };
  }

  #expectNews() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lost(), SILENCE_MILLISECONDS);
  }

  #lost() {
    this.#drop();
    this.#removeRemark ??= standingRemark("Reconnecting… The game is saved.");
    this.#timer = setTimeout(() => this.#connect(), this.#retry);
    this.#retry = Math.min(LAST_RETRY_MILLISECONDS, 2 * this.#retry);
  }
}
