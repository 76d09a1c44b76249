// Puts Python together from its parts, in the same way when the build takes the snapshot and when a browser restores it.
// Pyodide's own loader cannot do this: it fetches its parts itself, and its snapshots hold no compiled module.

import { INITIAL_BYTES, restoreSnapshot, takeSnapshot } from "./snapshot.js";

/**
 * @typedef {object} Parts
 * @property {(settings: object) => Promise<any>} create What pyodide.asm.js defines.
 * @property {Promise<WebAssembly.Module>} python
 * @property {Promise<WebAssembly.Module>} core
 * @property {Promise<Iterable<[string, Uint8Array]>>} files Each with its path.
 * @property {import("./snapshot.js").Snapshot} [snapshot] Without one, Python starts afresh and a snapshot can be taken.
 */

const SITE_PACKAGES = "/lib/python3.13/site-packages";
const ENVIRONMENT = { HOME: "/", PYTHONINSPECT: "1", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" };
const NO_VALUE = Symbol("no value");

/** Gives Pyodide's API, and a function that takes a snapshot if none was given. @param {Parts} parts */
export async function assemble(parts) {
  const { snapshot } = parts;
  const { module, initial, functions } = await instantiate(parts);
  if (snapshot) {
    if (functions !== snapshot.plan.functions) throw new Error("this browser numbers functions unlike the snapshot");
    await restoreSnapshot(snapshot, module.HEAPU8, initial, module._sbrk(0));
    release(initial);
    // Python's memory names a helper that only some browsers have: not Safari on an iPhone.
    const offset = module.HEAP32[module.__PyEM_EMSCRIPTEN_COUNT_ARGS_OFFSET / 4];
    module.HEAP32[(module.__PyRuntime + offset) / 4] = module._PyEM_CountArgsPtr;
  }
  const pyodide = module.API.finalizeBootstrap(snapshot?.plan.objects);
  module.API.initializeStreams();
  pyodide.runPython("import random; random.seed()"); // or every visit would draw the same numbers
  const rest = () => ({ functions, objects: module.API.serializeHiwireState() });
  return { pyodide, snapshot: () => takeSnapshot(module.HEAPU8, initial, rest()) };
}

/**
 * WebKit gives a function that is exported under several names as several objects. Emscripten would give each its own
 * address, and every later address would differ from the snapshot's. A function's `name` is its number.
 * @param {WebAssembly.Exports} exports @param {WebAssembly.Table} table
 */
function withoutTwins(exports, table) {
  const inTable = Array.from({ length: table.length }, (_, address) => table.get(address));
  const functions = [...Object.values(exports), ...inTable].filter((each) => typeof each === "function");
  const byNumber = new Map(functions.map((each) => [each.name, each]));
  return Object.fromEntries(
    Object.entries(exports).map(([name, each]) => [name, typeof each === "function" ? byNumber.get(each.name) : each]),
  );
}

/** Frees its memory now, where a browser can, and not at some later collection. @param {Uint8Array} bytes */
export function release(bytes) {
  if (bytes.length === bytes.buffer.byteLength) /** @type {any} */ (bytes.buffer).transfer?.(0);
}

/** @param {Parts} parts @returns {Promise<{module: any, initial: Uint8Array, functions: number}>} */
function instantiate({ create, python, core, files, snapshot }) {
  return new Promise((resolve, reject) => {
    /** @type {any} */
    let coreExports;
    let initial = new Uint8Array();
    let functions = 0;
    /** The core goes in before anything else can take a place in memory or among the functions. @param {any} module */
    const install = async (module) => {
      module.addRunDependency("install");
      coreExports = await module.loadWebAssemblyModule(await core, { loadAsync: true }, "core");
      initial = module.HEAPU8.slice(0, INITIAL_BYTES);
      module.reportUndefinedSymbols();
      functions = module.wasmTable.length;
      module.FS.mkdirTree(SITE_PACKAGES);
      for (const [path, content] of await files) {
        module.FS.mkdirTree(module.PATH.dirname(path));
        module.FS.writeFile(path, content, { canOwn: true });
      }
      Object.assign(module.ENV, ENVIRONMENT);
      module.removeRunDependency("install");
    };
    create({
      API: {
        config: { jsglobals: globalThis, _makeSnapshot: !snapshot },
        runtimeEnv: { IN_NODE: !snapshot, IN_BROWSER: !!snapshot, IN_BROWSER_WEB_WORKER: !!snapshot },
        sitePackages: SITE_PACKAGES,
      },
      thisProgram: "/bin/python",
      arguments: [],
      noInitialRun: !!snapshot,
      onRuntimeInitialized: () => snapshot || coreExports.register_modules(),
      INITIAL_MEMORY: snapshot?.plan.bytes,
      preRun: [(/** @type {unknown} */ module) => install(module).catch(reject)],
      /** @param {WebAssembly.Imports} imports @param {Function} done */
      instantiateWasm(imports, done) {
        imports.sentinel = {
          create_sentinel: () => NO_VALUE,
          is_sentinel: (/** @type {unknown} */ value) => value === NO_VALUE,
        };
        const table = /** @type {WebAssembly.Table} */ (imports.env.__indirect_function_table);
        const make = async (/** @type {WebAssembly.Module} */ compiled) => {
          const { exports } = await WebAssembly.instantiate(compiled, imports);
          done({ exports: withoutTwins(exports, table) }, compiled);
        };
        python.then(make).catch(reject);
        return {};
      },
    }).then((module) => resolve({ module, initial, functions }), reject);
  });
}
