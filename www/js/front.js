// The front: a small build of the core, with which the site shows its start view and its stories sooner.

import initFront, { Mount, onPanic, provideMessages } from "#front";
import { fetchMessages, isCoreWanted, isOneFile, isSameOrigin, reportCrash, wasmBytes } from "./loader.js";
import { SITE } from "./store.js";

/** As in `SCREENS` of src/app/mod.rs. */
const VIEWS = ["", "solve", "story"];

/**
 * Whether the front will do. Once the whole core is wanted anyway, it would only be a second download.
 * @param {import("./place.js").Place} place
 */
export function suitsFront({ link, scope }) {
  const [view, query] = link.split("?");
  const isOwnSite = scope === SITE && isSameOrigin && !isOneFile;
  return isOwnSite && !isCoreWanted() && VIEWS.includes(view) && !new URLSearchParams(query).has("input");
}

/** @type {Promise<void> | undefined} */
let starting;

async function start() {
  const bytes = await wasmBytes("kocka-front.wasm", "front", () => Promise.reject(new Error("It is never inline.")));
  await initFront({ module_or_path: bytes });
  onPanic((message) => {
    console.error(message);
    reportCrash(message);
  });
}

/** @param {string} code */
async function loadLanguage(code) {
  starting ??= start();
  const [, source] = await Promise.all([starting, fetchMessages(code)]);
  provideMessages(code, source);
}

/**
 * Tells whether it has started. Whatever keeps it from that, the whole core gets past it or names it.
 * @param {string} code
 */
export const loadFront = (code) =>
  loadLanguage(code).then(
    () => true,
    () => false,
  );

/** Its `Mount` lacks only the calls of views that it never shows. */
export const front = /** @type {typeof import("./loader.js").wholeCore} */ ({ Mount, loadLanguage });
