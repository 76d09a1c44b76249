// Runs a script of this folder in the site's Python, on a copy of a folder's files.
//
//     node run.mjs PYODIDE CORE SCRIPT OUTPUT FOLDER…
//
// What the script writes into /output lands in OUTPUT. So does the memory that it leaves, as `memory`.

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
  const pyodide = await assemble({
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
  writeFileSync(join(output, "memory"), pyodide.makeMemorySnapshot());
} catch (error) {
  console.error(error.message ?? error); // Node.js would also print the line of Pyodide's script, which is all of it
  process.exitCode = 1;
}

// Zeros pack to nothing. This takes every free block, from the largest down, without letting the memory grow.
function clearFreeMemory(module) {
  const taken = [];
  const top = module._sbrk(0);
  for (let size = 1 << 20; size >= 16; size = (size * 3) >> 2) {
    for (let block = 0; block + size < top - (1 << 16); ) {
      block = module._PyMem_RawMalloc(size);
      module.HEAPU8.fill(0, block, block + size);
      if (block + size < top - (1 << 16)) taken.push(block);
      else module._PyMem_RawFree(block);
    }
  }
  for (const block of taken) module._PyMem_RawFree(block);
  module.HEAPU8.fill(0, module._sbrk(0));
}
