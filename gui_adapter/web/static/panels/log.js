// The plain account of what has happened.

import { byId, fill, html } from "../dom.js";
import { emblem } from "../words.js";

/** @import { LogEntry, LogRecord } from "../types.js" */

const LINES_KEPT = 400;

/** @param {LogRecord} record @param {string} decider */
function line(record, decider) {
  const actor = record.seat ?? (String(record.piece).includes(".") ? decider : "chance");
  return html("p", { "data-type": record.type }, actor !== "chance" && emblem(actor), record.text);
}

/** @param {LogEntry[]} entries */
export function showLog(entries) {
  const log = fill(byId("log"), ...entries.flatMap(({ records, seat }) => records.map((record) => line(record, seat))));
  log.scrollTop = log.scrollHeight;
}

/** @param {LogRecord} record @param {string} decider */
export function addToLog(record, decider) {
  const log = byId("log");
  log.append(line(record, decider));
  if (log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
  requestAnimationFrame(() => log.scrollTo(0, log.scrollHeight));
}
