// Builds elements. Children are appended as nodes or as text, never parsed, so a name from a record stays text.

import { say } from "./language.js";

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Attributes */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes A function listens to the event of that name.
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  return fill(element, ...children);
}

/**
 * Replaces an element's children, leaving out the absent ones.
 * @template {Element} T
 * @param {T} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  const present = children.filter((child) => child != null && child !== false);
  const isPlain = !(element instanceof HTMLElement) || element.matches("option, textarea");
  element.replaceChildren(
    ...present.map((child) => (child instanceof Node ? child : isPlain ? String(child) : legible(String(child)))),
  );
  return element;
}

/** The upright l of a cell's name would make l10 read as 110. @param {string} text */
function legible(text) {
  const parts = text.split(/(?<=\ba?)(l)(?=\d)/);
  if (parts.length === 1) return text;
  const whole = document.createElement("span");
  whole.append(...parts.map((part, i) => (i % 2 ? html("span", { class: "ell" }, part) : part)));
  return whole;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function html(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * A picture from art.svg, centred on a point of a drawing.
 * @param {string} name
 * @param {number} size
 * @param {string} [classes]
 */
export function art(name, size, x = 0, y = 0, classes = undefined) {
  const box = { x: x - size / 2, y: y - size / 2, width: size, height: size };
  return svg("use", { href: `art.svg#${name}`, ...box, class: classes });
}

/**
 * A drawing around the origin, as an icon in running text.
 * @param {string | SVGElement} picture A name from art.svg, or a drawing 100 across.
 */
export function icon(picture, classes = "") {
  const drawing = typeof picture === "string" ? art(picture, 100) : picture;
  return svg("svg", { viewBox: "-50 -50 100 100", class: `icon ${classes}`, "aria-hidden": "true" }, drawing);
}

/**
 * @param {Child | Child[]} label
 * @param {() => void} click
 * @param {Attributes} attributes
 */
export function button(label, click, attributes = {}) {
  return html("button", { type: "button", click, ...attributes }, ...[label].flat());
}

/**
 * A button that a message labels. `data-message` tells it from the others, in any language.
 * @param {string} id
 * @param {() => void} click
 * @param {Attributes} attributes
 * @param {import("./language.js").Values} values
 */
export const command = (id, click, attributes = {}, values = {}) =>
  button(say(id, values), click, { "data-message": id, ...attributes });

/** Words what stays on the page: `data-say` names the message of its text, and `data-say-title` that of its title. */
export function wordLastingElements() {
  for (const element of document.querySelectorAll("*")) {
    for (const { name, value } of [...element.attributes]) {
      if (name === "data-say") fill(element, say(value));
      else if (name.startsWith("data-say-")) element.setAttribute(name.replace("data-say-", ""), say(value));
    }
  }
}

/**
 * A drop-down list.
 * @param {[string | number, string][]} choices Values and their labels.
 * @param {string | number} chosen
 * @param {Attributes} attributes
 */
export function select(choices, chosen, attributes = {}) {
  const options = choices.map(([value, label]) => html("option", { value, selected: value === chosen }, label));
  return html("select", attributes, ...options);
}

/** @param {...Child} children */
export const row = (...children) => html("div", { class: "row" }, ...children);

/** @param {...Child} children */
export const note = (...children) => html("p", { class: "note" }, ...children);

/** Content that may be taller than its room. Only then is it a stop for the keyboard. @param {...Child} children */
export function scroller(...children) {
  const element = html("div", { class: "content" }, ...children);
  const watcher = new ResizeObserver(() => {
    if (!element.isConnected) watcher.disconnect();
    else if (element.scrollHeight > element.clientHeight) element.tabIndex = 0;
  });
  watcher.observe(element);
  return element;
}

/** @param {Child[]} headings @param {Child[][]} rows Each starts with its own heading. */
export function table(headings, rows) {
  const head = html(
    "tr",
    {},
    ...headings.map((heading) => (heading ? html("th", { scope: "col" }, heading) : html("td"))),
  );
  const body = rows.map(([name, ...cells]) =>
    html("tr", {}, html("th", { scope: "row" }, name), ...cells.map((cell) => html("td", {}, cell))),
  );
  return html("table", {}, head, ...body);
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}
