/** Put in Python's worker by the build: harness.py, Pyodide's version, a list of no packages, and the sizes of the large files. */
declare const PYTHON: { harness: string; version: string; lock: string; sizes: Record<string, number> };

/** Put in the compiler's worker by the build: its gzipped parts, and the text of each file of `include`. */
declare const CLANG: { parts: { name: string; file: string; size: number }[]; headers: Record<string, string> };
