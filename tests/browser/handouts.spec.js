import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { openHost, trials } from "./hosting.js";
import { action, downloaded, expect, expectAccessible, openSection, test } from "./support.js";

const exported = (page, scope, format) => downloaded(page, () => action(scope, `export-${format}`).first().click());

async function printedPages(page) {
  const pdf = await page.pdf({ format: "A4", path: test.info().outputPath("printed.pdf") });
  return pdf.toString("latin1").match(/\/Type \/Page\b/g).length;
}

test("a table is exported in three formats, and its fractions survive a spreadsheet", async ({ page, open }) => {
  await open("dice?trials=0");
  await openSection(page, "table");
  const table = page.locator("#section-table");
  const [csv, markdown, latex] = [
    await exported(page, table, "csv"),
    await exported(page, table, "markdown"),
    await exported(page, table, "latex"),
  ];
  expect([csv.name, markdown.name, latex.name]).toEqual(["kocka-dice.csv", "kocka-dice.md", "kocka-dice.tex"]);
  expect(csv.text.trim().split("\r\n")).toHaveLength(22);
  expect(csv.text).toContain('14,146,"=""73/648"""');
  expect(markdown.text).toContain("| 14 | 146 | 73/648 |");
  expect(latex.text).toMatch(/^\\documentclass.*\n14 & 146 & .*\\end\{document\}\n$/s);
});

test("each download has the type of its extension", async ({ page, open }) => {
  await page.addInitScript(() => {
    const make = URL.createObjectURL;
    globalThis.types = [];
    URL.createObjectURL = (blob) => globalThis.types.push(blob.type) && make(blob);
  });
  await open("dice");
  await openSection(page, "table");
  for (const format of ["csv", "markdown", "latex", "svg", "png"]) await exported(page, page, format);
  const types = ["text/csv", "text/markdown", "application/x-tex", "image/svg+xml", "image/png"];
  expect(await page.evaluate(() => globalThis.types)).toEqual(types);
});

test("a long table is exported whole, with every digit", async ({ page, open }) => {
  await open("dice?n=1000&dice=9&trials=0");
  await openSection(page, "table");
  const { text } = await exported(page, page.locator("#section-table"), "csv");
  const counts = text
    .trim()
    .split("\r\n")
    .slice(1)
    .map((row) => row.split(",")[1]);
  expect(counts.reduce((sum, count) => sum + BigInt(count.replace(/\D/g, "")), 0n)).toBe(1000n ** 9n);
  expect(counts.filter((count) => /^\d{12}/.test(count))).toEqual([]);
});

for (const view of ["dice", "doors", "coins", "skulls", "go-fish"]) {
  test(`every table and chart of ${view} can be exported`, async ({ page, open }) => {
    await open(view);
    await expect.poll(() => trials(page)).toBe(10_000);
    for (const section of ["table", "convergence", "values-convergence"]) await openSection(page, section);
    const tables = await page.locator("#sections table").all();
    const charts = await page.locator("svg.chart").all();
    expect(Math.min(tables.length, charts.length)).toBeGreaterThan(1);
    for (const table of tables) {
      const { text } = await exported(page, table.locator("xpath=ancestor::figure[1]"), "markdown");
      expect(text).toContain(`| ${await table.locator("th").first().textContent()}`.replace(/[\\*_]/g, "\\$&"));
    }
    for (const chart of charts) {
      const { text } = await exported(page, chart.locator("xpath=ancestor::figure[1]"), "svg");
      const root = await page.evaluate((text) => {
        const svg = new DOMParser().parseFromString(text, "image/svg+xml");
        return [svg.documentElement.namespaceURI, svg.querySelector("parsererror")];
      }, text);
      expect(root).toEqual(["http://www.w3.org/2000/svg", null]);
    }
  });
}

