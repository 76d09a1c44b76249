// A snapshot of Python's memory: a plan, and the pages that it lists.
// Each page is stored as its difference from the memory that Python begins with, so that nothing is downloaded twice.

const PAGE_BYTES = 4096;
/** Python's own constants and variables lie within so many bytes. */
export const INITIAL_BYTES = 1024 * PAGE_BYTES;

/** @typedef {{functions: number, objects: unknown}} Rest How many functions have an address, and Pyodide's own notes. */
/** @typedef {Rest & {bytes: number, pages: number[]}} Plan */
/** @typedef {{plan: Plan, pages: () => AsyncIterable<Uint8Array>}} Snapshot The pages come in pieces of any size. */

/** @param {Uint8Array} memory @param {Uint8Array} initial @param {Rest} rest */
export function takeSnapshot(memory, initial, rest) {
  const changes = memory.slice();
  flip(changes, initial);
  const page = (/** @type {number} */ number) => changes.subarray(number * PAGE_BYTES, (number + 1) * PAGE_BYTES);
  const numbers = [...Array(memory.length / PAGE_BYTES).keys()].filter((number) => page(number).some(Boolean));
  return { plan: { ...rest, bytes: memory.length, pages: numbers }, pages: numbers.map(page) };
}

/**
 * Each piece goes straight to its place, so that a phone never holds the memory twice.
 * @param {Snapshot} snapshot @param {Uint8Array} memory @param {Uint8Array} initial
 * @param {number} used How many bytes of the memory may have been written to. The rest is left untouched.
 */
export async function restoreSnapshot({ plan, pages }, memory, initial, used) {
  memory.fill(0, 0, used);
  let done = 0;
  for await (const piece of pages()) {
    for (let taken = 0; taken < piece.length; ) {
      const part = piece.subarray(taken, taken + PAGE_BYTES - (done % PAGE_BYTES));
      memory.set(part, plan.pages[Math.floor(done / PAGE_BYTES)] * PAGE_BYTES + (done % PAGE_BYTES));
      taken += part.length;
      done += part.length;
    }
  }
  if (done !== plan.pages.length * PAGE_BYTES) throw new Error("the snapshot does not fit its plan");
  flip(memory, initial);
}

/** Turns memory into its difference from `initial`, and back. @param {Uint8Array} memory @param {Uint8Array} initial */
function flip(memory, initial) {
  const [words, initialWords] = [new Int32Array(memory.buffer), new Int32Array(initial.buffer)];
  for (let at = 0; at < initialWords.length; at++) words[at] ^= initialWords[at];
}
