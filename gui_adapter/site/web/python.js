// The page's end of a worker. It carries out one order at a time, and is started anew after a failure.

import { trusted } from "./trusted.js";

export class WorkerFailure extends Error {}

/** What the first worker has compiled, which spares the second the time and the memory. @type {unknown} */
let modules;

export class Python {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown> | undefined} */
  #started;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /** Resolves once it can take orders. @param {(share: number) => void} [loading] */
  start(loading) {
    this.#started ??= this.order({ modules }, loading);
    return this.#started;
  }

  /** @param {object} order @param {(share: number) => void} [progress] @returns {Promise<string>} */
  order(order, progress = () => {}) {
    const done = this.#last.then(() => this.#send(order, progress));
    this.#last = done.catch(() => {});
    return done;
  }

  /** @param {object} order @param {(share: number) => void} progress @returns {Promise<string>} */
  #send(order, progress) {
    return new Promise((resolve, reject) => {
      const fail = (/** @type {string} */ why) => {
        this.#worker?.terminate();
        this.#worker = this.#started = undefined;
        console.error(why);
        reject(new WorkerFailure(why));
      };
      this.#worker ??= new Worker(trusted(new URL("worker.js", import.meta.url)), { type: "module" });
      this.#worker.onerror = (event) => fail(event.message ?? "the worker could not be loaded");
      this.#worker.onmessage = ({ data }) => {
        if ("failure" in data) fail(data.failure);
        else if ("modules" in data) modules = data.modules;
        else if ("progress" in data) progress(data.progress);
        else resolve(data.result);
      };
      this.#worker.postMessage(order);
    });
  }
}
