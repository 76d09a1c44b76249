// Keeps the thinker's worker at the job that the table wants most, and stops it at any other.

import { StopSignal } from "../runtime/stop-signal.js";
import { Python } from "./python.js";

/** @import { Action, Job } from "./steps.js" */

export class Thinker {
  #python = new Python();
  /** @type {{number: number, stop: StopSignal} | undefined} */
  #current;

  /** @param {(action: Action) => void} report */
  constructor(report) {
    this.report = report;
  }

  /** So that the first move does not wait for it. A failure is met again by the first job. */
  warmUp() {
    return this.#python.start().catch(() => {});
  }

  /** @param {Job | null} job */
  workOn(job) {
    if (job?.number === this.#current?.number) return;
    this.#current?.stop.set();
    this.#current = undefined;
    if (job) this.#run(job);
  }

  /** @param {Job} job */
  async #run({ number, work }) {
    const stop = new StopSignal();
    this.#current = { number, stop };
    await this.warmUp();
    if (stop.isSet) return;
    const progress = (/** @type {number} */ share) =>
      stop.isSet || this.report({ kind: "progress", number, progress: share });
    const found = await this.#python.order({ work, stop: stop.address }, progress).catch(() => null);
    if (!stop.isSet) this.report({ kind: "found", number, found });
  }
}
