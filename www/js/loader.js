// Gets the files of this very build, once for the whole page, by whichever way the host allows.

import initCore, { Mount, provideLateMessages, provideMessages } from "#core";
import { checksum } from "./checksum.js";
import { Failure } from "./failure.js";
import { watchPanics } from "./jobs.js";

const scriptAddress = document.currentScript instanceof HTMLScriptElement ? document.currentScript.src : "";

/** kocka.html, or a bundle: the wasm came with this script, and nothing lies beside it. */
export const isOneFile = !scriptAddress || globalThis.kockaInline !== undefined;

/** The folder that embed.js came from. */
export const folder = isOneFile ? "" : new URL(".", scriptAddress).href;

/** From another origin, a sandbox or a disk, scripts still load, but fetches and workers do not. */
export const isSameOrigin = /^https?:/.test(folder) && new URL(folder).origin === window.origin;

/** A cache may hold a file of another build, which an address of this build's own gets past. */
export const PAST_CACHES = `?v=${BUILD}`;

/** @type {Set<(message: string) => void>} */
export const crashListeners = new Set();

/** @type {Promise<WebAssembly.Module> | undefined} */
let loading;

/** @param {string} message */
export function reportCrash(message) {
  for (const listener of crashListeners) listener(message);
}

export const isCoreWanted = () => loading !== undefined;

/** Starts the core on this thread, and gives the compiled module for workers. After a failure, the next call tries again. */
export function loadCore() {
  loading ??= (async () => {
    if (!("WebAssembly" in window)) throw new Failure("off");
    const module = await WebAssembly.compile(await wasmBytes("kocka.wasm", "wasm", inlineCore)).catch((error) => {
      throw new Failure(/Content.Security.Policy|CSP|unsafe-eval/i.test(String(error)) ? "blocked" : "old");
    });
    await initCore({ module_or_path: module });
    watchPanics(reportCrash);
    return module;
  })();
  loading.catch(() => {
    loading = undefined;
  });
  return loading;
}

/**
 * What is needed to run a student's program.
 * @returns {Promise<import("./runners/runner.js").Site>}
 */
export const loadSite = async () => ({ address: (path) => folder + path + PAST_CACHES, core: await loadCore() });

/** @param {string} name */
export const fetchMessages = (name) => fromScript(`text/${name}.js`, () => own(name, globalThis.kockaMessages?.[name]));

/** @type {Map<string, Promise<void>>} */
const messages = new Map();

/**
 * After a failure, the next call tries again.
 * @param {string} name
 * @param {(source: string) => void} provide
 */
function loadMessages(name, provide) {
  const loaded =
    messages.get(name) ?? Promise.all([loadCore(), fetchMessages(name)]).then(([, source]) => provide(source));
  messages.set(name, loaded);
  loaded.catch(() => messages.delete(name));
  return loaded;
}

/**
 * Gives the core a language's messages. Once the late ones have been wanted, they come with each language.
 * @param {string} code
 */
export async function loadLanguage(code) {
  const wantsLate = [...messages.keys()].some((name) => name.endsWith("-late"));
  const late = wantsLate ? loadLateWords(code).catch(() => {}) : undefined;
  await Promise.all([loadMessages(code, (source) => provideMessages(code, source)), late]);
}

/**
 * Those of experiments, the library, the workshop and the class, which the first view does without.
 * @param {string} code
 */
export const loadLateWords = (code) => loadMessages(`${code}-late`, (source) => provideLateMessages(code, source));

export const wholeCore = { Mount, loadLanguage };

/** @type {Promise<WebAssembly.Module> | undefined} */
let engineLoading;

/** After a failure, the next call tries again. */
export function loadEngine() {
  const unpacked = async () => {
    const packed = await fromScript("kocka-engine-inline.js", () => globalThis.kockaEngine?.[BUILD]);
    const stream = new Blob([bytesOf(packed)]).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Response(stream).arrayBuffer();
  };
  engineLoading ??= wasmBytes("kocka-engine.wasm", "engine", unpacked).then(WebAssembly.compile);
  engineLoading.catch(() => {
    engineLoading = undefined;
  });
  return engineLoading;
}

/**
 * @template {Uint8Array | string} T
 * @param {string} name
 * @param {T | undefined} content
 */
const own = (name, content) => (content !== undefined && checksum(content) === CHECKSUMS[name] ? content : undefined);

/**
 * Not compiled as a stream, since that insists on a content type that some hosts get wrong.
 * @param {string} file
 * @param {string} name Of its checksum.
 * @param {() => Promise<BufferSource>} fromInline For a host from which it cannot be fetched.
 */
export async function wasmBytes(file, name, fromInline) {
  let isMixed = false;
  for (const query of isSameOrigin ? ["", PAST_CACHES] : []) {
    // A policy may forbid fetching and still allow scripts.
    const response = await fetch(`${folder}${file}${query}`).catch(() => undefined);
    const buffer = response?.ok ? await response.arrayBuffer().catch(() => undefined) : undefined;
    if (!buffer) break;
    const bytes = own(name, new Uint8Array(buffer));
    if (bytes) return bytes;
    isMixed = true;
  }
  return fromInline().catch((failure) => {
    throw isMixed ? mixed() : failure;
  });
}

const inlineCore = () => fromScript("kocka-inline.js", () => own("wasm", bytesOf(globalThis.kockaInline?.wasm ?? "")));

/** @param {string} base64 */
function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/**
 * Runs a classic script from the site's folder, unless what it brings is there already.
 * @template T
 * @param {string} name
 * @param {() => T | undefined} read Gives nothing for what is missing or of another build.
 */
export async function fromScript(name, read) {
  for (const query of ["", PAST_CACHES]) {
    const brought = read();
    if (brought !== undefined) return brought;
    const script = Object.assign(document.createElement("script"), { src: folder + name + query });
    await new Promise((resolve, reject) => {
      script.onload = resolve;
      script.onerror = () => reject(new Failure("download"));
      document.head.append(script);
    }).finally(() => script.remove());
  }
  return read() ?? Promise.reject(mixed());
}

/** The stale file may be this very script, so the next load is made to get a fresh one. */
function mixed() {
  if (/^https?:/.test(scriptAddress)) fetch(scriptAddress, { cache: "reload", mode: "no-cors" }).catch(() => {});
  return new Failure("mixed");
}
