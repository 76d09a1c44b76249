// The plain account of what has happened.

import { byId, fill, html } from "../dom.js";
import { emblem } from "../words.js";

/** @import { LogEntry, LogRecord } from "../types.js" */

const LINES_KEPT = 400;
const log = byId("log");
const showNewest = () => log.scrollTo(0, log.scrollHeight);
new ResizeObserver(showNewest).observe(log);

/** @param {LogRecord} record @param {string} decider */
function line(record, decider) {
  const actor = record.seat ?? (String(record.piece).includes(".") ? decider : "chance");
  return html("p", { "data-type": record.type }, actor !== "chance" && emblem(actor), record.text);
}

/** @param {LogEntry[]} entries */
export function showLog(entries) {
  fill(log, ...entries.flatMap(({ records, seat }) => records.map((record) => line(record, seat))));
  showNewest();
}

/** @param {LogRecord} record @param {string} decider */
export function addToLog(record, decider) {
  log.append(line(record, decider));
  if (log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
  requestAnimationFrame(showNewest);
}
