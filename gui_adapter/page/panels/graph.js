// Each seat's chance to win through a game, with the worst decisions numbered.

import { badge, moved } from "../board/sprites.js";
import { art, svg } from "../dom.js";
import { say } from "../language.js";

/** @import { Analysis, Opinion } from "../types.js" */

const [LEFT, RIGHT, TOP, BOTTOM] = [36, 384, 12, 132];
const ROUND_LABELS = 8;

export class Graph {
  #now = svg("path", { class: "now" });

  /**
   * @param {Analysis} analysis
   * @param {Opinion[]} opinions
   * @param {(at: number) => void} goTo
   * @param {(index: number) => void} showMistake
   */
  constructor({ chances, mistakes, seats }, opinions, goTo, showMistake) {
    const last = chances[chances.length - 1];
    this.length = Math.max(1, last.at);
    const y = (/** @type {number} */ chance) => BOTTOM - chance * (BOTTOM - TOP);

    const levels = [0, 0.5, 1].flatMap((chance) => [
      svg("path", { class: "axis", d: `M${LEFT},${y(chance)}H${RIGHT}` }),
      svg("text", { x: LEFT - 19, y: y(chance) }, `${chance * 100}%`),
    ]);
    const every = Math.ceil(last.round / ROUND_LABELS);
    const rounds = chances
      .filter(({ round }, i) => round % every === 0 && round !== chances[i - 1]?.round)
      .map(({ at, round }) => svg("text", { x: this.#x(at), y: BOTTOM + 14 }, round));
    const curves = Object.keys(seats).map((seat, order) => {
      const d = `M${chances.map(({ at, winprob }) => [this.#x(at), y(winprob[seat])]).join("L")}`;
      // Emblems ride on the line, staggered so that lines that coincide still show them all.
      const emblems = [0, 1, 2, 3].map((quarter) => {
        const { at, winprob } = chances[Math.floor(((quarter + (order + 1) / 5) / 4) * chances.length)];
        return art(`emblem-${seat}`, 11, this.#x(at), y(winprob[seat]));
      });
      return svg("g", { class: `seat-${seat}` }, svg("path", { class: "curve", d }), ...emblems);
    });
    const thoughts = Object.keys(seats).flatMap((seat) => {
      const points = opinions.flatMap((each) =>
        each.seat === seat && each.chance !== null ? [[this.#x(each.at), y(each.chance)]] : [],
      );
      return points.length ? [svg("path", { class: `opinion seat-${seat}`, d: `M${points.join("L")}` })] : [];
    });
    const marks = mistakes.map(({ at, seat }, index) => {
      const { winprob } = chances.findLast((point) => point.at <= at) ?? last;
      const click = (/** @type {MouseEvent} */ event) => {
        event.stopPropagation();
        showMistake(index);
      };
      const mark = moved(badge(index + 1, 0, 0), 0.5, this.#x(at), y(winprob[seat]));
      return svg("g", { class: `mark seat-${seat}`, click }, mark);
    });
    const click = (/** @type {MouseEvent} */ event) => {
      const { x } = new DOMPoint(event.clientX, 0).matrixTransform(this.element.getScreenCTM()?.inverse());
      goTo(Math.round(((x - LEFT) / (RIGHT - LEFT)) * this.length));
    };
    const label = say("page-graph");
    const attributes = { class: "graph", viewBox: "0 0 400 154", role: "img", "aria-label": label, click };
    const unit = svg("text", { x: LEFT - 19, y: BOTTOM + 14 }, say("page-graph-round"));
    this.element = svg(
      "svg",
      attributes,
      ...levels,
      unit,
      ...rounds,
      this.#now,
      ...thoughts,
      ...curves,
      ...marks.reverse(),
    );
  }

  /** Marks the position on the board. @param {number} at */
  pointAt(at) {
    this.#now.setAttribute("d", `M${this.#x(at)},${TOP}V${BOTTOM}`);
  }

  /** @param {number} at */
  #x(at) {
    return LEFT + (at / this.length) * (RIGHT - LEFT);
  }
}
