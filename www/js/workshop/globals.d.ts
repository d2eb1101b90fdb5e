/** Put in the worker by the build: harness.py, Pyodide's version, a list of no packages, and the sizes of the large files. */
declare const PYTHON: { harness: string; version: string; lock: string; sizes: Record<string, number> };

/** Defined once workshop.js has loaded, under the name of its build. */
declare var kockaTools: Record<string, typeof import("./tools.js").Tools> | undefined;
