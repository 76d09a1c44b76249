// Starts Python in a module worker, with the engine already imported. See docs/site.md.

import { assemble, release } from "./interpreter.js";
import { isSignalSet, sleep } from "./stop-signal.js";

const near = (/** @type {string} */ name) => new URL(name, import.meta.url).href;

/** @typedef {{python: WebAssembly.Module, core: WebAssembly.Module}} Modules */

/**
 * Gives Pyodide's API.
 * @param {object} [options]
 * @param {(loadedBytes: number, totalBytes: number) => void} [options.onProgress]
 * @param {Modules} [options.modules] As another worker has compiled them.
 * @param {(modules: Modules) => void} [options.onModules]
 */
export async function startPython({ onProgress, modules, onModules } = {}) {
  const contents = fetched("contents.json").then((response) => response.json());
  let loaded = 0;

  /** @param {string} name */
  async function download(name) {
    const pieces = [];
    for await (const piece of piecesOf((await fetched(name)).body)) {
      pieces.push(piece);
      loaded += piece.length;
      onProgress?.(loaded, (await contents).packedBytes);
    }
    return { name, pieces, size: (await contents).sizes[name] };
  }

  const python = Promise.resolve(modules?.python ?? download("python.bin").then(compiled));
  const core = Promise.resolve(modules?.core ?? download("core.bin").then(compiled));
  const files = download("files.bin").then(whole).then(filesIn);
  const script = import(near("pyodide.asm.js"));
  const [memory, { plan }] = await Promise.all([download("memory.bin"), contents, script, python, core, files]);
  onModules?.({ python: await python, core: await core });
  const create = Reflect.get(globalThis, "_createPyodideModule");
  return (await assemble({ create, python, core, files, snapshot: { plan, pages: () => unpacked(memory) } })).pyodide;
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

/** @typedef {{name: string, pieces: Uint8Array<ArrayBuffer>[], size: number}} Download `size` is once it is unpacked. */

/** The files are stored packed, since a host may not compress what it sends. It uses the pieces up. @param {Download} download */
async function* unpacked({ name, pieces }) {
  const packed = new ReadableStream({
    pull: (stream) => (pieces.length > 0 ? stream.enqueue(pieces.shift()) : stream.close()),
  });
  try {
    for await (const piece of piecesOf(packed.pipeThrough(new DecompressionStream("gzip")))) {
      yield piece;
      release(piece);
    }
  } catch (cause) {
    throw new Error(`${near(name)} is damaged, or did not arrive whole`, { cause });
  }
}

/** @param {Download} download */
async function whole(download) {
  const bytes = new Uint8Array(download.size);
  let done = 0;
  for await (const piece of unpacked(download)) {
    bytes.set(piece, done);
    done += piece.length;
  }
  return bytes;
}

/** @param {Download} download */
async function compiled(download) {
  const bytes = await whole(download);
  return WebAssembly.compile(bytes).finally(() => release(bytes));
}

/** Safari cannot iterate over a stream. @param {ReadableStream<Uint8Array<ArrayBuffer>> | null} stream */
async function* piecesOf(stream) {
  const reader = stream?.getReader();
  for (let next = await reader?.read(); next?.value; next = await reader?.read()) yield next.value;
}
