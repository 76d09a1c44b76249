// What the flags of `shipadventure gui` are to the server.

import { remembered } from "../../page/memory.js";

/** For each turn of the AI, in milliseconds. A phone is slower than a computer. */
export const movetime = remembered("movetime", 1000);

export const components = remembered("components", /** @type {{name: string, text: string} | null} */ (null));
