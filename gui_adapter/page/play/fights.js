// To bribe or fight, and to fire or hold.

import { command, html, icon, note } from "../dom.js";
import { fraction } from "../figures.js";
import { say } from "../language.js";
import { threatLines } from "../news/threats.js";
import { board } from "../page.js";

/** @import { Option } from "../types.js" */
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

/** @param {Option} option */
const oddsOf = ({ odds }) => (odds ? fraction(odds) : 0);

/** Any decision, as a button for each option. @param {Turn} turn */
export function askChoice(turn) {
  const { options } = turn.view.prompt;
  const isDoomed = turn.options("hold").some(({ odds }) => odds === "0/1");
  const plain = !turn.suggestion("hold") && turn.options("fire").find((shot) => isDoomed || oddsOf(shot) === 1);
  const buttons = options.map((option) => turn.choice(option, option === plain ? "primary" : ""));
  const choices = html("div", { class: "choices" }, ...buttons);
  turn.ask("dialog", [scene(turn), choices, threatLines(turn)]);
  const enemies = options.flatMap((option) => option.fights ?? []).map((fight) => fight.cell);
  board.offer({ lit: new Map(enemies.map((cell) => [cell, "fight"])), home: enemies[0] });
  if (enemies.length > 0) board.approach(enemies[0]);
}

/** One shot at a time, the likeliest first, with the view on it. @param {Turn} turn */
export function askGunnery(turn, index = 0) {
  const shots = turn.options("fire").sort((a, b) => oddsOf(b) - oddsOf(a));
  const { from = "", to = "" } = shots[index];
  const isGood = turn.plan() ? Boolean(turn.suggestion(shots[index].event)) : oddsOf(shots[index]) > 0.5;
  const place = { number: index + 1, count: shots.length };
  const next = command("page-next-shot", () => askGunnery(turn, (index + 1) % shots.length), {}, place);
  turn.ask(
    "dialog",
    [scene(turn), turn.choice(shots[index], isGood ? "primary" : ""), threatLines(turn)],
    [turn.finish(!isGood), shots.length > 1 && next],
  );
  const pick = (/** @type {string} */ cell) => {
    const aimed = shots.findIndex((shot) => shot.to === cell);
    if (aimed >= 0) askGunnery(turn, aimed);
  };
  board.offer({ lit: new Map(shots.map((shot) => [shot.to ?? "", "fight"])), home: to, pick });
  board.showRoutes([[from, to]]);
  board.approach(to);
}
