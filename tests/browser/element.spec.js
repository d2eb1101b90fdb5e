import {
  expectFigure,
  expectHarmless,
  HOSTILE,
  openHost,
  playMillion,
  trials,
  watchWorkers,
  workers,
} from "./hosting.js";
import { action, expect, openSection, test } from "./support.js";

const DOORS = '<kocka-lab view="doors" n="3" k="1"></kocka-lab>';
const ENDLESS = '<kocka-lab view="dice" trials="1000000000000"></kocka-lab>';
const GAP = '<svg width="10" height="5000"></svg>';

const setAttribute = (lab, name, value) => lab.evaluate((lab, pair) => lab.setAttribute(...pair), [name, value]);

test("attributes set the lab, and changing one updates it", async ({ page, serve }) => {
  await openHost(
    page,
    serve,
    '<kocka-lab view="doors" n="3" k="1" show="answer" theme="dark" markdown="1">x</kocka-lab>',
  );
  const lab = page.locator("kocka-lab");
  await expectFigure(lab, "switch", "2/3");
  await expect(lab.locator("input[name=n], [role=alert]")).toHaveCount(0);
  await expect(lab.locator(".app")).toHaveCSS("color-scheme", "dark");

  await setAttribute(lab, "n", "4");
  await expectFigure(lab, "switch", "3/8");
  await setAttribute(lab, "lang", "sk");
  await expect(lab.locator(".title")).toHaveText("Dvere");
  await setAttribute(lab, "n", "2");
  await expect(lab.getByRole("alert")).toContainText("od 3 do");
  await setAttribute(lab, "view", "dice");
  await expectFigure(lab, "chance", "3/8");
  await setAttribute(lab, "predict", "");
  await expect(lab.locator("input[name=answer]")).toBeVisible();
  await expect(lab.locator("[data-figure]")).toHaveCount(0);
});

test("a run survives the host's own attributes, and being moved", async ({ page, serve }) => {
  await openHost(page, serve, `${DOORS}<div></div>`);
  const lab = page.locator("kocka-lab");
  await playMillion(lab);
  for (const name of ["class", "data-slide", "aria-label"]) await setAttribute(lab, name, "other");
  await lab.evaluate((lab) => document.querySelector("div").append(lab));
  await action(lab, "add-1").click();
  await expect.poll(() => trials(lab)).toBe(1_010_001);
});

test("styles cross in neither direction", async ({ page, serve }) => {
  const styles = (locator) =>
    locator.evaluateAll((elements) =>
      elements.map((element) => {
        const style = getComputedStyle(element);
        return ["color", "font", "letterSpacing", "textTransform", "textAlign", "border"].map((name) => style[name]);
      }),
    );
  await openHost(page, serve, '<div id="own"><h2 class="title">Ours</h2><button class="primary">Ours</button></div>');
  const ours = page.locator("#own *");
  const oursBefore = await styles(ours);
  await page.evaluate((markup) => document.body.insertAdjacentHTML("beforeend", markup), DOORS);
  await expect.poll(() => trials(page)).toBe(10_000);
  expect(await styles(ours)).toEqual(oursBefore);

  const labs = page.locator("kocka-lab").locator(".title, .rules, .verdict, button, input, text");
  const labsBefore = await styles(labs);
  await page.addStyleTag({
    content: `* { color: red !important; font: italic 40px/3 cursive !important; letter-spacing: 4px; text-align: right;
      text-transform: uppercase; --ink: red; --exact: red } button, p { border: 9px dotted }`,
  });
  expect(await styles(ours)).not.toEqual(oursBefore);
  expect(await styles(labs)).toEqual(labsBefore);
});

