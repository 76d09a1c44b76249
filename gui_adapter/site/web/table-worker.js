// The first script to run, since everything waits for this worker.

import { Python } from "./python.js";

export const table = new Python();

// A failure needs no word here: the page's first call says that the engine did not load.
table
  .start((share) => document.getElementById("loaded")?.setAttribute("value", String(share)))
  .catch(() => {})
  .finally(() => document.documentElement.classList.add("started"));
