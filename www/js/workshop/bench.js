// One element's editor and Python. The core calls these methods by name, with texts.

import { Editor } from "./editor.js";
import { Runner } from "./runner.js";

/**
 * @typedef {object} Surroundings
 * @property {ShadowRoot} root
 * @property {AbortSignal} signal
 * @property {import("#core").Mount} mount
 * @property {string} folder The site's address.
 * @property {WebAssembly.Module} core
 * @property {(name: string, text: string) => void} save
 */

export class Bench {
  #surroundings;
  #editor;
  #runner;
  /** What is being judged. Typing meanwhile does not change it. */
  #program = { name: "", source: "" };

  /** @param {Surroundings} surroundings */
  constructor(surroundings) {
    const { root, signal, mount, folder, core } = surroundings;
    this.#surroundings = surroundings;
    this.#editor = new Editor(root, () => mount.draftNotKept());
    this.#runner = new Runner(`${folder}pyodide/worker.js`, core, mount);
    signal.addEventListener("abort", () => {
      this.#runner.dismiss();
      this.#editor.destroy();
    });
  }

  /**
   * @param {string} name
   * @param {string} starter
   */
  show(name, starter) {
    this.#editor.open(name, starter);
    this.#surroundings.root.querySelector("#editor:empty")?.append(this.#editor.element);
  }

  /** @param {string} text */
  replace(text) {
    this.#editor.replace(text);
  }

  undo() {
    this.#editor.undo();
  }

  download() {
    this.#surroundings.save(this.#editor.name, this.#editor.text);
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

  begin() {
    this.#runner.stop();
    this.#program = { name: this.#editor.name, source: this.#editor.text };
    this.#editor.mark(0);
  }

  /**
   * @param {string} ticket
   * @param {string} seconds
   */
  run(ticket, seconds) {
    this.#runner.run({ ...this.#program, ticket, milliseconds: Number(seconds) * 1000 });
  }

  end() {
    this.#runner.stop();
  }
}
