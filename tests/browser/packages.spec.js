import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { expectFigure, hostPage, playMillion, watchWorkers, workers } from "./hosting.js";
import { expect, KOCKA, test } from "./support.js";

const run = (program, args, cwd) => execFileSync(program, args, { cwd, encoding: "utf8" });

// Outside the checkout, so that nothing is found by looking in a parent folder.
let folder;
let project;
let archive;

function expectTypesHold(source) {
  writeFileSync(join(project, "use.mts"), source);
  const options = "--noEmit --strict --module nodenext --lib es2022 use.mts".split(" ");
  const { stdout, status } = spawnSync(resolve("node_modules/.bin/tsc"), options, { cwd: project, encoding: "utf8" });
  expect({ stdout, status }).toEqual({ stdout: "", status: 0 });
}

test.describe.configure({ mode: "default" });

test.beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), "kocka-packages-"));
  const files = run("node", ["scripts/site/pack.js", KOCKA, folder]).trim().split("\n");
  archive = files[0];
  project = join(folder, "project");
  mkdirSync(project);
  run("npm", ["install", "--offline", "--no-audit", "--no-fund", "--prefix", project, files[1]]);
});

test.afterAll(() => rmSync(folder, { recursive: true }));

test("the npm package solves a sample in Node, as the command does", () => {
  const script = `import init, { solve, simulate } from "kocka";
    await init();
    let error;
    try { solve("A\\nsix"); } catch (thrown) { error = [thrown instanceof Error, thrown.line]; }
    const run = simulate("dice", {}, { trials: 5000, seed: 42 });
    console.log(JSON.stringify({ output: solve("C\\n2 3 1 4 5\\n2\\n2\\n0\\n").output, error, run }));`;
  const got = JSON.parse(run("node", ["--input-type=module", "--eval", script], project));
  const native = JSON.parse(run(KOCKA, ["simulate", "dice", "--trials", "5000", "--seed", "42", "--json"]));
  expect(existsSync(join(project, "node_modules/kocka/pyodide"))).toBe(false);
  expect(readFileSync(join(project, "node_modules/kocka/NOTICES.txt"), "utf8")).toMatch(/^maud /m);
  expect(got.output).toBe("1\n4\n");
  expect(got.error).toEqual([true, 2]);
  expect(got.run.estimates).toEqual(native.estimates);
});

test("its types accept right uses and refuse wrong ones", () => {
  const use = `import init, { exact, solve, type KockaError } from "kocka";
    import "kocka/element";
    await init();
    export const output: string = solve("A 6 1").output;
    export const table: string[][] = exact("coins", { n: 7 }).table;
    export const line = (error: KockaError): number | undefined => error.line;
    // @ts-expect-error
    exact("roulette");
    // @ts-expect-error
    exact("dice").switch;
    // @ts-expect-error
    solve("A 6 1").output satisfies number;`;
  expectTypesHold(use);
});

test("its types describe what it really returns", () => {
  const calls = [
    ...["dice", "doors", "coins", "skulls", "go-fish"].map((problem) => `exact("${problem}")`),
    'simulate("skulls", {}, { trials: 100 })',
    "await exactExperiment(\"from random import *\\ndef trial(n=3):\\n return {'a': randint(1, n), 'b': random() < 0.5}\")",
    'await simulateExperiment("from random import *\\nprint(random())", {}, { trials: 100 })',
    'solve("B 5 2 1 1 2")',
    'grade("Input:\\nA 6 1\\nOutput:\\n13")',
  ];
  const start =
    'import init, { exact, exactExperiment, grade, simulate, simulateExperiment, solve } from "kocka"; await init();';
  const print = `${start} console.log(JSON.stringify([${calls}]));`;
  const results = JSON.parse(run("node", ["--input-type=module", "--eval", print], project));
  const checks = calls.map((call, at) => `{ let typed = ${call}; typed = ${JSON.stringify(results[at])}; }`);
  expectTypesHold([start, ...checks].join("\n"));
});

test("its element runs from a bundle, with no other file", async ({ page, serve }) => {
  const stdin = { contents: 'import "kocka/element";', resolveDir: project };
  const [bundle] = (await build({ stdin, bundle: true, write: false })).outputFiles;
  const pages = { "/app.js": bundle.text, "/index.html": hostPage('<kocka-lab view="doors"></kocka-lab>', "app.js") };
  await watchWorkers(page);
  await page.goto((await serve({ pages })).origin);
  await playMillion(page);
  expect((await workers(page)).finished).toBeGreaterThan(0);
});

test("the archive's command serves the site beside it", async ({ page, start, serve }) => {
  const unpacked = join(folder, "unpacked");
  mkdirSync(unpacked);
  run("tar", ["-xzf", archive, "--strip-components=1"], unpacked);
  const casino = new URL((await serve()).origin).host;
  const { line } = await start(join(unpacked, "kocka"), ["relay", casino, "--port", "0"]);
  const { origin } = new URL(line.match(/http:\S+/)[0]);
  await page.goto(`${origin}/#doors`);
  await expectFigure(page, "switch", "2/5");
  // This shows that the checkout's own dist/ is not what is served.
  writeFileSync(join(unpacked, "dist/mark.txt"), "unpacked");
  expect(await (await fetch(`${origin}/mark.txt`)).text()).toBe("unpacked");
  expect(existsSync(join(unpacked, "dist/pyodide"))).toBe(true);
  expect(readFileSync(join(unpacked, "dist/NOTICES.txt"), "utf8")).toMatch(/^CPython /m);
  expect(readFileSync(join(unpacked, "NOTICES.txt"), "utf8")).toMatch(/^clap /m);
});
