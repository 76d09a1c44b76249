// The reader's language, and the messages of its catalogue. language/compiled.py describes the files in `words`.

import { addressed, remembered } from "./memory.js";

/**
 * @typedef {(string | Variable | Call | Select)[]} Pattern
 * @typedef {{variable: string}} Variable
 * @typedef {{function: "CAP" | "COUNT" | "INITIAL" | "FORM" | "WHO", of: Pattern, form?: string}} Call
 * @typedef {{select: Pattern, variants: Record<string, Pattern>, otherwise: string}} Select
 */
/**
 * @typedef {object} Phrase A message as a value of another, which may ask for one of its forms.
 * @property {string} id
 * @property {Values} [values]
 * @property {string} [form]
 * @property {string} [who] What WHO says of it.
 * @property {boolean} [isCapital]
 */
/** @typedef {string | number | boolean | Node | Phrase} Single */
/** @typedef {Single | Single[]} Value A list reads "a, b and c". */
/** @typedef {Record<string, Value>} Values */

const SOURCE_LANGUAGE = "en";
const chosen = remembered("language", "");

/** Each language's name for itself, by its code. @type {Record<string, string>} */
let names = {};
let code = SOURCE_LANGUAGE;
let wanted = code;
/** @type {Record<string, Record<string, Pattern>>} */
let messages = {};
let plurals = new Intl.PluralRules(code);
let numbers = new Intl.NumberFormat(code);
/** @type {(() => void)[]} */
const listeners = [];

export const language = () => code;
export const languageNames = () => names;

/** The browser's own variety of the language, such as en-GB, decides how dates and numbers look. */
export const locale = () => navigator.languages.find((tag) => codeOf(tag) === code) ?? code;

/** @param {() => void} listener */
export const onLanguageChange = (listener) => void listeners.push(listener);

/** @param {string} tag */
const codeOf = (tag) => tag.toLowerCase().split(/[-_]/)[0];

/** @param {string} name */
async function fetchWords(name) {
  const response = await fetch(`words/${name}.json`);
  if (!response.ok) throw new Error(`words/${name}.json: ${response.status}`);
  return response.json();
}

/** Nothing can be said before this is through. The address counts first, then this device's choice, then the browser's. */
export async function loadLanguage() {
  names = await fetchWords("index");
  const asked = codeOf(addressed("language") ?? "");
  const known = Object.keys(names);
  if (known.includes(asked)) chosen.value = asked;
  await load(
    [chosen.value, ...navigator.languages].map(codeOf).find((each) => known.includes(each)) ?? SOURCE_LANGUAGE,
  );
}

/** @param {string} next */
export async function changeLanguage(next) {
  if (!(await load(next))) return;
  chosen.value = next;
  for (const listener of listeners) listener();
}

/** @param {string} next @returns {Promise<boolean>} False if another was asked for meanwhile. */
async function load(next) {
  wanted = next;
  const loaded = await fetchWords(next);
  if (wanted !== next) return false;
  [code, messages] = [next, loaded];
  [plurals, numbers] = [new Intl.PluralRules(code), new Intl.NumberFormat(locale())];
  document.documentElement.lang = code;
  return true;
}

/** A message as text. @param {string} id @param {Values} values @param {string} form One of its attributes. */
export const say = (id, values = {}, form = "") => textOf(partsOf({ id, values, form }));

/** A message as an element's children: a value that is a node stays one. @param {string} id @param {Values} values */
export const sayWith = (id, values = {}) => partsOf({ id, values });

/** @param {string} text */
export const capital = (text) => text.charAt(0).toLocaleUpperCase(code) + text.slice(1);

/** @param {(string | Node)[]} parts */
const textOf = (parts) => parts.map((part) => (typeof part === "string" ? part : part.textContent)).join("");

/** @param {Value} value @returns {value is Phrase} */
const isPhrase = (value) => typeof value === "object" && !Array.isArray(value) && !(value instanceof Node);

/** @param {Value} value @returns {(string | Node)[]} */
function partsOf(value) {
  if (Array.isArray(value)) {
    if (value.length < 2) return value.flatMap(partsOf);
    const others = document.createDocumentFragment();
    others.append(...value.slice(0, -1).flatMap((item, i) => [...(i ? [", "] : []), ...partsOf(item)]));
    return sayWith("list-and", { others, last: value[value.length - 1] });
  }
  if (typeof value === "number") return [numbers.format(value)];
  if (!isPhrase(value)) return [value instanceof Node ? value : String(value)];
  const forms = messages[value.id];
  if (!forms) throw new Error(`the catalogue has no message ${value.id}`);
  const parts = (forms[value.form ?? ""] ?? forms[""]).flatMap((part) =>
    partsOf(evaluated([part], value.values ?? {})),
  );
  if (value.isCapital && typeof parts[0] === "string") parts[0] = capital(parts[0]);
  return parts;
}

/** @param {Pattern} pattern @param {Values} values @returns {Value} */
function evaluated(pattern, values) {
  if (pattern.length !== 1) {
    const joined = document.createDocumentFragment();
    joined.append(...pattern.flatMap((part) => partsOf(evaluated([part], values))));
    return joined.childElementCount ? joined : (joined.textContent ?? "");
  }
  const [part] = pattern;
  if (typeof part === "string") return part;
  if ("function" in part) return FUNCTIONS[part.function](evaluated(part.of, values), part.form);
  if ("select" in part) {
    const key = keysOf(evaluated(part.select, values)).find((each) => Object.keys(part.variants).includes(each));
    return evaluated(part.variants[key ?? part.otherwise], values);
  }
  if (values[part.variable] === undefined) throw new Error(`a message lacks $${part.variable}`);
  return values[part.variable];
}

/** The variants that a value selects, the best first. @param {Value} value */
function keysOf(value) {
  if (typeof value === "boolean") return [value ? "yes" : "no"];
  return typeof value === "number" ? [String(value), plurals.select(value)] : [textOf(partsOf(value))];
}

/** As in language/catalogue.py. @type {Record<Call["function"], (value: Value, form?: string) => Value>} */
const FUNCTIONS = {
  INITIAL: (value) => textOf(partsOf(value)).charAt(0).toLowerCase(),
  CAP(value) {
    if (!isPhrase(value)) return capital(textOf(partsOf(value)));
    return { ...value, isCapital: value.id !== "who-named" };
  },
  COUNT: (value) => [value].flat().length,
  FORM(value, form) {
    const formed = [value].flat().map((item) => (isPhrase(item) ? { ...item, form } : item));
    return Array.isArray(value) ? formed : formed[0];
  },
  WHO(value) {
    const kinds = [value].flat().map((item) => (isPhrase(item) && item.who) || "");
    if (kinds.length < 2) return kinds[0] ?? "nobody";
    return kinds.includes("you") ? "you-and-others" : "several";
  },
};
