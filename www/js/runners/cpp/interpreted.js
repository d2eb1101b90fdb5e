// Runs a program in `interpreter/`. Its memory is then a stretch of the interpreter's, so its pointers are moved.

import { wasi } from "@bjorn3/browser_wasi_shim";
import init, { interpret } from "#interpreter";

/**
 * The calls that a program with only pipes can make with success, and which of their arguments are pointers.
 * @type {Record<string, number[] | undefined>}
 */
const POINTERS = {
  args_get: [0, 1],
  args_sizes_get: [0, 1],
  clock_res_get: [1],
  clock_time_get: [2],
  environ_get: [0, 1],
  environ_sizes_get: [0, 1],
  fd_close: [],
  fd_fdstat_get: [1],
  fd_read: [1, 3],
  fd_write: [1, 3],
  poll_oneoff: [0, 1, 3],
  proc_exit: [],
  random_get: [0],
};

/** These take a list of buffers, each a pointer and a length. */
const SCATTERING = ["fd_read", "fd_write"];
const BUFFER_BYTES = 8;

/**
 * @param {Uint8Array} program
 * @returns {Promise<import("./program-worker.js").Instantiate>}
 */
export async function interpreted(program) {
  const response = await fetch(new URL(`interpreter.wasm?v=${BUILD}`, import.meta.url));
  const { memory } = await init({ module_or_path: await response.arrayBuffer() });

  /**
   * @param {number} list
   * @param {number} count
   * @param {number} distance
   */
  const moveBuffers = (list, count, distance) => {
    const view = new DataView(memory.buffer);
    for (let at = list; at < list + count * BUFFER_BYTES; at += BUFFER_BYTES) {
      view.setUint32(at, view.getUint32(at, true) + distance, true);
    }
  };

  return ({ wasiImport }) => {
    const call = (/** @type {string} */ name, /** @type {number[]} */ values, /** @type {number} */ start) => {
      const pointers = POINTERS[name];
      if (!pointers) return wasi.ERRNO_BADF;
      const moved = values.map((value, index) => (pointers.includes(index) ? value + start : value));
      const [, list, count] = SCATTERING.includes(name) ? moved : [0, 0, 0];
      moveBuffers(list, count, start);
      const errno = wasiImport[name](...moved);
      moveBuffers(list, count, -start);
      return errno;
    };
    return { exports: { memory, _start: () => interpret(program, call) } };
  };
}
