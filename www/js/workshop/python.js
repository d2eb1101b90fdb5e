// Pyodide inside the worker: cut off from the network, bounded in memory, and as new for every run.

/**
 * @typedef {object} Pipes
 * @property {(buffer: Uint8Array) => number} read Fills the buffer's start. Zero bytes end the input.
 * @property {(bytes: Uint8Array) => void} write
 * @property {(bytes: Uint8Array) => void} writeError
 * @property {() => boolean} mustStop
 */

/** @typedef {{ hasCrashed: boolean, traceback: string, line?: number, isBroken?: boolean, isBloated?: boolean }} Result */

/**
 * @typedef {object} Python
 * @property {(name: string, source: string, pipes: Pipes) => Result} run
 * @property {(file: string) => { text?: string, complaint?: string }} decode
 */

const MOST_BYTES = 512 << 20;
const BLOATED_BYTES = 128 << 20;
const PAGE_BYTES = 1 << 16;
const FOLDERS = ["/home/pyodide", "/tmp"];
const SIGINT = 2;

/** Keeps a cache from mixing the files of two Pyodides. */
const VERSION = `?v=${PYTHON.version}`;

/** When Python itself dies, as of too deep a recursion, it lists its calls under this on standard output. */
const DUMP_HEADING = "Stack (most recent call first):\n";

/** Python looks for a signal far more often than the clock is worth reading. */
const POLLS_PER_CHECK = 32;

/**
 * @param {(percent: number) => void} onProgress
 * @returns {Promise<Python>}
 */
export async function startPython(onProgress) {
  const pyodide = await loadOffline(onProgress);
  const [run, decode] = pyodide.runPython(`${PYTHON.harness}\nrun, decode`, { filename: "<harness>" });
  // Pyodide has no public name for its memory, which is why package.json pins its version.
  const memory = () => /** @type {Uint8Array} */ (Reflect.get(pyodide, "_module").HEAPU8);
  const files = /** @type {any} */ (pyodide.FS);
  for (const folder of FOLDERS) files.mount(files.filesystems.MEMFS, {}, folder);

  /** @type {Pipes | undefined} */
  let pipes;
  let dump = "";
  const decoder = new TextDecoder();
  pyodide.setStdin({ read: (buffer) => pipes?.read(buffer) ?? 0 });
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
      pipes = ownPipes;
      dump = "";
      try {
        return { ...JSON.parse(run(name, source)), isBloated: memory().length > BLOATED_BYTES };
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

/** @param {(percent: number) => void} onProgress */
async function loadOffline(onProgress) {
  const indexURL = new URL(".", import.meta.url).href;
  const [downloads, loader, runtime] = await Promise.all([
    download(indexURL, onProgress),
    /** @type {Promise<typeof import("pyodide")>} */ (import(`${indexURL}pyodide.js${VERSION}`)),
    import(`${indexURL}pyodide.asm.js${VERSION}`),
  ]);
  // Pyodide would wait for ever for a module that does not compile.
  if (!WebAssembly.validate(await new Response(downloads.get("pyodide.asm.wasm")).arrayBuffer())) {
    throw new Error("This browser cannot run Pyodide");
  }

  // From here on, the worker can fetch only what it has. Python's sockets would become WebSockets.
  const fetch = async (/** @type {unknown} */ address) => {
    const file = downloads.get(String(address).replace(indexURL, ""));
    if (!file) throw new TypeError("The workshop has no network");
    return new Response(file, { headers: { "content-type": "application/wasm" } });
  };
  Object.assign(self, { fetch, XMLHttpRequest: undefined, WebSocket: undefined });
  limitMemory();

  const pyodide = await loader.loadPyodide({
    indexURL,
    packageBaseUrl: indexURL,
    createPyodideModule: runtime.default,
    lockFileContents: PYTHON.lock,
    jsglobals: Object.create(null),
  });
  downloads.clear();
  return pyodide;
}

/**
 * @param {string} folder
 * @param {(percent: number) => void} onProgress
 */
async function download(folder, onProgress) {
  const total = Object.values(PYTHON.sizes).reduce((sum, size) => sum + size);
  let arrived = 0;
  const percent = () => Math.min(100, Math.floor((100 * arrived) / total));
  const fetchFile = async (/** @type {string} */ name) => {
    const response = await fetch(folder + name + VERSION);
    if (!response.ok) throw new URIError(response.url);
    const counter = new TransformStream({
      transform(chunk, controller) {
        const before = percent();
        arrived += chunk.length;
        if (percent() > before) onProgress(percent());
        controller.enqueue(chunk);
      },
    });
    return /** @type {const} */ ([name, await new Response(response.body?.pipeThrough(counter)).arrayBuffer()]);
  };
  return new Map(await Promise.all(Object.keys(PYTHON.sizes).map(fetchFile)));
}

/** Refused memory becomes a MemoryError. Without a limit, a program could take 4 GB and the tab with it. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MOST_BYTES) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}
