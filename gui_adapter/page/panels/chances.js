// The bar with each seat's chance to win.

import { byId, fill, html } from "../dom.js";
import { emblem, percentages, SEAT_NAMES } from "../words.js";

/** Its parts are kept, so that they glide to their new widths. @param {HTMLElement} holder @param {[string, number][]} shares */
function drawBar(holder, shares) {
  let bar = holder.querySelector(".bar");
  if (bar?.childElementCount !== shares.length) {
    bar = html("div", { class: "bar" }, ...shares.map(([seat]) => html("span", { class: `seat-${seat}` })));
    fill(holder, html("p"), bar);
  }
  for (const [i, part] of bar.querySelectorAll("span").entries()) part.style.width = `${shares[i][1]}%`;
}

/** @param {import("../types.js").Chances | null} chances Null empties the bar. */
export function showChances(chances) {
  const shares = Object.entries(percentages(chances ?? {})).filter(([seat]) => seat in SEAT_NAMES);
  const holders = [byId("chances"), byId("thin-chances")];
  for (const holder of holders) shares.length ? drawBar(holder, shares) : fill(holder);
  const figures = shares.map(([seat, share]) =>
    html("span", { role: "img", "aria-label": `${SEAT_NAMES[seat]} ${share}%` }, emblem(seat), `${share}%`),
  );
  const line = holders[0].querySelector("p");
  if (line) fill(line, html("i", {}, "Chance to win"), ...figures);
}
