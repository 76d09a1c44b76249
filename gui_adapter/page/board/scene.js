// Keeps a drawing up to date by adding and removing only what has changed.

import { svg } from "../dom.js";

/** @typedef {{key: string, draw: () => SVGElement[]}} Item Items of a tier with the same key look the same. */

export class Scene {
  /** @type {{group: SVGElement, drawn: Map<string, SVGElement[]>}[]} */
  #tiers = [];

  /** @param {SVGElement} layer */
  constructor(layer) {
    this.layer = layer;
  }

  /** @param {Item[][]} tiers The lowest first. */
  show(tiers) {
    if (tiers.length !== this.#tiers.length) {
      this.#tiers = tiers.map(() => ({ group: svg("g"), drawn: new Map() }));
      this.layer.replaceChildren(...this.#tiers.map(({ group }) => group));
    }
    for (const [i, items] of tiers.entries()) {
      const { group, drawn } = this.#tiers[i];
      const wanted = new Set(items.map(({ key }) => key));
      for (const [key, elements] of drawn) {
        if (wanted.has(key)) continue;
        for (const element of elements) element.remove();
        drawn.delete(key);
      }
      for (const { key, draw } of items) {
        if (drawn.has(key)) continue;
        const elements = draw();
        drawn.set(key, elements);
        group.append(...elements);
      }
    }
  }
}
