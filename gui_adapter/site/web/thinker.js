// Keeps the thinker's worker at the job that the table wants most, and stops it at any other.

import { StopSignal } from "../runtime/stop-signal.js";
import { Python } from "./python.js";

/** @import { Action, Job } from "./steps.js" */

/** With no job, it starts once the table has been at rest for so long, so that the two do not slow each other. */
const REST_MILLISECONDS = 300;

export class Thinker {
  #python = new Python();
  /** @type {{number: number, stop: StopSignal} | undefined} */
  #current;
  #timer = 0;

  /** @param {(action: Action) => void} report @param {() => void} onStarted Called again and again. */
  constructor(report, onStarted) {
    this.report = report;
    this.onStarted = onStarted;
  }

  /** A failure is met again by the next job. */
  #start() {
    return this.#python.start().then(this.onStarted, () => {});
  }

  /** @param {Job | null} job */
  workOn(job) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#start(), REST_MILLISECONDS);
    if (job?.number === this.#current?.number) return;
    this.#current?.stop.set();
    this.#current = undefined;
    if (job) this.#run(job);
  }

  /** @param {Job} job */
  async #run({ number, work }) {
    const stop = new StopSignal();
    this.#current = { number, stop };
    await this.#start();
    if (stop.isSet) return;
    const progress = (/** @type {number} */ share) =>
      stop.isSet || this.report({ kind: "progress", number, progress: share });
    const found = await this.#python.order({ work, stop: stop.address }, progress).catch(() => null);
    if (!stop.isSet) this.report({ kind: "found", number, found });
  }
}
