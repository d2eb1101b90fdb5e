// Lets the thread do other things in the middle of long work.

/** Only the pauses depend on the clock, and never a result. */
export const MILLISECONDS_BETWEEN_PAUSES = 30;

/** A timer would wait a whole second in a tab that is hidden. */
export function nextTask() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(undefined);
  }).finally(() => port1.close());
}
