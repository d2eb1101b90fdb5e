// What MDN's data says that the oldest supported browsers lack.

import { createRequire } from "node:module";
import { OLDEST } from "./targets.js";

/** @typedef {import("@mdn/browser-compat-data").Identifier} Feature */
/** @typedef {import("@mdn/browser-compat-data").BrowserName} Browser */
/** @typedef {{ place: string, feature: string, browsers: string[] }} Finding */

/** @type {import("@mdn/browser-compat-data").CompatData} */
const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/**
 * @param {string} path Such as `api.Element.closest`.
 * @returns {Feature | undefined}
 */
export function featureAt(path) {
  /** @type {any} */
  let feature = data;
  for (const name of path.split(".")) feature = feature && Object.hasOwn(feature, name) ? feature[name] : undefined;
  return feature;
}

/**
 * The paths of the features directly inside one.
 * @param {string} path
 */
export const childrenOf = (path) =>
  Object.keys(featureAt(path) ?? {})
    .filter((name) => name !== "__compat")
    .map((name) => `${path}.${name}`);

/**
 * The oldest browsers that lack a feature. None lacks one that the data does not list.
 * @param {string} path
 * @param {string[]} prefixes Vendor prefixes that the code gives it as well.
 */
export function lacking(path, prefixes = []) {
  const support = featureAt(path)?.__compat?.support;
  if (!support) return [];
  return OLDEST.filter(([name, version]) => {
    const browser = /** @type {Browser} */ (name === "ios_saf" ? "safari_ios" : name);
    return ![support[browser] ?? []].flat().some((statement) => {
      const { version_added, version_removed, prefix, flags, alternative_name } = statement;
      if (flags || alternative_name || (prefix && !prefixes.includes(prefix))) return false;
      return isReached(version_added, version) && !isReached(version_removed, version);
    });
  }).map((pair) => pair.join(" "));
}

/**
 * @param {string | false | undefined} release Such as `16.4`, `≤37` or `preview`.
 * @param {string} version
 */
function isReached(release, version) {
  if (!release || release === "preview") return false;
  return release.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;
}
