// Keeps an editor in step with the core's `#code`, whose attributes say what it holds and marks.

import { fromScript } from "../loader.js";

export const loadEditor = () => fromScript("editor.js", () => globalThis.kockaEditor?.[BUILD]);

export class Mirror {
  #root;
  #signal;
  #onFailure;
  /** @type {Promise<import("./editor.js").Editor | undefined> | undefined} */
  #loading;
  /** @type {Element | undefined} Where the editor could not be put. Another view tries again. */
  #failedHost;

  /**
   * @param {ShadowRoot} root
   * @param {AbortSignal} signal
   * @param {() => void} onFailure
   */
  constructor(root, signal, onFailure) {
    this.#root = root;
    this.#signal = signal;
    this.#onFailure = onFailure;
  }

  /** Call it after each drawing. */
  async follow() {
    if (!this.#host() || this.#host() === this.#failedHost) return;
    this.#loading ??= this.#load();
    const [editor, host] = [await this.#loading, this.#host()];
    if (!editor || !host || this.#signal.aborted) return;
    const numbers = (/** @type {string} */ name) => host.dataset[name]?.split(" ").map(Number) ?? [];
    editor.show("experiment", host.dataset.code ?? "");
    if (editor.element.parentNode !== host) {
      host.replaceChildren(editor.element);
      editor.scrollPastRules();
    }
    editor.annotate(numbers("failed"), numbers("trial"));
  }

  /** @returns {HTMLElement | null} */
  #host() {
    return this.#root.querySelector("#code");
  }

  async #load() {
    const Editor = await loadEditor().catch(() => undefined);
    if (!Editor) {
      [this.#failedHost, this.#loading] = [this.#host() ?? undefined, undefined];
      return void this.#onFailure();
    }
    const signal = this.#signal;
    const tell = (/** @type {string} */ detail) =>
      this.#host()?.dispatchEvent(new CustomEvent("kocka-change", { bubbles: true, detail }));
    const editor = new Editor(this.#root, tell);
    // A phone's keyboard has no Tab.
    const indent = (/** @type {Event} */ { target }) => {
      const way = target instanceof Element && target.closest("[data-indent]")?.getAttribute("data-indent");
      if (way) editor.indent(way === "more");
    };
    this.#root.addEventListener("click", indent, { signal });
    signal.addEventListener("abort", () => editor.destroy());
    return editor;
  }
}
