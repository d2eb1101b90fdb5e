// The licences of the code that ends up in the site and in the command. Run on its own, it prints them.

import { execSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** @typedef {{ name: string, version: string, license: string, repository?: string, folder: string }} Library */

/** The npm packages that the site ships, as against those that only build and test it. */
const SHIPPED = /^(morphdom|pyodide|@(codemirror|lezer)\/.*)$/;

/** @param {string} command */
const run = (command) => execSync(command, { encoding: "utf8", maxBuffer: 64 << 20 });

/**
 * @param {string} target
 * @returns {Library[]}
 */
function crates(target) {
  const linked = run(`cargo tree --locked --edges normal,no-proc-macro --prefix none --target ${target}`);
  const names = new Set(linked.split("\n").map((line) => line.split(" ", 2).join(" ")));
  /** @type {{ packages: (Library & { source: string | null, manifest_path: string })[] }} */
  const { packages } = JSON.parse(run(`cargo metadata --locked --format-version 1 --filter-platform ${target}`));
  return packages
    .filter(({ name, version, source }) => source && names.has(`${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

/** @returns {Library[]} */
function scripts() {
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  const names = new Set(Object.keys(packages[""].devDependencies).filter((name) => SHIPPED.test(name)));
  // A set's loop also visits what is added to it on the way.
  for (const name of names) for (const used in packages[`node_modules/${name}`].dependencies) names.add(used);
  return [...names].map((name) => {
    const folder = `node_modules/${name}`;
    const { version, license, repository } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
    return { name, version, license, repository: repository?.url ?? repository, folder };
  });
}

/** Libraries with the same licence text are listed together. */
export function notices() {
  const host = run("rustc --print host-tuple").trim();
  /** @type {Map<string, Set<string>>} */
  const users = new Map();
  for (const { name, version, license, repository, folder } of [
    ...scripts(),
    ...crates("wasm32-unknown-unknown"),
    ...crates(host),
  ]) {
    const texts = readdirSync(folder, { withFileTypes: true })
      .filter((file) => file.isFile() && /^(licen[cs]e|copying|notice)/i.test(file.name))
      .map((file) => readFileSync(join(folder, file.name), "utf8").trim());
    for (const text of texts.length > 0 ? texts : ["The licence texts of these are with their source."]) {
      users.set(text, (users.get(text) ?? new Set()).add(`${name} ${version} (${license}) ${repository ?? ""}`));
    }
  }
  const parts = [...users].map(([text, names]) => `${[...names].join("\n")}\n\n${text}\n`);
  return ["Kocka includes the following software.\n", ...parts].join(`\n${"=".repeat(80)}\n`);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) process.stdout.write(notices());
