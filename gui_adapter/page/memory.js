// What the page remembers through a reload: for this browser, or for this tab alone.

/**
 * @template T
 * @param {string} name
 * @param {T} usual
 * @param {Storage} storage
 * @returns {{value: T}}
 */
export function remembered(name, usual, storage = localStorage) {
  return {
    get value() {
      return JSON.parse(storage.getItem(name) ?? "null") ?? usual;
    },
    set value(value) {
      storage.setItem(name, JSON.stringify(value));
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
