// What outlives the page: texts by key, apart for the site and for each embed. `src/app/parts/store.rs` gives them meaning.
//
// A key that starts with `tab/` is in sessionStorage. Any other goes to localStorage, whose writes survive
// even an instant reload, and a long text then moves on to IndexedDB, which has room for it.

import { createStore, del, delMany, getMany, keys, set } from "idb-keyval";

/** With the version of the format. */
const ROOT = "kocka:1:";
const TAB = "tab/";
/** In a scope, says that IndexedDB is worth opening. */
const HAS_LONG = "!long";
const LONGEST_SHORT = 16_000;
const LONGEST_WRITTEN_AT_ONCE = 1_000_000;

export const SITE = "site";

/**
 * Where the first release kept the site's drafts.
 * @type {Record<string, ["localStorage" | "sessionStorage", string]>}
 */
const RELEASED = {
  "released/robot.py": ["localStorage", "kocka-draft-robot.py"],
  "released/go_fish.py": ["localStorage", "kocka-draft-go_fish.py"],
  "released/lesson": ["sessionStorage", "kocka-draft"],
};

/** @typedef {[string, string][]} Entries */

/**
 * @typedef {object} Listener
 * @property {(key: string, text?: string) => void} onNews Another tab has written something.
 * @property {() => void} onForgotten Another tab or element has forgotten this scope.
 * @property {() => void} onRefused The browser does not store.
 */

/** @type {Set<Store>} */
const openStores = new Set();

/** @type {import("idb-keyval").UseStore | undefined} */
let database;
const long = () => (database ??= createStore("kocka", "texts"));

/** @type {BroadcastChannel | undefined} */
let channel;

/**
 * The long texts that are on their way, by their full keys. Undefined deletes one.
 * @type {Map<string, string | undefined>}
 */
const unwritten = new Map();
let writing = Promise.resolve();

/**
 * A sandbox has no storage, and says so by throwing.
 * @template T
 * @param {() => T} act
 */
