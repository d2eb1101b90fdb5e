// A worker's side of one game: the program's input and output call the core's supervisor directly.

import { Supervisor } from "#core";
import { Printed } from "./printed.js";

/**
 * Each write is passed on at once, so that the page has the dialogue even if it must end this worker.
 * A game needs 4,000 of them; a flood beyond this many waits for the end, to keep the page responsive.
 */
const PROMPT_WRITES = 10_000;

/** Taken now, since Python's worker later gives up its globals. */
const post = self.postMessage.bind(self);

/** @param {import("./channel.js").News<unknown>} news */
export const tell = (news) => post(news);

export class Pipes {
  #supervisor;
  #printed = new Printed();
  #deadline;
  #writes = 0;

  /** @param {import("./runner.js").Game} game */
  constructor({ testCase, milliseconds }) {
    this.#supervisor = new Supervisor(testCase);
    this.#deadline = performance.now() + milliseconds;
  }

  mustStop() {
    if (this.#isOverdue()) this.#supervisor.endTime();
    return this.#supervisor.isStopped();
  }

  /**
   * No bytes end the input.
   * @param {number} most
   */
  read(most) {
    return this.#supervisor.read(most);
  }

  /** @param {Uint8Array} bytes */
  write(bytes) {
    if (this.#supervisor.isStopped()) return;
    this.#printed.addOutput(bytes.subarray(0, this.#supervisor.write(bytes)));
    this.#passOn();
  }

  /** @param {Uint8Array} bytes */
  writeError(bytes) {
    if (this.#supervisor.isStopped()) return;
    this.#printed.addErrors(bytes);
    this.#passOn();
  }

  /**
   * Tells the page how the game ended.
   * @param {{ hasCrashed: boolean, traceback: string, line?: number, isBroken?: boolean, isBloated?: boolean }} result
   */
  close({ hasCrashed, traceback, line, isBroken, isBloated }) {
    const conclusion = this.#supervisor.conclude(hasCrashed, this.#isOverdue(), line);
    this.#supervisor.free();
    if (conclusion.isOwnError) this.#printed.addErrors(new TextEncoder().encode(traceback));
    tell({ ...this.#printed.take(), answer: { conclusion, isBroken, isBloated } });
  }

  #isOverdue() {
    return performance.now() > this.#deadline;
  }

  #passOn() {
    if (++this.#writes <= PROMPT_WRITES) tell(this.#printed.take());
  }
}
