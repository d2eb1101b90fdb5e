// The page's side of the C++ compiler, which takes one program after another.

import { Channel, NotStarted } from "../channel.js";

/** @typedef {{ program?: Uint8Array, printed: string }} Compiled With no program, it did not compile. */

/** Ten times what a slow laptop needs. Only a runaway template takes longer. */
const PATIENCE_MILLISECONDS = 180_000;

export class Compiler {
  #address;
  /** @type {Channel<Compiled>} */
  #channel;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {import("../runner.js").Site} site */
  constructor({ address }) {
    this.#address = address("clang/compiler.js");
    this.#channel = new Channel(this.#address);
  }

  /**
   * @param {{ name: string, source: Uint8Array }} file
   * @param {import("../channel.js").OnLoading} onLoading
   * @returns {Promise<Compiled>}
   */
  compile({ name, source }, onLoading) {
    const compiled = this.#queue.then(async () => {
      if (!this.#channel.isReady) await this.#start(onLoading);
      const { answer } = await this.#channel.ask({ name, source }, PATIENCE_MILLISECONDS);
      return answer ?? { printed: "" };
    });
    this.#queue = compiled.catch(() => {});
    return compiled;
  }

  /** It is kept for the next program, unless it is busy. */
  stop() {
    if (this.#channel.isBusy) this.dismiss();
  }

  dismiss() {
    this.#channel.dismiss();
    this.#queue = Promise.resolve();
  }

  /** @param {import("../channel.js").OnLoading} onLoading */
  async #start(onLoading) {
    onLoading(0);
    if (await this.#channel.start({}, onLoading)) return onLoading();
    // A worker does not tell why its script did not load.
    const response = await fetch(this.#address, { method: "HEAD" }).catch(() => undefined);
    const isThere = response?.ok && response.headers.get("content-type")?.includes("script");
    throw new NotStarted(response && !isThere ? "noCompiler" : "compiler");
  }
}
