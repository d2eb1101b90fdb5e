/** Put in the worker by the build: harness.py, a list of no packages, and the sizes of the large files. */
declare const PYTHON: { harness: string; lock: string; sizes: Record<string, number> };

/** Defined once workshop.js has loaded. */
declare var KockaBench: typeof import("./bench.js").Bench;
