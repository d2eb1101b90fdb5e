// Lists what the page uses and its oldest browsers lack, and fails if there is any. It needs a build.

import { readdirSync, readFileSync } from "node:fs";
import { checkScripts } from "./scripts.js";
import { checkStyles } from "./styles.js";
import { checkWasm } from "./wasm.js";

/** Features that a browser may ignore, and why. */
const HARMLESS = {
  "css.properties.cursor": "A touch screen has no pointer.",
  "css.properties.resize": "A text box keeps its size, and scrolls.",
  "css.properties.break-after.avoid": "A printed heading may end a page.",
  "css.properties.break-before.avoid": "A printed paragraph may start a page.",
  "api.Window.beforeunload_event": "It only covers the moment in which a text of over a megabyte is being stored.",
  "css.properties.zoom": "The pieces in a list of outcomes keep their full size.",
};

/**
 * @param {string} folder
 * @param {RegExp} pattern
 */
const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => pattern.test(name))
    .map((name) => `${folder}/${name}`);

const findings = [
  ...filesIn("www", /\.css$/).flatMap((file) => checkStyles(file, readFileSync(file, "utf8"))),
  // The glue holds every call that the Rust side makes.
  ...checkScripts([...filesIn("www/js", /\.(js|ts)$/), ...filesIn("target/glue", /\.js$/)]),
  ...filesIn("dist", /\.wasm$/).flatMap(checkWasm),
].filter(({ feature }) => !Object.keys(HARMLESS).some((name) => `${feature}.`.startsWith(`${name}.`)));

const lines = findings.map(({ place, feature, browsers }) => `${place}: ${feature} is not in ${browsers.join(", ")}`);
for (const line of new Set(lines)) console.error(line);
if (lines.length > 0) process.exitCode = 1;
