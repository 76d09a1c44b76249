// The list of the AI's skill levels.

import { select } from "../dom.js";
import { say } from "../language.js";
import { byColour } from "../names.js";

/** @returns {[number, string][]} */
export const skills = () => Array.from({ length: 10 }, (_, i) => [i + 1, say("page-skill", { skill: i + 1 })]);

/** @param {string} seat @param {number} chosen @param {import("../dom.js").Attributes} attributes */
export const skillList = (seat, chosen, attributes = {}) =>
  select(skills(), chosen, { "aria-label": say("page-skill-of", { seat: byColour(seat) }), ...attributes });
