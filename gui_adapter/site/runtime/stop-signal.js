// Tells a busy worker to stop. It reads no message while it computes, and shared memory needs headers that a static
// host does not send. But it can ask at any moment whether a blob's address is still good, with no network.

const newAddress = () => URL.createObjectURL(new Blob(["go on"]));

export class StopSignal {
  /** What the worker is sent. */
  address = newAddress();
  isSet = false;

  /** This also frees it, so set it when the work is over too. */
  set() {
    this.isSet = true;
    URL.revokeObjectURL(this.address);
  }
}

/** @type {boolean | undefined} */
let canAsk;

/** In the worker. Where it may read no blob at all, work runs to its limit instead of ending at once. @param {string} address */
export function isSignalSet(address) {
  if (isGood(address)) return false;
  canAsk ??= isGood(newAddress());
  return canAsk;
}

/** @param {string} address */
function isGood(address) {
  const request = new XMLHttpRequest();
  try {
    request.open("GET", address, false);
    request.send();
  } catch {
    return false;
  }
  return request.status === 200;
}

/** @type {Int32Array | undefined} */
let neverChanged;

/** In the worker. Where a browser refuses, it returns at once, and its caller polls without a rest. @param {number} seconds */
export function sleep(seconds) {
  try {
    neverChanged ??= new Int32Array(new WebAssembly.Memory({ initial: 1, maximum: 1, shared: true }).buffer);
    Atomics.wait(neverChanged, 0, 0, 1000 * seconds);
  } catch {}
}
