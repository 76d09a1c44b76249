// Messages that show above everything, an open dialog included.

import { button, byId, html } from "./dom.js";
import { say } from "./language.js";
import { shifted } from "./taps.js";

const NOTICE_MILLISECONDS = 12000;
const REMARK_MILLISECONDS = 2500;

/** @param {HTMLElement} notice */
function post(notice) {
  const notices = byId("notices");
  for (const old of notices.querySelectorAll("p")) if (old.textContent === notice.textContent) old.remove();
  notices.append(notice);
  notices.togglePopover(false);
  notices.showPopover();
  return () => notice.remove();
}

/** @param {string} message */
export function notify(message) {
  const dismiss = () => {
    remove();
    shifted(document.body);
  };
  const remove = post(
    html("p", {}, html("span", {}, message), button("×", dismiss, { "aria-label": say("page-dismiss") })),
  );
  setTimeout(remove, NOTICE_MILLISECONDS);
}

/** A line that taps pass through, and that stays until the function returned is called. @param {string} message */
export const standingRemark = (message) => post(html("p", { class: "remark" }, message));

/** @param {string} message */
export function remark(message) {
  clearRemarks();
  setTimeout(post(html("p", { class: "remark passing" }, message)), REMARK_MILLISECONDS + 30 * message.length);
}

/** The coach's remark can name a dig site, so it goes when the screen changes hands. */
export function clearRemarks() {
  for (const old of byId("notices").querySelectorAll(".passing")) old.remove();
}