test("it fits a container of 320 px, and follows it as it grows", async ({ page, serve }) => {
  await openHost(page, serve, `<div style="width: 320px">${DOORS}</div>`);
  const lab = page.locator("kocka-lab");
  for (const view of ["dice", "coins", "skulls", "go-fish", "solve", "doors"]) {
    await lab.evaluate((lab) => ["n", "k"].map((name) => lab.removeAttribute(name)));
    await setAttribute(lab, "view", view);
    await expect(lab.locator(`#view-${view}`)).toBeVisible();
    await expect.poll(() => lab.evaluate((lab) => lab.scrollWidth), view).toBe(320);
  }
  await lab.evaluate((lab) => lab.parentElement.style.setProperty("width", "1100px"));
  await expect(lab.locator(".split")).toBeVisible();
});

test("in a flex row or a table cell it still gets a width", async ({ page, serve }) => {
  await openHost(page, serve, `<div style="display: flex">${DOORS}</div><table><tr><td>${DOORS}</table>`);
  for (const lab of await page.locator("kocka-lab").all()) {
    await lab.scrollIntoViewIfNeeded();
    await expectFigure(lab, "switch", "2/3");
    expect((await lab.boundingBox()).width).toBeGreaterThanOrEqual(270);
  }
});

test("in closed details it loads nothing, and starts at its true width once opened", async ({ page, serve }) => {
  const { requests } = await openHost(
    page,
    serve,
    `<details style="width: 500px"><summary>Open</summary>${DOORS}</details>`,
  );
  await page.waitForLoadState("networkidle");
  expect(requests.filter((path) => path.endsWith(".wasm"))).toEqual([]);
  await page.getByText("Open", { exact: true }).click();
  await expectFigure(page, "switch", "2/3");
  const chart = page.locator("#chart svg.chart");
  await expect.poll(() => chart.evaluate((svg) => svg.viewBox.baseVal.width - svg.clientWidth)).toBe(0);
});

test("a run rests out of sight, and goes on when seen again", async ({ page, serve }) => {
  await watchWorkers(page);
  await openHost(page, serve, ENDLESS + GAP + DOORS);
  const [endless, below] = await page.locator("kocka-lab").all();
  await expect.poll(() => trials(endless)).toBeGreaterThan(0);
  await expect(below.locator(".view")).toHaveCount(0);

  await below.scrollIntoViewIfNeeded();
  await playMillion(below);
  await expect.poll(() => workers(page).then(({ sent, finished }) => sent - finished)).toBe(0);
  await action(below, "add-1").click();
  const rested = await trials(endless);
  await action(below, "add-1000000").click();
  await expect.poll(() => trials(below)).toBe(2_010_001);
  expect(await trials(endless)).toBe(rested);

  await endless.scrollIntoViewIfNeeded();
  await expect.poll(() => trials(endless)).toBeGreaterThan(rested);
});

test("removal ends the workers and lets the element be collected", async ({ page, serve }) => {
  await watchWorkers(page);
  await openHost(page, serve, "");
  await page.evaluate((markup) => document.body.insertAdjacentHTML("beforeend", markup), ENDLESS);
  await expect.poll(async () => (await workers(page)).finished).toBeGreaterThan(0);
  await page.evaluate(() => {
    globalThis.removed = new WeakRef(document.querySelector("kocka-lab"));
    document.body.replaceChildren();
  });
  await expect.poll(() => workers(page).then(({ made, ended }) => made - ended)).toBe(0);
  await expect.poll(() => page.requestGC().then(() => page.evaluate(() => !removed.deref()))).toBe(true);
});

test("put back after removal, it starts again", async ({ page, serve }) => {
  await openHost(page, serve, DOORS);
  await playMillion(page);
  const lab = await page.locator("kocka-lab").elementHandle();
  await lab.evaluate((lab) => lab.remove());
  await lab.evaluate((lab) => document.body.append(lab));
  await playMillion(page);
});

