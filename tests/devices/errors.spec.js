// Browsers put their own keys on an `Error`, and WebKit's have the same names as ours.

import { expect, test } from "./support.js";

/** Runs in the page. */
async function placeOfError(name, ...values) {
  const kocka = await import(new URL("kocka.js", location.href).href);
  await kocka.default();
  try {
    await kocka[name](...values);
  } catch (error) {
    const keys = Object.keys(error).filter((key) => key !== "message");
    return { keys: keys.sort(), line: error.line ?? null, column: error.column ?? null };
  }
}

test("a thrown error has the place in the text, or none", async ({ site, driver }) => {
  await site.open("solve");
  const placeOf = (...call) => driver.executeScript(placeOfError, ...call);
  const at = (line, column) => ({ keys: ["column", "kind", "line"], line, column });
  const nowhere = { keys: ["kind"], line: null, column: null };
  expect.soft(await placeOf("solve", "A\n6 x")).toEqual(at(2, 3));
  expect.soft(await placeOf("exact", "dice", { n: 0 })).toEqual(nowhere);
  expect.soft(await placeOf("exactExperiment", "x = 1\ny = 1 +* 2")).toEqual(at(2, 8));
  expect.soft(await placeOf("exactExperiment", "print(1)", {}, { loop: -1 })).toEqual(nowhere);
});
