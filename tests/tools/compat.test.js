// The compatibility check must find what old browsers lack, and pass what is guarded.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { lacking } from "../../scripts/compat/browsers.js";
import { checkScripts } from "../../scripts/compat/scripts.js";
import { checkStyles } from "../../scripts/compat/styles.js";
import { checkWasm } from "../../scripts/compat/wasm.js";

const folder = mkdtempSync(join(tmpdir(), "kocka-compat-"));
after(() => rmSync(folder, { recursive: true }));

function written(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const features = (findings) => findings.map(({ feature }) => feature).join();

test("a feature is there from the very version that added it", () => {
  assert.deepEqual(lacking("webassembly.fixed-width-SIMD"), []);
  assert.deepEqual(lacking("javascript.builtins.Array.toSorted"), ["chrome 109"]);
  assert.deepEqual(lacking("css.selectors.has"), ["firefox 115"]);
});

test("styles", () => {
  const expected = {
    "a:has(b) { top: 0 }": "css.selectors.has",
    "a::details-content { top: 0 }": "css.selectors.details-content",
    "a:nth-child(2 of b) { top: 0 }": "css.selectors.nth-child.of_syntax",
    "a { field-sizing: content }": "css.properties.field-sizing,css.properties.field-sizing.content",
    "a { grid-template-rows: subgrid }": "css.properties.grid-template-rows.subgrid",
    "a { top: 2lh }": "css.types.length.lh",
    "a { --b: color-mix(in srgb, var(--c), red) }": "css.types.color.color-mix",
    "a { color: red; color: color-mix(in srgb, var(--c), red) }": "css.types.color.color-mix",
    "a { color: rgb(from var(--c) r g b / 50%) }": "css.types.color.rgb.relative_syntax",
    "@starting-style { a { top: 0 } }": "css.at-rules.starting-style",
    "@media (scripting: none) { a { top: 0 } }": "css.at-rules.media.scripting",
    "a { top: 2em; top: 2lh }": "",
    "@supports selector(:has(b)) { a:has(b) { top: 0 } }": "",
    "a { user-select: none; color: light-dark(red, blue); & b { top: 1dvh } }": "",
  };
  const found = Object.keys(expected).map((source) => [source, features(checkStyles("case.css", source))]);
  assert.deepEqual(Object.fromEntries(found), expected);
});

test("scripts", () => {
  const expected = {
    "document.body.checkVisibility()": "api.Element.checkVisibility",
    "document.querySelector('a')?.checkVisibility()": "api.Element.checkVisibility",
    "if (document.body.checkVisibility()) {}": "api.Element.checkVisibility",
    "(unknown) => unknown.checkVisibility()": "api.Element.checkVisibility",
    "[1].toSorted()": "javascript.builtins.Array.toSorted",
    "new Uint8Array().toSorted()": "javascript.builtins.TypedArray.toSorted",
    "new Map().keys().map(String)": "javascript.builtins.Iterator.map",
    "Promise.withResolvers()": "javascript.builtins.Promise.withResolvers",
    "const { groupBy } = Object": "javascript.builtins.Object.groupBy",
    "URL.canParse('')": "api.URL.canParse_static",
    "new Intl.Segmenter()": "javascript.builtins.Intl.Segmenter",
    "new Highlight()": "api.Highlight.Highlight",
    "requestIdleCallback(close)": "api.Window.requestIdleCallback",
    "globalThis.requestIdleCallback(close)": "api.Window.requestIdleCallback",
    "addEventListener('scrollend', close)": "api.Document.scrollend_event",
    "document.body.checkVisibility?.()": "",
    "if ('checkVisibility' in document.body) document.body.checkVisibility()": "",
    "if (typeof requestIdleCallback === 'function') requestIdleCallback(close)": "",
    "(unknown) => { unknown.capture = unknown.draw(unknown.memory, unknown.stack) }": "",
    "({ toSorted() {} }).toSorted()": "",
    "[1].map(String).at(-1); new CSSStyleSheet(); structuredClone(1)": "",
  };
  const sources = Object.keys(expected);
  const files = sources.map((source, index) => written(`${index}.js`, `${source};\nexport {};`));
  const findings = checkScripts(files);
  const inFile = (file) => features(findings.filter(({ place }) => place === `${file}:1`));
  assert.deepEqual(Object.fromEntries(sources.map((source, index) => [source, inFile(files[index])])), expected);
});

test("wasm", () => {
  const check = (body) => {
    const module = join(folder, "case.wasm");
    execFileSync("wasm-as", ["--all-features", written("case.wat", `(module (func $f ${body}))`), "-o", module]);
    return features(checkWasm(module));
  };
  assert.equal(check("(return_call $f)"), "webassembly.tail-calls");
  assert.equal(check("(drop (ref.i31 (i32.const 1)))"), "webassembly.garbage-collection");
  assert.equal(check("(drop (i32x4.splat (i32.const 1)))"), "");
  assert.throws(() => checkWasm(written("cut.wasm", "\0asm\x01\0\0\0\x01")), /cannot read/);
});
