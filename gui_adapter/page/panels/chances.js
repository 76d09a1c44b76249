// The bar with each seat's chance to win.

import { byId, fill, html } from "../dom.js";
import { percentages } from "../figures.js";
import { onLanguageChange, say } from "../language.js";
import { emblem, isSeat, who } from "../names.js";

/** @import { Chances } from "../types.js" */

/** @type {Chances | null} */
let shown = null;
onLanguageChange(() => showChances(shown));

/** Its parts are kept, so that they glide to their new widths. @param {HTMLElement} holder @param {[string, number][]} shares */
function drawBar(holder, shares) {
  let bar = holder.querySelector(".bar");
  if (bar?.childElementCount !== shares.length) {
    bar = html("div", { class: "bar" }, ...shares.map(([seat]) => html("span", { class: `seat-${seat}` })));
    fill(holder, html("p"), bar);
  }
  for (const [i, part] of bar.querySelectorAll("span").entries()) part.style.width = `${shares[i][1]}%`;
}

/** @param {Chances | null} chances Null empties the bar. */
export function showChances(chances) {
  shown = chances;
  const shares = Object.entries(percentages(chances ?? {})).filter(([seat]) => isSeat(seat));
  const holders = [byId("chances"), byId("thin-chances")];
  for (const holder of holders) shares.length ? drawBar(holder, shares) : fill(holder);
  const figures = shares.map(([seat, share]) =>
    html(
      "span",
      { role: "img", "aria-label": say("page-chance-of", { seat: who(seat), percent: `${share}%` }) },
      emblem(seat),
      `${share}%`,
    ),
  );
  const line = holders[0].querySelector("p");
  if (line) fill(line, html("i", {}, say("page-chance-to-win")), ...figures);
}
