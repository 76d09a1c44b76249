// What the result shows of the whole game: the standings, and its turning points, numbered on the board.

import { badge, moved } from "../board/sprites.js";
import { html } from "../dom.js";
import { say } from "../language.js";
import { byName, seatLabel } from "../names.js";
import { pointingLine, ring } from "../news/marks.js";
import { board } from "../page.js";
import { sound } from "../sounds.js";

/** @import { Epilogue, View } from "../types.js" */

/** The ending that was last sounded. */
let sounded = "";

/** @param {View} view */
export function epilogue({ epilogue, winners, seats, key, revision }) {
  if (!epilogue) return [];
  const { ranking, turning_points: moments } = epilogue;
  const hasLost = !winners || (seats && ![...seats].some((seat) => winners.includes(seat)));
  if (sounded !== `${key} ${revision}`) sound(hasLost ? "lose" : "win");
  sounded = `${key} ${revision}`;
  const numbered = moments.flatMap(({ cells }, i) => cells.map((cell) => ({ cell, number: i + 1 })));
  board.mark("turning points", () =>
    numbered.flatMap(({ cell, number }, i) => {
      const before = numbered.slice(0, i).filter((other) => other.cell === cell).length;
      return ring(cell, "turning", () => moved(badge(number, 0, 0), 1.6, -40 + 64 * before, -44));
    }),
  );
  return [
    ranking.length > 1 && html("ol", { class: "ranking" }, ...ranking.map((each) => rank(each, winners))),
    moments.length > 0 && html("h3", {}, say("page-turning-points")),
    ...moments.map(turningPoint),
  ];
}

/** @param {Epilogue["ranking"][number]} rank @param {string} winners */
const rank = ({ seat, place, text }, winners) =>
  html(
    "li",
    { class: winners.includes(seat) ? "winner" : "", value: place },
    html("b", {}, place),
    seatLabel(seat, byName),
    html("small", {}, text),
  );

/** @param {Epilogue["turning_points"][number]} moment @param {number} place */
function turningPoint({ round, text, cells }, place) {
  const words = [html("b", {}, place + 1), html("span", {}, say("page-in-round", { round, text }))];
  return pointingLine(words, cells, "turning-point");
}
