// Calls to the server, and the errors that come back.

import { addressed, setAddress } from "./memory.js";
import { notify } from "./notices.js";
import { capital } from "./words.js";

/** @import { Answers } from "./types.js" */

/** A seat's link holds its key, and stays in the address, so that a reload or a bookmark comes back to the seat. */
const link = location.hash.slice(1);
addEventListener("hashchange", () => location.reload());

export const isGuest = link !== "";
export const ownKey = () => link || (localStorage.getItem("key") ?? "");

/** A refusal or a lost connection, with a message fit to show. */
export class Refusal extends Error {}

export class NoAnswer extends Refusal {
  constructor() {
    const remedy = isGuest ? "Check this device's Wi-Fi" : "Start `shipadventure gui` again";
    super(`The server does not answer. ${remedy}: the game is saved.`);
  }
}

/** @param {string} path @param {object | Blob} body @param {AbortSignal} [signal] */
async function post(path, body, signal) {
  const headers = { Authorization: `Bearer ${encodeURIComponent(ownKey())}` };
  const request = { method: "POST", headers, body: body instanceof Blob ? body : JSON.stringify(body), signal };
  const lost = () => Promise.reject(new NoAnswer());
  const response = await fetch(path, request).catch(lost);
  if (response.status >= 500) throw new Refusal(`The server failed (${response.status}).`);
  const answer = await response.json().catch(lost);
  if (answer.error) throw new Refusal(capital(answer.error));
  return answer.result;
}

/** Keeps the host's key, if the address brings it, and takes it out of the address. */
export async function admit() {
  const offered = addressed("key");
  if (!offered) return;
  setAddress();
  // An address with a spent ticket is no fault in a browser that has the key; in any other, the next call says so.
  await attempt(
    async () => localStorage.setItem("key", await post("admit", { offered })),
    () => {},
  );
}

/**
 * @template {keyof Answers} Name
 * @param {Name} name
 * @param {object | Blob} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answers[Name]>}
 */
export const call = (name, body = {}, signal = undefined) => post(`api/${name}`, body, signal);

/**
 * Runs a task and shows its refusal, if there is one. Any other error is a bug, and is left to the console.
 * @param {() => Promise<unknown>} task
 * @param {(message: string) => void} show
 */
export async function attempt(task, show = notify) {
  try {
    await task();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    show(error.message);
  }
}
