// How the page reaches the server. The static site has another file in this one's place, which reaches a worker.

import { language, say } from "./language.js";
import { addressed, setAddress } from "./memory.js";

/** @import { Connection, Hello, Push, Reply } from "./wire.js" */

/** The server sends something at least every ten seconds. */
const SILENCE_MILLISECONDS = 25000;
const LEFT_ON_PURPOSE = 4000;

/** A seat's link holds its key, and stays in the address, so that a reload or a bookmark comes back to the seat. */
const link = location.hash.slice(1);
addEventListener("hashchange", () => location.reload());

export const isGuest = link !== "";
const ownKey = () => link || (localStorage.getItem("key") ?? "");

/** Where a friend can open this page. Nobody can reach a server without its key. @type {string | null} */
export const siteAddress = null;

export const whyNoAnswer = () => say(isGuest ? "page-no-answer-guest" : "page-no-answer-host");

/** @param {string} path @param {object | Blob} body @param {AbortSignal} [signal] @returns {Promise<Reply>} */
async function post(path, body, signal) {
  const headers = { Authorization: `Bearer ${encodeURIComponent(ownKey())}`, "Accept-Language": language() };
  const request = { method: "POST", headers, body: body instanceof Blob ? body : JSON.stringify(body), signal };
  const response = await fetch(path, request);
  return response.status < 500 ? response.json() : { error: say("page-server-failed", { status: response.status }) };
}

/** Keeps the host's key, if the address brings it, and takes it out of the address. */
export async function admit() {
  const offered = addressed("key");
  if (!offered) return;
  setAddress();
  // An address with a spent ticket is no fault in a browser that has the key; in any other, the next call says so.
  const { result } = await post("admit", { offered }).catch(() => ({ result: null }));
  if (typeof result === "string") localStorage.setItem("key", result);
}

/** It rejects if no answer comes. @param {string} name @param {object | Blob} body @param {AbortSignal} [signal] */
export const send = (name, body, signal) => post(`api/${name}`, body, signal);

/** @param {Hello} hello @param {(push: Push) => void} hear @param {() => void} lost @returns {Connection} */
export function connect(hello, hear, lost) {
  const socket = new WebSocket(`ws://${location.host}/live`);
  let timer = setTimeout(lost, SILENCE_MILLISECONDS);
  socket.onopen = () => socket.send(JSON.stringify({ ...hello, offered: ownKey() }));
  socket.onclose = lost;
  socket.onmessage = ({ data }) => {
    clearTimeout(timer);
    timer = setTimeout(lost, SILENCE_MILLISECONDS);
    hear(JSON.parse(data));
  };
  return {
    close({ isLeaving }) {
      clearTimeout(timer);
      socket.onmessage = socket.onclose = null;
      socket.close(isLeaving ? LEFT_ON_PURPOSE : undefined);
    },
  };
}
