// The site's back end. Each step reads the games, lets the table act, and stores its changes. Only then is it shown.

import { language, say } from "../../page/language.js";
import { components, movetime } from "./options.js";
import { WorkerFailure } from "./python.js";
import { StorageFault, Store } from "./store.js";
import { table } from "./table-worker.js";
import { Thinker } from "./thinker.js";

/** @import { Hello, Push, Reply } from "../../page/wire.js" */
/** @import { Action, Fault, Options, Outcome } from "./steps.js" */
/** @typedef {{file?: Blob, options?: Partial<Options>}} Extras */

/** @type {Action} */
const LOOK = { kind: "look", number: 0 };

export class BackEnd extends EventTarget {
  #thinker = new Thinker(
    (action) => this.#enqueue(action),
    () => this.dispatchEvent(new Event("started")),
  );
  // A hidden tab catches up when it is shown again.
  #store = new Store(() => document.hidden || this.#enqueue(LOOK));
  /** @type {Map<number, (reply: Reply) => void>} */
  #callers = new Map();
  /** @type {Map<number, {hear: (push: Push) => void, lost: () => void}>} */
  #followers = new Map();
  #queue = Promise.resolve();
  #count = 0;
  #timer = 0;
  /** Why the last changes were not stored, until the table has heard it. @type {Fault | null} */
  #fault = null;

  /** @param {string} name @param {object | Blob} body @param {Partial<Options>} [options] @returns {Promise<Reply>} */
  call(name, body, options) {
    const [number, file] = [++this.#count, body instanceof Blob ? body : undefined];
    return new Promise((resolve) => {
      // It waits for an answer only from its own turn on, so that an earlier step's failure does not refuse it.
      this.#queue = this.#queue.then(() => void this.#callers.set(number, resolve));
      this.#enqueue({ kind: "call", number, name, body: JSON.stringify(body) }, { file, options });
    });
  }

  /** @param {Hello} hello @param {(push: Push) => void} hear @param {() => void} lost */
  follow(hello, hear, lost) {
    const number = ++this.#count;
    this.#followers.set(number, { hear, lost });
    this.#enqueue({ kind: "follow", number, hello });
    return {
      close: ({ isLeaving = false }) => {
        this.#followers.delete(number);
        this.#enqueue({ kind: "part", number, is_leaving: isLeaving });
      },
    };
  }

  /** @param {Action} action @param {Extras} [extras] */
  #enqueue(action, extras = {}) {
    this.#queue = this.#queue.then(() => this.#attend(action, extras)).catch(reportError);
  }

  /** @param {Action} action @param {Extras} extras */
  async #attend(action, extras) {
    try {
      await table.start();
    } catch {
      return this.#giveUp(action, say("page-site-not-loaded"));
    }
    try {
      await this.#store.alone(() => this.#step(action, extras));
    } catch (error) {
      this.#giveUp(
        action,
        say(error instanceof StorageFault ? `page-site-storage-${error.fault}` : "page-site-failed"),
      );
      if (!(error instanceof StorageFault || error instanceof WorkerFailure)) throw error;
    }
  }

  /** @param {Action} action @param {Extras} extras */
  async #step(action, { file, options }) {
    const step = {
      action,
      language: language(),
      movetime: movetime.value,
      components: components.value?.text ?? null,
      ...options,
      rows: await this.#store.read(),
      fault: this.#fault,
    };
    /** @type {Outcome} */
    const outcome = JSON.parse(await table.order({ step: JSON.stringify(step), file }));
    this.#fault = null;
    try {
      await this.#store.write(outcome.changes);
    } catch (error) {
      if (error instanceof StorageFault) return this.#withhold(action, outcome, error.fault);
      throw error;
    }
    if (Object.keys(outcome.changes).length > 0) this.dispatchEvent(new Event("stored"));
    this.#show(outcome);
  }

  /** @param {Outcome} outcome */
  #show({ replies, pushes, job, wait }) {
    this.#thinker.workOn(job);
    clearTimeout(this.#timer);
    if (wait !== null) this.#timer = setTimeout(() => this.#enqueue(LOOK), 1000 * wait);
    for (const [number, reply] of Object.entries(replies)) this.#answer(Number(number), reply);
    for (const [number, push] of Object.entries(pushes)) this.#followers.get(Number(number))?.hear(push);
  }

  /** The next step takes the table back to what is stored. @param {Action} action @param {Outcome} outcome @param {Fault} fault */
  #withhold(action, { replies, pushes }, fault) {
    this.#fault = fault;
    this.#enqueue(LOOK);
    const why = say(`page-site-storage-${fault}`);
    for (const number of Object.keys(replies)) this.#refuse(Number(number), why);
    if (action.kind === "follow") this.#refuse(action.number, why);
    for (const [number, push] of Object.entries(pushes)) if (push.farewell) this.#followers.get(Number(number))?.lost();
  }

  /** The step was not taken. Whoever follows a game connects again, and so sets it going. @param {Action} action @param {string} why */
  #giveUp(action, why) {
    this.#store.forget();
    this.#thinker.workOn(null);
    if (action.kind === "follow") this.#refuse(action.number, why);
    for (const number of [...this.#callers.keys()]) this.#refuse(number, why);
    if (action.kind !== "part") for (const { lost } of [...this.#followers.values()]) lost();
  }

  /** @param {number} number Of a call or a connection. @param {string} why */
  #refuse(number, why) {
    this.#answer(number, { error: why });
    this.#followers.get(number)?.hear({ farewell: why, notices: [] });
  }

  /** @param {number} number @param {Reply} reply */
  #answer(number, reply) {
    this.#callers.get(number)?.(reply);
    this.#callers.delete(number);
  }
}
