// Gets the compiled core first, and then games. Python's input and output call the core's partner directly.

import { initSync, Partner } from "#core";
import { Printed } from "./printed.js";
import { startPython } from "./python.js";

/**
 * Each write is passed on at once, so that the page has the dialogue even if it must end this worker.
 * A game needs 4,000 of them; a flood beyond this many waits for the end, to keep the page responsive.
 */
const PROMPT_WRITES = 10_000;

/** Only endless blank lines get this far, and they could end only at the time limit. */
const LONGEST_OUTPUT = 8 << 20;

/** @type {import("./python.js").Python} */
let python;

/** @param {import("./runner.js").News} news */
const tell = (news) => self.postMessage(news);

/** @param {MessageEvent<import("./runner.js").Start | import("./runner.js").Job>} event */
self.onmessage = async ({ data }) => {
  if ("ticket" in data) return play(data);
  if ("file" in data) return tell({ decoded: python.decode(data.file) });
  try {
    initSync({ module: data.core });
    // Pyodide avoids a crash of iOS 18, and knows an iPad by its touch screen, which a worker cannot see.
    Object.defineProperty(navigator, "maxTouchPoints", { value: data.touchPoints });
    python = await startPython((loaded) => tell({ loaded }));
    tell({ build: BUILD });
  } catch (error) {
    console.warn(error);
    tell({ cannotStart: true });
  }
};

/** @param {import("./runner.js").Game} game */
function play({ name, source, ticket, milliseconds }) {
  const partner = new Partner(ticket);
  const printed = new Printed();
  const deadline = performance.now() + milliseconds;
  /** @type {Uint8Array} */
  let unread = new Uint8Array();
  let writes = 0;
  let outputLength = 0;
  let isStopped = false;
  let isRefused = false;
  let isWaiting = false;

  const mustStop = () => {
    isStopped ||= performance.now() > deadline;
    return isStopped;
  };
  const passOn = () => ++writes <= PROMPT_WRITES && tell(printed.take());

  const { hasCrashed, line, traceback, isBroken, isBloated } = python.run(name, source, {
    mustStop,
    read(buffer) {
      if (unread.length === 0) unread = partner.takeInput();
      // Each side now waits for the other, which only the time limit would end.
      isWaiting ||= !isStopped && unread.length === 0 && !partner.isDone();
      isStopped ||= isWaiting;
      const part = unread.subarray(0, buffer.length);
      buffer.set(part);
      unread = unread.subarray(part.length);
      return part.length;
    },
    write(bytes) {
      if (isStopped) return;
      const part = bytes.subarray(0, LONGEST_OUTPUT - outputLength);
      outputLength += part.length;
      isRefused = !partner.hear(part);
      isStopped = isRefused || outputLength === LONGEST_OUTPUT;
      printed.addOutput(part);
      passOn();
    },
    writeError(bytes) {
      if (isStopped) return;
      printed.addErrors(bytes);
      passOn();
    },
  });

  partner.free();
  // An error that came of being stopped, as when the input ends after a refused line, is not the student's.
  const isOwnError = hasCrashed && !isStopped;
  if (isOwnError) printed.addErrors(new TextEncoder().encode(traceback));
  const ending = isOwnError ? "crashed" : isWaiting ? "waiting" : mustStop() ? "timed-out" : "finished";
  tell({ ...printed.take(), end: { ending, line: isRefused ? undefined : line, isBroken, isBloated } });
}
