// One element's editor and Python.

import { Runner } from "./runner.js";

/**
 * @typedef {object} Surroundings
 * @property {typeof import("../editor/editor.js").Editor} Editor
 * @property {ShadowRoot} root
 * @property {AbortSignal} signal
 * @property {import("#core").Mount} mount
 * @property {string} worker The address of Python's worker.
 * @property {WebAssembly.Module} core
 * @property {(name: string, text: string) => void} save
 */

/** The first two lines may name a file's encoding, which is always UTF-8 once the text has been here. */
const CODING = /^((?:.*\n)??[ \t\f]*#.*?coding[:=][ \t]*)[-\w.]+/;

export class Tools {
  #surroundings;
  #editor;
  #runner;
  /** What is being judged. Typing meanwhile does not change it. */
  #program = { name: "", source: "" };

  /** @param {Surroundings} surroundings */
  constructor(surroundings) {
    const { Editor, root, signal, mount, worker, core } = surroundings;
    this.#surroundings = surroundings;
    this.#editor = new Editor(root, (text) => mount.programEdited(text));
    this.#runner = new Runner(worker, core, mount);
    signal.addEventListener("abort", () => {
      this.#runner.dismiss();
      this.#editor.destroy();
    });
  }

  /**
   * @param {import("#core").WorkshopCommand} command
   * @returns {void}
   */
  obey(command) {
    const editor = this.#editor;
    switch (command.kind) {
      case "show":
        this.#show(command);
        break;
      case "decode":
        this.#runner.run({ file: command.file });
        break;
      case "download":
        this.#surroundings.save(editor.name, inUtf8(editor.text));
        break;
      case "mark":
        this.#mark(command.line);
        break;
      case "visit":
        this.#mark(command.line);
        editor.visit(command.line);
        break;
      case "begin":
        this.#runner.stop();
        this.#program = command;
        this.#show(command);
        editor.mark(0);
        break;
      case "run": {
        const { name, source } = this.#program;
        this.#runner.run({
          name,
          source: inUtf8(source),
          testCase: command.case,
          milliseconds: command.seconds * 1000,
        });
        break;
      }
      case "end":
        this.#runner.stop();
        break;
      default:
        /** @satisfies {never} */ (command);
    }
  }

  /** @param {{ name: string, source: string }} program */
  #show({ name, source }) {
    this.#editor.show(name, source);
    this.#surroundings.root.querySelector("#editor:empty")?.append(this.#editor.element);
  }

  /** @param {number} line */
  #mark(line) {
    // After an edit, the number may belong to another line.
    if (this.#editor.text === this.#program.source) this.#editor.mark(line);
  }
}

/** @param {string} source */
function inUtf8(source) {
  return source.replace(CODING, "$1utf-8");
}
