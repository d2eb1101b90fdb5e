// Pyodide inside the worker: bounded in memory, and as new for every run.

import { counted } from "../progress.js";

/** @typedef {import("../pipes.js").Pipes} Pipes */
/** @typedef {{ hasCrashed: boolean, traceback: string, line?: number, isBroken?: boolean, isBloated?: boolean }} Result */

/**
 * @typedef {object} Python
 * @property {(name: string, source: Uint8Array, pipes: Pipes) => Result} run
 * @property {(file: string) => { text?: string, complaint?: string }} decode
 */

const MOST_BYTES = 512 << 20;
const BLOATED_BYTES = 128 << 20;
const PAGE_BYTES = 1 << 16;
const FOLDERS = ["/home/pyodide", "/tmp"];
const SIGINT = 2;

const FOLDER = new URL(".", import.meta.url).href;

/** Keeps a cache from mixing the files of two Pyodides. */
const VERSION = `?v=${PYTHON.version}`;

/** When Python itself dies, as of too deep a recursion, it lists its calls under this on standard output. */
const DUMP_HEADING = "Stack (most recent call first):\n";

/** Python looks for a signal far more often than the clock is worth reading. */
const POLLS_PER_CHECK = 32;

/**
 * @param {Map<string, Blob>} downloads
 * @returns {Promise<Python>}
 */
export async function startPython(downloads) {
  const pyodide = await loadOffline(downloads);
  for (const name of ["js", "pyodide_js"]) pyodide.unregisterJsModule(name);
  const [run, decode] = pyodide.runPython(`${PYTHON.harness}\nrun, decode`, { filename: "<harness>" });
  // Pyodide has no public name for its memory, which is why package.json pins its version.
  const memory = () => /** @type {Uint8Array} */ (Reflect.get(pyodide, "_module").HEAPU8);
  const files = /** @type {any} */ (pyodide.FS);
  for (const folder of FOLDERS) files.mount(files.filesystems.MEMFS, {}, folder);

  /** @type {Pipes | undefined} */
  let pipes;
  let dump = "";
  const decoder = new TextDecoder();
  pyodide.setStdin({
    read(/** @type {Uint8Array} */ buffer) {
      const part = pipes?.read(buffer.length) ?? [];
      buffer.set(part);
      return part.length;
    },
  });
  pyodide.setStdout({
    write(bytes) {
      const isDump = dump || (bytes.length === DUMP_HEADING.length && decoder.decode(bytes) === DUMP_HEADING);
      if (isDump) dump += decoder.decode(bytes);
      else pipes?.write(bytes);
      return bytes.length;
    },
  });
  pyodide.setStderr({
    write(bytes) {
      pipes?.writeError(bytes);
      return bytes.length;
    },
  });

  // A static host cannot give us shared memory, so the "buffer" works out its own value.
  let polls = 0;
  const get = () => (++polls % POLLS_PER_CHECK === 0 && pipes?.mustStop() ? SIGINT : 0);
  pyodide.setInterruptBuffer(/** @type {Int32Array} */ (Object.defineProperty({}, 0, { get, set() {} })));

  // All of the interpreter's state is in its memory, so copying that back undoes whatever a program did.
  const fresh = memory().slice();
  return {
    decode(file) {
      memory().set(fresh);
      return JSON.parse(decode(file));
    },
    run(name, source, ownPipes) {
      memory().set(fresh);
      renewFiles(files);
      files.writeFile(name, source);
      pipes = ownPipes;
      dump = "";
      try {
        return { ...JSON.parse(run(name)), isBloated: memory().length > BLOATED_BYTES };
      } catch (error) {
        const line = Number.parseInt(dump.split(`"${name}", line `)[1], 10) || undefined;
        return { hasCrashed: true, traceback: `${error}\n`, line, isBroken: true };
      } finally {
        pipes = undefined;
      }
    },
  };
}

/**
 * Empties the program's folders, and leaves only the three standard files open.
 * @param {any} files Emscripten's file system.
 */
function renewFiles(files) {
  for (const stream of files.streams) if (stream) files.close(stream);
  files.open("/dev/stdin", "r");
  files.open("/dev/stdout", "w");
  files.open("/dev/stderr", "w");
  for (const folder of FOLDERS) {
    files.unmount(folder);
    files.mount(files.filesystems.MEMFS, {}, folder);
  }
  files.chdir(FOLDERS[0]);
}

/** @param {Map<string, Blob>} downloads */
async function loadOffline(downloads) {
  const [loader, runtime] = await Promise.all([
    /** @type {Promise<typeof import("pyodide")>} */ (import(`${FOLDER}pyodide.js${VERSION}`)),
    import(`${FOLDER}pyodide.asm.js${VERSION}`),
  ]);
  // Pyodide would wait for ever for a module that does not compile.
  if (!WebAssembly.validate(await new Response(downloads.get("pyodide.asm.wasm")).arrayBuffer())) {
    throw new Error("This browser cannot run Pyodide");
  }

  // Pyodide fetches for itself, and gets what is here already.
  const fetch = async (/** @type {unknown} */ address) => {
    const file = downloads.get(String(address).replace(FOLDER, ""));
    if (!file) throw new TypeError("The workshop has no network");
    return new Response(file, { headers: { "content-type": "application/wasm" } });
  };
  Object.assign(self, { fetch });
  limitMemory();

  return loader.loadPyodide({
    indexURL: FOLDER,
    packageBaseUrl: FOLDER,
    createPyodideModule: runtime.default,
    lockFileContents: PYTHON.lock,
    jsglobals: Object.create(null),
  });
}

/** @param {(percent: number) => void} onProgress */
export async function download(onProgress) {
  const fetchFile = counted(Object.values(PYTHON.sizes), onProgress);
  const entry = async (/** @type {string} */ name) =>
    /** @type {const} */ ([name, new Blob([await fetchFile(FOLDER + name + VERSION)])]);
  return new Map(await Promise.all(Object.keys(PYTHON.sizes).map(entry)));
}

/** Refused memory becomes a MemoryError. Without a limit, a program could take 4 GB and the tab with it. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MOST_BYTES) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}
