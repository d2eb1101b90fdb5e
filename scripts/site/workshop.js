// The scripts of the workshop and the class, and the folder pyodide/ with its worker. No other view loads them.

import { copyFile, mkdir, readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";

const PYODIDE = "node_modules/pyodide";
const LARGE_FILES = ["pyodide.asm.wasm", "python_stdlib.zip"];
const MODULES = ["pyodide", "pyodide.asm"];

/**
 * @param {string} site
 * @param {typeof import("./assemble.js").bundle} bundle
 */
export async function addWorkshop(site, bundle) {
  const folder = join(site, "pyodide");
  await mkdir(folder, { recursive: true });
  // Some hosts serve .mjs with a type that browsers refuse.
  for (const name of MODULES) await copyFile(join(PYODIDE, `${name}.mjs`), join(folder, `${name}.js`));

  /** @type {Record<string, number>} */
  const sizes = {};
  for (const name of LARGE_FILES) {
    await copyFile(join(PYODIDE, name), join(folder, name));
    sizes[name] = (await stat(join(folder, name))).size;
  }

  const { info } = JSON.parse(await readFile(join(PYODIDE, "pyodide-lock.json"), "utf8"));
  const harness = await readFile("www/js/runners/python/harness.py", "utf8");
  const { version } = JSON.parse(await readFile(join(PYODIDE, "package.json"), "utf8"));
  const PYTHON = { harness, version, sizes, lock: JSON.stringify({ info, packages: {} }) };
  await writeFile(join(folder, "worker.js"), await bundle("www/js/runners/python/worker.js", "esm", { PYTHON }));
  await writeFile(join(site, "workshop.js"), await bundle("www/js/workshop/main.js", "iife"));
  await writeFile(join(site, "class.js"), await bundle("www/js/class/main.js", "iife"));
}