test("it leaves the host's focus, scroll, address and title alone", async ({ page, serve }) => {
  const { origin } = await openHost(page, serve, '<input id="own"><div style="height: 500px"></div>');
  await page.locator("#own").focus();
  const state = () => page.evaluate(() => [document.activeElement.id, scrollY, history.length, document.title]);
  const before = await state();
  await page.evaluate(() =>
    document.body.insertAdjacentHTML("beforeend", '<kocka-lab view="doors" predict></kocka-lab>'),
  );
  await expect(page.locator("input[name=answer]")).toBeAttached();
  await setAttribute(page.locator("kocka-lab"), "view", "solve");
  await expect(page.locator("textarea[name=input]")).toBeAttached();
  expect(await state()).toEqual(before);

  await page.locator("textarea[name=input]").fill("A 6 1");
  await page.getByRole("link", { name: "Explore this game" }).click();
  await page.locator("input[type=number][name=n]").fill("8");
  await expect(page).toHaveURL(`${origin}/host.html`);
  expect((await state()).slice(2)).toEqual(before.slice(2));
});

test("only keys that a control uses are kept from the host", async ({ page, serve }) => {
  await openHost(page, serve, DOORS);
  await page.evaluate(() => {
    globalThis.heard = [];
    document.addEventListener("keydown", (event) => heard.push(event.defaultPrevented ? "prevented" : event.key));
  });
  for (const key of ["ArrowUp", "Escape", "F2"]) await page.locator("input[type=number][name=n]").press(key);
  for (const key of ["Space", "ArrowRight", "n"]) await action(page, "add-1").press(key);
  await expectFigure(page, "switch", "3/8");
  expect(await page.evaluate(() => heard)).toEqual(["Escape", "F2", "ArrowRight", "n"]);
});

test("twenty share one download and one pool, even with the script repeated", async ({ page, serve }) => {
  await watchWorkers(page);
  const lab =
    '<script src="/school/kocka/embed.js"></script><kocka-lab view="doors" trials="200000" show="simulation"></kocka-lab>';
  await page.setViewportSize({ width: 800, height: 10_000 });
  const { requests } = await openHost(page, serve, lab.repeat(20));
  await expect(page.locator('[data-trials="200000"]')).toHaveCount(20);
  expect(requests.filter((path) => /wasm|inline/.test(path))).toEqual(["/school/kocka/kocka.wasm"]);
  const { made, finished } = await workers(page);
  expect(made).toBeLessThanOrEqual(Math.min(8, await page.evaluate(() => navigator.hardwareConcurrency)));
  expect(finished).toBeGreaterThanOrEqual(20);
});

test("hostile attributes stay text", async ({ page, serve }) => {
  await openHost(page, serve, '<kocka-lab view="doors"></kocka-lab>');
  const lab = page.locator("kocka-lab");
  for (const name of ["n", "seed", "theme", "show", "view"]) {
    await setAttribute(lab, name, HOSTILE);
    await expect(lab.getByRole("alert").first()).toContainText(/<\/script>|%3c%2fscript/);
    await expectHarmless(page);
    await lab.evaluate((lab, name) => lab.removeAttribute(name), name);
  }
  await setAttribute(lab, "input", HOSTILE);
  await expect(lab.locator("textarea[name=input]")).toHaveValue(HOSTILE);
  await expectHarmless(page);
});

test("hostile text in a link stays text, also in the code that shares it", async ({ page, open, serve }) => {
  const text = encodeURIComponent(HOSTILE);
  for (const fragment of [
    text,
    `dice?n=${text}`,
    `dice?${text}=1`,
    `worksheet?problems=${text}`,
    `solve?input=${text}`,
  ]) {
    await open(fragment);
    await expect(page.getByRole("alert").first()).toBeVisible();
    await openSection(page, "share");
    await page.locator("#preview").scrollIntoViewIfNeeded();
    await expect(page.locator("#preview .view")).toBeVisible();
    await expectHarmless(page);
  }
  const code = await page.locator("[data-snippet=element] pre").textContent();
  await openHost(page, serve, code);
  await expect(page.locator("textarea[name=input]")).toHaveValue(HOSTILE);
  await expectHarmless(page);
});
