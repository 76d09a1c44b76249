// Starts Python in a module worker, with the engine already imported. See docs/site.md.

import { assemble } from "./interpreter.js";
import { decodeSnapshot } from "./snapshot.js";
import { isSignalSet, sleep } from "./stop-signal.js";

const near = (/** @type {string} */ name) => new URL(name, import.meta.url).href;

/**
 * Gives Pyodide's API.
 * @param {{onProgress?: (loadedBytes: number, totalBytes: number) => void}} [options]
 */
export async function startPython({ onProgress } = {}) {
  const total = fetched("sizes.json").then((response) => response.json());
  let loaded = 0;

  /** The files are stored packed, since a host may not compress what it sends. @param {string} name */
  async function unpacked(name) {
    const counter = new TransformStream({
      async transform(chunk, stream) {
        stream.enqueue(chunk);
        loaded += chunk.length;
        onProgress?.(loaded, (await total).packed);
      },
    });
    const body = (await fetched(name)).body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    try {
      return new Uint8Array(await new Response(body).arrayBuffer());
    } catch (cause) {
      throw new Error(`${near(name)} is damaged, or did not arrive whole`, { cause });
    }
  }

  const python = unpacked("python.bin").then(WebAssembly.compile);
  const core = unpacked("core.bin").then(WebAssembly.compile);
  const files = unpacked("files.bin").then(filesIn);
  const [snapshot] = await Promise.all([
    unpacked("memory.bin").then(decodeSnapshot),
    import(near("pyodide.asm.js")),
    total,
    python,
    core,
    files,
  ]);
  const create = Reflect.get(globalThis, "_createPyodideModule");
  return (await assemble({ create, python, core, files, snapshot })).pyodide;
}

/**
 * A `threading.Event` for Python, which is set once the `StopSignal` with this address is.
 * @param {any} pyodide @param {string} address
 */
export function stopEvent(pyodide, address) {
  return pyodide.pyimport("shipadventure.workers.polled_event").PolledEvent(() => isSignalSet(address), sleep);
}

/** @param {string} name */
async function fetched(name) {
  const response = await fetch(near(name));
  if (!response.ok) throw new Error(`${response.url} could not be loaded: ${response.status}`);
  return response;
}

/**
 * A line of JSON gives each file's path and length, and their contents follow it.
 * @param {Uint8Array} bytes @returns {[string, Uint8Array][]}
 */
function filesIn(bytes) {
  let end = bytes.indexOf(10) + 1;
  return Object.entries(JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)))).map(([path, length]) => {
    end += length;
    return [path, bytes.subarray(end - length, end)];
  });
}
