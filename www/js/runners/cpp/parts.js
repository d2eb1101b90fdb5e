// The compiler's large files. They are kept in IndexedDB, since a cache may drop them, and plain HTTP has no Cache API.

import { createStore, delMany, get, keys, set } from "idb-keyval";
import { counted } from "../progress.js";

/**
 * A file's name has its hash, so those of two builds never mix.
 * @param {(percent: number) => void} onProgress
 * @returns {Promise<Map<string, ArrayBuffer>>}
 */
export async function loadParts(onProgress) {
  const store = createStore("kocka-compiler", "parts");
  /**
   * A browser that refuses to store only costs the next download.
   * @template T
   * @param {() => Promise<T>} act
   */
  const attempt = (act) =>
    Promise.resolve()
      .then(act)
      .catch(() => undefined);
  const isOld = (/** @type {IDBValidKey} */ key) => !CLANG.parts.some(({ file }) => file === key);
  await attempt(async () => delMany((await keys(store)).filter(isOld), store));

  /** @type {(ArrayBuffer | undefined)[]} */
  const kept = await Promise.all(CLANG.parts.map(({ file }) => attempt(() => get(file, store))));
  const missing = CLANG.parts.filter((_, index) => !kept[index]).map(({ size }) => size);
  const download = counted(missing, onProgress);
  const parts = CLANG.parts.map(async ({ name, file }, index) => {
    const packed = kept[index] ?? (await download(new URL(file, import.meta.url).href));
    // Unpacking checks it, so a download that was cut short is not kept.
    const bytes = await unpacked(packed);
    if (!kept[index]) await attempt(() => set(file, packed, store));
    return /** @type {const} */ ([name, bytes]);
  });
  return new Map(await Promise.all(parts));
}

/** @param {ArrayBuffer} packed */
const unpacked = (packed) =>
  new Response(new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
