// A worker with Python in it. The page starts two: one takes the table's steps, and the other thinks.

import { startPython, stopEvent } from "../runtime/python.js";

/** @import { Modules } from "../runtime/python.js" */

const REPORT_MILLISECONDS = 250;

/** @type {Promise<any> | undefined} */
let started;
/** @type {{step: (text: string, file: unknown) => string} | undefined} */
let shell;
/** @type {{work: (work: string, stop: unknown, progress: (progress: number) => void) => string} | undefined} */
let desk;
let reported = 0;

/** @param {number} progress */
function report(progress) {
  if (performance.now() - reported < REPORT_MILLISECONDS) return;
  reported = performance.now();
  postMessage({ progress });
}

/** @param {{step?: string, file?: Blob, work?: string, stop: string, modules?: Modules}} order */
async function carryOut({ step, file, work, stop, modules }) {
  started ??= startPython({
    modules,
    onModules: (compiled) => postMessage({ modules: compiled }),
    onProgress: (loaded, total) => postMessage({ progress: loaded / total }),
  });
  const python = await started;
  if (step) {
    shell ??= python.pyimport("shipadventure.gui_adapter.site.shell").Shell();
    const bytes = file && python.toPy(new Uint8Array(await file.arrayBuffer()));
    try {
      return shell?.step(step, bytes);
    } finally {
      bytes?.destroy();
    }
  }
  if (!work) return "";
  desk ??= python.pyimport("shipadventure.gui_adapter.site.thinking").Desk();
  const event = stopEvent(python, stop);
  try {
    return desk?.work(work, event, report);
  } finally {
    event.destroy();
  }
}

self.onmessage = ({ data }) =>
  carryOut(data).then(
    (result) => postMessage({ result }),
    (error) => postMessage({ failure: String(error) }),
  );