test("a chart's SVG and PNG stand alone, in its colours on white", async ({ page, open }) => {
  await open("dice?theme=dark");
  await expect.poll(() => trials(page)).toBe(10_000);
  const svg = await exported(page, page.locator("#chart"), "svg");
  const png = await exported(page, page.locator("#chart"), "png");
  const seen = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      const { data } = canvas.getImageData(0, 0, image.width, image.height);
      const has = (test) => data.some((red, at) => at % 4 === 0 && test(red, data[at + 2]));
      return {
        width: image.width,
        corner: [...data.slice(0, 4)],
        blue: has((red, blue) => blue > red + 80),
        orange: has((red, blue) => red > blue + 80),
      };
    },
    [...(await readFile(png.path))],
  );
  expect(seen).toEqual({ width: 1440, corner: [255, 255, 255, 255], blue: true, orange: true });
  await page.goto(pathToFileURL(svg.path).href);
  await expect(page.locator("text").getByText("14", { exact: true })).toBeVisible();
});

test("worksheets differ by student, repeat by seed, and print a page each", async ({ page, open }) => {
  const sheets = () => page.locator(".sheet ol").allTextContents();
  await open("worksheet?seed=5");
  await page.getByLabel("Students").fill("6");
  await page.getByRole("checkbox", { name: "Coins" }).uncheck();
  const first = await sheets();
  expect(new Set(first).size).toBe(6);
  expect(first.join()).not.toContain("coin");
  await expect(page.locator("[data-figure]")).toHaveCount(0);
  expect(await printedPages(page)).toBe(6);
  await expectAccessible(page);

  await page.reload();
  await expect.poll(sheets).toEqual(first);
  await action(page, "reseed").click();
  expect(await sheets()).not.toEqual(first);
});

test("the longest worksheets still print a page each", async ({ page, open }) => {
  await open("worksheet?problems=skulls,go-fish&questions=10&students=3&lang=hr");
  expect(await printedPages(page)).toBe(3);
});

test("the key answers the sheet's own questions", async ({ page, open }) => {
  await open("worksheet?problems=doors&students=8&questions=3&seed=9");
  const questions = await page.locator(".sheet li").allTextContents();
  await page.getByLabel("Show the answers instead").check();
  const answers = await page
    .locator(".sheet li [data-figure]")
    .evaluateAll((all) => all.map((one) => one.dataset.value));
  expect(answers).toHaveLength(24);
  for (const [index, question] of questions.entries()) {
    const [n, k] = question.match(/\d+/g).map(Number);
    const [top, bottom] = answers[index].split("/").map(Number);
    expect(top * n * (n - k - 1), question).toBe(bottom * (n - 1));
  }
  await expectAccessible(page);
});

test("a lab prints its results in light, without controls", async ({ page, open }) => {
  await open("dice?theme=dark");
  await expect.poll(() => trials(page)).toBe(10_000);
  await openSection(page, "table");
  await openSection(page, "share");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("button:visible, nav:visible, [type=range]:visible, #share:visible")).toHaveCount(0);
  await expect(page.locator(".app").first()).toHaveCSS("color-scheme", "light");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
  await expect(page.locator("#chart svg").first()).toBeVisible();
  await expect(page.locator("#section-table tbody tr:visible")).toHaveCount(21);
  expect(await printedPages(page)).toBeLessThanOrEqual(3);
});

test("labs that were never scrolled to are printed too", async ({ page, serve }) => {
  const lab = '<kocka-lab view="doors"></kocka-lab>';
  await openHost(page, serve, `<div style="height: 4000px"></div>${lab}`);
  await page.waitForLoadState("networkidle");
  await expect(page.locator(".view")).toHaveCount(0);
  await page.evaluate(() =>
    addEventListener("afterprint", () => {
      globalThis.printed = document.querySelector("kocka-lab").shadowRoot.textContent;
    }),
  );
  await printedPages(page);
  expect(await page.evaluate(() => globalThis.printed)).toContain("2/5");
});
