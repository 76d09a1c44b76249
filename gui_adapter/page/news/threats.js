// Where each rival and pirate can strike next. While the switch is on, each question shows it, and so does a waiting phone.

import { attempt, call } from "../api.js";
import { placed } from "../board/sprites.js";
import { button, byId, fill, html, icon, note, svg } from "../dom.js";
import { fraction } from "../figures.js";
import { say } from "../language.js";
import { emblem, isSeat } from "../names.js";
import { board } from "../page.js";
import { approach, pointOut, ring } from "./marks.js";

/** @import { Threat } from "../types.js" */
/** @import { Turn } from "../play/turn.js" */

/** Of each enemy's, so many have their way and their odds drawn. */
const BLOWS_IN_FULL = 3;
/** Shading more of the board than this would only darken it. */
const MOST_SHADED = 0.75;

let isOn = false;
/** The last question that could show them, and its lines. @type {{turn: Turn, lines: HTMLElement} | null} */
let asked = null;
/** @type {HTMLElement[]} */
const switches = [];

/** A phone has the switch in its top bar, and a larger screen under the board. */
export function offerThreats() {
  const flip = () => {
    isOn = !isOn;
    for (const each of switches) each.ariaPressed = String(isOn);
    show();
  };
  const common = { "aria-pressed": "false", "data-message": "page-threats", disabled: true };
  switches.push(
    button(icon("melee"), flip, {
      ...common,
      id: "threats",
      class: "on-phones",
      "data-say-aria-label": "page-threats",
    }),
    button("", flip, { ...common, "data-say": "page-threats" }),
  );
  byId("closer").before(switches[0]);
  board.tools.prepend(switches[1]);
  const enable = () => {
    for (const each of switches) each.toggleAttribute("disabled", !asked?.turn.current());
  };
  new MutationObserver(enable).observe(byId("action"), { attributeFilter: ["data-waiting"] });
}

/** The panel's place for them. @param {Turn} turn */
export function threatLines(turn) {
  asked = { turn, lines: html("div", { class: "threats", "aria-live": "polite" }) };
  show();
  return asked.lines;
}

function show() {
  if (!asked?.turn.current()) return;
  const { turn, lines } = asked;
  board.mark("threatened cells");
  board.mark("threats");
  fill(lines);
  if (!isOn) return;
  attempt(async () => {
    const threats = await call("threats", { key: turn.view.key });
    if (!isOn || !turn.current()) return;
    const distinct = [...new Map(threats.map((threat) => [threat.text, threat])).values()];
    const told = distinct.map((threat) => {
      const pick = () => {
        if (!turn.current()) return;
        const isPicked = line.ariaPressed !== "true";
        for (const each of lines.querySelectorAll("button")) each.ariaPressed = String(isPicked && each === line);
        draw(threats.filter(({ text }) => !isPicked || text === threat.text));
        pointOut(isPicked ? threat.blows.slice(0, 1).map(({ cell }) => cell) : []);
      };
      const words = [isSeat(threat.enemy) ? emblem(threat.enemy) : icon("pirate"), html("span", {}, threat.text)];
      const line = button(words, pick, { class: "pointing", "aria-pressed": "false" });
      return line;
    });
    fill(lines, ...told, told.length ? note(say("page-threats-key")) : html("p", {}, say("page-no-threats")));
    draw(threats);
  });
}

/** @param {Threat[]} threats */
function draw(threats) {
  board.mark("threatened cells", () => shading(threats), "zones");
  board.mark("threats", () => threats.flatMap(({ blows }) => blows.flatMap(blowMarks)));
}

/** Each cell that somebody can strike is shaded, and has that enemy's colour along its foot. @param {Threat[]} threats */
function shading(threats) {
  const cells = [...new Set(threats.flatMap((threat) => threat.cells))];
  const shade = cells
    .flatMap((cell) => board.grid.images(cell))
    .map(([x, y]) => `M${100 * x},${100 * y}h100v100h-100Z`);
  const bars = threats.map(({ enemy, cells }) => {
    const place = isSeat(enemy) ? "rbyg".indexOf(enemy) : 4;
    const d = cells
      .flatMap((cell) => board.grid.images(cell))
      .map(([x, y]) => `M${100 * x + 3 + 19 * place},${100 * y + 78}h18v18h-18Z`);
    return svg("path", { class: `threatener seat-${isSeat(enemy) ? enemy : "pirate"}`, d: d.join("") });
  });
  return cells.length > MOST_SHADED * board.grid.cells.length
    ? bars
    : [svg("path", { class: "threatened", d: shade.join("") }), ...bars];
}

/** @param {Threat["blows"][number]} blow @param {number} rank */
function blowMarks({ cell, route, odds }, rank) {
  if (rank >= BLOWS_IN_FULL) return ring(cell, "loss");
  const chance = () => [svg("text", { class: "chance", y: -58 }, `${Math.round(100 * fraction(odds))}%`)];
  return [...approach(route), ...ring(cell, "loss"), ...placed(board.grid, cell, chance)];
}
