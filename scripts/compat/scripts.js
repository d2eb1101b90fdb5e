// The browser APIs and built-ins that scripts use. TypeScript says which object each name belongs to.

import { resolve } from "node:path";
import * as ast from "typescript/ast";
import { API } from "typescript/sync";
import { childrenOf, featureAt, lacking } from "./browsers.js";

/** @typedef {import("typescript/sync").Project} Project */

const ROOTS = ["api", "javascript.builtins", "javascript.builtins.Intl", "webassembly.api"];
const OWNERS = ROOTS.flatMap(childrenOf);
const COMMON_OWNERS = OWNERS.filter((owner) => lacking(owner).length === 0);

/** @type {[RegExp, string][]} Where TypeScript's name for a type is not the data's. */
const RENAMED = [
  [/^Readonly|Constructor$/g, ""],
  [/^(Big)?(Ui|I)nt\d+(Clamped)?Array$|^Float(32|64)Array$/g, "TypedArray"],
  [/^IteratorObject$|^\w+Iterator$/g, "Iterator"],
  [/^WebAssembly$/g, "api"],
];

/** @param {string[]} files */
export function checkScripts(files) {
  const api = new API({ cwd: process.cwd() });
  try {
    const { options } = api.parseConfigFile(resolve("tsconfig.json"));
    // With the newest library and without Node's, every name is known as what a browser would make of it.
    const newest = { ...options, lib: ["lib.esnext.d.ts", "lib.dom.d.ts"], types: [] };
    const paths = files.map((file) => resolve(file));
    const project = api.createProgram(paths, newest).getProject();
    return files.flatMap((file) => checkFile(project, file));
  } finally {
    api.close();
  }
}

/**
 * @param {Project} project
 * @param {string} file
 */
function checkFile(project, file) {
  const source = project.program.getSourceFile(resolve(file));
  if (!source) throw new Error(`TypeScript could not read ${file}`);
  /** @type {import("./browsers.js").Finding[]} */
  const findings = [];
  /** @param {ast.Node} node */
  const visit = (node) => {
    node.forEachChild(visit);
    const features = candidates(project, node);
    if (features.length === 0 || features.some((feature) => lacking(feature).length === 0) || isGuarded(node)) return;
    const line = source.text.slice(0, node.end).split("\n").length;
    findings.push({ place: `${file}:${line}`, feature: features[0], browsers: lacking(features[0]) });
  };
  visit(source);
  return findings;
}

/**
 * The features that a name may stand for. There are several only if its object's type is unknown.
 * @param {Project} project
 * @param {ast.Node} node
 * @returns {string[]}
 */
function candidates(project, node) {
  const { checker } = project;
  const { parent } = node;
  if (ast.isStringLiteral(node)) {
    const isListener = ast.isCallExpression(parent) && /\baddEventListener$/.test(parent.expression.getText());
    return isListener ? members(OWNERS, `${node.text}_event`) : [];
  }
  if (!ast.isIdentifier(node)) return [];
  const isMember = ast.isPropertyAccessExpression(parent) && parent.name === node;
  const isTakenApart = ast.isBindingElement(parent) && (parent.propertyName ?? parent.name) === node;
  const object = isMember
    ? parent.expression
    : isTakenApart && ast.isObjectBindingPattern(parent.parent) && parent.parent;
  if (!object) return isBuiltIn(checker.getSymbolAtLocation(node)) ? globals(node) : [];

  const type = checker.getApparentType(checker.getNonNullableType(checker.getTypeAtLocation(object)));
  const symbol = checker.getPropertyOfType(type, node.text);
  if (symbol && !isBuiltIn(symbol)) return [];
  const names = [symbol?.getParent()?.name, type.getSymbol()?.name].map((name = "") =>
    RENAMED.reduce((renamed, [pattern, replacement]) => renamed.replace(pattern, replacement), name),
  );
  const owners = [...ROOTS, ...OWNERS].filter((owner) => names.some((name) => owner.endsWith(`.${name}`)));
  const isGlobal = /^(globalThis|window|self)$/.test(object.getText());
  const known = isGlobal ? globals(node) : members(owners, node.text);
  if (known.length > 0) return known;
  const { parent: around } = parent;
  const isSet = ast.isBinaryExpression(around) && around.left === parent && around.operatorToken.getText() === "=";
  // Of an unknown object, a property that is set or that no standard has is most likely the script's own.
  const guesses = members(COMMON_OWNERS, node.text);
  return !isSet && guesses.some(isStandard) ? guesses : [];
}

/** @param {string} feature */
const isStandard = (feature) => featureAt(feature)?.__compat?.status?.standard_track;

/**
 * @param {string[]} owners
 * @param {string} name
 */
function members(owners, name) {
  const names = [name, `${name}_static`, name.replace(/^on(.*)/, "$1_event")];
  return owners.flatMap((owner) => names.map((one) => `${owner}.${one}`)).filter(featureAt);
}

/** @param {ast.Identifier} node */
function globals({ text, parent }) {
  const found = members(["api", "javascript.builtins", "api.Window"], text);
  // A class may be much older than its constructor.
  const constructors = ast.isNewExpression(parent) ? members(found, text) : [];
  return constructors.length > 0 ? constructors : found;
}

/**
 * A name that TypeScript does not know may be a built-in that is newer than it.
 * @param {import("typescript/sync").Symbol | undefined} symbol
 */
function isBuiltIn(symbol) {
  return !symbol || symbol.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path));
}

/**
 * A use is guarded if it is optional, or if it lies in or under a condition that tests for the name.
 * @param {ast.Node} name
 */
function isGuarded(name) {
  const use = ast.isPropertyAccessExpression(name.parent) && name.parent.name === name ? name.parent : name;
  const { parent } = use;
  if ("questionDotToken" in parent && parent.questionDotToken && parent.getStart() === use.getStart()) return true;
  const word = name.getText().replace(/\W/g, "");
  const test = new RegExp(`\\b${word}["']? in |\\b${word}\\s*($|\\)|&&|\\|\\||[!=]==)`);
  for (let node = parent; node; node = node.parent) {
    if (test.test(conditionOf(node)?.getText() ?? "")) return true;
  }
  return false;
}

/** @param {ast.Node} node */
function conditionOf(node) {
  if (ast.isIfStatement(node)) return node.expression;
  if (ast.isConditionalExpression(node)) return node.condition;
  if (ast.isBinaryExpression(node) && ["&&", "||", "??"].includes(node.operatorToken.getText())) return node.left;
}
