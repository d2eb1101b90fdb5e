// A file, a job or a language that fails, and a browser that is too old.

import { readFileSync } from "node:fs";
import { expectFigure, playMillion } from "./hosting.js";
import { DIST, expect, test } from "./support.js";

const built = (name) => readFileSync(`${DIST}/${name}`);
const field = (page, name) => page.locator(`input[type=number][name=${name}]`);
const forgive = (faults, pattern) => faults.splice(0, Infinity, ...faults.filter((fault) => !pattern.test(fault)));

const OTHER_BUILD = {
  "kocka.wasm": built("kocka.wasm").subarray(0, 100_000),
  "text/en.js": String(built("text/en.js")).replace(/counting = .*?\\n/, ""),
  "worker.js": 'onmessage = () => postMessage({ build: "older" })',
};

test("there is a heading and a sign of loading before the script and before the wasm", async ({ page, serve }) => {
  const { site } = await serve();
  const [script, wasm] = ["embed.js", "kocka-front.wasm"].map(
    (name) => new Promise((hold) => page.route(`**/${name}`, (route) => hold(route))),
  );
  await page.goto(site, { waitUntil: "commit" });
  for (const arrival of [script, wasm]) {
    const route = await arrival;
    await expect(page.getByRole("heading", { name: "Kocka" })).toBeInViewport();
    await expect(page.getByRole("progressbar")).toBeInViewport();
    await route.continue();
  }
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Can you beat the doors?");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});

for (const [name, stale] of Object.entries(OTHER_BUILD)) {
  test(`a cache that holds another build's ${name} is passed by`, async ({ page, serve }) => {
    await page.context().route(`**/${name}`, (route) => route.fulfill({ body: stale, contentType: "text/javascript" }));
    await page.goto(`${(await serve()).site}#doors`);
    await expectFigure(page, "switch", "2/5");
    await playMillion(page);
  });
}

for (const name of ["kocka.wasm", "text/en.js"]) {
  test(`a site that holds another build's ${name} says so`, async ({ page, serve }) => {
    const pages = { [`/school/kocka/${name}`]: OTHER_BUILD[name], "/school/kocka/kocka-inline.js": "// older" };
    await page.goto(`${(await serve({ pages })).site}#dice`);
    await expect(page.getByRole("alert")).toContainText("belongs to another version");
  });
}

for (const [cause, worker] of Object.entries({ missing: null, silent: "// never answers" })) {
  test(`with worker.js ${cause}, the page calculates by itself`, async ({ page, serve, faults }) => {
    await page.goto(`${(await serve({ pages: { "/school/kocka/worker.js": worker } })).site}#coins?n=5000&trials=0`);
    await expect(page.locator("[data-figure=chance]")).toBeVisible();
    forgive(faults, /404/);
  });
}

test("a worker that dies leaves its cause in place of the answer, and a working page", async ({
  page,
  serve,
  faults,
}) => {
  const dying = `${built("worker.js")};{const work = onmessage; onmessage = (event) => {
    if (event.data instanceof Uint8Array) throw new Error("the worker is tired"); work(event); }}`;
  await page.goto(`${(await serve({ pages: { "/school/kocka/worker.js": dying } })).site}#coins?n=5000&trials=0`);
  await expect(page.getByRole("alert")).toContainText("the worker is tired");
  await expect(page.getByText("Working it out")).toHaveCount(0);
  await field(page, "n").fill("7");
  await expectFigure(page, "chance", "91/128");
  forgive(faults, /tired/);
});

test("a language that cannot be downloaded leaves the page working, and can be tried again", async ({
  page,
  open,
  faults,
}) => {
  await open("dice?trials=0");
  await page.context().setOffline(true);
  await page.locator("select[name=lang]").selectOption("sk");
  await expect(page.getByRole("alert")).toContainText("That language could not be downloaded");
  await field(page, "n").fill("10");
  await expect(page.locator(".verdict")).toContainText("22");
  await page.context().setOffline(false);
  await page.locator("select[name=lang]").selectOption("sk");
  await expect(page.locator("html")).toHaveAttribute("lang", "sk");
  forgive(faults, /DISCONNECTED/);
});

test("a browser that is too old is told which ones will do", async ({ page, serve }) => {
  await page.addInitScript(() => {
    delete Document.prototype.adoptedStyleSheets;
    globalThis.CSSStyleSheet = undefined;
  });
  await page.goto(`${(await serve()).site}#dice?lang=sk`);
  await expect(page.getByRole("alert")).toContainText("aspoň Safari 16.4");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});
