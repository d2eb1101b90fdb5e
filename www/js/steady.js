// Keeps a field where it is under the finger: while one is in use, what is marked `data-steady` may grow but not shrink.

/**
 * @param {ShadowRoot} root
 * @param {() => void} redraw
 */
export function steadily(root, redraw) {
  const isInUse = root.activeElement?.matches("#controls input:not([type=checkbox])");
  const blocks = isInUse ? /** @type {HTMLElement[]} */ ([...root.querySelectorAll("[data-steady]")]) : [];
  const heights = blocks.map((block) => block.getBoundingClientRect().height);
  redraw();
  for (const [index, block] of blocks.entries()) block.style.minHeight = `${heights[index]}px`;
}
