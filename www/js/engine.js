// The engine for the page's own jobs: loaded by the first inquiry, and run on this thread where there are no workers.

import initEngine from "#engine";
import { reply } from "./jobs.js";
import { loadEngine } from "./loader.js";
import { MILLISECONDS_BETWEEN_PAUSES, nextTask } from "./pause.js";

/** @typedef {{ client: import("./pool.js").Client, id: number }} Inquiry */

/** @type {WebAssembly.Module | undefined} */
export let engine;

/** @type {Inquiry[]} */
const waiting = [];

/**
 * Holds an inquiry until the engine is there, and then gives it back to its client.
 * @param {Inquiry} inquiry
 * @param {() => void} onLoad
 */
export async function holdForEngine(inquiry, onLoad) {
  if (waiting.push(inquiry) > 1) return;
  engine = await loadEngine().catch(() => undefined);
  // Each goes back to the front of its queue.
  for (const { client, id } of waiting.splice(0).reverse()) {
    if (engine) client.takeJobBack(id);
    else client.refuseJob(id);
  }
  onLoad();
}

/** @type {Promise<unknown> | undefined} */
let starting;

/**
 * @param {Uint8Array} inquiry
 * @param {() => boolean} isWanted
 * @returns {Promise<import("./jobs.js").Answer>} An empty one if it was not wanted any more.
 */
export async function replyHere(inquiry, isWanted) {
  starting ??= engine && initEngine({ module_or_path: engine });
  await starting;
  let paused = performance.now();
  for (const step of reply(inquiry)) {
    if (step) return step;
    if (performance.now() - paused < MILLISECONDS_BETWEEN_PAUSES) continue;
    await nextTask();
    if (!isWanted()) break;
    paused = performance.now();
  }
  return {};
}
