// Gets the compiled core first, and then games to play and files to decode.

import { initSync } from "#core";
import { Pipes, tell } from "../pipes.js";
import { download, startPython } from "./python.js";
import { seal } from "./seal.js";

/** @typedef {{ core: WebAssembly.Module, touchPoints: number, files?: Map<string, Blob> }} Start */
/** @typedef {import("../runner.js").Game & { name: string, source: Uint8Array }} Game */

/** @type {import("./python.js").Python} */
let python;

/** @param {MessageEvent<Start | Game | { file: string }>} event */
self.onmessage = async ({ data }) => {
  if ("testCase" in data) {
    const pipes = new Pipes(data);
    return pipes.close(python.run(data.name, data.source, pipes));
  }
  if ("file" in data) return tell({ answer: python.decode(data.file) });
  try {
    initSync({ module: data.core });
    // Pyodide avoids a crash of iOS 18, and knows an iPad by its touch screen, which a worker cannot see.
    Object.defineProperty(navigator, "maxTouchPoints", { value: data.touchPoints });
    const files = data.files ?? (await download((loaded) => tell({ loaded })));
    python = await startPython(files);
    seal();
    tell({ build: BUILD, files });
  } catch (error) {
    console.warn(error);
    tell({ cannotStart: true });
  }
};
