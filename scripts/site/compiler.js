// The folder clang/: the C++ compiler in gzipped parts, with its precompiled headers and its workers.

import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { copyFile, cp, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { PREPARATIONS } from "../../www/js/runners/cpp/commands.js";

const PACKAGE = "node_modules/@yowasp/clang";
const SOURCES = "www/js/runners/cpp";
const CACHE = "target/clang";

/** Some static hosts take no larger file. */
const LARGEST_FILE = 25_000_000;

/** @param {string | Uint8Array} content */
const hash = (content) => createHash("sha256").update(content).digest("hex").slice(0, 12);

/**
 * @param {string} site
 * @param {typeof import("./assemble.js").bundle} bundle
 */
export async function addCompiler(site, bundle) {
  const folder = join(site, "clang");
  const names = await readdir(`${SOURCES}/include/bits`);
  const texts = await Promise.all(names.map((name) => readFile(`${SOURCES}/include/bits/${name}`, "utf8")));
  const headers = Object.fromEntries(names.map((name, index) => [name, texts[index]]));
  const inputs = { include: { bits: headers }, "runtime.cpp": await readFile(`${SOURCES}/runtime.cpp`, "utf8") };

  // Making the parts takes half a minute, and most builds change nothing in them.
  const { version } = JSON.parse(await readFile(`${PACKAGE}/package.json`, "utf8"));
  const made = join(CACHE, hash(JSON.stringify([version, PREPARATIONS, inputs])));
  if (!existsSync(`${made}.json`)) await makeParts(made, inputs);
  await cp(made, folder, { recursive: true });

  const CLANG = { parts: JSON.parse(await readFile(`${made}.json`, "utf8")), headers };
  await copyFile(`${PACKAGE}/gen/bundle.js`, join(folder, "llvm.js"));
  await writeFile(join(folder, "compiler.js"), await bundle(`${SOURCES}/compiler-worker.js`, "esm", { CLANG }));
  await writeFile(join(folder, "program.js"), await bundle(`${SOURCES}/program-worker.js`, "esm"));
}

/**
 * @param {string} folder
 * @param {import("@yowasp/clang").Tree} inputs
 */
async function makeParts(folder, inputs) {
  await rm(CACHE, { recursive: true, force: true });
  await mkdir(folder, { recursive: true });
  /** @type {Record<string, Uint8Array>} */
  const prepared = {};
  const { commands, runLLVM } = await import("@yowasp/clang");
  await runLLVM(undefined, {}, { fetchProgress() {} });
  for (const [name, command] of Object.entries(PREPARATIONS)) {
    const options = { decodeASCII: false };
    const files = await commands["clang++"]([...command, "-o", name], { ...inputs, ...prepared }, options);
    prepared[name] = /** @type {Uint8Array} */ (files?.[name]);
  }
  for (const name of await readdir(`${PACKAGE}/gen`)) {
    if (!name.endsWith(".js")) prepared[name] = await readFile(`${PACKAGE}/gen/${name}`);
  }

  const parts = [];
  for (const [name, bytes] of Object.entries(prepared)) {
    const packed = gzipSync(bytes);
    if (packed.length > LARGEST_FILE) throw new RangeError(`${name} is too large for one file`);
    // A host would unpack a file that ends in .gz, or have the browser do so.
    const file = `${name}-${hash(packed)}.bin`;
    await writeFile(join(folder, file), packed);
    parts.push({ name, file, size: packed.length });
  }
  await writeFile(`${folder}.json`, JSON.stringify(parts));
}
