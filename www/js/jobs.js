// Runs the core's jobs on this thread, and tells what went wrong with one that fails.

import { onPanic, runJob } from "#core";
import { EngineReply } from "#engine";

/** @typedef {{ result?: Uint8Array<ArrayBuffer>, fault?: string }} Answer With neither, memory ran out. */

let isInJob = false;
/** @type {string | undefined} */
let panic;

/** @param {(message: string) => void} [onCrash] Gets a panic outside a job, after which the core is of no use. */
export function watchPanics(onCrash) {
  onPanic((message) => {
    console.error(message);
    panic = message;
    if (!isInJob) onCrash?.(message);
  });
}

/**
 * @param {Uint8Array} job
 * @returns {Answer}
 */
export function answer(job) {
  [isInJob, panic] = [true, undefined];
  try {
    return { result: runJob(job) };
  } catch (error) {
    return { fault: panic ?? faultOf(error) };
  } finally {
    isInJob = false;
  }
}

/**
 * Has the engine reply to an inquiry, with a step for each slice of the work. The caller stops at the first answer.
 * @param {Uint8Array} inquiry
 * @returns {Generator<Answer | undefined, void, void>}
 */
export function* reply(inquiry) {
  try {
    const slices = new EngineReply(inquiry);
    try {
      for (;;) {
        const result = slices.advance();
        yield result && { result };
      }
    } finally {
      slices.free();
    }
  } catch (error) {
    yield { fault: faultOf(error) };
  }
}

/**
 * Refused memory is the one trap that no panic announces.
 * @param {unknown} error
 */
function faultOf(error) {
  return error instanceof WebAssembly.RuntimeError && /unreachable/i.test(error.message) ? undefined : String(error);
}
