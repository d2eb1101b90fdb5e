// One life of the core inside an element: from loading its store to being ended or forgotten.

import { takeFiles } from "./class/command.js";
import { obey } from "./commands.js";
import { Mirror } from "./editor/mirror.js";
import { Failure, failureMessage, forgetButton } from "./failure.js";
import { front, loadFront, suitsFront } from "./front.js";
import { likelyLanguage } from "./language.js";
import { crashListeners, folder, isOneFile, isSameOrigin, loadLateWords, wholeCore } from "./loader.js";
import { withMotion } from "./motion.js";
import { Patcher } from "./patch.js";
import * as pool from "./pool.js";
import { Steadier } from "./steady.js";
import { SITE, Store } from "./store.js";

/** How often a running simulation is drawn. Faster, its digits blur and drawing takes time from the workers. */
const DRAW_MILLISECONDS = 160;
/** How often what changes with every drawing is stored. */
const SAVE_MILLISECONDS = 1000;

/** @typedef {import("./place.js").Place} Place */

/**
 * @typedef {object} Manner
 * @property {boolean} [isAfresh] Ignores where this tab left off.
 * @property {boolean} [isBlank] Ignores all that is stored. Another tab's removals may reach this one after its word of them.
 * @property {() => void} [remember] Undoes the forgetting that led here.
 */

/**
 * @typedef {object} Stage The element's side.
 * @property {HTMLElement} element
 * @property {ShadowRoot} root
 * @property {HTMLElement} frame
 * @property {() => boolean} isVisible
 * @property {(link: string, title: string, visit: string, hasWork: boolean) => void} onDrawn
 * @property {(place: Place, manner: Manner) => void} restart
 */

export class Showing {
  place;
  #stage;
  #life = new AbortController();
  /** @type {import("#core").Mount | undefined} */
  #mount;
  #core = wholeCore;
  /** @type {Store | undefined} A preview has none. */
  #store;
  #lang = "en";
  /** @type {{ link: string, visit: string } | undefined} What was drawn last. */
  #drawn;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #drawTimer;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #saveTimer;

  #mirror;
  #patcher;
  #steadier;
  /** @type {Manner["remember"]} */
  #remember;

  /** @type {pool.Client} */
  #client = {
    hasWork: () => this.#stage.isVisible() && (this.#mount?.hasWork() ?? false),
    nextJob: (vacancy) => (this.#stage.isVisible() ? this.#mount?.nextJob(vacancy) : undefined),
    wantsJob: (id) => this.#mount?.wantsJob(id) ?? false,
    takeJobBack: (id) => this.#mount?.takeJobBack(id),
    refuseJob: (id) => this.#mount?.refuseJob(id),
    needsSolution: (game) => this.#mount?.needsSolution(game) ?? false,
    finishJob: (id, { result, fault }) =>
      this.#mount?.finishJob(id, result, fault) ? this.#drawSoon() : this.#mount?.refresh(),
  };

