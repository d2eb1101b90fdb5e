// What a style sheet needs of a browser, once Lightning CSS has lowered what it can.

import { generate, parse, walk } from "css-tree";
import { transform } from "lightningcss";
import { childrenOf, featureAt, lacking } from "./browsers.js";
import { STYLE_TARGETS } from "./targets.js";

/** @typedef {import("css-tree").CssNode} Node */
/** @typedef {import("css-tree").WalkContext} Context */

/** The data lists these units in groups. */
const UNIT_GROUPS = {
  container_query_length_units: /^cq/,
  viewport_percentage_units_dynamic: /^dv/,
  viewport_percentage_units_large: /^lv/,
  viewport_percentage_units_small: /^sv/,
};

const TYPES = ["css.types", ...childrenOf("css.types")];

/**
 * A declaration is guarded by `@supports`, by a prefixed twin, or by an earlier value to fall back on.
 * @param {string} file
 * @param {string} source
 */
export function checkStyles(file, source) {
  const { code } = transform({ filename: file, code: Buffer.from(source), targets: STYLE_TARGETS });
  /** @type {import("./browsers.js").Finding[]} */
  const findings = [];
  walk(parse(code.toString(), { parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    const declaration = node.type === "Declaration" ? node : this.declaration;
    const siblings = this.block?.children.toArray().filter((child) => child.type === "Declaration") ?? [];
    const twins = siblings.map(({ property }) => property.match(/^(-\w+-)(.*)/) ?? []);
    const prefixes = twins.filter(([, , name]) => name === declaration?.property).map(([, prefix]) => prefix);
    if (node.type === "Identifier" && prefixes.length > 0) return;
    if (declaration && node !== declaration && hasFallback(declaration, siblings)) return;
    const place = this.rule ? `${file} (${generate(this.rule.prelude)})` : file;
    for (const feature of featuresOf(node, this)) {
      const browsers = lacking(feature, prefixes);
      if (browsers.length > 0) findings.push({ place, feature, browsers });
    }
  });
  return findings;
}

/**
 * A browser judges a value with a variable only after it has dropped the earlier ones.
 * @param {import("css-tree").Declaration} declaration
 * @param {import("css-tree").Declaration[]} siblings
 */
function hasFallback(declaration, siblings) {
  const earlier = siblings.slice(0, siblings.indexOf(declaration));
  return !/^--|var\(/.test(generate(declaration)) && earlier.some(({ property }) => property === declaration.property);
}

/**
 * @param {Node} node
 * @param {Context} context
 * @returns {string[]}
 */
function featuresOf(node, { atrule, rule, declaration }) {
  // A prefixed name is meant for one engine alone.
  if (/^-\w/.test("name" in node ? String(node.name) : "property" in node ? node.property : "")) return [];
  switch (node.type) {
    case "Atrule":
      return [`css.at-rules.${node.name}`];
    case "Feature":
      return [`css.at-rules.${node.kind}.${node.name.replace(/^(min|max)-/, "")}`];
    case "FeatureFunction":
      return [`css.at-rules.${node.kind}.${node.feature}_queries_for_custom_properties`];
    case "PseudoClassSelector":
      return [`css.selectors.${node.name === "host" && node.children ? "hostfunction" : node.name}`];
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Nth":
      return node.selector ? ["css.selectors.nth-child.of_syntax"] : [];
    case "Declaration": {
      const descriptor = `css.at-rules.${atrule?.name}.${node.property}`;
      return [!rule && featureAt(descriptor) ? descriptor : `css.properties.${node.property}`];
    }
    case "Identifier":
      return declaration ? [`css.properties.${declaration.property}.${node.name}`] : [];
    case "Dimension": {
      const group = Object.entries(UNIT_GROUPS).find(([, units]) => units.test(node.unit));
      return [`css.types.length.${group?.[0] ?? node.unit}`];
    }
    case "Function": {
      const type = TYPES.map((parent) => `${parent}.${node.name}`).find(featureAt);
      if (!type) return [`css.properties.${declaration?.property}.${node.name}`];
      const { first } = node.children;
      return first?.type === "Identifier" && first.name === "from" ? [type, `${type}.relative_syntax`] : [type];
    }
    default:
      return [];
  }
}
