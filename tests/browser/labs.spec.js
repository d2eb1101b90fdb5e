import { execFileSync } from "node:child_process";
import { BUDGET, firstViewBytes, LAB_CEILING } from "../../benches/first-view.js";
import { action, expect, expectAccessible, KOCKA, openSection, test } from "./support.js";

const field = (page, name) => page.locator(`input[name=${name}]`);
const figure = (page, key) => page.locator(`[data-figure=${key}]`);
const expectTrials = (page, trials) =>
  expect(page.locator("[data-trials]")).toHaveAttribute("data-trials", String(trials));
const estimate = async (page, key) => Number(await page.locator(`[data-estimate=${key}]`).getAttribute("data-value"));

function native(problem, ...options) {
  return JSON.parse(execFileSync(KOCKA, ["simulate", problem, "--json", ...options.map(String)])).estimates;
}

for (const [problem, key, exact] of [
  ["dice", "chance", "73/648"],
  ["doors", "switch", "2/5"],
  ["coins", "chance", "91/128"],
  ["skulls", "decided", "2/3"],
  ["go-fish", "chance", "146/203"],
]) {
  test(`the ${problem} lab opens on its answer and the command's run, with every part accessible`, async ({
    page,
    open,
  }) => {
    await open(problem);
    await expect(figure(page, key)).toHaveAttribute("data-value", exact);
    await expectTrials(page, 10_000);
    expect(await estimate(page, key)).toBe(native(problem)[key].value);
    await action(page, "add-1").click();
    await expect(page.locator(".scene .piece").first()).toBeVisible();
    for (const section of ["why", "table", "convergence", "enough", "exercises"]) await openSection(page, section);
    await action(page, "open-count").first().click();
    await expect(page.locator("math").first()).toBeVisible();
    await expectAccessible(page);
  });
}

test("a stopped run is the seed's first trials, and its link restores it", async ({ page, open }) => {
  await open("coins?n=9&seed=18446744073709551615");
  await action(page, "keep-going").click();
  const played = async () => Number(await page.locator("[data-trials]").getAttribute("data-trials"));
  await expect.poll(played).toBeGreaterThan(5e6);
  await action(page, "stop").click();
  const [trials, value] = [await played(), await estimate(page, "chance")];
  expect(value).toBe(native("coins", "n=9", "--seed", "18446744073709551615", "--trials", trials).chance.value);
  await page.reload();
  await expectTrials(page, trials);
  expect(await estimate(page, "chance")).toBe(value);
});

test("Stop appears where the run was started, and the exact value gains decimals with it", async ({ page, open }) => {
  await open("dice?lang=sk");
  await action(page, "keep-going").scrollIntoViewIfNeeded();
  const started = await action(page, "keep-going").boundingBox();
  await action(page, "keep-going").click();
  await expect(figure(page, "chance")).toContainText("11,2654", { timeout: 60_000 });
  expect(await action(page, "stop").boundingBox()).toEqual(started);
  await action(page, "stop").click();
  await openSection(page, "table");
  await expect(page.locator("#section-table tr.best td:not(.played)").nth(2)).toContainText("11,2654");
});

test("the longest axis title fits the narrowest screen", async ({ page, open }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  await open("skulls?lang=sk");
  const overhang = (title) => title.getBoundingClientRect().right - title.ownerSVGElement.getBoundingClientRect().right;
  await expect.poll(() => page.locator("text.axis", { hasText: "B − A" }).evaluate(overhang)).toBeLessThanOrEqual(0);
});

test("trials are added, reset and reseeded", async ({ page, open }) => {
  await open("doors?host=random");
  await expect(page.locator("[data-estimate=stay]")).toContainText("counted");
  const first = await estimate(page, "stay");
  await action(page, "reseed").click();
  await expect(page).toHaveURL(/seed=\d{6}/);
  await field(page, "seed").fill("2");
  expect(await estimate(page, "stay")).not.toBe(first);
  await action(page, "reset").click();
  await expect(page.locator("[data-estimate=stay]")).toHaveText("no trials yet");
  for (const step of [1, 100, 10_000, 1_000_000]) await action(page, `add-${step}`).click();
  await expectTrials(page, 1_010_101);
});

test("a slider takes k along, while typing past a limit is refused and keeps what was typed", async ({
  page,
  open,
}) => {
  await open("doors?n=6&k=4");
  await page.locator("#control-n [type=range]").fill("3");
  await expect(field(page, "k")).toHaveValue("1");
  await expect(figure(page, "switch")).toHaveAttribute("data-value", "2/3");
  await field(page, "n").fill("1001");
  await expect(page.getByRole("alert")).toContainText("from 3 to 1000");
  await expect(field(page, "n")).toHaveValue("1001");
  await expect(figure(page, "switch")).toHaveCount(0);
  await field(page, "n").fill("1000");
  await expect(figure(page, "stay")).toHaveAttribute("data-value", "1/1000");
});

