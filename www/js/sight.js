// Whether the reader can see an element, or is about to.

const NEAR = "200px";

/** No event tells that an ancestor has stopped being transparent. */
const LOOK_MILLISECONDS = 250;

export class Sight {
  #element;
  #onChange;
  #isNear = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {HTMLElement} element
   * @param {(isVisible: boolean) => void} onChange May be called when nothing has changed.
   * @param {AbortSignal} signal
   */
  constructor(element, onChange, signal) {
    this.#element = element;
    this.#onChange = onChange;
    const observer = new IntersectionObserver(
      (entries) => {
        this.#isNear = entries[entries.length - 1].isIntersecting;
        this.look();
      },
      { rootMargin: NEAR },
    );
    observer.observe(element);
    signal.addEventListener("abort", () => {
      observer.disconnect();
      clearTimeout(this.#timer);
    });
  }

  /** Slide decks keep the neighbouring slides in place, and only make them transparent. */
  look() {
    const isVeiled =
      this.#isNear && this.#element.checkVisibility?.({ opacityProperty: true, visibilityProperty: true }) === false;
    clearTimeout(this.#timer);
    if (isVeiled) this.#timer = setTimeout(() => this.look(), LOOK_MILLISECONDS);
    this.#onChange(this.#isNear && !isVeiled);
  }
}
