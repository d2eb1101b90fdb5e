// One element's editor, Python and compiler.

import { NotStarted } from "../runners/channel.js";
import { Compiler } from "../runners/cpp/compiler.js";
import { CppRunner, PythonRunner } from "../runners/runner.js";

/**
 * @typedef {object} Surroundings
 * @property {typeof import("../editor/editor.js").Editor} Editor
 * @property {ShadowRoot} root
 * @property {AbortSignal} signal
 * @property {import("#core").Mount} mount
 * @property {import("../runners/runner.js").Site} site
 * @property {(name: string, text: string) => void} save
 */

/** The first two lines of Python may name a file's encoding, which is always UTF-8 once the text has been here. */
const CODING = /^((?:.*\n)??[ \t\f]*#.*?coding[:=][ \t]*)[-\w.]+/;

export class Tools {
  #surroundings;
  #editor;
  #python;
  #compiler;
  /** @type {CppRunner | undefined} */
  #cpp;
  /** What is being judged. Typing meanwhile does not change it. */
  #program = { name: "", source: "" };
  /** @type {{ source: string, result: import("../runners/cpp/compiler.js").Compiled } | undefined} */
  #lastCompiled;
  /** Counts the stops, so that nothing of an earlier run is reported. */
  #run = 0;

  /** @param {Surroundings} surroundings */
  constructor(surroundings) {
    const { Editor, root, signal, mount, site } = surroundings;
    this.#surroundings = surroundings;
    this.#editor = new Editor(root, (text) => mount.programEdited(text));
    this.#python = new PythonRunner(site, (percent) => mount.toolLoading(percent));
    this.#compiler = new Compiler(site);
    signal.addEventListener("abort", () => {
      this.#stop();
      this.#python.dismiss();
      this.#compiler.dismiss();
      this.#editor.destroy();
    });
  }

  /**
   * @param {import("#core").WorkshopCommand} command
   * @returns {void}
   */
  obey(command) {
    const [editor, { mount }] = [this.#editor, this.#surroundings];
    switch (command.kind) {
      case "show":
        this.#show(command);
        break;
      case "decode":
        this.#report(this.#python.decode(command.file), ({ text, complaint }) =>
          mount.programDecoded(text, complaint ?? ""),
        );
        break;
      case "download":
        this.#surroundings.save(editor.name, inUtf8({ name: editor.name, source: editor.text }));
        break;
      case "mark":
        if (this.#isUnchanged()) editor.mark(command.line);
        break;
      case "flag":
        if (this.#isUnchanged()) editor.flag(command.errors, command.warnings);
        break;
      case "visit":
        if (this.#isUnchanged() && editor.name.endsWith(".py")) editor.mark(command.line);
        editor.visit(command.line);
        break;
      case "begin":
        this.#stop();
        this.#program = command;
        this.#show(command);
        editor.mark(0);
        editor.flag([], []);
        if (command.name.endsWith(".cpp")) this.#compile();
        break;
      case "run": {
        const game = { testCase: command.case, milliseconds: command.seconds * 1000 };
        const played = this.#cpp?.play(game) ?? this.#python.play(game, this.#file());
        this.#report(played, (report) => mount.programEnded(report));
        break;
      }
      case "end":
        this.#stop();
        break;
      default:
        /** @satisfies {never} */ (command);
    }
  }

  #compile() {
    const [{ name, source }, { mount, site }] = [this.#program, this.#surroundings];
    const known = this.#lastCompiled?.source === name + source && Promise.resolve(this.#lastCompiled.result);
    this.#report(known || this.#compiler.compile(this.#file(), (percent) => mount.toolLoading(percent)), (result) => {
      this.#lastCompiled = result.program && { source: name + source, result };
      this.#cpp = result.program && new CppRunner(site, result.program);
      mount.programCompiled(Boolean(result.program), result.printed);
    });
  }

  /**
   * @template T
   * @param {Promise<T>} work
   * @param {(result: T) => void} tell
   */
  #report(work, tell) {
    const run = this.#run;
    work.then(
      (result) => run === this.#run && tell(result),
      (error) => {
        if (!(error instanceof NotStarted)) throw error;
        if (run === this.#run) this.#surroundings.mount.toolFailed(error.tool);
      },
    );
  }

  #stop() {
    this.#run++;
    this.#python.stop();
    this.#compiler.stop();
    this.#cpp?.dismiss();
    this.#cpp = undefined;
  }

  #file() {
    return { name: this.#program.name, source: new TextEncoder().encode(inUtf8(this.#program)) };
  }

  /** @param {{ name: string, source: string }} program */
  #show({ name, source }) {
    this.#editor.show(name, source);
    this.#surroundings.root.querySelector("#editor:empty")?.append(this.#editor.element);
  }

  /** After an edit, a number may belong to another line. */
  #isUnchanged() {
    return this.#editor.text === this.#program.source;
  }
}

/** @param {{ name: string, source: string }} program */
function inUtf8({ name, source }) {
  return name.endsWith(".py") ? source.replace(CODING, "$1utf-8") : source;
}
