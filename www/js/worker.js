// Gets the compiled core first, and then jobs. It answers each message, in order.

import { initSync } from "#core";
import { answer, watchPanics } from "./jobs.js";

/** @type {WebAssembly.Memory} */
let memory;

/** @param {MessageEvent<WebAssembly.Module | Uint8Array>} event */
self.onmessage = ({ data }) => {
  if (data instanceof Uint8Array) {
    const { result, fault } = answer(data);
    self.postMessage({ result, fault, bytes: memory.buffer.byteLength }, { transfer: result ? [result.buffer] : [] });
  } else {
    memory = initSync({ module: data }).memory;
    watchPanics();
    self.postMessage({ build: BUILD });
  }
};
