// Keeps a field where it is under the finger: while one is in use, what is marked `data-steady` may grow but not shrink.
// A stage can grow by whole rows, so under one the page scrolls along.

/**
 * @param {ShadowRoot} root
 * @param {() => void} redraw
 */
export function steadily(root, redraw) {
  const field = root.activeElement;
  if (!field?.matches("#controls input:not([type=checkbox])")) return redraw();
  const blocks = /** @type {HTMLElement[]} */ ([...root.querySelectorAll("[data-steady]")]);
  const { top } = field.getBoundingClientRect();
  const heights = blocks.map((block) => block.getBoundingClientRect().height);
  redraw();
  for (const [index, block] of blocks.entries()) block.style.minHeight = `${heights[index]}px`;
  if (field.matches(".upper *")) scrollBy({ top: field.getBoundingClientRect().top - top, behavior: "instant" });
}
