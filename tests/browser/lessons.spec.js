import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expectFigure, expectHarmless, HOSTILE, openHost, openOffline, playMillion } from "./hosting.js";
import { action, DIST, downloaded, expect, expectAccessible, openSection, test } from "./support.js";

const snippet = (page, kind) => page.locator(`[data-snippet=${kind}] pre`).textContent();
const save = (page) => downloaded(page, () => action(page, "save-lesson").first().click());
const visit = (page, name) => page.getByRole("navigation").getByRole("link", { name }).click();

async function describe(page, title, text) {
  await openSection(page, "share");
  await page.getByLabel("Your title").fill(title);
  await page.getByLabel("Your text").fill(text);
}

async function addStep(page, title, text) {
  await describe(page, title, text);
  await action(page, "add-to-lesson").click();
}

async function expectTitles(page, titles) {
  const fields = page.locator(".step input[name=title]");
  await expect.poll(() => fields.evaluateAll((all) => all.map((field) => field.value))).toEqual(titles);
}

test("the author's choices reach the preview, the link, the iframe and the element", async ({ page, open, serve }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await open("doors?n=3&k=1");
  await openSection(page, "share");
  await expectAccessible(page);
  await page.locator("[name=show-controls]").uncheck();
  await page.locator("[name=share-predict]").check();
  await page.locator("[name=share-lang]").selectOption("hr");
  await page.locator("[name=share-theme]").selectOption("dark");
  const expectPrepared = async (scope) => {
    await expect(scope.locator("#quiz")).toContainText("Prvo predvidi: Pred tobom su vrata s brojevima od 1 do 3");
    await expect(scope.locator("#controls")).toHaveCount(0);
    await expect(scope.locator(".app")).toHaveCSS("color-scheme", "dark");
  };
  await page.locator("#preview").scrollIntoViewIfNeeded();
  await expectPrepared(page.locator("#preview"));

  const copied = {};
  for (const kind of ["link", "iframe", "element"]) {
    await action(page, `copy-${kind}`).click();
    copied[kind] = await snippet(page, kind);
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(copied[kind]);
  }
  const { origin } = await serve({ pages: { "/iframe.html": copied.iframe, "/element.html": copied.element } });
  await page.goto(`${origin}/iframe.html`);
  await expectPrepared(page.frameLocator("iframe"));
  await page.goto(`${origin}/element.html`);
  await expectPrepared(page);
  await page.goto(copied.link);
  await expectPrepared(page);
});

test("each reader can get a seed of their own", async ({ page, open }) => {
  await open("dice?seed=7");
  await openSection(page, "share");
  await page.locator("[name=share-seed]").check();
  const link = await snippet(page, "link");
  await page.locator("[name=share-seed]").uncheck();
  expect(await snippet(page, "link")).toContain("seed=7");
  const seeds = new Set();
  for (let reader = 0; reader < 3; reader++) {
    await page.goto("about:blank");
    await page.goto(link);
    seeds.add(await page.locator("input[name=seed]").inputValue());
  }
  expect(seeds.size).toBeGreaterThan(1);
});

test("opened from disk, sharing asks where the site is", async ({ page }) => {
  await openOffline(page, join(DIST, "kocka.html"), "#coins?n=5");
  await openSection(page, "share");
  await expect(page.locator("[data-snippet]")).toHaveCount(0);
  await page.getByLabel("At which address is your Kocka?").pressSequentially("school.example/kocka");
  expect(await snippet(page, "link")).toBe("https://school.example/kocka/#coins?n=5");
  expect(await snippet(page, "element")).toContain('<script src="https://school.example/kocka/embed.js">');
});

test("a saved view reopens offline, and saves again with its changes", async ({ page, open }) => {
  await open("doors?n=3&k=1");
  await openSection(page, "share");
  const first = await save(page);
  await openOffline(page, first.path);
  await expectFigure(page, "switch", "2/3");
  await page.locator("input[type=number][name=n]").fill("4");
  await openSection(page, "share");
  const second = await save(page);
  expect(Math.abs(second.text.length - first.text.length)).toBeLessThan(200);
  await openOffline(page, second.path);
  await expectFigure(page, "switch", "3/8");
  await playMillion(page);
});

test("one view is saved under a title and text, which stay text", async ({ page, open }) => {
  await open("doors?n=3&k=1");
  const text = `Žltý kôň $& 100%\n\n${HOSTILE}`;
  await describe(page, HOSTILE, text);
  for (let generation = 0; generation < 2; generation++) {
    await openOffline(page, (await save(page)).path);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(HOSTILE);
    expect(await page.locator(".prose").textContent()).toBe(text);
    await expectFigure(page, "switch", "2/3");
    await expectHarmless(page);
  }
});

