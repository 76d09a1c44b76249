// The controls that choose the AI's skill and character.

import { html, select } from "../dom.js";
import { say } from "../language.js";
import { byColour } from "../names.js";

const FULL_SKILL = 10;
const MY_LEVEL = "auto";
const CHARACTERS = ["hoarder", "brawler", "timid"];

/** @typedef {{skill: number | "auto", character: string | null}} Opponent */

/** @returns {[number, string][]} */
export const skills = () => Array.from({ length: FULL_SKILL }, (_, i) => [i + 1, say("page-skill", { skill: i + 1 })]);

/** Full skill has no habits. @param {string} skill @param {string} character @returns {Opponent} */
const opponent = (skill, character) => ({
  skill: skill === MY_LEVEL ? skill : Number(skill),
  character: Number(skill) !== FULL_SKILL && CHARACTERS.includes(character) ? character : null,
});

/** What a form's controls hold for a seat. @param {(name: string) => string} value @param {string} seat */
export const chosenOpponent = (value, seat) => opponent(value(`skill-${seat}`), value(`character-${seat}`));

/** One tick in the form serves every seat of the AI. @param {import("../types.js").Players} players */
export const isPatient = (players) => Object.values(players).some(({ patient }) => patient);

/**
 * Fills a form with the last game's opponent. "My level" stays, so that it can follow that game's result.
 * @param {HTMLFormElement} form @param {string} seat @param {import("../types.js").Player} player
 */
export function chooseAgain(form, seat, { skill, character }) {
  if (form[`skill-${seat}`].value !== MY_LEVEL) form[`skill-${seat}`].value = skill;
  form[`character-${seat}`].value = character ?? "none";
}

/**
 * With `change` they serve a game in progress. Without, they are a form's fields, and offer "My level" too.
 * Each remark shows while its option is chosen, which the style sheet sees to.
 * @param {string} seat @param {Opponent & {guest?: boolean}} chosen @param {(chosen: Opponent) => unknown} [change]
 */
export function opponentControls(seat, { skill, character, guest }, change) {
  const called = { seat: byColour(seat) };
  /** @type {[number | string, string][]} */
  const levels = change ? skills() : [[MY_LEVEL, say("page-my-level")], ...skills()];
  /** @type {[string, string][]} */
  const names = CHARACTERS.map((each) => [each, say("page-character-name", { character: each })]);
  const level = select(levels, skill, { name: `skill-${seat}`, "aria-label": say("page-skill-of", called) });
  const habit = select([["none", say("page-character-none")], ...names], character ?? "none", {
    name: `character-${seat}`,
    class: "character",
    "aria-label": say("page-character-of", called),
  });
  /** @param {string} option @param {string} text */
  const remark = (option, text) => html("small", { "data-option": option }, text);
  return html(
    "div",
    { class: "skill opponent", change: () => change?.(opponent(level.value, habit.value)) },
    level,
    remark(MY_LEVEL, say("page-my-level-why")),
    !guest && habit,
    ...CHARACTERS.map((each) => remark(each, say("page-character-habit", { character: each }))),
  );
}
