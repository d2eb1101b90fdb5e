// Brings the DOM in line with new markup, touching only what differs.

import morphdom from "morphdom";

/**
 * @param {HTMLElement} frame
 * @param {string} markup
 */
export function patch(frame, markup) {
  // A script's widget, such as the editor, is marked `data-keep` and manages its own inside.
  morphdom(frame, markup, {
    onBeforeElUpdated: (old, fresh) => !isUnchanged(old, fresh),
    onBeforeElChildrenUpdated: (element) => !element.hasAttribute("data-keep"),
  });
}

/**
 * A control may hold another value than its markup says.
 * @param {Element} old
 * @param {Element} fresh
 */
function isUnchanged(old, fresh) {
  return old.isEqualNode(fresh) && valuesIn(old) === valuesIn(fresh);
}

/** @param {Element} element */
function valuesIn(element) {
  const selector = "input, select, option, textarea";
  const controls = /** @type {HTMLInputElement[]} */ (
    element.matches(selector) ? [element] : [...element.querySelectorAll(selector)]
  );
  return JSON.stringify(controls.map((control) => [control.value, control.matches(":checked")]));
}
