// Shows where things come from. Inside `data-motion`, a `data-token` glides from where it was drawn before. A new one
// flies in from the `data-place` that its `data-from` names, and with `data-late` waits for the stage's own motion.

const MILLISECONDS = 450;
const LATE_MILLISECONDS = 350;
/** All the tokens of one drawing have set out within this. */
const STAGGER_MILLISECONDS = 300;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {WeakMap<Element, Animation>} */
const lastFlights = new WeakMap();

/** @typedef {{ x: number, y: number }} Point */

/**
 * From the corner of its scene, so that it does not change when the whole scene moves.
 * @param {Element} element
 * @returns {Point}
 */
function centreOf(element) {
  const [own, scene] = [element, element.closest("[data-motion]") ?? element].map((box) => box.getBoundingClientRect());
  return { x: own.x + own.width / 2 - scene.x, y: own.y + own.height / 2 - scene.y };
}

/** @param {HTMLElement} token */
function sourceOf(token) {
  const place = token.closest("[data-motion]")?.querySelector(`[data-place="${token.dataset.from}"]`);
  return place && centreOf(place);
}

/** @param {HTMLElement} frame */
const tokensIn = (frame) => /** @type {HTMLElement[]} */ ([...frame.querySelectorAll("[data-motion] [data-token]")]);

/** @param {HTMLElement[]} tokens */
const arrangement = (tokens) => tokens.map(({ dataset }) => dataset.token).join();

/**
 * @param {HTMLElement} frame
 * @param {() => void} redraw
 */
export function withMotion(frame, redraw) {
  if (reducedMotion.matches) return redraw();
  const old = tokensIn(frame);
  const before = new Map(old.map((token) => [token.dataset.token, centreOf(token)]));
  const [was, hadParents] = [arrangement(old), old.map((token) => token.parentElement)];
  redraw();
  const tokens = tokensIn(frame);
  if (arrangement(tokens) === was && tokens.every((token, index) => token.parentElement === hadParents[index])) return;

  for (const token of tokens) lastFlights.get(token)?.cancel();
  const flights = tokens.flatMap((token) => {
    const from = before.get(token.dataset.token) ?? sourceOf(token);
    return from ? [{ token, from, to: centreOf(token) }] : [];
  });
  for (const [index, { token, from, to }] of flights.entries()) {
    const isLate = "late" in token.dataset;
    const delay = (isLate ? LATE_MILLISECONDS : 0) + Math.min(40, STAGGER_MILLISECONDS / flights.length) * index;
    const start = { translate: `${from.x - to.x}px ${from.y - to.y}px`, offset: 0, ...(isLate && { opacity: 0 }) };
    const flight = token.animate([start], { duration: MILLISECONDS, delay, easing: "ease-in-out", fill: "backwards" });
    lastFlights.set(token, flight);
  }
}
