// To bribe or fight, and to fire or hold.

import { html, icon, note } from "../dom.js";
import { board } from "../page.js";

/** @import { Turn } from "./turn.js" */

/** @type {Record<string, [string, string]>} */
const SCENES = {
  bribe: ["pirate", "A bribe sends the pirate home with no fight."],
  fire: ["ranged", "A shot spends a cannonball. Unanswered, it wins; if the enemy fires too, the dice decide."],
  answer: ["blast", "Firing spends a cannonball. If both sides fire, the dice decide; a lone shot always wins."],
  gunnery: ["ranged", "Each shot spends a cannonball. Unanswered, it wins; if the enemy fires back, the dice decide."],
};

/** @param {Turn} turn */
function scene(turn) {
  const found = SCENES[turn.view.prompt.kind];
  return found && html("div", { class: "scene" }, icon(found[0], "large"), note(found[1]));
}

/** Any decision, as a button for each option. @param {Turn} turn */
export function askChoice(turn) {
  const { options } = turn.view.prompt;
  turn.ask("dialog", [scene(turn), ...options.map((option) => turn.choice(option))]);
  const enemies = options.flatMap((option) => option.fights ?? []).map((fight) => fight.cell);
  board.offer({ lit: new Map(enemies.map((cell) => [cell, "fight"])) });
}

/** @param {Turn} turn */
export function askGunnery(turn) {
  const shots = turn.options("fire");
  const buttons = shots.map((option) => turn.choice(option));
  turn.ask("dialog", [scene(turn), ...buttons], [turn.finish()]);
  board.offer({
    lit: new Map(shots.map((shot) => [shot.to, "fight"])),
    pick: (cell) => buttons[shots.findIndex((shot) => shot.to === cell)]?.focus(),
  });
}
