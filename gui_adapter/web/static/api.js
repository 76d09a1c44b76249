// Calls to the server, and the notices and errors that come back.

import { button, byId, html } from "./dom.js";
import { capital } from "./words.js";

/** @import { Answers } from "./types.js" */

const NOTICE_MILLISECONDS = 12000;
const LISTENING_MILLISECONDS = 1500;

/** A refusal or a lost connection, with a message fit to show. */
export class Refusal extends Error {}

/** @param {string} path @param {object | Blob} body */
async function post(path, body) {
  const headers = { Authorization: `Bearer ${localStorage.getItem("key")}` };
  const request = { method: "POST", headers, body: body instanceof Blob ? body : JSON.stringify(body) };
  const response = await fetch(path, request).catch(() => {
    throw new Refusal("The server does not answer. Start `shipadventure gui` again: your game is saved.");
  });
  const answer = await response.json().catch(() => ({ error: `the server failed (${response.status})` }));
  if (answer.error) throw new Refusal(capital(answer.error));
  return answer;
}

/** Keeps the key that the address brings, and takes it out of the address. */
export async function admit() {
  const offered = new URLSearchParams(location.search).get("key");
  if (!offered) return;
  history.replaceState(null, "", location.pathname);
  // An address with a spent ticket is no fault in a browser that has the key; in any other, the next call says so.
  await attempt(
    async () => localStorage.setItem("key", (await post("admit", { offered })).key),
    () => {},
  );
}

/**
 * @template {keyof Answers} Name
 * @param {Name} name
 * @param {object | Blob} body
 * @returns {Promise<Answers[Name]>}
 */
export async function call(name, body = {}) {
  const answer = await post(`api/${name}`, body);
  for (const notice of answer.notices) notify(notice);
  return answer.result;
}

/**
 * A call that waits for an engine. If that stalls, the server says so meanwhile.
 * @template {keyof Answers} Name
 * @param {Name} name
 * @param {object} body
 */
export function callEngine(name, body) {
  const listening = setInterval(() => attempt(() => call("notices")), LISTENING_MILLISECONDS);
  return call(name, body).finally(() => clearInterval(listening));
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
