// The plain account of what has happened. It follows the newest line only while the reader is there.

import { byId, fill, html } from "../dom.js";
import { emblem } from "../names.js";

/** @import { LogEntry, LogRecord } from "../types.js" */

const LINES_KEPT = 400;
const SLACK_PIXELS = 12;
const log = byId("log");

let isFollowing = true;
/** The lines on show, by their event's place in the game. @type {Map<number, HTMLElement[]>} */
const lines = new Map();

const showNewest = () => isFollowing && log.scrollTo(0, log.scrollHeight);
new ResizeObserver(showNewest).observe(log);
let lastTop = 0;
log.addEventListener("scroll", () => {
  const isAtTheEnd = log.scrollHeight - log.scrollTop - log.clientHeight < SLACK_PIXELS;
  isFollowing = isAtTheEnd || (isFollowing && log.scrollTop >= lastTop);
  lastTop = log.scrollTop;
});

/** @param {LogRecord} record */
function line(record) {
  const actor = record.seat ?? (String(record.piece).includes(".") ? record.piece[0] : "chance");
  return html("p", { "data-type": record.type }, actor !== "chance" && emblem(actor), record.text);
}

/** @param {(index: number) => boolean} isMeant */
function drop(isMeant) {
  for (const [index, elements] of lines) {
    if (!isMeant(index)) continue;
    for (const element of elements) element.remove();
    lines.delete(index);
  }
}

export function clearLog() {
  lines.clear();
  fill(log);
  isFollowing = true;
}

/** Makes these the last entries, and leaves alone each line that is right already. @param {LogEntry[]} entries */
export function showLog(entries) {
  if (!lines.has(entries[0]?.index) && !lines.has(entries[0]?.index - 1)) clearLog();
  const isShown = (/** @type {LogEntry} */ { index, records }) =>
    lines.has(index) &&
    String(lines.get(index)?.map((element) => element.textContent)) === String(records.map(({ text }) => text));
  const firstNew = entries.find((entry) => !isShown(entry))?.index ?? (entries.at(-1)?.index ?? -1) + 1;
  drop((index) => index >= firstNew);
  for (const entry of entries.filter(({ index }) => index >= firstNew)) {
    lines.set(entry.index, []);
    for (const record of entry.records) addToLog(entry, record);
  }
  if (isFollowing && log.childElementCount > LINES_KEPT) drop((index) => index < entries[0].index);
}

/** @param {LogEntry} entry @param {LogRecord} record */
export function addToLog({ index }, record) {
  const element = line(record);
  lines.set(index, [...(lines.get(index) ?? []), element]);
  log.append(element);
  requestAnimationFrame(showNewest);
}
