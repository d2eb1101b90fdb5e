import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import {
  expectFigure,
  hostPage,
  openHost,
  openOffline,
  playMillion,
  trials,
  watchWorkers,
  workers,
} from "./hosting.js";
import { action, DIST, expect, openSection, PYTHON, test } from "./support.js";

const DOORS = '<kocka-lab view="doors"></kocka-lab>';
const STRICT = "script-src 'self' 'wasm-unsafe-eval'";
const policy = (text) => ({ headers: { "content-security-policy": text } });

async function expectWorkersPlay(frame) {
  await expectFigure(frame, "switch", "2/5");
  await playMillion(frame);
  expect((await workers(frame)).finished).toBeGreaterThan(0);
}

test.beforeEach(({ page }) => watchWorkers(page));

for (const [name, options] of Object.entries({
  "under a sub-path": {},
  "with wasm served as a wrong type": { types: { ".wasm": "document/unknown" } },
  "under a strict script policy": policy(STRICT),
  "under a policy that is strict about everything": policy(`default-src 'self'; ${STRICT}`),
})) {
  test(`the page and the element work ${name}`, async ({ page, serve }) => {
    const { site, requests } = await openHost(page, serve, DOORS, options);
    await expectWorkersPlay(page);
    await page.goto(`${site}#doors`);
    await expectWorkersPlay(page);
    expect(requests.filter((path) => !/^\/(school\/kocka\/|host.html|favicon)/.test(path))).toEqual([]);
  });
}

test("the element works from another origin that sends no CORS headers", async ({ page, serve }) => {
  const { site } = await serve();
  await openHost(page, serve, "", { pages: { "/host.html": hostPage(DOORS, `${site}embed.js`) } });
  await expectWorkersPlay(page);
  await expect(page.getByRole("link", { name: "Open in Kocka" })).toHaveAttribute("href", new RegExp(`^${site}#doors`));
});

test("a sandbox with only allow-scripts runs the page, and its forms", async ({ page, serve }) => {
  await openHost(
    page,
    serve,
    '<iframe sandbox="allow-scripts" src="/school/kocka/#doors" width="900" height="700"></iframe>',
  );
  const frame = page.frames()[1];
  await expectWorkersPlay(frame);
  await openSection(frame, "exercises");
  await action(frame, "exercise").first().click();
  await frame.locator("input[name=answer]").fill("1/3");
  await frame.locator("input[name=answer]").press("Enter");
  await expect(frame.locator("[data-outcome=right]")).toBeVisible();
});

test("where workers are forbidden, the page plays the same trials and can still be stopped", async ({
  page,
  serve,
  open,
  faults,
}) => {
  const estimate = () => page.locator("[data-estimate=switch]").first().getAttribute("data-value");
  await open("doors");
  await expectWorkersPlay(page);
  const fromWorkers = await estimate();

  await openHost(page, serve, DOORS, policy(`${STRICT}; worker-src 'none'`));
  await playMillion(page);
  expect(await estimate()).toBe(fromWorkers);
  await action(page, "keep-going").click();
  await expect.poll(() => trials(page)).toBeGreaterThan(1_010_000);
  await action(page, "stop").click();
  await expect(action(page, "keep-going")).toBeVisible();
  expect((await workers(page)).finished).toBe(0);
  expect(faults.splice(0).filter((fault) => !fault.includes("worker-src"))).toEqual([]);
});

test("where fetching is forbidden, the wasm comes as a script", async ({ page, serve, faults }) => {
  await openHost(page, serve, DOORS, policy(`${STRICT}; connect-src 'none'`));
  await expectWorkersPlay(page);
  expect(faults.splice(0).filter((fault) => !fault.includes("kocka.wasm"))).toEqual([]);
});

test("where wasm is forbidden, a message says what to allow", async ({ page, serve, faults }) => {
  await openHost(page, serve, '<kocka-lab lang="hr"></kocka-lab>', policy("script-src 'self'"));
  await expect(page.getByRole("alert")).toContainText("u script-src dopustiti 'wasm-unsafe-eval'");
  expect(faults.splice(0).filter((fault) => !fault.includes("WebAssembly"))).toEqual([]);
});

test("when files are missing, a message says so", async ({ page, serve, faults }) => {
  const pages = { "/school/kocka/kocka.wasm": null, "/school/kocka/kocka-inline.js": null };
  await openHost(page, serve, DOORS, { pages });
  await expect(page.getByRole("alert")).toContainText("all of the site’s files were copied");
  expect(faults.splice(0).filter((fault) => !fault.includes("404"))).toEqual([]);
});

