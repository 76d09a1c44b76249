// The dialog that the menu opens, and the yes-or-no question that can stand above it.

import { attempt } from "./api.js";
import { button, byId, fill, html, scroller } from "./dom.js";
import { say } from "./language.js";
import { shifted } from "./taps.js";

/** @import { Child } from "./dom.js" */

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
const query = /** @type {HTMLDialogElement} */ (byId("query"));

/** @param {HTMLDialogElement} element */
function close(element) {
  if (element.open) shifted(document.body);
  element.close();
}

/** Its buttons stay in view while its content scrolls. @param {string} title @param {Child[]} content @param {Child[]} buttons */
export function openDialog(title, content, buttons = []) {
  fill(
    dialog,
    html("div", { class: "heading" }, html("h2", { id: "dialog-title" }, title), closeButton()),
    scroller(...content),
    html("div", { class: "buttons" }, ...buttons),
  );
  byId("menu").togglePopover(false);
  if (!dialog.open) dialog.showModal();
  shifted(document.body);
}

const closeButton = () => button("×", closeDialog, { "aria-label": say("page-close") });

export function closeDialog() {
  close(dialog);
  fill(dialog);
}

/** A line for what went wrong, and a way to run a task that fills it. A second task waits for no first: it is dropped. */
export function problemLine() {
  const problem = html("p", { class: "problem", role: "alert" });
  let isBusy = false;
  /** @param {() => Promise<unknown>} task */
  const run = async (task) => {
    if (isBusy) return;
    isBusy = true;
    fill(problem);
    await attempt(task, (message) => fill(problem, message)).finally(() => {
      isBusy = false;
    });
  };
  return { problem, run };
}

/** @type {(answer: boolean | null) => void} */
let settle = () => {};

/**
 * Gives null if the question is withdrawn, or another takes its place.
 * @param {Child[]} title
 * @param {string} text
 * @param {string} yes
 * @param {string} no
 * @returns {Promise<boolean | null>}
 */
export function confirmed(title, text, yes, no) {
  withdrawQuery();
  return new Promise((resolve) => {
    settle = (answer) => {
      close(query);
      resolve(answer);
    };
    query.oncancel = () => settle(false);
    const buttons = [button(no, () => settle(false), { class: "primary" }), button(yes, () => settle(true))];
    const heading = html("h2", { id: "query-title" }, ...title);
    fill(query, heading, html("p", {}, text), html("div", { class: "buttons" }, ...buttons));
    query.showModal();
    shifted(document.body);
  });
}

export const withdrawQuery = () => settle(null);
