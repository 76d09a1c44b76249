// The list of the AI's skill levels.

import { select } from "../dom.js";
import { SEAT_NAMES } from "../words.js";

/** @type {Record<number, string>} */
const SKILL_NAMES = { 1: "cabin boy", 2: "deckhand", 4: "bosun", 6: "first mate", 8: "captain", 10: "pirate king" };

/** @type {[number, string][]} */
export const SKILLS = Array.from({ length: 10 }, (_, i) => [
  i + 1,
  [`Skill ${i + 1}`, SKILL_NAMES[i + 1]].filter(Boolean).join(", "),
]);

/** @param {string} seat @param {number} chosen @param {import("../dom.js").Attributes} attributes */
export const skillList = (seat, chosen, attributes = {}) =>
  select(SKILLS, chosen, { "aria-label": `${SEAT_NAMES[seat]}'s skill`, ...attributes });
