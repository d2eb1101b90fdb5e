// The pool: a cancelled job frees its worker, and a costly solution stays with the worker that made it.

import { readFileSync } from "node:fs";
import { action, DIST, expect, openSection, test } from "./support.js";

const WORKER = readFileSync(`${DIST}/worker.js`, "utf8");
const field = (page, name) => page.locator(`input[name=${name}]`);

/** A worker that says so and never ends, when it gets a job that holds this text. */
const stuckOn = (text) => `${WORKER};{const work = onmessage; onmessage = (event) => {
  if (event.data instanceof Uint8Array && new TextDecoder().decode(event.data).includes("${text}")) {
    console.log("stuck");
    for (;;);
  }
  work(event); }}`;

function countStuck(page) {
  const count = { stuck: 0, closed: 0 };
  page.on("console", (message) => message.text() === "stuck" && count.stuck++);
  page.on("worker", (worker) => worker.on("close", () => count.closed++));
  return count;
}

test("more endless jobs than there are workers are each ended when the reader moves on", async ({ page, serve }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 }));
  const count = countStuck(page);
  await page.goto(`${(await serve({ pages: { "/school/kocka/worker.js": stuckOn("777") } })).site}#coins?trials=0`);
  for (const stuck of [1, 2, 3]) {
    await field(page, "n").fill(`777${stuck}`);
    await expect.poll(() => count.stuck).toBe(stuck);
  }
  await field(page, "n").fill("5000");
  await expect(page.locator("[data-figure=chance]")).toBeVisible();
  await expect.poll(() => count.closed).toBe(3);
});

test("Stop ends the workers whose trials never would, and the run can go on", async ({ page, serve }) => {
  const count = countStuck(page);
  await page.goto(
    `${(await serve({ pages: { "/school/kocka/worker.js": stuckOn("777") } })).site}#doors?n=777&trials=0`,
  );
  await action(page, "keep-going").click();
  await expect.poll(() => count.stuck).toBeGreaterThan(0);
  await action(page, "stop").click();
  await expect.poll(() => count.closed >= count.stuck).toBe(true);
  await field(page, "n").fill("5");
  await action(page, "add-1000000").click();
  await expect(page.locator("[data-trials]")).toHaveAttribute("data-trials", "1000000");
});

for (const cores of [1, 2]) {
  test(`on ${cores} cores, trials go on while a worker is at a long calculation`, async ({ page, serve }) => {
    await page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), cores);
    const count = countStuck(page);
    const { site } = await serve({ pages: { "/school/kocka/worker.js": stuckOn("Chance of each") } });
    await page.goto(`${site}#dice?n=100&dice=20&trials=0`);
    await openSection(page, "table");
    // Only an export's job carries the page's words.
    await action(page, "export-csv").click();
    await expect.poll(() => count.stuck).toBe(1);
    await action(page, "add-1000000").click();
    await expect(page.locator("[data-trials]")).toHaveAttribute("data-trials", "1000000");
  });
}

test("every page of a costly table comes from the worker that solved it, also after a pause", async ({
  page,
  open,
}) => {
  await page.clock.install();
  await page.addInitScript(() => {
    const [MAKE_STUDY, { postMessage }] = [1, Worker.prototype];
    window.solvers = [];
    Worker.prototype.postMessage = function (message, ...rest) {
      if (message[0] === MAKE_STUDY) window.solvers.push(this);
      postMessage.call(this, message, ...rest);
    };
  });
  await open("dice?n=100&dice=1000");
  await openSection(page, "table");
  await action(page, "keep-going").click();
  const firstRow = page.locator("#section-table tbody th").first();
  const turn = async () => {
    const before = await firstRow.textContent();
    await action(page, "next-page").click();
    await expect(firstRow).not.toHaveText(before);
  };
  for (let turns = 0; turns < 3; turns++) await turn();
  await action(page, "stop").click();
  await turn();
  await page.clock.fastForward(60_000);
  await turn();
  expect(await page.evaluate(() => [window.solvers.length, new Set(window.solvers).size])).toEqual([6, 1]);

  await field(page, "dice").fill("2");
  await page.clock.runFor(30_000);
  await expect.poll(() => page.workers().length).toBe(0);
});
