import assert from "node:assert/strict";
import { test } from "node:test";
import { notices } from "../../scripts/site/notices.js";

const [page, site, command] = ["page", "site", "command"].map(notices);
const parts = (text) => text.split(/^={80}$/m);
const partOf = (text, name) => parts(text).find((part) => part.includes(`\n${name} `));

test("a library whose package holds no licence gets the standard text and its holders", () => {
  assert.match(partOf(site, "CPython"), /Python Software Foundation.*PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2/s);
  assert.match(partOf(site, "pyodide"), /Pyodide contributors.*Mozilla Public License Version 2\.0/s);
  assert.match(partOf(page, "maud"), /Copyright \(c\) Chris Wong.*Permission is hereby granted/s);
  for (const text of [site, command]) assert.doesNotMatch(text, /<year>|undefined/);
});

test("each product lists what it ships, and no more", () => {
  const shippedIn = (name) => [page, site, command].map((text) => partOf(text, name) !== undefined);
  assert.deepEqual(shippedIn("dashu-int"), [true, true, true]);
  assert.deepEqual(shippedIn("morphdom"), [true, true, false]);
  assert.deepEqual(shippedIn("@lezer/python"), [true, true, false]);
  assert.deepEqual(shippedIn("pyodide"), [false, true, false]);
  for (const name of ["LLVM,", "wasi-libc", "wasmi", "@bjorn3/browser_wasi_shim", "@zip.js/zip.js"]) {
    assert.deepEqual(shippedIn(name), [false, true, false], name);
  }
  assert.deepEqual(shippedIn("clap"), [false, false, true]);
  assert.deepEqual(shippedIn("esbuild"), [false, false, false]);
});
