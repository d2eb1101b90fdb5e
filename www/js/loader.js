// Gets the files of this very build, once for the whole page, by whichever way the host allows.

import initCore, { provideMessages } from "#core";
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

/** Starts the core on this thread, and gives the compiled module for workers. */
export function loadCore() {
  loading ??= (async () => {
    if (!("WebAssembly" in window)) throw new Failure("off");
    const module = await WebAssembly.compile(await wasmBytes()).catch((error) => {
      throw new Failure(/Content.Security.Policy|CSP|unsafe-eval/i.test(String(error)) ? "blocked" : "old");
    });
    await initCore({ module_or_path: module });
    watchPanics((message) => {
      for (const listener of crashListeners) listener(message);
    });
    return module;
  })();
  return loading;
}

/** @type {Map<string, Promise<void>>} */
const languages = new Map();

/**
 * Gives the core a language's messages. After a failure, the next call tries again.
 * @param {string} code
 */
export function loadLanguage(code) {
  const read = () => own(code, globalThis.kockaMessages?.[code]);
  const loaded =
    languages.get(code) ??
    Promise.all([loadCore(), fromScript(`text/${code}.js`, read)]).then(([, source]) => provideMessages(code, source));
  languages.set(code, loaded);
  loaded.catch(() => languages.delete(code));
  return loaded;
}

/**
 * @template {Uint8Array | string} T
 * @param {string} name
 * @param {T | undefined} content
 */
const own = (name, content) => (content !== undefined && checksum(content) === CHECKSUMS[name] ? content : undefined);

/** Not compiled as a stream, since that insists on a content type that some hosts get wrong. */
async function wasmBytes() {
  let isMixed = false;
  for (const query of isSameOrigin ? ["", PAST_CACHES] : []) {
    // A policy may forbid fetching and still allow scripts.
    const response = await fetch(`${folder}kocka.wasm${query}`).catch(() => undefined);
    const buffer = response?.ok ? await response.arrayBuffer().catch(() => undefined) : undefined;
    if (!buffer) break;
    const bytes = own("wasm", new Uint8Array(buffer));
    if (bytes) return bytes;
    isMixed = true;
  }
  return fromScript("kocka-inline.js", () => own("wasm", inlineBytes())).catch((failure) => {
    throw isMixed ? mixed() : failure;
  });
}

function inlineBytes() {
  const text = atob(globalThis.kockaInline?.wasm ?? "");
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
