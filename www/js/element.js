// <kocka-lab>: gives the core a shadow root to draw in, for as long as it is in the document.

import morphdom from "morphdom";
import { Mount } from "#core";
import { actions } from "./actions.js";
import { Address } from "./address.js";
import { keptDraft } from "./draft.js";
import { failureMessage } from "./failure.js";
import { folder, isOneFile, isSameOrigin, likelyLanguage, loadLanguage } from "./loader.js";
import * as pool from "./pool.js";
import { Sight } from "./sight.js";

/** How often a running simulation is drawn. Faster, its digits blur and drawing takes time from the workers. */
const DRAW_MILLISECONDS = 160;

/** These are the host's business, and changing one must not start the lab afresh. */
const HOST_ATTRIBUTES = /^(id|class|style|hidden|title|role|slot|tabindex|inert|page|start|view|link)$|^(data|aria)-/;

const sheet = new CSSStyleSheet();
sheet.replaceSync(STYLES);

export class KockaLab extends HTMLElement {
  #root = this.attachShadow({ mode: "open" });
  #frame = Object.assign(document.createElement("div"), { className: "app loading" });
  /** @type {Mount | undefined} */
  #mount;
  /** @type {Address | undefined} */
  #address;
  /** @type {Sight | undefined} */
  #sight;
  /**
   * Aborted when the element leaves the document.
   * @type {AbortController | undefined}
   */
  #life;
  #isStarted = false;
  #isVisible = false;
  #loadedLink = "";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #drawTimer;
  #sizes = new ResizeObserver(() => requestAnimationFrame(() => this.#mount?.resize(this.#width())));

  /** @type {pool.Client} */
  #client = {
    hasWork: () => this.#isVisible && (this.#mount?.hasWork() ?? false),
    nextJob: (workerIsIdle) => (this.#isVisible ? this.#mount?.nextJob(workerIsIdle) : undefined),
    finishJob: (id, result) => {
      if (this.#mount?.finishJob(id, result))
        this.#drawTimer ??= setTimeout(() => this.#mount?.draw(), DRAW_MILLISECONDS);
      else this.#mount?.draw();
    },
  };

  constructor() {
    super();
    this.#root.adoptedStyleSheets = [sheet];
    this.#root.append(this.#frame);
  }

  connectedCallback() {
    if (this.#life) return;
    this.#life = new AbortController();
    const { signal } = this.#life;
    const changes = new MutationObserver(() => this.#link() !== this.#loadedLink && this.#load());
    signal.addEventListener("abort", () => {
      for (const observer of [changes, this.#sizes]) observer.disconnect();
    });
    this.#sizes.observe(this);
    if (this.hasAttribute("page")) {
      this.#address = new Address(this, () => this.#load(), signal);
      this.#see(true);
    } else {
      this.#sight = new Sight(this, (isVisible) => this.#see(isVisible), signal);
      changes.observe(this, { attributes: true });
      // Printing waits for no download. A failed one is reported when the lab starts.
      if (this.checkVisibility?.()) loadLanguage(likelyLanguage(this.#link())).catch(() => {});
      window.addEventListener("beforeprint", () => this.#start(), { signal });
    }
  }

  disconnectedCallback() {
    // Slide decks move elements about, which must not cost the reader the run.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#life?.abort();
      pool.leave(this.#client);
      clearTimeout(this.#drawTimer);
      this.#mount?.free();
      this.#frame.replaceChildren();
      this.#frame.className = "app loading";
      this.#life = this.#mount = this.#address = this.#sight = this.#drawTimer = undefined;
      this.#isStarted = this.#isVisible = false;
    });
  }

  /** @param {boolean} isVisible */
  #see(isVisible) {
    this.#isVisible = isVisible;
    if (isVisible) this.#start();
    pool.wake();
  }

  async #start() {
    const signal = this.#life?.signal;
    if (this.#isStarted || !signal) return;
    this.#isStarted = true;
    if (!(await this.#speak(likelyLanguage(this.#link()))) || signal.aborted) return;
    const context = {
      root: this.#root,
      signal,
      mount: () => this.#mount,
      reportUnsaved: () => this.#mount?.reportUnsaved(),
    };
    /** @type {import("#core").Shell} */
    const shell = {
      draw: (markup, link, title) => signal.aborted || this.#draw(markup, link, title),
      loadLanguage: async (code) => (await this.#speak(code)) && this.#mount?.draw(),
      act: (action, texts) => actions[action](texts, context),
    };
    const site = /^https?:/.test(folder) ? folder : "";
    const isPage = this.hasAttribute("page");
    const host = {
      isPage,
      isOneFile,
      isSameOrigin,
      site,
      languages: navigator.languages,
      draft: isPage ? keptDraft() : "",
    };
    this.#mount = new Mount(this.#root, shell, host, crypto.getRandomValues(new Uint32Array(1))[0], this.clientWidth);
    this.#load();
    this.#mount.resize(this.#width());
    pool.join(this.#client);
  }

  /**
   * Loads the core and a language, or says why it could not.
   * @param {string} code
   */
  async #speak(code) {
    try {
      await loadLanguage(code);
      return true;
    } catch (error) {
      this.#frame.classList.remove("loading");
      this.#frame.querySelector(":scope > .alert")?.remove();
      this.#frame.prepend(failureMessage(error, code));
      return false;
    }
  }

  #link() {
    if (this.#address) return this.#address.link();
    const options = [...this.attributes]
      .filter(({ name }) => !HOST_ATTRIBUTES.test(name))
      .map(({ name, value }) => [name, value]);
    return (
      this.getAttribute("link") ??
      `${encodeURIComponent(this.getAttribute("view") ?? "")}?${new URLSearchParams(options)}`
    );
  }

  #load() {
    this.#loadedLink = this.#link();
    this.#mount?.load(this.#loadedLink);
  }

  #width() {
    return this.#root.querySelector(".view")?.clientWidth || this.clientWidth || 640;
  }

  /**
   * @param {string} markup
   * @param {string} link
   * @param {string} title
   */
  #draw(markup, link, title) {
    clearTimeout(this.#drawTimer);
    this.#drawTimer = undefined;
    // A script's widget, such as the editor, is marked `data-keep` and manages its own inside.
    morphdom(this.#frame, markup, {
      onBeforeElUpdated: (old, fresh) => !isUnchanged(old, fresh),
      onBeforeElChildrenUpdated: (element) => !element.hasAttribute("data-keep"),
    });
    this.#address?.show(link, title, this.#frame);
    if (this.#mount?.hasWork()) this.#sight?.look();
    pool.wake();
  }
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
