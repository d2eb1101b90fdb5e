// The oldest browsers that the page supports, from package.json.

import { readFileSync } from "node:fs";
import { browserslistToTargets } from "lightningcss";

/** @type {string[]} */
const queries = JSON.parse(readFileSync("package.json", "utf8")).browserslist;

/** Pairs of a name and a version. */
export const OLDEST = queries.map((query) => query.split(" >= "));

export const STYLE_TARGETS = browserslistToTargets(OLDEST.map((pair) => pair.join(" ")));
