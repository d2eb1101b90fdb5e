// What only the site's own page may do: own the address bar and the title, and tell a parent frame its height.

import { EMBEDDED_VISIT, embedScope } from "./place.js";
import { SITE } from "./store.js";

/** Changing the address costs a frame, so it waits for a slider to rest this long. */
const REST_MILLISECONDS = 150;

export const freshVisit = () => crypto.getRandomValues(new Uint32Array(2)).join("");

/** Each entry of the history holds its `Place`, so that coming back to it is told from opening its link anew. */
export class Address {
  #isSliding = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #restTimer;
  #element;
  /** @type {import("./place.js").Place} What the app showed last, or has just been asked to. */
  #shown = { link: "", scope: SITE, visit: "" };
  /** Whether the app has yet to draw an entry that is new, whose link stays as it was typed. */
  #isNew = false;

  /**
   * @param {HTMLElement} element
   * @param {() => void} onChange
   * @param {AbortSignal} signal
   */
  constructor(element, onChange, signal) {
    this.#element = element;
    const follow = () => this.#known()?.visit === this.#shown.visit || onChange();
    for (const name of ["popstate", "hashchange"]) window.addEventListener(name, follow, { signal });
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

  /** The place of the history's current entry, which the app is about to show. */
  enter() {
    const [link, known] = [this.link(), this.#known()];
    const isEmbed = /^(1|true|)$/i.test(new URLSearchParams(link.split("?")[1]).get("embed") ?? "0");
    const place = isEmbed
      ? { link, scope: embedScope(link), visit: EMBEDDED_VISIT }
      : { link, scope: SITE, visit: freshVisit() };
    this.#shown = { ...(known ?? place), link };
    this.#isNew = !known;
    this.#write("replaceState", "");
    return this.#shown;
  }

  /**
   * Another visit is a step in the history; a change within one is not.
   * @param {string} link
   * @param {string} title
   * @param {string} visit
   * @param {HTMLElement} frame
   */
  show(link, title, visit, frame) {
    // Setting any of these, even to its old value, makes the browser style the whole page again.
    const { documentElement: html } = document;
    if (document.title !== `${title} · Kocka`) document.title = `${title} · Kocka`;
    if (html.lang !== frame.lang) html.lang = frame.lang;
    if (html.style.colorScheme !== (frame.dataset.theme ?? "")) html.style.colorScheme = frame.dataset.theme ?? "";

    const [before, wasNew] = [this.#shown, this.#isNew];
    this.#shown = { ...before, link, visit };
    this.#isNew = false;
    if (visit !== before.visit) {
      this.#write("pushState");
      window.scrollTo(0, 0);
    } else if (link !== before.link && !wasNew) {
      clearTimeout(this.#restTimer);
      if (this.#isSliding) this.#restTimer = setTimeout(() => this.#write("replaceState"), REST_MILLISECONDS);
      else this.#write("replaceState");
    }
  }

  /**
   * Puts another place in the current entry.
   * @param {import("./place.js").Place} place
   */
  replace(place) {
    this.#shown = place;
    this.#write("replaceState");
  }

  /** @returns {import("./place.js").Place | undefined} */
  #known() {
    return history.state?.hash === location.hash ? history.state : undefined;
  }

  /**
   * @param {"pushState" | "replaceState"} how
   * @param {string} address
   */
  #write(how, address = `#${this.#shown.link}`) {
    clearTimeout(this.#restTimer);
    this.#isSliding = false;
    try {
      const { hash } = address ? new URL(address, location.href) : location;
      history[how]({ ...this.#shown, hash }, "", address || undefined);
    } catch {
      // Sandboxes may refuse, and Safari does after a hundred changes in ten seconds.
    }
  }
}
