// The bar with each seat's chance to win.

import { byId, fill, html } from "../dom.js";
import { emblem, percent, SEAT_NAMES } from "../words.js";

/** @param {import("../types.js").Chances | null} chances Null empties the bar. */
export function showChances(chances) {
  const seats = Object.entries(chances ?? {}).filter(([seat]) => seat in SEAT_NAMES);
  if (seats.length === 0) return void fill(byId("chances"));
  const parts = seats.map(([seat, chance]) => {
    const part = html("span", { class: `seat-${seat}` });
    part.style.width = `${chance * 100}%`;
    return part;
  });
  const figures = seats.map(([seat, chance]) =>
    html(
      "span",
      { role: "img", "aria-label": `${SEAT_NAMES[seat]} ${percent(chance)}` },
      emblem(seat),
      percent(chance),
    ),
  );
  fill(
    byId("chances"),
    html("p", {}, html("i", {}, "Chance to win"), ...figures),
    html("div", { class: "bar" }, ...parts),
  );
}
