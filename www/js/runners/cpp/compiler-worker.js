// Clang, which gets a new, empty folder for each program.

import { compilation, PREPARATIONS } from "./commands.js";
import { loadParts } from "./parts.js";

const KEPT_REMARKS = 1 << 16;

/** @type {typeof import("@yowasp/clang")} */
let llvm;
/** @type {import("@yowasp/clang").Tree} */
let prepared;

/** @param {import("../channel.js").News<import("./compiler.js").Compiled>} news */
const tell = (news) => self.postMessage(news);

/** @param {MessageEvent<{ name?: string, source: Uint8Array }>} event */
self.onmessage = async ({ data: { name, source } }) => {
  if (name) return tell({ answer: await compile(name, source) });
  try {
    await start();
    tell({ build: BUILD });
  } catch (error) {
    console.warn(error);
    tell({ cannotStart: true });
  }
};

async function start() {
  const parts = await loadParts((loaded) => tell({ loaded }));
  // Its script fetches its files for itself, and gets what is here already.
  const headers = { "content-type": "application/wasm" };
  self.fetch = async (address) => new Response(parts.get(String(address).split("/").at(-1) ?? ""), { headers });
  llvm = await import(new URL(`llvm.js?v=${BUILD}`, import.meta.url).href);
  await llvm.runLLVM(undefined, {}, { fetchProgress() {} });
  const made = Object.keys(PREPARATIONS).map((name) => [name, new Uint8Array(parts.get(name) ?? new ArrayBuffer(0))]);
  prepared = { ...Object.fromEntries(made), include: { bits: CLANG.headers } };
  parts.clear();
}

/**
 * @param {string} name
 * @param {Uint8Array} source
 * @returns {Promise<import("./compiler.js").Compiled>}
 */
async function compile(name, source) {
  const decoder = new TextDecoder();
  const command = compilation(name, decoder.decode(source));
  let printed = "";
  /** @type {BlobPart[]} */
  const pieces = [];
  const stdout = (/** @type {Uint8Array | null} */ bytes) => bytes && pieces.push(bytes.slice());
  const stderr = (/** @type {Uint8Array | null} */ bytes) => {
    if (bytes && printed.length < KEPT_REMARKS) printed += decoder.decode(bytes.slice(), { stream: true });
  };
  try {
    await llvm.commands["clang++"](command, { ...prepared, [name]: source }, { stdout, stderr, decodeASCII: false });
    return { program: new Uint8Array(await new Blob(pieces).arrayBuffer()), printed };
  } catch {
    return { printed };
  }
}
