// What only the site's own page may do: own the address bar and the title, and tell a parent frame its height.

/** Changing the address costs a frame, so it waits for a slider to rest this long. */
const REST_MILLISECONDS = 150;

export class Address {
  #isSliding = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #restTimer;
  #element;
  /** The link that the app showed last. Undefined right after the address has changed under it. */
  #shown = /** @type {string | undefined} */ (undefined);

  /**
   * @param {HTMLElement} element
   * @param {() => void} onChange
   * @param {AbortSignal} signal
   */
  constructor(element, onChange, signal) {
    this.#element = element;
    const follow = () => {
      if (this.link() === this.#shown) return;
      clearTimeout(this.#restTimer);
      this.#isSliding = false;
      this.#shown = undefined;
      onChange();
    };
    window.addEventListener("hashchange", follow, { signal });
    /** @param {Event} event */
    const notice = ({ target }) => {
      this.#isSliding = target instanceof HTMLInputElement && target.type === "range";
    };
    element.shadowRoot?.addEventListener("input", notice, { capture: true, signal });
    element.shadowRoot?.addEventListener("change", () => this.#isSliding && this.#write("replaceState"), { signal });
    if (window.parent !== window) {
      const heights = new ResizeObserver(() =>
        window.parent.postMessage({ type: "kocka-height", height: element.offsetHeight }, "*"),
      );
      heights.observe(element);
      signal.addEventListener("abort", () => heights.disconnect());
    }
  }

  /** A saved lesson has its link in `start`, since a fragment is lost when a file is mailed. */
  link() {
    return location.hash.slice(1) || (this.#element.getAttribute("start") ?? "");
  }

  /**
   * Another view is a step in the history; a change within a view is not.
   * @param {string} link
   * @param {string} title
   * @param {HTMLElement} frame
   */
  show(link, title, frame) {
    const before = this.#shown;
    this.#shown = link;
    // Setting any of these, even to its old value, makes the browser style the whole page again.
    const { documentElement: html } = document;
    if (document.title !== `${title} · Kocka`) document.title = `${title} · Kocka`;
    if (html.lang !== frame.lang) html.lang = frame.lang;
    if (html.style.colorScheme !== (frame.dataset.theme ?? "")) html.style.colorScheme = frame.dataset.theme ?? "";
    if (before === undefined || before === link) return;
    if (before.split("?")[0] !== link.split("?")[0]) {
      this.#write("pushState");
      window.scrollTo(0, 0);
    } else if (this.#isSliding) {
      clearTimeout(this.#restTimer);
      this.#restTimer = setTimeout(() => this.#write("replaceState"), REST_MILLISECONDS);
    } else {
      this.#write("replaceState");
    }
  }

  /** @param {"pushState" | "replaceState"} how */
  #write(how) {
    clearTimeout(this.#restTimer);
    this.#isSliding = false;
    try {
      history[how](null, "", `#${this.#shown}`);
    } catch {
      // Sandboxes may refuse, and Safari does after a hundred changes in ten seconds.
    }
  }
}
