// Makes the site's scripts and its one-file form around the wasm that Trunk has built.

import { copyFile, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build, transform } from "esbuild";
import { addWorkshop } from "./workshop.js";

const STYLES = ["base", "controls", "frame", "lab", "casino", "workshop", "drawing", "print"];

/** @param {string} site The folder being built. */
export async function assemble(site) {
  await takeCore(site);
  await addWorkshop(site, bundle);
  const embed = await bundle("www/js/embed.js", "iife", { STYLES: JSON.stringify(await styles()) });
  const worker = await bundle("www/js/worker.js", "iife");
  const wasm = await readFile(join(site, "kocka.wasm"), "base64");
  const inline = `globalThis.kockaInline=${JSON.stringify({ wasm, worker })};`;
  const messages = await readMessages();
  const languages = Object.entries(messages).map(([code, source]) => [
    `text/${code}.js`,
    `(globalThis.kockaMessages??={}).${code}=${JSON.stringify(source)};`,
  ]);
  await mkdir(join(site, "text"));
  /** @type {Record<string, string>} */
  const files = {
    ...Object.fromEntries(languages),
    "embed.js": embed,
    "worker.js": worker,
    "kocka-inline.js": inline,
    "kocka.js": await bundle("www/js/kocka.js", "esm", { MESSAGES: JSON.stringify(messages) }),
    "kocka.html": await oneFile(
      await readFile(join(site, "index.html"), "utf8"),
      languages.map(([, script]) => script).join("") + inline + embed,
    ),
  };
  for (const [name, text] of Object.entries(files)) await writeFile(join(site, name), text);
}

/**
 * Moves wasm-bindgen's glue to where `#core` points, and the wasm to its public name.
 * @param {string} site
 */
async function takeCore(site) {
  await mkdir("target/glue", { recursive: true });
  await copyFile(join(site, "core/kocka.js"), "target/glue/core.js");
  await copyFile(join(site, "core/kocka.d.ts"), "target/glue/core.d.ts");
  await copyFile(join(site, "core/kocka_bg.wasm"), join(site, "kocka.wasm"));
  await rm(join(site, "core"), { recursive: true });
}

/** Each language's Fluent files as one text, without comments and without the command's own. */
async function readMessages() {
  /** @type {Record<string, string>} */
  const messages = {};
  for (const code of await readdir("www/text")) {
    const areas = (await readdir(`www/text/${code}`)).filter((name) => !name.startsWith("cli"));
    const sources = await Promise.all(areas.map((name) => readFile(`www/text/${code}/${name}`, "utf8")));
    messages[code] = sources.join("").replace(/^#.*\n/gm, "");
  }
  return messages;
}

async function styles() {
  const sheets = await Promise.all(STYLES.map((name) => readFile(`www/styles/${name}.css`, "utf8")));
  return (await transform(sheets.join(""), { loader: "css", minify: true })).code;
}

/**
 * @param {string} entry
 * @param {"iife" | "esm"} format
 * @param {Record<string, string>} define
 */
export async function bundle(entry, format, define = {}) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    format,
    target: "es2022",
    external: ["node:*"],
    // The glue's own way to find the wasm is never used, and a classic script has no import.meta.
    define: format === "iife" ? { ...define, "import.meta.url": '""' } : define,
  });
  return outputFiles[0].text;
}

/**
 * @param {string} page
 * @param {string} script
 */
async function oneFile(page, script) {
  const icon = await readFile("www/icon.svg", "base64");
  const style = await readFile("www/styles/page.css", "utf8");
  // Either of these would make the HTML parser misplace the script's end.
  const safeScript = script.replace(/<(?=\/script|!--)/gi, "\\x3c");
  return page
    .replace("icon.svg", `data:image/svg+xml;base64,${icon}`)
    .replace('<link rel="stylesheet" href="page.css">', () => `<style>${style}</style>`)
    .replace('<script src="embed.js"></script>', () => `<script>${safeScript}</script>`);
}
