// Runs a script of this folder in the site's Python, on a copy of a folder's files.
//
//     node run.mjs PYODIDE CORE SCRIPT OUTPUT FOLDER…
//
// What the script writes into /output lands in OUTPUT. So does a snapshot, as `memory` and `plan.json`.

import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { assemble } from "../../../gui_adapter/site/runtime/interpreter.js";

const [pyodideFolder, core, script, output, ...folders] = process.argv.slice(2);
createRequire(import.meta.url)(join(pyodideFolder, "pyodide.asm.js"));

const filesOf = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => [`/${path}`, readFileSync(join(folder, path))]);

try {
  const { pyodide, snapshot } = await assemble({
    create: globalThis._createPyodideModule,
    python: WebAssembly.compile(readFileSync(join(pyodideFolder, "pyodide.asm.wasm"))),
    core: WebAssembly.compile(readFileSync(core)),
    files: Promise.resolve(folders.flatMap(filesOf)),
  });
  mkdirSync(output, { recursive: true });
  pyodide.FS.mkdir("/output");
  pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root: output }, "/output");
  pyodide.runPython(`exec(${JSON.stringify(readFileSync(script, "utf8"))}, {"__name__": "__main__"})`);
  clearFreeMemory(pyodide._module);
  const { plan, pages } = snapshot();
  writeFileSync(join(output, "plan.json"), JSON.stringify(plan));
  writeFileSync(join(output, "memory"), Buffer.concat(pages));
} catch (error) {
  console.error(error.message ?? error); // Node.js would also print the line of Pyodide's script, which is all of it
  process.exitCode = 1;
}

// Zeros pack to nothing. This takes every free block, from the largest down, and the heap grows only when none is left.
function clearFreeMemory(module) {
  const taken = [];
  const top = module._sbrk(0);
  for (let size = 1 << 16; size >= 12; size = (size * 3) >> 2) {
    do {
      taken.push(module._PyMem_RawMalloc(size));
      module.HEAPU8.fill(0, taken.at(-1), taken.at(-1) + size);
    } while (taken.at(-1) < top);
  }
  for (const block of taken) module._PyMem_RawFree(block);
}
