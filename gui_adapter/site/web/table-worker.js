// The first script to run, since everything waits for this worker.

import { Python } from "./python.js";

export const table = new Python();

export const firstStart = table
  .start((share) => document.getElementById("loaded")?.setAttribute("value", String(share)))
  .finally(() => document.documentElement.classList.add("started"));
