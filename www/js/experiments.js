// Runs the engine in slices, so that the thread stays alive, hears of the progress, and can cancel.

import { EngineJob } from "#engine";
import { MILLISECONDS_BETWEEN_PAUSES, nextTask } from "./pause.js";

/**
 * @param {object} order What `Order` in the engine reads.
 * @param {{ throwIfAborted(): void }} [signal]
 * @param {(progress: { stage: "exact" | "simulation", share: number }) => void} [onProgress]
 */
export async function runExperiment(order, signal, onProgress) {
  signal?.throwIfAborted();
  // Half of a surrogate pair would be written as an escape that is no text.
  const job = new EngineJob(
    JSON.stringify(order, (_, value) => (typeof value === "string" ? wellFormed(value) : value)),
  );
  try {
    let [answer, paused] = [job.advance(), performance.now()];
    for (; answer === undefined; answer = job.advance()) {
      if (performance.now() - paused < MILLISECONDS_BETWEEN_PAUSES) continue;
      onProgress?.({ stage: job.isSolving() ? "exact" : "simulation", share: job.progress() });
      await nextTask();
      signal?.throwIfAborted();
      paused = performance.now();
    }
    const { result, error } = JSON.parse(answer);
    if (error) throw errorOf(error);
    return result;
  } finally {
    job.free();
  }
}

/** @param {{ kind: string, message: string, line?: number, column?: number }} notice */
function errorOf(notice) {
  const error = new Error(notice.message);
  // Safari gives every error these two, for its place in the script.
  for (const key of ["line", "column"]) Reflect.deleteProperty(error, key);
  return Object.assign(error, notice);
}

/** @param {string} text */
const wellFormed = (text) => text.replace(/\p{Surrogate}/gu, "\ufffd");
