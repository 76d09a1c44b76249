// The order in which commands act, as in protocol/server/inbox.py. Python runs in a worker of its own, one command at a
// time, so that this one is free to answer `isready` and to pass `stop` on during a search.

import { StopSignal } from "./stop-signal.js";

/**
 * @typedef {{name: string, rest: string, isOvertaken?: boolean}} Command One that a `stop` has overtaken ends at once.
 * @typedef {"working" | "searching" | "infinite" | "answering"} Phase
 * @typedef {{command: Command, phase?: Phase, stop: StopSignal, hit?: StopSignal, stopAfterHit?: StopSignal}} Job
 * @typedef {{lines?: string[], phase?: Phase, failure?: string, isDone?: boolean}} News
 */

export class Relay {
  #python = new Worker(new URL("session.js", import.meta.url), { type: "module" });
  /** Those that came during a search, and wait their turn. @type {Command[]} */
  #passedOver = [];
  /** Those that came after all of them. @type {Command[]} */
  #unseen = [];
  /** @type {Job | undefined} */
  #job;

  constructor() {
    this.#python.onmessage = ({ data }) => this.#learn(data);
    this.#python.onerror = ({ message }) => this.#learn({ failure: message ?? "its script could not be loaded" });
  }

  /** @param {string} text One command on each line. */
  hear(text) {
    for (const line of text.split(/[\r\n]+/)) {
      const [name] = line.trim().split(/\s/, 1);
      if (name) this.#unseen.push({ name: name.toLowerCase(), rest: line.trim().slice(name.length).trim() });
    }
    this.#advance();
  }

  /** @param {News} news */
  #learn({ lines = [], phase, failure, isDone }) {
    for (const line of lines) postMessage(line);
    if (failure) {
      reportError(new Error(`The engine has stopped: ${failure}`));
      return this.#close();
    }
    const job = this.#job;
    if (job && phase) {
      if (job.hit?.isSet && job.stopAfterHit) job.stop = job.stopAfterHit;
      job.phase = phase;
    }
    if (job && isDone) {
      for (const signal of [job.stop, job.hit, job.stopAfterHit]) signal?.set();
      this.#job = undefined;
    }
    this.#advance();
  }

  #advance() {
    if (!this.#job) this.#begin();
    else if (this.#job.phase === "working") this.#attendWork(this.#job);
    else if (this.#job.phase && this.#job.phase !== "answering") this.#attendSearch(this.#job);
  }

  #begin() {
    const command = this.#passedOver.shift() ?? this.#unseen.shift();
    if (!command) return;
    if (command.name === "quit") return this.#close();
    const [stop, hit, stopAfterHit] = Array.from({ length: command.name === "go" ? 3 : 1 }, () => new StopSignal());
    this.#job = { command, stop, hit, stopAfterHit };
    if (command.isOvertaken) stop.set();
    this.#python.postMessage([command.name, command.rest, stop.address, hit?.address, stopAfterHit?.address]);
  }

  /** Every command waits its turn. A script that ends with `bench` and `quit` wants its figures. @param {Job} job */
  #attendWork({ command, stop }) {
    const enders = command.name === "bench" ? ["stop"] : ["stop", "quit"];
    if ([...this.#passedOver, ...this.#unseen].some(({ name }) => enders.includes(name))) stop.set();
  }

  /** Once a search is told to end, later commands simply follow its `bestmove`. @param {Job} job */
  #attendSearch({ phase, stop, hit }) {
    while (!stop.isSet) {
      if (phase === "infinite" && this.#passedOver.length) {
        if (this.#passedOver[0].name === "ponderhit") {
          this.#passedOver.shift();
          hit?.set();
        }
        return stop.set();
      }
      const command = this.#unseen.shift();
      if (!command) return;
      if (command.name === "isready") postMessage("readyok");
      else if (command.name === "stop") {
        for (const waiting of this.#passedOver) waiting.isOvertaken = true;
        stop.set();
      } else if (command.name === "quit") {
        this.#passedOver.unshift(command);
        stop.set();
      } else this.#passedOver.push(command);
    }
  }

  #close() {
    this.#python.terminate();
    close();
  }
}