function attempt(act) {
  try {
    return act() ?? true;
  } catch {
    return undefined;
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} name
 * @param {string} prefix
 * @returns {Entries}
 */
function entriesIn(name, prefix) {
  const entries = attempt(() => Object.entries(window[name]));
  return Array.isArray(entries) ? entries.filter(([key]) => key.startsWith(prefix)) : [];
}

/**
 * @param {string} prefix
 * @returns {Promise<Entries>}
 */
async function longEntries(prefix) {
  await writing;
  const found = (await keys(long())).map(String).filter((key) => key.startsWith(prefix));
  const texts = await getMany(found, long());
  return found.flatMap((key, index) => (texts[index] === undefined ? [] : [[key, texts[index]]]));
}

/** @param {BeforeUnloadEvent} event */
const askToStay = (event) => event.preventDefault();

/**
 * Only the latest text of a key is written. One that is nowhere else yet holds the page until then.
 * @param {string} key
 * @param {string | undefined} text
 * @param {boolean} isSafe
 */
function writeLong(key, text, isSafe) {
  unwritten.set(key, text);
  if (!isSafe) window.addEventListener("beforeunload", askToStay);
  const written = writing.then(async () => {
    if (!unwritten.has(key)) return;
    const latest = unwritten.get(key);
    unwritten.delete(key);
    await (latest === undefined ? del(key, long()) : set(key, latest, long()));
    if (latest !== undefined && !unwritten.has(key)) localStorage.removeItem(key);
  });
  writing = written
    .catch(() => {})
    .then(() => {
      if (unwritten.size === 0) window.removeEventListener("beforeunload", askToStay);
    });
  return written;
}

/** @param {{ key?: string, text?: string, forgotten?: string }} news */
function hear({ key, text, forgotten }) {
  if (forgotten) for (const [key] of entriesIn("sessionStorage", forgotten)) sessionStorage.removeItem(key);
  for (const store of [...openStores]) store.hear(key, text, forgotten);
}

/** Made here, its handler holds on to no element. */
function openChannel() {
  channel ??= new BroadcastChannel(ROOT);
  channel.onmessage = ({ data }) => hear(data);
}

export class Store {
  #prefix;
  #listener;
  #hasLong = false;

  /**
   * @param {string} scope
   * @param {Listener} listener
   * @param {AbortSignal} signal
   */
  constructor(scope, listener, signal) {
    this.#prefix = `${ROOT}${scope}:`;
    this.#listener = listener;
    attempt(openChannel);
    openStores.add(this);
    signal.addEventListener("abort", () => openStores.delete(this));
  }

  get #isSite() {
    return this.#prefix === `${ROOT}${SITE}:`;
  }

  /** @returns {Promise<Entries>} */
  async read() {
    const short = [...entriesIn("localStorage", this.#prefix), ...entriesIn("sessionStorage", this.#prefix)];
    this.#hasLong = short.some(([key]) => key === this.#prefix + HAS_LONG);
    // Where a key is in both, the short text is the newer, and comes last.
    const all = [...(this.#hasLong ? await longEntries(this.#prefix).catch(() => []) : []), ...short];
    /** @type {Entries} */
    const entries = all.map(([key, text]) => [key.slice(this.#prefix.length), text]);
    for (const [key, [storage, oldKey]] of this.#isSite ? Object.entries(RELEASED) : []) {
      const text = attempt(() => window[storage].getItem(oldKey));
      if (typeof text === "string") entries.push([key, text]);
    }
    return entries.filter(([key]) => key !== HAS_LONG);
  }

  /**
   * @param {string} key
   * @param {string} [text] None removes it.
   */
  put(key, text) {
    if (!openStores.has(this)) return;
    const [storage, fullKey] = RELEASED[key] ?? [
      key.startsWith(TAB) ? "sessionStorage" : "localStorage",
      this.#prefix + key,
    ];
    const isWritten =
      (text?.length ?? 0) <= LONGEST_WRITTEN_AT_ONCE &&
      attempt(() =>
        text === undefined ? window[storage].removeItem(fullKey) : window[storage].setItem(fullKey, text),
      );
    if (storage === "sessionStorage") return;
    channel?.postMessage({ key: fullKey, text });

    const isLong = text !== undefined && (!isWritten || text.length > LONGEST_SHORT);
    this.#hasLong ||= isLong && Boolean(attempt(() => localStorage.setItem(this.#prefix + HAS_LONG, "1")));
    const written = this.#hasLong
      ? writeLong(fullKey, isLong ? text : undefined, Boolean(isWritten))
      : Promise.reject();
    written.catch(() => isLong && !isWritten && this.#listener.onRefused());
  }

  /** Removes this scope's texts, and for the site those of its embeds too. Gives the way to put them back. */
  async forget() {
    const prefix = this.#isSite ? ROOT : this.#prefix;
    openStores.delete(this);
    const [local, inTab] = [entriesIn("localStorage", prefix), entriesIn("sessionStorage", prefix)];
    const longOnes = local.some(([key]) => key.endsWith(HAS_LONG)) ? await longEntries(prefix).catch(() => []) : [];
    const longKeys = longOnes.map(([key]) => key);
    if (longKeys.length > 0) await delMany(longKeys, long());
    for (const [key] of entriesIn("localStorage", prefix)) localStorage.removeItem(key);
    channel?.postMessage({ forgotten: prefix });
    hear({ forgotten: prefix });
    return async () => {
      for (const [key, text] of longOnes) await set(key, text, long());
      for (const [key, text] of local) attempt(() => localStorage.setItem(key, text));
      for (const [key, text] of inTab) attempt(() => sessionStorage.setItem(key, text));
    };
  }

  /**
   * @param {string | undefined} key
   * @param {string | undefined} text
   * @param {string | undefined} forgotten
   */
  hear(key, text, forgotten) {
    if (key?.startsWith(this.#prefix)) {
      this.#hasLong ||= (text?.length ?? 0) > LONGEST_SHORT;
      this.#listener.onNews(key.slice(this.#prefix.length), text);
    } else if (forgotten && this.#prefix.startsWith(forgotten)) {
      // What the element still holds must not find its way back.
      openStores.delete(this);
      this.#listener.onForgotten();
    }
  }
}
