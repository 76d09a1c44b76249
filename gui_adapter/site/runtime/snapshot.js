// A snapshot of Python's memory: a line of JSON, and then the pages that it lists.
// Each is stored as its difference from the memory that a module begins with, so that nothing is downloaded twice.

const PAGE_WORDS = 1024;
/** Python's own constants and variables lie within so many words. */
export const INITIAL_WORDS = 1024 * PAGE_WORDS;

/** @typedef {{objects: unknown, bytes: number, pages: number[], words: Int32Array}} Snapshot */

/** @param {Int32Array} memory @param {Int32Array} initial @param {unknown} objects What Pyodide needs besides. */
export function encodeSnapshot(memory, initial, objects) {
  const changes = memory.map((word, at) => word ^ (initial[at] ?? 0));
  const page = (/** @type {number} */ number) => changes.subarray(number * PAGE_WORDS, (number + 1) * PAGE_WORDS);
  const pages = [...Array(memory.length / PAGE_WORDS).keys()].filter((number) => page(number).some(Boolean));
  const head = new TextEncoder().encode(JSON.stringify({ objects, bytes: memory.byteLength, pages }));
  const start = 4 * Math.ceil((head.length + 1) / 4);
  const bytes = new Uint8Array(start + 4 * PAGE_WORDS * pages.length).fill(32, 0, start);
  bytes.set(head);
  bytes[start - 1] = 10;
  const words = new Int32Array(bytes.buffer, start);
  for (const [place, number] of pages.entries()) words.set(page(number), place * PAGE_WORDS);
  return bytes;
}

/** @param {Uint8Array} bytes @returns {Snapshot} */
export function decodeSnapshot(bytes) {
  const start = bytes.indexOf(10) + 1;
  const head = JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)));
  return { ...head, words: new Int32Array(bytes.buffer, bytes.byteOffset + start) };
}

/**
 * @param {Snapshot} snapshot @param {Int32Array} memory @param {Int32Array} initial
 * @param {number} used How many bytes of the memory may have been written to. The rest is left untouched.
 */
export function restoreSnapshot({ pages, words }, memory, initial, used) {
  memory.fill(0, INITIAL_WORDS, used / 4);
  memory.set(initial);
  for (const [place, number] of pages.entries()) {
    const page = words.subarray(place * PAGE_WORDS, (place + 1) * PAGE_WORDS);
    const first = number * PAGE_WORDS;
    if (first >= INITIAL_WORDS) memory.set(page, first);
    else for (let at = 0; at < PAGE_WORDS; at++) memory[first + at] ^= page[at];
  }
}
