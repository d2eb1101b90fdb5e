// <kocka-lab>: gives the core a shadow root to draw in, for as long as it is in the document.

import { Address, freshVisit } from "./address.js";
import { likelyLanguage } from "./language.js";
import { loadLanguage } from "./loader.js";
import { placeOf } from "./place.js";
import * as pool from "./pool.js";
import { Showing } from "./showing.js";
import { Sight } from "./sight.js";
import { SITE } from "./store.js";

/** @type {CSSStyleSheet | undefined} */
let sheet;

export class KockaLab extends HTMLElement {
  #root = this.attachShadow({ mode: "open" });
  #frame = Object.assign(document.createElement("div"), { className: "app loading" });
  /** @type {Showing | undefined} */
  #showing;
  /** @type {Address | undefined} */
  #address;
  /** @type {Sight | undefined} */
  #sight;
  /**
   * Aborted when the element leaves the document.
   * @type {AbortController | undefined}
   */
  #life;
  /** Only the first start takes up where this tab left off. Any later one is the host's wish to start afresh. */
  #hasStarted = false;
  #isVisible = false;
  #sizes = new ResizeObserver(() => requestAnimationFrame(() => this.#showing?.resize()));

  constructor() {
    super();
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(STYLES);
    }
    this.#root.adoptedStyleSheets = [sheet];
    this.#root.append(this.#frame);
  }

  connectedCallback() {
    if (this.#life) return;
    this.#life = new AbortController();
    const { signal } = this.#life;
    const changes = new MutationObserver(() => this.#follow());
    signal.addEventListener("abort", () => {
      for (const observer of [changes, this.#sizes]) observer.disconnect();
    });
    this.#sizes.observe(this);
    if (this.hasAttribute("page")) {
      // The page's sign of loading stays until there is something better.
      this.#frame.append(...[...this.children].map((child) => child.cloneNode(true)));
      this.#address = new Address(this, () => this.#follow(), signal);
      window.addEventListener("keydown", ({ key }) => key === "Escape" && this.#leaveProjector(), { signal });
      this.#see(true);
    } else {
      this.#frame.append(Object.assign(document.createElement("progress"), { title: "Kocka" }));
      this.#sight = new Sight(this, (isVisible) => this.#see(isVisible), signal);
      changes.observe(this, { attributes: true });
      // Printing waits for no download. A failed one is reported when the lab starts.
      if (this.checkVisibility?.()) loadLanguage(likelyLanguage(placeOf(this).link)).catch(() => {});
      window.addEventListener("beforeprint", () => this.#start(), { signal });
    }
  }

  disconnectedCallback() {
    // Slide decks move elements about, which must not cost the reader the run.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#life?.abort();
      this.#showing?.end();
      this.#frame.replaceChildren();
      this.#frame.className = "app loading";
      this.#life = this.#showing = this.#address = this.#sight = undefined;
      this.#isVisible = false;
    });
  }

  #leaveProjector() {
    /** @type {HTMLElement | null} */ (this.#root.querySelector("[data-action=leave-projector]"))?.click();
  }

  /** @param {boolean} isVisible */
  #see(isVisible) {
    this.#isVisible = isVisible;
    if (isVisible) this.#start();
    pool.wake();
  }

  #start() {
    if (!this.#showing && this.#life)
      this.#show(this.#address?.enter() ?? placeOf(this), { isAfresh: this.#hasStarted });
  }

  /** Follows the address or the attributes. */
  #follow() {
    if (!this.#showing || !this.isConnected) return;
    const place = this.#address?.enter() ?? placeOf(this);
    if (!this.#address && this.#showing.shows(place.link)) return;
    if (this.#showing.isKept(place) && this.#showing.load(place)) return;
    this.#show(place, { isAfresh: !this.#address });
  }

  /**
   * @param {import("./place.js").Place} place
   * @param {import("./showing.js").Manner} manner
   */
  #show(place, manner) {
    this.#hasStarted = true;
    this.#showing?.end();
    this.#showing = new Showing(place, manner, {
      element: this,
      root: this.#root,
      frame: this.#frame,
      isVisible: () => this.#isVisible,
      onDrawn: (link, title, visit, hasWork) => {
        this.#address?.show(link, title, visit, this.#frame);
        if (hasWork) this.#sight?.look();
      },
      restart: (place, manner) => {
        // The site's address holds what was pasted, so after forgetting it goes too.
        const next = manner.isAfresh && place.scope === SITE ? { ...place, visit: freshVisit() } : place;
        this.#address?.replace(next);
        this.#show(next, manner);
      },
    });
  }
}
