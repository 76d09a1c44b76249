// Calls to the back end, and the errors that come back.

import { capital } from "./language.js";
import { complain } from "./notices.js";
import { send, whyNoAnswer } from "./transport.js";

export { admit, isGuest, siteAddress } from "./transport.js";

/** @import { Answers } from "./types.js" */

/** A refusal or a lost connection, with a message fit to show. */
export class Refusal extends Error {}

export class NoAnswer extends Refusal {}

/**
 * @template {keyof Answers} Name
 * @param {Name} name
 * @param {object | Blob} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answers[Name]>}
 */
export async function call(name, body = {}, signal = undefined) {
  const { result, error } = await send(name, body, signal).catch(() => Promise.reject(new NoAnswer(whyNoAnswer())));
  if (error) throw new Refusal(capital(error));
  return /** @type {Answers[Name]} */ (result);
}

/**
 * Runs a task and shows its refusal, if there is one. Any other error is a bug, and is left to the console.
 * @param {() => Promise<unknown>} task
 * @param {(message: string) => void} show
 */
export async function attempt(task, show = complain) {
  try {
    await task();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    show(error.message);
  }
}
