// What each game's decisions lost, as bars that are split by theme.

import { html, svg } from "../dom.js";
import { locale, say } from "../language.js";

/** @typedef {import("../types.js").Answers["practice"]["progress"]} Progress */

const MOST_GAMES = 20;
const WIDTH = 320;
const HEIGHT = 120;
const MARGIN = 26;
const WIDEST_BAR = 40;

/** Points of the chance to win. @param {number} loss */
const points = (loss) => (100 * loss).toLocaleString(locale(), { maximumFractionDigits: 1 });

/** @param {Progress} progress */
export function progressPlot({ games: all, themes }) {
  const games = all.slice(-MOST_GAMES);
  const top = Math.max(0.01, ...games.map((game) => game.loss));
  const pitch = Math.min(WIDEST_BAR, (WIDTH - MARGIN) / games.length);
  const bars = games.flatMap((game, place) => {
    const x = MARGIN + place * pitch + 1;
    /** @param {number} from @param {number} loss @param {string} theme */
    const part = (from, loss, theme) => {
      const [y, height] = [HEIGHT * (1 - (from + loss) / top), (HEIGHT * loss) / top];
      return svg("rect", { x, y, width: pitch - 2, height, class: `theme-${theme}` });
    };
    let below = 0;
    const parts = themes.map(({ theme }) => {
      const loss = game.themes[theme] ?? 0;
      below += loss;
      return part(below - loss, loss, theme);
    });
    const number = String(all.length - games.length + place + 1);
    const label = svg("text", { x: x + pitch / 2 - 1, y: HEIGHT + 12, "text-anchor": "middle" }, number);
    return [part(0, game.loss, "small"), ...parts, label];
  });
  const scale = [top, 0].map((loss) =>
    svg("text", { x: MARGIN - 3, y: HEIGHT * (1 - loss / top) + 3, class: "scale" }, points(loss)),
  );
  const label = say("page-progress-figures", { figures: games.map((game) => points(game.loss)) });
  /** @param {string} theme @param {string} title @param {string} figure */
  const key = (theme, title, figure = "") =>
    html("li", {}, html("i", { class: `theme-${theme}` }), html("span", {}, title), html("b", {}, figure));
  return html(
    "figure",
    { class: "progress" },
    html("figcaption", {}, say("page-progress-title")),
    svg("svg", { viewBox: `0 -8 ${WIDTH} ${HEIGHT + 24}`, role: "img", "aria-label": label }, ...scale, ...bars),
    html("p", { class: "note" }, say("page-progress-games")),
    html(
      "ul",
      {},
      ...themes.map(({ theme, title, loss }) => key(theme, title, points(loss))),
      key("small", say("page-progress-small")),
    ),
  );
}
