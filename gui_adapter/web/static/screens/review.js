// Stepping through a record.

import { attempt, call } from "../api.js";
import { button, fill, html, note, row } from "../dom.js";
import { ask, closeDialog, present, takeOver } from "../page.js";
import { showChances } from "../panels/chances.js";
import { returnToGame } from "../play/game.js";
import { outcome } from "../words.js";

/** @param {string} key */
export const saveLink = (key) =>
  html("a", { class: "button", href: `api/record?${new URLSearchParams({ key })}`, download: true }, "Save");

/** @param {string} key */
export async function openReview(key) {
  const { length, result } = await call("frame", { key, at: 0 });
  closeDialog();
  let at = 0;
  const place = note();

  /** @param {number} wanted The number of events played. */
  const goTo = (wanted) =>
    attempt(async () => {
      const current = takeOver("review");
      const stepped = wanted === at + 1;
      at = Math.max(0, Math.min(length, wanted));
      slider.value = String(at);
      const frame = await call("frame", { key, at });
      if (!current()) return;
      await present(frame, current, stepped);
      if (current()) fill(place, `Event ${at} of ${length}`);
    });

  const slider = html("input", {
    type: "range",
    max: length,
    value: 0,
    "aria-label": "Event",
    input: () => goTo(Number(slider.value)),
  });
  const steps = row(
    button("«", () => goTo(0), { "aria-label": "To the start" }),
    button("‹ Back", () => goTo(at - 1)),
    button("Next ›", () => goTo(at + 1), { class: "primary" }),
    button("»", () => goTo(length), { "aria-label": "To the end" }),
    place,
  );
  showChances(null);
  const leave = row(
    button("Close the review", () => attempt(returnToGame)),
    result && saveLink(key),
  );
  ask("review", [`Review: ${outcome(result)}`], slider, steps, leave);
  await goTo(0);
}
