// The WebAssembly features that a module uses, found by validating it without them.

import { spawnSync } from "node:child_process";
import { featureAt, lacking } from "./browsers.js";

/** The data's name for each of Binaryen's features. */
const FEATURES = {
  "bulk-memory": "bulk-memory-operations",
  "exception-handling": "exception-handling",
  "extended-const": "extended-constant-expressions",
  gc: "garbage-collection",
  memory64: "memory64",
  multimemory: "multiMemory",
  multivalue: "multi-value",
  "nontrapping-float-to-int": "non-trapping-float-to-int-conversions",
  "reference-types": "reference-types",
  "relaxed-simd": "relaxed-SIMD",
  "sign-ext": "sign-extension-operations",
  simd: "fixed-width-SIMD",
  "tail-call": "tail-calls",
  threads: "threads-and-atomics",
};

/**
 * @param {string} file
 * @returns {import("./browsers.js").Finding[]}
 */
export function checkWasm(file) {
  const missing = Object.entries(FEATURES)
    .map(([flag, name]) => {
      const feature = `webassembly.${name}`;
      if (!featureAt(feature)) throw new Error(`The compatibility data no longer has ${feature}`);
      return { flag, place: file, feature, browsers: lacking(feature) };
    })
    .filter(({ browsers }) => browsers.length > 0);
  const complaintWithout = (/** @type {typeof missing} */ features) => {
    const flags = features.map(({ flag }) => `--disable-${flag}`);
    const { status, stderr, error } = spawnSync("wasm-opt", [file, "--quiet", "--all-features", ...flags]);
    return status === 0 ? undefined : String(error ?? stderr);
  };
  if (complaintWithout(missing) === undefined) return [];
  const used = missing.filter((feature) => complaintWithout([feature]) !== undefined);
  if (used.length === missing.length) throw new Error(`wasm-opt cannot read ${file}: ${complaintWithout([])}`);
  return used;
}
