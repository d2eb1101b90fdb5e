// Gets the compiled core first, and then jobs. It answers each message, in order.

import { initSync, runJob } from "#core";

/** @type {WebAssembly.Memory} */
let memory;

/** @param {MessageEvent<WebAssembly.Module | Uint8Array>} event */
self.onmessage = ({ data }) => {
  if (data instanceof Uint8Array) {
    const result = runJob(data);
    self.postMessage({ result, bytes: memory.buffer.byteLength }, { transfer: [result.buffer] });
  } else {
    memory = initSync({ module: data }).memory;
    self.postMessage({});
  }
};
