// How each kind of decision is put to a person.

import { askBusiness } from "./business.js";
import { askChoice, askGunnery } from "./fights.js";
import { askMove } from "./moves.js";
import { askOrders } from "./orders.js";

/** @import { Turn } from "./turn.js" */

/** @type {Record<string, (turn: Turn) => void>} */
const QUESTIONS = { move: askMove, business: askBusiness, orders: askOrders, gunnery: askGunnery };

/** @param {Turn} turn */
export const askQuestion = (turn) => (QUESTIONS[turn.view.prompt.kind] ?? askChoice)(turn);
