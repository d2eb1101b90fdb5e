// One element's editor and Python. The core calls these methods by name, with texts.

import { Editor } from "./editor.js";
import { Runner } from "./runner.js";

/**
 * @typedef {object} Surroundings
 * @property {ShadowRoot} root
 * @property {AbortSignal} signal
 * @property {import("#core").Mount} mount
 * @property {string} worker The address of Python's worker.
 * @property {WebAssembly.Module} core
 * @property {(name: string, text: string) => void} save
 */

/** The first two lines may name a file's encoding, which is always UTF-8 once the text has been here. */
const CODING = /^((?:.*\n)??[ \t\f]*#.*?coding[:=][ \t]*)[-\w.]+/;

export class Bench {
  #surroundings;
  #editor;
  #runner;
  /** What is being judged. Typing meanwhile does not change it. */
  #program = { name: "", source: "" };

  /** @param {Surroundings} surroundings */
  constructor(surroundings) {
    const { root, signal, mount, worker, core } = surroundings;
    this.#surroundings = surroundings;
    this.#editor = new Editor(root, (text) => mount.programEdited(text));
    this.#runner = new Runner(worker, core, mount);
    signal.addEventListener("abort", () => {
      this.#runner.dismiss();
      this.#editor.destroy();
    });
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  show(name, text) {
    this.#editor.show(name, text);
    this.#surroundings.root.querySelector("#editor:empty")?.append(this.#editor.element);
  }

  /** @param {string} file A character for each byte. */
  decode(file) {
    this.#runner.run({ file });
  }

  download() {
    this.#surroundings.save(this.#editor.name, this.#editor.text.replace(CODING, "$1utf-8"));
  }

  /** @param {string} line */
  mark(line) {
    // After an edit, the number may belong to another line.
    if (this.#editor.text === this.#program.source) this.#editor.mark(Number(line));
  }

  /** @param {string} line */
  visit(line) {
    this.mark(line);
    this.#editor.visit(Number(line));
  }

  /**
   * @param {string} name
   * @param {string} source
   */
  begin(name, source) {
    this.#runner.stop();
    this.#program = { name, source };
    this.show(name, source);
    this.#editor.mark(0);
  }

  /**
   * @param {string} ticket
   * @param {string} seconds
   */
  run(ticket, seconds) {
    const { name, source } = this.#program;
    this.#runner.run({ name, source: source.replace(CODING, "$1utf-8"), ticket, milliseconds: Number(seconds) * 1000 });
  }

  end() {
    this.#runner.stop();
  }
}
