// Runs one compiled program, anew for each game. It can reach nothing but its three pipes, a clock and random bytes.

import { Fd, WASI, wasi } from "@bjorn3/browser_wasi_shim";
import { initSync } from "#core";
import { Pipes, tell } from "../pipes.js";
import { interpreted } from "./interpreted.js";

/** @typedef {{ core: WebAssembly.Module, program: Uint8Array<ArrayBuffer>, isDeep: boolean }} Start */
/** @typedef {(system: WASI) => Parameters<WASI["start"]>[0]} Instantiate */

/** Thrown through the program once the judge has seen enough. */
const STOPPED = new Error("Stopped");

/** @type {Instantiate} */
let instantiate;

/** @param {MessageEvent<Start | import("../runner.js").Game>} event */
self.onmessage = async ({ data }) => {
  if ("testCase" in data) return play(new Pipes(data));
  try {
    initSync({ module: data.core });
    instantiate = await (data.isDeep ? interpreted : compiled)(data.program);
    tell({ build: BUILD });
  } catch (error) {
    console.warn(error);
    tell({ cannotStart: true });
  }
};

/**
 * @param {Uint8Array<ArrayBuffer>} program
 * @returns {Promise<Instantiate>}
 */
async function compiled(program) {
  // A program that the browser refuses has crashed, which is no fault of the tools.
  const module = await WebAssembly.compile(program).catch(() => undefined);
  return (system) => {
    const imports = { wasi_snapshot_preview1: system.wasiImport };
    return /** @type {any} */ (new WebAssembly.Instance(module ?? new WebAssembly.Module(program), imports));
  };
}

class Pipe extends Fd {
  /**
   * @param {Pipes} pipes
   * @param {(bytes: Uint8Array) => void} [write]
   */
  constructor(pipes, write) {
    super();
    this.pipes = pipes;
    this.write = write;
  }

  fd_fdstat_get() {
    return { ret: wasi.ERRNO_SUCCESS, fdstat: new wasi.Fdstat(wasi.FILETYPE_UNKNOWN, 0) };
  }

  /** @param {number} most */
  fd_read(most) {
    const data = most > 0 && !this.write ? this.pipes.read(most) : new Uint8Array();
    if (this.pipes.mustStop()) throw STOPPED;
    return { ret: wasi.ERRNO_SUCCESS, data };
  }

  /** @param {Uint8Array} bytes */
  fd_write(bytes) {
    if (bytes.length > 0) this.write?.(bytes);
    if (this.pipes.mustStop()) throw STOPPED;
    return { ret: wasi.ERRNO_SUCCESS, nwritten: bytes.length };
  }
}

/** @param {Pipes} pipes */
function play(pipes) {
  const files = [undefined, pipes.write.bind(pipes), pipes.writeError.bind(pipes)].map((to) => new Pipe(pipes, to));
  const system = new WASI([], [], files, { debug: false });
  try {
    const status = system.start(instantiate(system));
    pipes.close({ hasCrashed: status !== 0, traceback: `exit status ${status}\n` });
  } catch (error) {
    const isTooDeep = /Maximum call stack|too much recursion/.test(String(error));
    // The stack may have run out inside the core, which is then of no more use.
    if (isTooDeep) tell({ answer: { isTooDeep, isBroken: true } });
    else pipes.close({ hasCrashed: error !== STOPPED, traceback: `${error}\n` });
  }
}
