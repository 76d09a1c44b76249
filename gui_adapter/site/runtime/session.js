// The worker in which Python answers the commands that relay.js hands it.

import { startPython, stopEvent } from "./python.js";

const fail = (/** @type {unknown} */ error) => postMessage({ failure: String(error) });

const started = startPython().then((pyodide) => {
  const decoder = new TextDecoder();
  let unfinished = "";
  pyodide.setStdout({
    write(/** @type {Uint8Array} */ bytes) {
      const lines = (unfinished + decoder.decode(bytes, { stream: true })).split("\n");
      unfinished = lines.pop() ?? "";
      postMessage({ lines });
      return bytes.length;
    },
  });
  return pyodide.pyimport("shipadventure.protocol.server.relayed").RelayedSession(
    (/** @type {string} */ address) => stopEvent(pyodide, address),
    (/** @type {string} */ phase) => postMessage({ phase }),
  );
});
started.catch(fail);

self.onmessage = ({ data }) =>
  started
    .then((session) => {
      session.answer(...data);
      postMessage({ isDone: true });
    })
    .catch(fail);
