// Notices. The newest has a place that is never over the board, and the menu lists the last ones again.

import { button, byId, fill, html } from "./dom.js";
import { say } from "./language.js";
import { shifted } from "./taps.js";

/** @typedef {{text: string, look: "plain" | "trouble" | "remark"}} Notice */

const NOTICE_MILLISECONDS = 12000;
const REMARK_MILLISECONDS = 2500;
const KEPT = 30;

const bar = byId("notices");
const dialogs = [...document.querySelectorAll("dialog")];

/** Both have the oldest first. @type {Notice[]} */
let showing = [];
/** @type {Notice[]} */
let kept = [];

/** The newest first. */
export const pastNotices = () => kept.toReversed();

/** All behind an open dialog is dimmed and deaf, so the notices move into it. */
function place() {
  const top = dialogs.findLast((dialog) => dialog.open);
  if (bar.parentElement === (top ?? byId("side"))) return;
  if (top) top.append(bar);
  else byId("action").after(bar);
}

const watcher = new MutationObserver(place);
for (const dialog of dialogs) watcher.observe(dialog, { attributeFilter: ["open"], childList: true });

/** @param {Notice[]} notices */
function show(notices) {
  const height = bar.offsetHeight;
  showing = notices;
  byId("open-notices").hidden = kept.length === 0;
  bar.className = showing.at(-1)?.look ?? "";
  const texts = showing.map(({ text }) => html("span", { class: "told" }, text));
  const more = showing.length > 1 && html("b", {}, `+${showing.length - 1}`);
  const read = button([html("span", {}, ...texts), more], () => byId("open-notices").click(), { class: "read" });
  const dismiss = () => {
    show([]);
    shifted(document.body);
  };
  fill(bar, ...(showing.length ? [read, button("×", dismiss, { "aria-label": say("page-dismiss") })] : []));
  if (bar.offsetHeight !== height) shifted(bar.closest("dialog") ?? bar);
}

/** @param {Notice} notice @returns {() => void} Takes it off the screen. */
function post(notice) {
  const isOther = (/** @type {Notice} */ old) => old.text !== notice.text;
  kept = [...kept.filter(isOther), notice].slice(-KEPT);
  show([...showing.filter(isOther), notice]);
  return () => showing.includes(notice) && show(showing.filter((other) => other !== notice));
}

/** News from the table. @param {string} text */
export const notify = (text) => void setTimeout(post({ text, look: "plain" }), NOTICE_MILLISECONDS);

/** Something has gone wrong. @param {string} text */
export const complain = (text) => void setTimeout(post({ text, look: "trouble" }), NOTICE_MILLISECONDS);

/** It stays until the function returned is called, and is then no longer true. @param {string} text */
export function standingRemark(text) {
  const remove = post({ text, look: "remark" });
  return () => {
    kept = kept.filter((notice) => notice.text !== text);
    remove();
  };
}

/** A word for whoever has the screen now. @param {string} text */
export function remark(text) {
  setTimeout(post({ text, look: "remark" }), REMARK_MILLISECONDS + 30 * text.length);
}

export const dismissNotices = () => show([]);
