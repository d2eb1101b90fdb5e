// What an element is to show, and whose work it keeps.

import { checksum } from "./checksum.js";

/**
 * @typedef {object} Place
 * @property {string} link
 * @property {string} scope Its part of the store.
 * @property {string} visit Names the bookmark by which it goes on after a reload.
 */

/** An embed has no history of its own, so each opening in a tab is the same visit. */
export const EMBEDDED_VISIT = "0";

/** These are the host's business, and changing one must not start the lab afresh. */
const HOST_ATTRIBUTES =
  /^(id|class|style|hidden|title|role|slot|tabindex|inert|page|preview|start|view|link)$|^(data|aria)-/;

/** @param {Element} element */
function linkOf(element) {
  const options = [...element.attributes]
    .filter(({ name }) => !HOST_ATTRIBUTES.test(name))
    .map(({ name, value }) => [name, value]);
  const view = encodeURIComponent(element.getAttribute("view") ?? "");
  return element.getAttribute("link") ?? `${view}?${new URLSearchParams(options)}`;
}

/**
 * An embed is known by its page and by what its author set, apart from the language and the theme.
 * @param {string} link
 */
export function embedScope(link) {
  const [view, query] = link.split(/\?(.*)/s);
  const options = [...new URLSearchParams(query)].filter(([name]) => name !== "lang" && name !== "theme");
  return `embed-${checksum(JSON.stringify([location.pathname, location.search, view, options]))}`;
}

/**
 * @param {Element} element
 * @returns {Place}
 */
export function placeOf(element) {
  const link = linkOf(element);
  const scope = embedScope(link);
  const neighbours = /** @type {ParentNode} */ (element.getRootNode()).querySelectorAll("kocka-lab");
  const twins = [...neighbours].filter((other) => embedScope(linkOf(other)) === scope);
  return { link, scope: `${scope}-${twins.indexOf(element)}`, visit: EMBEDDED_VISIT };
}
