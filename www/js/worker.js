// Gets the compiled core first, and then jobs, which it answers in order. The engine comes with the first inquiry.

import { initSync } from "#core";
import { initSync as initEngine } from "#engine";
import { answer, reply, watchPanics } from "./jobs.js";

/** @type {WebAssembly.Memory[]} */
const memories = [];

/** @param {MessageEvent<WebAssembly.Module | Uint8Array | { inquiry: Uint8Array, engine?: WebAssembly.Module }>} event */
self.onmessage = ({ data }) => {
  if (data instanceof Uint8Array) return send(answer(data));
  if (!("inquiry" in data)) {
    memories.push(initSync({ module: data }).memory);
    watchPanics();
    return self.postMessage({ build: BUILD });
  }
  if (data.engine) memories.push(initEngine({ module: data.engine }).memory);
  for (const step of reply(data.inquiry)) if (step) return send(step);
};

/** @param {import("./jobs.js").Answer} answer */
function send({ result, fault }) {
  const bytes = memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0);
  self.postMessage({ result, fault, bytes }, { transfer: result ? [result.buffer] : [] });
}
