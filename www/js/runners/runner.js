// Runs a program on one test at a time, in a worker for its language, and collects what it prints.

import { Channel, NotStarted } from "./channel.js";
import { Printed } from "./printed.js";

/**
 * @typedef {object} Site
 * @property {(path: string) => string} address Of one of this build's files.
 * @property {WebAssembly.Module} core
 */

/**
 * @typedef {object} Game
 * @property {string} testCase Packed, for the core's `Supervisor`.
 * @property {number} milliseconds
 */

/**
 * @typedef {object} End
 * @property {import("#core").Conclusion} conclusion
 * @property {boolean} [isBroken] The worker cannot run anything again.
 * @property {boolean} [isBloated] Its memory has grown, and never shrinks.
 * @property {boolean} [isTooDeep] The browser's stack was too small for the program.
 */

/** @typedef {{ text?: string, complaint?: string }} Decoded */
/** @typedef {import("./channel.js").OnLoading} OnLoading */

/** Python's worker stops a program itself and tells its line. This is for one that is stuck where that cannot reach. */
const PYTHON_GRACE_MILLISECONDS = 1500;
const CPP_GRACE_MILLISECONDS = 300;
const DECODING_MILLISECONDS = 60_000;

/**
 * A class has a new Python for each pupil, and all but the first get its files from here.
 * @type {Map<string, Blob> | undefined}
 */
let pythonFiles;

/**
 * @param {Channel<End>} channel
 * @param {Game} game
 * @param {number} grace
 * @returns {Promise<import("#core").RunReport & Partial<End>>}
 */
async function play(channel, game, grace) {
  const printed = new Printed();
  const { answer, isOverdue } = await channel.ask(game, game.milliseconds + grace, ({ output, errors }) => {
    if (output) printed.addOutput(output);
    if (errors) printed.addErrors(errors);
  });
  if (answer?.isBroken) channel.dismiss();
  const { output, errors } = printed.take();
  return { ...answer, isOverdue, output, errors: new TextDecoder().decode(errors) };
}

export class PythonRunner {
  /** @type {Channel<any>} */
  #channel;
  #core;
  #onLoading;
  #isBloated = false;

  /**
   * @param {Site} site
   * @param {OnLoading} onLoading
   */
  constructor({ address, core }, onLoading) {
    this.#channel = new Channel(address("pyodide/worker.js"));
    this.#core = core;
    this.#onLoading = onLoading;
  }

  /**
   * @param {Game} game
   * @param {{ name: string, source: Uint8Array }} program
   */
  async play(game, program) {
    await this.#start();
    const report = await play(this.#channel, { ...program, ...game }, PYTHON_GRACE_MILLISECONDS);
    this.#isBloated = Boolean(report.isBloated);
    return report;
  }

  /**
   * @param {string} file Has a character for each byte.
   * @returns {Promise<Decoded>}
   */
  async decode(file) {
    await this.#start();
    const { answer } = await this.#channel.ask({ file }, DECODING_MILLISECONDS);
    return answer ?? Promise.reject(new NotStarted("python"));
  }

  /** Python is kept for the next run, unless it is busy or has grown. */
  stop() {
    if (this.#channel.isBusy || this.#isBloated) this.dismiss();
  }

  dismiss() {
    this.#channel.dismiss();
    this.#isBloated = false;
  }

  async #start() {
    if (this.#channel.isReady) return;
    if (!pythonFiles) this.#onLoading(0);
    const start = { core: this.#core, touchPoints: navigator.maxTouchPoints, files: pythonFiles };
    const started = await this.#channel.start(start, this.#onLoading);
    pythonFiles = started?.files;
    if (!started) throw new NotStarted("python");
    this.#onLoading();
  }
}

/** For one compiled program. */
export class CppRunner {
  /** @type {Channel<End>} */
  #channel;
  #start;

  /**
   * @param {Site} site
   * @param {Uint8Array} program
   */
  constructor({ address, core }, program) {
    this.#channel = new Channel(address("clang/program.js"));
    this.#start = { core, program, isDeep: false };
  }

  /**
   * A game that overflows the browser's stack is played again by the interpreter, and so are all after it.
   * @param {Game} game
   * @returns {Promise<import("#core").RunReport>}
   */
  async play(game) {
    if (!this.#channel.isReady && !(await this.#channel.start(this.#start, () => {}))) throw new NotStarted("compiler");
    const report = await play(this.#channel, game, CPP_GRACE_MILLISECONDS);
    if (!report.isTooDeep || this.#start.isDeep) return report;
    this.#start.isDeep = true;
    return this.play(game);
  }

  dismiss() {
    this.#channel.dismiss();
  }
}
