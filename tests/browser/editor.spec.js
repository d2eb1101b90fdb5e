// Writing and opening a program, and what the page says of its faults.

import { execFileSync } from "node:child_process";
import {
  chooseFile,
  downloadedProgram,
  editor,
  judge,
  LONG_WAIT,
  MODEL,
  openProgram,
  PATIENT,
  quote,
  STARTER,
  tryShort,
} from "./bench.js";
import { action, expect, expectAccessible, PYTHON, test } from "./support.js";

test.describe.configure({ timeout: 400_000 });

test("a file is decoded as Python would, and its download runs in CPython", async ({ page, open }) => {
  await open(PATIENT);
  await editor(page).waitFor();
  const cp1250 = (start) =>
    Buffer.concat([Buffer.from(`${start}print(ascii("`), Buffer.from([0x9e, 0xe8]), Buffer.from('"))\r\n')]);
  await chooseFile(page, cp1250("# coding: cp1250\r\n"));
  await expect(editor(page)).toContainText('ascii("žč")', LONG_WAIT);
  const { path } = await downloadedProgram(page);
  expect(execFileSync(PYTHON, [path], { encoding: "utf8" })).toBe("'\\u017e\\u010d'\n");

  await chooseFile(page, cp1250(""));
  await expect(page.getByRole("alert")).toContainText("Python cannot read this file");
  await expect(editor(page)).toContainText('ascii("žč")');
  await chooseFile(page, Buffer.from("\ufeffprint('ť')"));
  await expect.poll(() => editor(page).textContent()).toBe("print('ť')");
});

test("Tab indents, and Enter keeps to the kind of indent that the program has", async ({ page, open }) => {
  await open(PATIENT);
  await editor(page).fill("pass");
  await page.keyboard.press("Tab");
  expect((await downloadedProgram(page)).text).toBe("    pass");
  await editor(page).fill("if a:\n\tif b:");
  await page.keyboard.type("\npass");
  expect((await downloadedProgram(page)).text).toBe("if a:\n\tif b:\n\t\tpass");
});

test("results are marked as out of date once the program is changed", async ({ page, open }) => {
  await open(`${PATIENT}&game=A`);
  await openProgram(page, MODEL);
  await action(page, "judge").click();
  await editor(page).press("x");
  await expect(page.locator("[data-figure=points]")).toHaveAttribute("data-value", "3", LONG_WAIT);
  await expect(page.locator("[data-note=outdated]")).toBeVisible();
  await expectAccessible(page);
  await editor(page).press("Backspace");
  await expect(page.locator("[data-note=outdated]")).toHaveCount(0);
});

test("advice names the real cause", async ({ page, open }) => {
  await open("workshop?seed=7");
  const start = "input(); input(); input()\n";
  for (const [source, game, cause, notCause] of [
    ["while True: pass\n", "A", /endless loop/, /flush/i],
    [`${start}print(1)\nopen(0).readline()\n`, "B", /flush=True/, /endless loop/],
    [`${start}print(1, end="", flush=True)\ninput()\n`, "B", /line break/, /endless loop/],
    [`${start}print(0, flush=True)\ninput()\n`, "B", /There is no door 0/, /EOFError/],
  ]) {
    await tryShort(page, source, game);
    await expect(page.locator("#explanation")).toContainText(cause);
    await expect(page.locator("#explanation")).not.toContainText(notCause);
  }
});

test("what only a browser's Python lacks is called a limit of the page", async ({ page, open, faults }) => {
  await open(PATIENT);
  const cached =
    "import functools, sys\nsys.setrecursionlimit(10**6)\n@functools.cache\ndef f(n): return n and f(n - 1)\nf(5000)\n";
  for (const [source, limit] of [
    ["import threading\nthreading.Thread(target=print).start()\n", "threads"],
    ["import resource\n", "does not have this module"],
    ["len(range(2**40))\n", "32 bits"],
    [cached, "recursion"],
  ]) {
    execFileSync(PYTHON, ["-c", source]);
    expect(await tryShort(page, source), source).toBe("crashed");
    await expect(page.locator(".advice"), await quote(page, "errors").textContent()).toContainText(limit);
    await expect(page.locator(".advice")).toContainText("limit of the page");
  }
  faults.length = 0;
  await tryShort(page, "int('A')\n");
  await expect(page.locator(".advice")).not.toContainText("limit of the page");
});

test("the starter's comments are in the reader's language, and it plays the same", async ({ page, open }) => {
  await open(`${PATIENT}&game=B&lang=sk`);
  await editor(page).waitFor();
  const { text } = await downloadedProgram(page);
  expect(text).toMatch(/#.*[ťľšč]/);
  expect(await judge(page, `${text}# Bez zmeny.\n`)).toBe(await judge(page, STARTER));
});