test("a host that answers every unknown path with a page still runs", async ({ page, serve }) => {
  await openHost(page, serve, DOORS, { pages: { "/school/kocka/kocka.wasm": "<!doctype html>Log in" } });
  await expectWorkersPlay(page);
});

test("kocka.html runs from disk, alone and offline, with workers", async ({ page }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await openOffline(page, join(DIST, "kocka.html"), "#doors");
  await expectWorkersPlay(page);
  expect(asked.filter((address) => !/^(blob|data):|kocka\.html/.test(address))).toEqual([]);
});

test("the whole folder runs from disk too", async ({ page }) => {
  await openOffline(page, join(DIST, "index.html"), "#doors");
  await expectWorkersPlay(page);
});

test("an iframe has no header, and can be sized by the heights that it reports", async ({ page, serve }) => {
  const { site } = await serve();
  const [, script] = (await readFile("docs/embedding.md", "utf8")).match(/(<script>\n.*kocka-height.*?<\/script>)/s);
  await openHost(page, serve, `${script}<iframe src="${site}#doors?embed=1" width="700" height="50"></iframe>`);
  const frame = page.frames()[1];
  await expectFigure(frame, "switch", "2/5");
  await expect(frame.locator("header, footer, #share")).toHaveCount(0);
  const height = () => frame.evaluate(() => innerHeight);
  const hidden = () => frame.evaluate(() => document.documentElement.scrollHeight - innerHeight);
  await expect.poll(hidden).toBe(0);
  const closed = await height();
  await openSection(frame, "why");
  await expect.poll(height).toBeGreaterThan(closed);
  await expect.poll(hidden).toBe(0);
  await openSection(frame, "why");
  await expect.poll(height).toBe(closed);
});

test("in a reveal.js deck a hidden slide waits, and arrows in a field turn no slide", async ({ page, serve }) => {
  const pages = {};
  for (const name of ["reveal.js", "reveal.css", "theme/white.css"]) {
    pages[`/${name}`] = await readFile(`node_modules/reveal.js/dist/${name}`);
  }
  const deck = `<link rel="stylesheet" href="reveal.css"><link rel="stylesheet" href="theme/white.css">
    <div class="reveal"><div class="slides">
      <section>Title</section>
      <section><kocka-lab view="doors" show="controls,answer,chart"></kocka-lab></section>
      <section><kocka-lab view="dice" trials="1000000000000" show="simulation"></kocka-lab></section>
    </div></div><script src="reveal.js"></script><script>Reveal.initialize({ center: false, transition: "none" })</script>`;
  await openHost(page, serve, deck, { pages });
  const slide = () => page.evaluate(() => Reveal.getIndices().h);
  const [doors, dice] = await page.locator("kocka-lab").all();
  await page.locator(".reveal.ready").waitFor();
  await page.keyboard.press("ArrowRight");
  await expectFigure(doors, "switch", "2/5");
  await expect(doors.locator("#chart")).toBeInViewport({ ratio: 1 });

  await doors.locator("input[type=range]").first().press("ArrowRight");
  await expectFigure(doors, "switch", "5/18");
  expect(await slide()).toBe(1);
  await expect(dice.locator(".view")).toHaveCount(0);

  await doors.locator(".verdict").click();
  await page.keyboard.press("ArrowRight");
  expect(await slide()).toBe(2);
  await expect.poll(() => trials(dice)).toBeGreaterThan(0);

  await page.keyboard.press("ArrowLeft");
  await expect.poll(() => workers(page).then(({ sent, finished }) => sent - finished)).toBe(0);
  await page.keyboard.press("ArrowRight");
  const rested = await trials(dice);
  await expect.poll(() => trials(dice)).toBeGreaterThan(rested);
});

test("the shared element survives Python-Markdown, blank lines and stars included", async ({ page, serve, open }) => {
  const input = "*Input* `1`_a_:\n\nA\n6\n2\n";
  await open(`solve?input=${encodeURIComponent(input)}`);
  await openSection(page, "share");
  const code = await page.locator("[data-snippet=element] pre").textContent();
  const source = `# Seminar\n\nTry *this*:\n\n${code}\n\nAnd **then** go on.\n`;
  const made = execFileSync(PYTHON, ["-m", "markdown", "-x", "extra"], { input: source, encoding: "utf8" });
  const { origin } = await serve({ pages: { "/post.html": `<!doctype html>${made}` } });
  await page.goto(`${origin}/post.html`);
  await expect(page.locator("textarea[name=input]")).toHaveValue(input);
  await expect(page.locator("[data-output]")).toHaveText("14\n14");
  await expect(page.locator("body > p > strong")).toHaveText("then");
});
