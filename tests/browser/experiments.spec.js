import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { command, GAMES, TROUBLEMAKERS } from "./python.js";
import { DIST, expect, test } from "./support.js";

const SIX = "from random import randint\ndef trial(sides=6):\n    return randint(1, sides) > 2";
const HUGE = "from random import *\ndice = [randint(1, 6) for _ in range(40)]\nprint(dice[0] < dice[1])";

/** Leaves the module in `window.kocka`, and gives the server. */
async function openModule(page, serve) {
  const server = await serve({ pages: { "/index.html": "<!doctype html><title>Host</title>" } });
  await page.goto(server.origin);
  await page.evaluate(async (site) => {
    window.kocka = await import(`${site}kocka.js`);
    window.settled = (promise) => promise.catch((error) => ({ error: { ...error, message: error.message } }));
  }, server.site);
  return server;
}

test("the engine is within its size, and is loaded only by the first experiment", async ({ page, serve }) => {
  expect(gzipSync(readFileSync(join(DIST, "kocka-engine.wasm"))).length).toBeLessThanOrEqual(900_000);
  const { requests, site } = await openModule(page, serve);
  const loads = () => requests.filter((path) => path.includes("engine")).length;
  await page.evaluate(() => window.kocka.default());
  expect(loads()).toBe(0);
  const chances = await page.evaluate(async (source) => {
    const results = await Promise.all([8, "4"].map((sides) => window.kocka.exactExperiment(source, { sides })));
    return results.map(({ questions }) => questions.result.chance);
  }, SIX);
  expect(chances).toEqual(["3/4", "1/2"]);
  await page.goto(`${site}#dice`);
  await page.locator("[data-figure=chance]").first().waitFor();
  expect(loads()).toBe(1);
});

test("every game has the command's exact figures and seeded run", async ({ page, serve }) => {
  test.slow();
  await openModule(page, serve);
  for (const source of GAMES) {
    const both = await page.evaluate(async (source) => {
      const { exactExperiment, simulateExperiment } = window.kocka;
      const run = await simulateExperiment(source, {}, { input: "6", trials: 9000, seed: 2n ** 63n });
      return [await exactExperiment(source, {}, { input: "6" }), run];
    }, source);
    const run = command(source, "simulate", "--input", "6", "--trials", "9000", "--seed", `${2n ** 63n}`);
    expect(both, source).toEqual([command(source, "exact", "--input", "6"), run]);
  }
});

test("a broken or hostile program ends as it does in the command, and the engine lives on", async ({ page, serve }) => {
  test.setTimeout(600_000);
  await openModule(page, serve);
  for (const source of TROUBLEMAKERS) {
    const result = await page.evaluate(
      (source) => window.settled(window.kocka.simulateExperiment(source, {}, { input: "6", lang: "sk" })),
      source,
    );
    expect(result, source.slice(0, 200)).toEqual(command(source, "simulate", "--input", "6", "--lang", "sk"));
  }
});

test("long work reports its progress, and is cancelled from outside", async ({ page, serve }) => {
  await openModule(page, serve);
  for (const [stage, source] of Object.entries({ exact: HUGE, simulation: SIX })) {
    const { reports, name } = await page.evaluate(async (source) => {
      const [reports, controller] = [[], new AbortController()];
      const onProgress = (report) => reports.push(report) === 3 && setTimeout(() => controller.abort());
      const run = window.kocka.simulateExperiment(source, {}, { trials: 1e12, signal: controller.signal, onProgress });
      return { reports, name: await run.catch((error) => error.name) };
    }, source);
    expect(name).toBe("AbortError");
    expect(reports.map((report) => report.stage).slice(0, 3)).toEqual([stage, stage, stage]);
    expect(reports[2].share).toBeGreaterThan(reports[0].share);
  }
});

test("Node runs experiments too, and refuses bad options", async () => {
  const { exactExperiment, simulateExperiment } = await import(pathToFileURL(join(DIST, "kocka.js")));
  const script = "from random import *\nn = 0\nfor _ in range(int(input())):\n    n += randint(1, 6)";
  expect((await exactExperiment(script, {}, { input: 5, loop: 3 })).questions.n.mean).toBe("7/2");
  expect(await simulateExperiment(SIX, { sides: 9 }, { seed: 5 })).toEqual(
    command(SIX, "simulate", "sides=9", "--seed", "5"),
  );
  expect((await exactExperiment("print('\ud800')")).questions.result.outcomes[0].value).toBe("\ufffd");
  const refusals = [
    [{ loop: -1 }, "parameter-out-of-range"],
    [{ lang: "de" }, "unknown-choice"],
    [{ seed: 2 ** 60 }, "parameter-not-whole"],
  ];
  for (const [options, kind] of refusals)
    await expect(simulateExperiment(SIX, {}, options)).rejects.toMatchObject({ kind });
  await expect(exactExperiment("print(1 / 0)")).rejects.toBeInstanceOf(Error);
});
