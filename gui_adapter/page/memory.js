// What the page remembers through a reload.

/**
 * Where the browser refuses to store it, the value lasts as long as the page.
 * @template T
 * @param {string} name
 * @param {T} usual
 * @returns {{value: T, isStored: boolean}}
 */
export function remembered(name, usual) {
  /** @type {{value: T} | null} */
  let unstored = null;
  return {
    get isStored() {
      return !unstored;
    },
    get value() {
      if (unstored) return unstored.value;
      try {
        return JSON.parse(localStorage.getItem(name) ?? "null") ?? usual;
      } catch {
        return usual;
      }
    },
    set value(value) {
      try {
        localStorage.setItem(name, JSON.stringify(value));
        unstored = null;
      } catch {
        unstored = { value };
      }
    },
  };
}

/** What the address says that this tab shows, such as `game` or `review`. @param {string} name */
export const addressed = (name) => new URLSearchParams(location.search).get(name);

/** @param {Record<string, string>} fields */
export function setAddress(fields = {}) {
  const query = String(new URLSearchParams(fields));
  history.replaceState(null, "", `${location.pathname}${query && "?"}${query}${location.hash}`);
}
