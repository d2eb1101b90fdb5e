// Gets the compiled core first, and then games. Python's input and output call the core's supervisor directly.

import { initSync, Supervisor } from "#core";
import { Printed } from "./printed.js";
import { startPython } from "./python.js";

/**
 * Each write is passed on at once, so that the page has the dialogue even if it must end this worker.
 * A game needs 4,000 of them; a flood beyond this many waits for the end, to keep the page responsive.
 */
const PROMPT_WRITES = 10_000;

/** @type {import("./python.js").Python} */
let python;

/** @param {import("./runner.js").News} news */
const tell = (news) => self.postMessage(news);

/** @param {MessageEvent<import("./runner.js").Start | import("./runner.js").Job>} event */
self.onmessage = async ({ data }) => {
  if ("testCase" in data) return play(data);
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
function play({ name, source, testCase, milliseconds }) {
  const supervisor = new Supervisor(testCase);
  const printed = new Printed();
  const deadline = performance.now() + milliseconds;
  const isOverdue = () => performance.now() > deadline;
  let writes = 0;
  const passOn = () => ++writes <= PROMPT_WRITES && tell(printed.take());

  const { hasCrashed, line, traceback, isBroken, isBloated } = python.run(name, source, {
    mustStop() {
      if (isOverdue()) supervisor.endTime();
      return supervisor.isStopped();
    },
    read(buffer) {
      const part = supervisor.read(buffer.length);
      buffer.set(part);
      return part.length;
    },
    write(bytes) {
      if (supervisor.isStopped()) return;
      printed.addOutput(bytes.subarray(0, supervisor.write(bytes)));
      passOn();
    },
    writeError(bytes) {
      if (supervisor.isStopped()) return;
      printed.addErrors(bytes);
      passOn();
    },
  });

  const conclusion = supervisor.conclude(hasCrashed, isOverdue(), line);
  supervisor.free();
  if (conclusion.isOwnError) printed.addErrors(new TextEncoder().encode(traceback));
  tell({ ...printed.take(), end: { conclusion, isBroken, isBloated } });
}
