// What only the site's own page may do: own the address bar and the title, and tell a parent frame its height.

export class Address {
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
      this.#shown = undefined;
      onChange();
    };
    window.addEventListener("hashchange", follow, { signal });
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
    document.title = `${title} · Kocka`;
    document.documentElement.lang = frame.lang;
    document.documentElement.style.colorScheme = frame.dataset.theme ?? "";
    if (before === undefined || before === link) return;
    const isNewView = before.split("?")[0] !== link.split("?")[0];
    try {
      history[isNewView ? "pushState" : "replaceState"](null, "", `#${link}`);
    } catch {
      // Sandboxes may refuse, and Safari does after a hundred changes in ten seconds.
    }
    if (isNewView) window.scrollTo(0, 0);
  }
}
