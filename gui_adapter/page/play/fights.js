// To bribe or fight, and to fire or hold.

import { command, html, icon, note } from "../dom.js";
import { say } from "../language.js";
import { threatLines } from "../news/threats.js";
import { board } from "../page.js";

/** @import { Turn } from "./turn.js" */

/** @type {Record<string, [string, string]>} */
const SCENES = {
  bribe: ["pirate", "page-about-bribe"],
  fire: ["ranged", "page-about-fire"],
  answer: ["blast", "page-about-fire"],
  gunnery: ["ranged", "page-about-fire"],
};

/** @param {Turn} turn */
function scene(turn) {
  const found = SCENES[turn.view.prompt.kind];
  return found && html("div", { class: "scene" }, icon(found[0], "large"), note(say(found[1])));
}

/** Any decision, as a button for each option. @param {Turn} turn */
export function askChoice(turn) {
  const { options } = turn.view.prompt;
  const choices = html("div", { class: "choices" }, ...options.map((option) => turn.choice(option)));
  turn.ask("dialog", [scene(turn), choices, threatLines(turn)]);
  const enemies = options.flatMap((option) => option.fights ?? []).map((fight) => fight.cell);
  board.offer({ lit: new Map(enemies.map((cell) => [cell, "fight"])), home: enemies[0] });
  if (enemies.length > 0) board.approach(enemies[0]);
}

/** One shot at a time, with the view on it. @param {Turn} turn */
export function askGunnery(turn, index = 0) {
  const shots = turn.options("fire");
  const { from = "", to = "" } = shots[index];
  const place = { number: index + 1, count: shots.length };
  const next = command("page-next-shot", () => askGunnery(turn, (index + 1) % shots.length), {}, place);
  turn.ask(
    "dialog",
    [scene(turn), turn.choice(shots[index]), threatLines(turn)],
    [turn.finish(), shots.length > 1 && next],
  );
  const pick = (/** @type {string} */ cell) => {
    const aimed = shots.findIndex((shot) => shot.to === cell);
    if (aimed >= 0) askGunnery(turn, aimed);
  };
  board.offer({ lit: new Map(shots.map((shot) => [shot.to ?? "", "fight"])), home: to, pick });
  board.showRoutes([[from, to]]);
  board.approach(to);
}
