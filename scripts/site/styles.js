// The element's style sheet, rewritten for the oldest browsers in package.json.

import { readFileSync } from "node:fs";
import { transform } from "lightningcss";
import { STYLE_TARGETS } from "../compat/targets.js";

const SHEETS = [
  ...["base", "controls", "frame", "start", "lab", "casino", "workshop", "class", "notes", "experiment"],
  ...["drawing", "art", "stage", "scenery", "diagram", "story", "projector", "print"],
];

export function styles() {
  const source = SHEETS.map((name) => readFileSync(`www/styles/${name}.css`, "utf8")).join("");
  return transform({
    filename: "styles.css",
    code: Buffer.from(source),
    minify: true,
    targets: STYLE_TARGETS,
  }).code.toString();
}
