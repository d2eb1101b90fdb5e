// Which libraries end up in what Kocka ships, as Cargo and the bundler see it.

import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { buildSync } from "esbuild";

/**
 * @typedef {object} Library
 * @property {string} name
 * @property {string} [version]
 * @property {string} license An SPDX expression.
 * @property {string[]} authors
 * @property {string} [repository]
 * @property {string} [folder] Its package, where its licence files may be.
 */

/** @param {string} command */
const run = (command) => execSync(command, { encoding: "utf8", maxBuffer: 64 << 20 });

/**
 * @param {string} name
 * @param {string} license
 * @param {string} holders
 * @param {string} repository
 * @returns {Library}
 */
const library = (name, license, holders, repository) => ({ name, license, authors: [holders], repository });

const RUST = library("Rust standard library", "MIT", "The Rust Project Contributors", "https://www.rust-lang.org");

/** Pyodide's package says nothing of what is compiled into it. Its SQLite and XZ ask for no notice. */
const INSIDE_PYODIDE = [
  library(
    "Emscripten",
    "MIT",
    "Emscripten authors; Joyent, Inc. and other Node contributors",
    "https://emscripten.org",
  ),
  library("musl", "MIT", "Rich Felker, et al.", "https://musl.libc.org"),
  library("MiniLZ4", "MIT", "Pierre Curto", "https://github.com/pierrec/node-lz4"),
  library("error-stack-parser", "MIT", "Eric Wendelin and other contributors", "https://www.stacktracejs.com"),
  library("Expat", "MIT", "Thai Open Source Software Center Ltd, Clark Cooper", "https://libexpat.github.io"),
  library("libffi", "MIT", "Anthony Green, Red Hat, Inc and others", "https://sourceware.org/libffi"),
  library("HACL*", "MIT", "INRIA, CMU, Microsoft Corporation, HACL* Contributors", "https://hacl-star.github.io"),
  library("mimalloc", "MIT", "Microsoft Corporation, Daan Leijen", "https://github.com/microsoft/mimalloc"),
  library("libmpdec", "BSD-2-Clause", "Stefan Krah", "https://www.bytereef.org/mpdecimal"),
  library("Zstandard", "BSD-3-Clause", "Meta Platforms, Inc. and affiliates", "https://github.com/facebook/zstd"),
  library("zlib", "Zlib", "Jean-loup Gailly and Mark Adler", "https://zlib.net"),
  library("bzip2", "bzip2-1.0.6", "Julian R Seward", "https://sourceware.org/bzip2"),
];

/**
 * @param {string} selection Cargo's flags for the package and its features.
 * @param {string} [target] By default, this machine's.
 * @returns {Library[]}
 */
export function crates(selection, target = run("rustc --print host-tuple").trim()) {
  const linked = run(`cargo tree --locked ${selection} --edges normal,no-proc-macro --prefix none --target ${target}`);
  const names = new Set(linked.split("\n").map((line) => line.split(" ", 2).join(" ")));
  /** @type {{ packages: (Library & { source: string | null, manifest_path: string })[] }} */
  const { packages } = JSON.parse(run(`cargo metadata --locked --format-version 1 --filter-platform ${target}`));
  const used = packages.filter(({ name, version, source }) => source && names.has(`${name} v${version}`));
  return [RUST, ...used.map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }))];
}

/**
 * The npm packages that some scripts import, directly or not. The glue, `#…`, imports none and may not be built yet.
 * @param {string[]} entryPoints
 */
export function bundled(entryPoints) {
  const { metafile } = buildSync({
    ...{ entryPoints, bundle: true, format: "esm", external: ["#*", "node:*"] },
    ...{ metafile: true, write: false, outdir: "target" },
  });
  const folders = Object.keys(metafile.inputs).flatMap(
    (path) => path.match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
  );
  return [...new Set(folders)].sort().map(npmPackage);
}

/** @returns {Library[]} */
export function python() {
  const { info } = JSON.parse(readFileSync("node_modules/pyodide/pyodide-lock.json", "utf8"));
  const holders = "Python Software Foundation, BeOpen.com, CNRI, Stichting Mathematisch Centrum";
  return [
    { ...npmPackage("node_modules/pyodide"), authors: ["Pyodide contributors and Mozilla"] },
    { ...library("CPython", "Python-2.0.1", holders, "https://docs.python.org/3/license.html"), version: info.python },
    ...INSIDE_PYODIDE,
  ];
}

/** @returns {Library[]} */
export function clang() {
  const llvm = "the LLVM Project's contributors";
  return [
    npmPackage("node_modules/@yowasp/clang"),
    library("nanotar", "MIT", "Pooya Parsa", "https://github.com/unjs/nanotar"),
    library("LLVM, Clang, LLD, libc++ and compiler-rt", "Apache-2.0 WITH LLVM-exception", llvm, "https://llvm.org"),
    library(
      "wasi-libc",
      "MIT",
      "the WASI contributors; Rich Felker, et al.",
      "https://github.com/WebAssembly/wasi-libc",
    ),
    library("cloudlibc", "BSD-2-Clause", "Nuxi and contributors", "https://github.com/NuxiNL/cloudlibc"),
  ];
}

/**
 * @param {string} folder
 * @returns {Library}
 */
function npmPackage(folder) {
  const { name, version, license, author, repository } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const authors = author ? [author.name ?? author] : [];
  return { name, version, license, authors, repository: repository?.url ?? repository, folder };
}