test("a range of sums and a prize are read as typed", async ({ page, open }) => {
  await open("dice?dice=3");
  await field(page, "to").fill("18");
  await field(page, "from").fill("9");
  await expect(figure(page, "range")).toHaveAttribute("data-value", "20/27");
  await open("skulls?players=21");
  await field(page, "prize").fill("2,5");
  await expect(page.locator(".verdict")).toContainText("makes a loss");
  await field(page, "prize").fill("1,000");
  await expect(page.getByRole("alert")).toHaveAttribute("data-kind", "ambiguous-value");
});

for (const link of [
  "dice?n=100&dice=1000",
  "doors?n=1000&k=998",
  "coins?n=10000&m1=100&m2=99",
  "skulls?players=1000",
]) {
  test(`at the limit, ${link} is answered, simulated and paged`, async ({ page, open }) => {
    await open(link);
    await expectTrials(page, 10_000);
    for (const section of ["why", "table"]) await openSection(page, section);
    await expect(page.locator("math").first()).toBeVisible();
    expect(await page.locator("tbody tr").count()).toBeLessThanOrEqual(80);
    await action(page, "open-count").first().click();
    await expect(page.locator("[data-cases]")).toBeVisible();
    await expectAccessible(page);
  });
}

for (const link of [
  "nonsense?n=3",
  "dice?seed=-1",
  "dice?trials=1000000000001",
  "dice?sides=8",
  "dice?lang=xx&show=%",
  "dice?n=%FF",
]) {
  test(`the broken link ${link} gives a message and a usable page`, async ({ page, open }) => {
    await open(link);
    await expect(page.getByRole("alert")).toBeVisible();
    await page.getByRole("navigation").getByRole("link", { name: "Doors" }).click();
    await expect(figure(page, "switch")).toHaveAttribute("data-value", "2/5");
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("back restores the view as it was left", async ({ page, open }) => {
  await open("dice");
  await field(page, "n").fill("8");
  await action(page, "add-100").click();
  await page.getByRole("navigation").getByRole("link", { name: "Coins" }).click();
  await page.goBack();
  await expect(field(page, "n")).toHaveValue("8");
  await expectTrials(page, 10_100);
});

test.describe("in a Slovak browser", () => {
  test.use({ locale: "sk-SK" });

  test("the page speaks Slovak until another language is chosen", async ({ page, open }) => {
    await open("dice");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Kocky");
    await expect(figure(page, "chance")).toContainText("11,27");
    await page.locator("select[name=lang]").selectOption("hr");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Kocke");
    await expect(page.locator("html")).toHaveAttribute("lang", "hr");
  });
});

for (const lang of ["en", "sk", "hr"]) {
  test(`the first view in ${lang} keeps its budget, and a lab its ceiling`, async ({ page, browser, serve }) => {
    const { site } = await serve();
    expect(await firstViewBytes(page, `${site}#solve?lang=${lang}`)).toBeLessThanOrEqual(BUDGET);
    const other = await browser.newPage();
    expect(await firstViewBytes(other, `${site}#dice?lang=${lang}`)).toBeLessThanOrEqual(LAB_CEILING);
    await other.close();
  });
}

test("the module gives what the command gives, and throws errors with a place", async ({ page, open }) => {
  await open();
  const results = await page.evaluate(async () => {
    const kocka = await import(new URL("kocka.js", location.href));
    await kocka.default();
    const thrown = (call) => {
      try {
        return call();
      } catch (error) {
        return [error instanceof Error, error.kind, error.line];
      }
    };
    return {
      estimates: kocka.simulate("skulls", { prize: "5/2" }, { trials: 20_001, seed: 7n }).estimates,
      best: kocka.exact("coins", { c1: 2, c2: 2, m1: 2 }).best,
      expected: kocka.grade("<A\n<6\n<1\n>14\n").expected,
      place: thrown(() => kocka.solve("A\n6\n5 5")).with(1, ""),
      refusals: [2 ** 32 + 6, 6.9].map((n) => thrown(() => kocka.exact("dice", { n }))[1]),
    };
  });
  expect(results).toEqual({
    estimates: native("skulls", "prize=5/2", "--trials", 20_001, "--seed", 7),
    best: [2, null],
    expected: "73/648",
    place: [true, "", 3],
    refusals: ["parameter-out-of-range", "parameter-not-whole"],
  });
});

test("a prize too long to pass on is refused, and the lab goes on", async ({ page, open }) => {
  await open(`skulls?prize=2.${"3".repeat(120)}`);
  await expect(page.getByRole("alert")).toHaveAttribute("data-kind", "value-too-long");
  await field(page, "prize").fill("2");
  await expect(figure(page, "decided")).toHaveAttribute("data-value", "2/3");
});

test("a link's values show in the controls however they are written", async ({ page, open }) => {
  await open("doors?n=1,000&host=Random&theme=Dark");
  await expect(field(page, "n")).toHaveValue("1000");
  await expect(page.locator("select[name=host]")).toHaveValue("random");
  await expect(page.locator(".app")).toHaveAttribute("data-theme", "dark");
});

test("a long table has a slider that leads to its last page", async ({ page, open }) => {
  await open("dice?n=100&dice=10");
  await page.locator("#section-table > summary").click();
  await page.locator("#section-table .pager input").press("End");
  await expect(page.locator("#section-table tbody tr").last()).toContainText(/^1,?000/);
});