  /**
   * @param {Place} place
   * @param {Manner} manner
   * @param {Stage} stage
   */
  constructor(place, manner, stage) {
    this.place = place;
    this.#stage = stage;
    const { signal } = this.#life;
    this.#mirror = new Mirror(stage.root, signal, () => this.#mount?.viewFailed());
    this.#patcher = new Patcher(stage.frame);
    this.#steadier = new Steadier(stage.root, signal);
    if (!stage.element.hasAttribute("preview")) {
      const listener = {
        onNews: (/** @type {string} */ key, /** @type {string | undefined} */ text) => {
          this.#mount?.learn(key, text);
          this.#drawSoon();
        },
        onForgotten: () => stage.restart(this.#cleanPlace(), { isAfresh: true, isBlank: true }),
        onRefused: () => this.#mount?.reportNotKept(),
      };
      this.#store = new Store(place.scope, listener, signal);
    }
    const save = () => this.#mount?.save();
    window.addEventListener("pagehide", save, { signal });
    document.addEventListener("visibilitychange", save, { signal });
    crashListeners.add(this.#crash);
    this.#start(manner).catch((error) =>
      error instanceof Failure ? this.#fail(error.reason) : this.#crash(String(error)),
    );
  }

  /**
   * Whether a link is the one that it was given, or the one that it has come to.
   * @param {string} link
   */
  shows(link) {
    const isShown = link === this.place.link || (!this.#store && link === this.#drawn?.link);
    if (isShown) this.place = { ...this.place, link };
    return isShown;
  }

  /**
   * Whether its store is the one for a place.
   * @param {Place} place
   */
  isKept(place) {
    return Boolean(this.#store) && place.scope === this.place.scope;
  }

  /**
   * Goes to another place in the same scope. Returns false if the core is not there to do so.
   * @param {Place} place
   */
  load(place) {
    if (this.#core === front && !suitsFront(place)) return false;
    this.place = place;
    this.#drawn = undefined;
    this.#mount?.load(place.link, place.visit);
    return Boolean(this.#mount);
  }

  resize() {
    this.#mount?.resize(this.#width());
  }

  #width() {
    const { root, element } = this.#stage;
    return root.querySelector(".view")?.clientWidth || element.clientWidth || 640;
  }

  end() {
    this.#mount?.save();
    this.#mount?.free();
    this.#stop();
  }

  #stop() {
    this.#mount = undefined;
    this.#life.abort();
    pool.leave(this.#client);
    crashListeners.delete(this.#crash);
    for (const timer of [this.#drawTimer, this.#saveTimer]) clearTimeout(timer);
  }

  /** @param {Manner} manner */
  async #start({ isAfresh, isBlank, remember }) {
    const { link, visit } = this.place;
    const all = (!isBlank && (await this.#store?.read())) || [];
    const stored = all.filter(([key]) => !(isAfresh && key === `tab/visit/${visit}`));
    this.#lang = likelyLanguage(link, stored.find(([key]) => key === "lang")?.[1]);
    const hasFront = suitsFront(this.place) && (await loadFront(this.#lang));
    // The link may have changed meanwhile.
    if (hasFront && suitsFront(this.place)) this.#core = front;
    else await this.#loadWholeCore();
    this.#remember = remember;
    this.#run({ stored, link: this.place.link, visit: this.place.visit }, Boolean(remember));
  }

  /** Without its own language the page still works in English, and the core says why. */
  #loadWholeCore = () =>
    wholeCore
      .loadLanguage(this.#lang)
      .catch((failure) => (this.#lang === "en" ? Promise.reject(failure) : wholeCore.loadLanguage("en")));

  /** The page stays as it is, with its focus and its text, and the whole core goes on with it. */
  #handOver() {
    if (!this.#mount) return;
    this.#mount.save();
    const state = this.#mount.handOver();
    this.#mount.free();
    this.#core = wholeCore;
    const { root } = this.#stage;
    const hadFocus = root.activeElement?.matches(".title");
    this.#run(state, false);
    if (hadFocus) /** @type {HTMLElement | null} */ (root.querySelector(".title"))?.focus();
  }

  /**
   * @param {{ link: string, visit: string, stored?: [string, string][] }} state
   * @param {boolean} hasForgotten
   */
  #run(state, hasForgotten) {
    const { element, root } = this.#stage;
    const { signal } = this.#life;
    if (signal.aborted) return;
    const host = {
      isPage: element.hasAttribute("page"),
      isOneFile,
      isSameOrigin,
      isPreview: !this.#store,
      isHttps: location.protocol === "https:",
      isWindows: navigator.userAgent.includes("Windows"),
      site: /^https?:/.test(folder) ? folder : "",
      languages: navigator.languages,
    };
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    this.#mount = new this.#core.Mount(root, this.#shell(), { ...state, host, seed, width: this.#width() });
    if (hasForgotten) this.#mount.offerToRemember();
    else this.#mount.refresh();
    this.resize();
    if (this.#core === wholeCore) pool.join(this.#client);
  }

  /** @returns {import("#core").Shell} */
  #shell() {
    const { signal } = this.#life;
    const forget = (/** @type {string} */ link) => this.#forget(link);
    /** @type {import("./commands.js").Context} */
    const context = { root: this.#stage.root, signal, mount: () => this.#mount, forget, remember: this.#remember };
    const viewFailed = () => this.#mount?.viewFailed();
    return {
      draw: (markup, link, title, visit) => signal.aborted || this.#draw(markup, link, title, visit),
      keep: (key, text) => this.#store?.put(key, text),
      loadLanguage: (code) => this.#await(code, this.#core.loadLanguage, () => this.#mount?.languageFailed()),
      loadLateWords: (code) => this.#await(`${code}-late`, () => loadLateWords(code), viewFailed),
      loadWholeCore: () => this.#await("core", this.#loadWholeCore, viewFailed, () => this.#handOver()),
      obey: (command) => obey(command, context),
      takeFiles: (event) => takeFiles(event, context),
    };
  }

  /** @type {Set<string>} */
  #awaited = new Set();

  /**
   * @param {string} name
   * @param {(name: string) => Promise<void>} load
   * @param {() => void} onFailure
   */
  #await(name, load, onFailure, onLoad = () => this.#mount?.refresh()) {
    if (this.#awaited.has(name)) return;
    this.#awaited.add(name);
    load(name)
      .finally(() => this.#awaited.delete(name))
      .then(onLoad, onFailure);
  }

  #drawSoon() {
    this.#drawTimer ??= setTimeout(() => this.#mount?.refresh(), DRAW_MILLISECONDS);
  }

  /**
   * @param {string} markup
   * @param {string} link
   * @param {string} title
   * @param {string} visit
   */
  #draw(markup, link, title, visit) {
    const { element, frame, onDrawn } = this.#stage;
    clearTimeout(this.#drawTimer);
    this.#drawTimer = undefined;
    this.#saveTimer ??= setTimeout(() => {
      this.#saveTimer = undefined;
      this.#mount?.save();
    }, SAVE_MILLISECONDS);
    const hasChanged = this.#drawn && this.#drawn.link !== link;
    // The workers start on the new game while the page draws the change.
    if (hasChanged) pool.wake();
    const wasProjected = frame.matches(".projected");
    this.#steadier.around(() => withMotion(frame, () => this.#patcher.patch(markup)));
    // The view's width changes with that, and the element's does not.
    if (wasProjected !== frame.matches(".projected")) queueMicrotask(() => this.resize());
    this.#lang = frame.lang;
    this.#mirror.follow();

    this.#drawn = { link, visit };
    onDrawn(link, title, visit, this.#mount?.hasWork() ?? false);
    // Its parent may answer by ending it, which must wait until the core has returned.
    const tellParent = () => element.dispatchEvent(new CustomEvent("kocka-change", { bubbles: true, detail: link }));
    if (hasChanged && !this.#store) queueMicrotask(tellParent);
    pool.wake();
  }

  /**
   * Where to start with nothing kept: the site on a bare view, and an embed as its author set it.
   * @param {string} [siteLink]
   */
  #cleanPlace(siteLink = this.#drawn?.link.split("?")[0] ?? "") {
    return this.place.scope === SITE ? { ...this.place, link: siteLink } : this.place;
  }

  /** @param {string} siteLink */
  async #forget(siteLink) {
    const { restart } = this.#stage;
    const left = { ...this.place, ...this.#drawn };
    this.#mount?.save();
    const putBack = await this.#store?.forget();
    const remember = () => putBack?.().then(() => restart(left, {}));
    restart(this.#cleanPlace(siteLink), { isAfresh: true, remember });
  }

  /** @param {import("./failure.js").Reason} reason */
  #fail(reason) {
    if (this.#life.signal.aborted) return;
    this.#stage.frame.className = "app failed";
    this.#stage.frame.replaceChildren(failureMessage(reason, this.#lang));
  }

  /** @param {string} message */
  #crash = (message) => {
    if (this.#life.signal.aborted) return;
    const forget = () => this.#store?.forget().then(() => location.reload());
    this.#stage.frame.className = "app failed";
    this.#stage.frame.replaceChildren(failureMessage("crashed", this.#lang, message), forgetButton(this.#lang, forget));
    this.#stop();
  };
}
