// Runs the core's jobs on this thread, and tells what went wrong with one that fails.

import { onPanic, runJob } from "#core";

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
    // Refused memory is the one trap that no panic announces.
    const isTrap = error instanceof WebAssembly.RuntimeError && /unreachable/i.test(error.message);
    return { fault: panic ?? (isTrap ? undefined : String(error)) };
  } finally {
    isInJob = false;
  }
}
