// Calls to the server, and the notices and errors that come back.

import { button, byId, html } from "./dom.js";
import { capital } from "./words.js";

/** @import { Answers } from "./types.js" */

const NOTICE_MILLISECONDS = 12000;

/** A refusal or a lost connection, with a message fit to show. */
export class Refusal extends Error {}

/**
 * @template {keyof Answers} Name
 * @param {Name} name
 * @param {object | Blob} body
 * @returns {Promise<Answers[Name]>}
 */
export async function call(name, body = {}) {
  const request = { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) };
  const response = await fetch(`api/${name}`, request).catch(() => {
    throw new Refusal("The server does not answer. Start `shipadventure gui` again: your game is saved.");
  });
  const answer = await response.json().catch(() => ({ error: `the server failed (${response.status})` }));
  if (answer.error) throw new Refusal(capital(answer.error));
  for (const notice of answer.notices) notify(notice);
  return answer.result;
}

/** Shows a message above everything, an open dialog included. @param {string} message */
export function notify(message) {
  const notices = byId("notices");
  const close = button("×", () => notice.remove(), { "aria-label": "Dismiss" });
  const notice = html("p", {}, html("span", {}, message), close);
  for (const old of notices.querySelectorAll("span")) if (old.textContent === message) old.parentElement?.remove();
  notices.append(notice);
  notices.togglePopover(false);
  notices.showPopover();
  setTimeout(() => notice.remove(), NOTICE_MILLISECONDS);
}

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