test("a sequence is built across views and reloads, reordered, saved and embedded", async ({ page, open, serve }) => {
  await open("dice?dice=2");
  await addStep(page, "Two dice", "Which sum?");
  await visit(page, "Doors");
  await page.reload();
  await addStep(page, "Five doors", "Stay or switch?");
  await visit(page, "Coins");
  await addStep(page, "", "");
  await page.reload();
  await expectTitles(page, ["Two dice", "Five doors", "Coins"]);

  await action(page, "remove-step").last().click();
  await action(page, "move-up").last().click();
  await page.getByLabel("Title of step 1").pressSequentially("1. ");
  await visit(page, "Skulls");
  await page.reload();
  await page.getByRole("link", { name: "Lesson", exact: true }).click();
  await expectTitles(page, ["1. Five doors", "Two dice"]);
  await expectAccessible(page);

  const expectLesson = async () => {
    await expect(page.locator(".step > h2")).toHaveText(["1. Five doors", "Two dice"]);
    await expect(page.locator(".prose")).toHaveText(["Stay or switch?", "Which sum?"]);
    for (const [index, chance] of ["2/5", "1/6"].entries()) {
      const lab = page.locator(".step > kocka-lab").nth(index);
      await lab.scrollIntoViewIfNeeded();
      await expect(lab.locator(`[data-figure][data-value="${chance}"]`).first()).toBeVisible();
    }
  };
  const saved = await save(page);
  await openSection(page, "share");
  await openHost(page, serve, await snippet(page, "element"));
  await expectLesson();
  await openOffline(page, saved.path);
  await expectLesson();
  await expectAccessible(page);
});

test("a lesson that cannot be saved says so", async ({ page, serve, faults }) => {
  const { site } = await serve({ pages: { "/school/kocka/kocka.html": null } });
  await page.goto(`${site}#dice`);
  await describe(page, "Mine", "");
  await action(page, "save-lesson").click();
  await expect(page.locator("[data-kind=not-saved]")).toBeInViewport();
  await expect(page.getByLabel("Your title")).toHaveValue("Mine");
  expect(faults.splice(0).filter((fault) => !fault.includes("404"))).toEqual([]);
});

test("a lesson is named and set up in the editor, and its file shows what the editor showed", async ({
  page,
  open,
}) => {
  await open("lesson");
  await page.getByLabel("Name of the lesson").fill("Kocky pre 7.B");
  await page.locator("[data-view=doors]").click();
  await page.getByLabel("Your text").fill("Stay or switch?");
  const step = page.locator("#step-1");
  await step.locator("input[type=number][name=n]").selectText();
  await page.keyboard.type("17");
  await action(step, "stage-step").click();
  await step.locator("[name=show-simulation]").uncheck();
  await expectFigure(step, "switch", "8/119");
  await expectAccessible(page);
  const saved = await save(page);
  expect(saved.name).toBe("Kocky-pre-7-B.html");
  await openOffline(page, saved.path);
  await expect(page).toHaveTitle("Kocky pre 7.B · Kocka");
  await expectFigure(page, "switch", "8/119");
  await expect(page.locator("#simulation")).toHaveCount(0);

  await visit(page, "Coins");
  await addStep(page, "Coins too", "");
  await expectTitles(page, ["", "Coins too"]);
});

test("a parameter that is changed in the preview is shared", async ({ page, open }) => {
  await open("doors");
  await openSection(page, "share");
  await page.locator("#preview").scrollIntoViewIfNeeded();
  await page.locator("#preview input[type=number][name=n]").fill("9");
  await expect.poll(() => snippet(page, "link")).toMatch(/#doors\?n=9$/);
});

test("a printed step's words are on the page where its lab begins", async ({ page, open }) => {
  const steps = ["dice", "doors", "coins", "skulls"].map(
    (view) => `title=Step+${view}&text=Words+on+${view}&link=${view}`,
  );
  await open(`lesson?format=1&name=Printed&${steps.join("&")}`);
  await page.waitForLoadState("networkidle");
  const path = test.info().outputPath("lesson.pdf");
  await page.pdf({ format: "A4", path });
  const pages = execFileSync("pdftotext", [path, "-"], { encoding: "utf8" }).split("\f");
  for (const view of ["dice", "doors", "coins", "skulls"]) {
    expect(pages.find((text) => text.includes(`Step ${view}`))).toMatch(new RegExp(`Words on ${view}[^]{200}`));
  }
});

test("the one-file form carries its licences, and the site links to its own", async ({ page, open }) => {
  await open();
  const address = await page.getByRole("link", { name: "Licences" }).evaluate((link) => link.href);
  expect(await (await page.request.get(address)).text()).toContain("PYTHON SOFTWARE FOUNDATION");
  await openOffline(page, join(DIST, "kocka.html"));
  const { text } = await downloaded(page, () => page.getByRole("link", { name: "Licences" }).click());
  expect(text).toMatch(/dashu-int.*Permission is hereby granted/s);
});
