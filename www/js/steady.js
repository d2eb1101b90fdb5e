// Keeps a field where it is under the finger: while one is in use, what is marked `data-steady` may grow but not shrink.
// A stage can grow by whole rows, so under one the page scrolls along.

export class Steadier {
  #root;
  /** @type {Element | null} A finger moves a slider without giving it the focus. */
  #touched = null;

  /**
   * @param {ShadowRoot} root
   * @param {AbortSignal} signal
   */
  constructor(root, signal) {
    this.#root = root;
    const note = (/** @type {Event} */ { target }) => {
      this.#touched = /** @type {Element} */ (target);
    };
    for (const name of ["pointerdown", "focusin"]) root.addEventListener(name, note, { signal });
  }

  /** @param {() => void} redraw */
  around(redraw) {
    const field = this.#touched?.matches("[type=range]") ? this.#touched : this.#root.activeElement;
    const blocks = /** @type {HTMLElement[]} */ ([...this.#root.querySelectorAll("[data-steady]")]);
    if (!field?.matches("#controls input:not([type=checkbox])")) {
      redraw();
      for (const block of blocks) block.removeAttribute("style");
      return;
    }
    const { top } = field.getBoundingClientRect();
    const heights = blocks.map((block) => block.getBoundingClientRect().height);
    redraw();
    for (const [index, block] of blocks.entries()) block.style.minHeight = `${heights[index]}px`;
    if (field.matches(".upper *")) scrollBy({ top: field.getBoundingClientRect().top - top, behavior: "instant" });
  }
}
