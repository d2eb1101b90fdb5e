// The page's side of the Python worker: starts it, collects what the program prints, and ends it by force.

import { Printed } from "./printed.js";

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {string} source
 * @property {string} testCase Packed, for the core's `Supervisor`.
 * @property {number} milliseconds
 */

/** @typedef {{ core: WebAssembly.Module, touchPoints: number }} Start */

/** @typedef {Game | { file: string }} Job A file, with a character for each byte, is to be decoded. */

/**
 * @typedef {object} News What the worker tells.
 * @property {number} [loaded] The percentage of Python that has arrived.
 * @property {string} [build] Python has started, in a worker of this build.
 * @property {{ text?: string, complaint?: string }} [decoded]
 * @property {boolean} [cannotStart]
 * @property {Uint8Array} [output]
 * @property {Uint8Array} [errors]
 * @property {End} [end]
 */

/**
 * @typedef {object} End
 * @property {import("#core").Conclusion} [conclusion] A worker that was lost gives none.
 * @property {boolean} [isOverdue] It was lost by being stuck past the time limit.
 * @property {boolean} [isBroken] Python cannot run again.
 * @property {boolean} [isBloated] Its memory has grown, and never shrinks.
 */

/** The worker stops a program itself and tells its line. This is for one that is stuck where that cannot reach. */
const GRACE_MILLISECONDS = 1500;

export class Runner {
  #address;
  #core;
  #mount;
  /** @type {Worker | undefined} */
  #worker;
  #isReady = false;
  #isBloated = false;
  /** @type {Job | undefined} */
  #job;
  #printed = new Printed();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #watchdog;

  /**
   * @param {string} address
   * @param {WebAssembly.Module} core
   * @param {import("#core").Mount} mount
   */
  constructor(address, core, mount) {
    this.#address = address;
    this.#core = core;
    this.#mount = mount;
  }

  /** @param {Job} job */
  run(job) {
    this.#job = job;
    if (this.#isReady) return this.#send(job);
    this.#mount.pythonLoading(0);
    try {
      this.#worker ??= this.#startWorker();
    } catch {
      this.#fail();
    }
  }

  /** Python is kept for the next run, unless it is busy or has grown. */
  stop() {
    if (this.#job || this.#isBloated) this.dismiss();
  }

  dismiss() {
    clearTimeout(this.#watchdog);
    this.#worker?.terminate();
    this.#worker = this.#job = undefined;
    this.#isReady = this.#isBloated = false;
  }

  #startWorker() {
    const worker = new Worker(this.#address, { type: "module" });
    worker.onmessage = ({ data }) => worker === this.#worker && this.#receive(data);
    worker.onerror = () => {
      if (worker !== this.#worker) return;
      if (this.#isReady) this.#end({ isBroken: true });
      else this.#fail();
    };
    worker.postMessage({ core: this.#core, touchPoints: navigator.maxTouchPoints });
    return worker;
  }

  /** @param {Job} job */
  #send(job) {
    this.#printed = new Printed();
    this.#worker?.postMessage(job);
    if ("file" in job) return;
    const giveUp = () => this.#end({ isOverdue: true, isBroken: true });
    this.#watchdog = setTimeout(giveUp, job.milliseconds + GRACE_MILLISECONDS);
  }

  /** @param {News} news */
  #receive({ loaded, build, cannotStart, decoded, output, errors, end }) {
    if (loaded !== undefined) this.#mount.pythonLoading(loaded);
    if (cannotStart || (build && build !== BUILD)) this.#fail();
    if (build && this.#job) {
      this.#isReady = true;
      this.#send(this.#job);
      this.#mount.pythonLoading();
    }
    if (decoded) {
      this.#job = undefined;
      this.#mount.programDecoded(decoded.text, decoded.complaint ?? "");
    }
    if (output) this.#printed.addOutput(output);
    if (errors) this.#printed.addErrors(errors);
    if (end) this.#end(end);
  }

  /** @param {End} end */
  #end({ conclusion, isOverdue = false, isBroken, isBloated = false }) {
    const wasRunning = Boolean(this.#job);
    clearTimeout(this.#watchdog);
    this.#job = undefined;
    this.#isBloated = isBloated;
    if (isBroken) this.dismiss();
    const { output, errors } = this.#printed.take();
    if (!wasRunning) return;
    if (conclusion) this.#mount.programEnded(conclusion, output, new TextDecoder().decode(errors));
    else this.#mount.programLost(isOverdue, output, new TextDecoder().decode(errors));
  }

  #fail() {
    this.dismiss();
    this.#mount.pythonFailed();
  }
}
