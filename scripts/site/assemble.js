// Makes the site's scripts and its one-file form around the wasm that Trunk has built.

import { copyFile, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { checksum } from "../../www/js/checksum.js";
import { addCompiler } from "./compiler.js";
import { notices } from "./notices.js";
import { styles } from "./styles.js";
import { addWorkshop } from "./workshop.js";

/** embed.js must be readable to a browser that it is to tell that it is too old. */
const OLDEST_SYNTAX = "es2017";

/** The files of messages that only some views load. */
const LATE = /^(class|experiment|library|workshop)/;

/** @param {string} site The folder being built. */
export async function assemble(site) {
  const wasm = await takeModule(site, "core", "kocka");
  const front = await takeModule(site, "front", "kocka-front");
  const engine = await takeModule(site, "engine", "kocka-engine");
  await mkdir(join(site, "clang"));
  const interpreter = await takeModule(site, "interpreter", "kocka-interpreter", "clang/interpreter");
  const messages = {
    ...(await readMessages((area) => !area.startsWith("cli") && !LATE.test(area))),
    ...(await readMessages((area) => LATE.test(area), "-late")),
  };
  const moduleMessages = await readMessages(
    (area) => !/^(cli|class|library|workshop|experiment-(page|sheets))/.test(area),
  );
  const checksums = Object.fromEntries(
    Object.entries({ wasm, front, engine, interpreter, ...messages }).map(([name, file]) => [name, checksum(file)]),
  );
  const stamp = { BUILD: await buildName(checksums), CHECKSUMS: checksums };
  /** @type {typeof bundle} */
  const stamped = (entry, format, constants) => bundle(entry, format, { ...stamp, ...constants });
  await addWorkshop(site, stamped);
  await addCompiler(site, stamped);
  const embed = await bundle("www/js/embed.js", "iife", { ...stamp, STYLES: styles() }, OLDEST_SYNTAX);
  const worker = await bundle("www/js/worker.js", "iife", stamp);
  const inline = `globalThis.kockaInline=${JSON.stringify({ wasm: wasm.toString("base64"), worker })};`;
  const editor = await bundle("www/js/editor/main.js", "iife", stamp);
  const inlineEngine = `globalThis.kockaEngine=${JSON.stringify({ [stamp.BUILD]: gzipSync(engine).toString("base64") })};`;
  const languages = Object.entries(messages).map(([code, source]) => [
    `text/${code}.js`,
    `(globalThis.kockaMessages??={})["${code}"]=${JSON.stringify(source)};`,
  ]);
  await mkdir(join(site, "text"));
  /** @type {Record<string, string>} */
  const files = {
    ...Object.fromEntries(languages),
    "embed.js": embed,
    "worker.js": worker,
    "editor.js": editor,
    "kocka-inline.js": inline,
    "kocka-engine-inline.js": inlineEngine,
    "kocka.js": await bundle("www/js/kocka.js", "esm", { ...stamp, MESSAGES: moduleMessages }),
    "NOTICES.txt": notices("site"),
    "kocka.html": await oneFile(
      await readFile(join(site, "index.html"), "utf8"),
      languages.map(([, script]) => script).join("") + inline + inlineEngine + editor + embed,
    ),
  };
  for (const [name, text] of Object.entries(files)) await writeFile(join(site, name), text);
}

/**
 * Moves wasm-bindgen's glue to where `#FOLDER` points, and the wasm to its public name.
 * @param {string} site
 * @param {"core" | "front" | "engine" | "interpreter"} folder
 * @param {string} name
 */
async function takeModule(site, folder, name, publicName = name) {
  await mkdir("target/glue", { recursive: true });
  for (const type of ["js", "d.ts"])
    await copyFile(join(site, folder, `${name}.${type}`), `target/glue/${folder}.${type}`);
  await copyFile(join(site, folder, `${name}_bg.wasm`), join(site, `${publicName}.wasm`));
  await rm(join(site, folder), { recursive: true });
  return readFile(join(site, `${publicName}.wasm`));
}

/**
 * Some of each language's Fluent files as one text, without comments.
 * @param {(area: string) => boolean} isWanted
 * @param {string} suffix Follows the language's code in the text's name.
 */
async function readMessages(isWanted, suffix = "") {
  /** @type {Record<string, string>} */
  const messages = {};
  for (const code of await readdir("www/text")) {
    const areas = (await readdir(`www/text/${code}`)).filter(isWanted);
    const sources = await Promise.all(areas.map((name) => readFile(`www/text/${code}/${name}`, "utf8")));
    messages[code + suffix] = sources.join("").replace(/^#.*\n/gm, "");
  }
  return messages;
}

/**
 * Changes whenever any file of the site does.
 * @param {Record<string, string>} checksums
 */
async function buildName(checksums) {
  const scripts = (await readdir("www/js", { recursive: true })).filter((name) => /\.(js|py|h|cpp)$/.test(name)).sort();
  const paths = ["package-lock.json", ...scripts.map((name) => join("www/js", name))];
  return checksum(JSON.stringify([checksums, await Promise.all(paths.map((path) => readFile(path, "utf8")))]));
}

/**
 * @param {string} entry
 * @param {"iife" | "esm"} format
 * @param {Record<string, unknown>} [constants] The values of names in `globals.d.ts`.
 */
export async function bundle(entry, format, constants = {}, target = "es2022") {
  const define = Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    format,
    target,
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
  const licences = `<pre id="notices" hidden>${notices("page").replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</pre>`;
  return page
    .replace("icon.svg", `data:image/svg+xml;base64,${icon}`)
    .replace('<link rel="stylesheet" href="page.css">', () => `<style>${style}</style>`)
    .replace('<script src="embed.js"></script>', () => `<script>${safeScript}</script>${licences}`);
}
