// Brings the DOM in line with new markup, touching only what differs.

import morphdom from "morphdom";

/** Stands before and after `#stage`. */
const STAGE_EDGE = "<!--stage-->";

export class Patcher {
  #frame;
  /** @type {string[]} The last markup, cut at the stage's edges. */
  #parts = [];

  /** @param {HTMLElement} frame */
  constructor(frame) {
    this.#frame = frame;
  }

  /** @param {string} markup */
  patch(markup) {
    const [oldBefore, oldStage, oldAfter] = this.#parts;
    this.#parts = markup.split(STAGE_EDGE);
    const [before, stage, after] = this.#parts;
    // A move changes only the stage, and then the rest need not even be parsed.
    const moved =
      stage !== oldStage && before === oldBefore && after === oldAfter && this.#frame.querySelector("#stage");
    if (moved) morph(moved, stage);
    else morph(this.#frame, markup);
  }
}

/**
 * @param {Element} element
 * @param {string} markup
 */
function morph(element, markup) {
  const strayed = [...element.querySelectorAll("input, option, textarea")].filter(hasStrayed);
  morphdom(element, markup, {
    onBeforeElUpdated: (old, fresh) => !old.isEqualNode(fresh) || strayed.some((control) => old.contains(control)),
    // A script's widget, such as the editor, is marked `data-keep` and manages its own inside.
    onBeforeElChildrenUpdated: (old) => !old.hasAttribute("data-keep"),
  });
}

/**
 * Whether a control holds something else than its markup says.
 * @param {Element} control
 */
function hasStrayed(control) {
  if (control instanceof HTMLOptionElement) return control.selected !== control.defaultSelected;
  const input = /** @type {HTMLInputElement} */ (control);
  return input.type === "checkbox" ? input.checked !== input.defaultChecked : input.value !== input.defaultValue;
}
