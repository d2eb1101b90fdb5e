// Gets the wasm, once for the whole page, by whichever way the host allows.

import initCore, { provideMessages } from "#core";

const scriptAddress = document.currentScript instanceof HTMLScriptElement ? document.currentScript.src : "";

/** kocka.html, or a bundle: the wasm came with this script, and nothing lies beside it. */
export const isOneFile = !scriptAddress || globalThis.kockaInline !== undefined;

/** The folder that embed.js came from. */
export const folder = isOneFile ? "" : new URL(".", scriptAddress).href;

/** From another origin, a sandbox or a disk, scripts still load, but fetches and workers do not. */
export const isSameOrigin = /^https?:/.test(folder) && new URL(folder).origin === window.origin;

/** @type {Promise<WebAssembly.Module> | undefined} */
let loading;

/** Starts the core on this thread, and gives the compiled module for workers. */
export function loadCore() {
  loading ??= (async () => {
    const module = await WebAssembly.compile(await wasmBytes());
    await initCore({ module_or_path: module });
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
  const loaded =
    languages.get(code) ??
    Promise.all([loadCore(), globalThis.kockaMessages?.[code] ?? loadScript(`text/${code}.js`)]).then(() =>
      provideMessages(code, globalThis.kockaMessages?.[code] ?? ""),
    );
  languages.set(code, loaded);
  loaded.catch(() => languages.delete(code));
  return loaded;
}

/**
 * The language that the core will choose for a link, known before the core is there.
 * @param {string} link
 */
export function likelyLanguage(link) {
  const asked = new URLSearchParams(link.split("?")[1]).get("lang") ?? "";
  const codes = [asked, ...navigator.languages].map((tag) => tag.split("-")[0].toLowerCase());
  return codes.find((code) => ["en", "sk", "hr"].includes(code)) ?? "en";
}

/** Not compiled as a stream, since that insists on a content type that some hosts get wrong. */
async function wasmBytes() {
  if (isSameOrigin) {
    // A policy may forbid fetching and still allow scripts.
    const response = await fetch(`${folder}kocka.wasm`).catch(() => undefined);
    const bytes = response?.ok ? new Uint8Array(await response.arrayBuffer()) : undefined;
    // Wasm begins with a zero, unlike the page that some hosts send for a file that they refuse.
    if (bytes?.[0] === 0) return bytes;
  }
  if (!globalThis.kockaInline) await loadScript("kocka-inline.js");
  const text = atob(globalThis.kockaInline?.wasm ?? "");
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/**
 * Runs a classic script from the site's folder.
 * @param {string} name
 */
export function loadScript(name) {
  const script = Object.assign(document.createElement("script"), { src: folder + name });
  return new Promise((resolve, reject) => {
    script.onload = resolve;
    script.onerror = () => reject(new URIError(script.src));
    document.head.append(script);
  }).finally(() => script.remove());
}
