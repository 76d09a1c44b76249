// The games in the browser's database. A mark changes with every write, so a tab knows whether its copy is current.

/** @import { Fault, Row } from "./steps.js" */

const DATABASE = "shipadventure";
/** A phone can freeze a tab that holds the lock. The mark keeps the games whole without it. */
const LOCK_MILLISECONDS = 3000;

export class StorageFault extends Error {
  /** @param {Fault} fault @param {unknown} [cause] */
  constructor(fault, cause) {
    super(fault, { cause });
    this.fault = fault;
  }
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Store {
  /** @type {IDBDatabase | undefined} */
  #database;
  /** As this tab last read or wrote it. With none, every read gives all the games. @type {string | undefined | null} */
  #mark = null;
  #otherTabs = new BroadcastChannel(DATABASE);

  /** @param {() => void} changed Hears that another tab has stored something. */
  constructor(changed) {
    this.#otherTabs.onmessage = changed;
  }

  /** Runs a task while no other tab runs one. @param {() => Promise<void>} task */
  async alone(task) {
    let hasBegun = false;
    const begin = () => {
      hasBegun = true;
      return task();
    };
    try {
      await navigator.locks.request(DATABASE, { signal: AbortSignal.timeout(LOCK_MILLISECONDS) }, begin);
    } catch (error) {
      if (hasBegun) throw error;
      await task(); // also on a site without https, which has no locks
    }
  }

  /** Makes the next `read` give every game. */
  forget() {
    this.#mark = null;
  }

  /** Every game, or null if nothing has changed since this tab's last read or write. */
  async read() {
    /** @returns {Promise<Record<string, Row> | null>} */
    const attempt = async () => {
      const transaction = await this.#begin("readonly");
      const mark = await resultOf(transaction.objectStore("marks").get("games"));
      if (mark && mark === this.#mark) return null;
      const games = transaction.objectStore("games");
      const [keys, rows] = await Promise.all([resultOf(games.getAllKeys()), resultOf(games.getAll())]);
      this.#mark = mark;
      return Object.fromEntries(keys.map((key, i) => [key, rows[i]]));
    };
    // Safari drops a connection while a phone sleeps.
    return this.#guarded(attempt).catch(() => this.#guarded(attempt));
  }

  /** All of them or none, and only on top of what was last read. @param {Record<string, Row | null>} changes */
  async write(changes) {
    if (Object.keys(changes).length === 0) return;
    const expected = this.#mark;
    // A full store takes nothing new, not even a mark, and deleting a game must still work.
    const mark = Object.values(changes).some(Boolean) ? crypto.getRandomValues(new Uint32Array(4)).join() : undefined;
    this.forget();
    await this.#guarded(async () => {
      const transaction = await this.#begin("readwrite");
      const [games, marks] = [transaction.objectStore("games"), transaction.objectStore("marks")];
      if ((await resultOf(marks.get("games"))) !== expected) throw new StorageFault("overtaken");
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
        try {
          for (const [key, row] of Object.entries(changes)) row ? games.put(row, key) : games.delete(key);
          mark ? marks.put(mark, "games") : marks.delete("games");
        } catch (error) {
          reject(error);
          transaction.abort();
        }
      });
    });
    this.#mark = mark;
    this.#otherTabs.postMessage(null);
  }

  /** @param {IDBTransactionMode} mode */
  async #begin(mode) {
    if (!this.#database) {
      const request = indexedDB.open(DATABASE, 1);
      request.onupgradeneeded = () => ["games", "marks"].map((name) => request.result.createObjectStore(name));
      this.#database = await resultOf(request);
      this.#database.onversionchange = () => this.#disconnect();
    }
    return this.#database.transaction(["games", "marks"], mode, { durability: "strict" });
  }

  #disconnect() {
    this.#database?.close();
    this.#database = undefined;
  }

  /** @template T @param {() => Promise<T>} task */
  async #guarded(task) {
    try {
      return await task();
    } catch (error) {
      if (error instanceof StorageFault) throw error;
      this.#disconnect();
      throw new StorageFault(error instanceof Error && error.name === "QuotaExceededError" ? "full" : "refused", error);
    }
  }
}
