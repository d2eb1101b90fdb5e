// Starts a wasm module of the ES module once, from beside it or from given bytes.

import { checksum } from "./checksum.js";

/**
 * After a failure, the next call tries again.
 * @param {URL} address
 * @param {string} expected The file's checksum.
 * @param {(bytes: ArrayBuffer | Uint8Array) => Promise<unknown>} start
 * @returns {(given?: ArrayBuffer | Uint8Array) => Promise<unknown>}
 */
export function starter(address, expected, start) {
  /** @type {Promise<unknown> | undefined} */
  let starting;
  return (given) => {
    starting ??= (given ? Promise.resolve(given) : read(address)).then((bytes) => {
      if (checksum(new Uint8Array(bytes)) === expected) return start(bytes);
      throw new Error(`${address.pathname.split("/").pop()} is damaged, or belongs to another version than kocka.js.`);
    });
    return starting.catch((error) => {
      starting = undefined;
      throw error;
    });
  };
}

/** @param {URL} address */
async function read(address) {
  // Node does not fetch files.
  if (address.protocol === "file:")
    return (await import(/* webpackIgnore: true */ "node:fs/promises")).readFile(address);
  return (await fetch(address)).arrayBuffer();
}
