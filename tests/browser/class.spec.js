import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { asInMoodle, PUPILS, zipOf } from "../../benches/pupils.js";
import { CPP_MODEL, changed, FISH_MODEL, LONG_WAIT, MODEL, POLICY, quote, STARTER } from "./bench.js";
import { action, DIST, downloaded, expect, expectAccessible, KOCKA, test } from "./support.js";

test.describe.configure({ timeout: 600_000 });

const choose = (page, files) => page.locator("input[name=programs]").setInputFiles(files);
const file = (name, content) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
const row = (page, name) => page.locator(`[data-pupil="${name}"]`);

async function marks(page, pupils) {
  await expect(page.locator("[data-pupil]")).toHaveCount(pupils);
  await expect(page.locator("[data-points]")).toHaveCount(pupils, { timeout: 500_000 });
  return page.locator("[data-pupil]").evaluateAll((rows) =>
    rows.map((row) => ({
      name: row.dataset.pupil,
      points: Number(row.dataset.points),
      verdicts: [...row.querySelectorAll("[data-verdict]")].map((cell) => cell.dataset.verdict),
      mistakes: row.dataset.mistakes.split(" ").filter(Boolean),
    })),
  );
}

function ofCommand(...words) {
  const { status, stdout } = spawnSync(KOCKA, ["mark", "--json", "--lang", "en", "--seed", "7", ...words]);
  expect(status).toBe(0);
  return JSON.parse(stdout).pupils.map(({ name, points, levels, mistakes }) => {
    return { name, points, verdicts: levels.map((level) => level.verdict), mistakes };
  });
}

function written(name, content) {
  const path = test.info().outputPath(name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

const FEW = /^(Adam|Đuro|Ema|Filip|Lucia|Petra|Rado|Viktor|Zuzana|=|<)/;
const CLASS = PUPILS.filter(({ name }) => process.env.KOCKA_ALL || FEW.test(name));

test("a class gets the same marks in the page and from the command", async ({ page, serve }) => {
  const { site, requests } = await serve({ headers: POLICY });
  await page.goto(`${site}#class?seed=7`);
  await choose(page, written("folders.zip", await zipOf(asInMoodle(CLASS, true))));
  await expect(page.locator("[data-pupil]")).toHaveCount(CLASS.length);
  // A reload in the middle goes on from there.
  await expect(row(page, "Adam Bielik")).toHaveAttribute("data-points", "9", LONG_WAIT);
  await expect(row(page, "Viktor Babić").locator("[data-verdict]")).toHaveCount(0);
  await page.reload();
  await expect(row(page, "Adam Bielik")).toHaveAttribute("data-points", "9");
  const inPage = await marks(page, CLASS.length);
  for (const { name, points, mistakes } of CLASS) {
    expect(inPage.find((pupil) => pupil.name === name)).toMatchObject({ name, points, mistakes });
  }
  expect(requests.filter((path) => path.endsWith("python_stdlib.zip")).length).toBeLessThanOrEqual(8);

  const csv = test.info().outputPath("command.csv");
  expect(ofCommand(written("flat.zip", await zipOf(asInMoodle(CLASS, false))), "--csv", csv)).toEqual(inPage);
  const saved = await downloaded(page, () => action(page, "download-csv").click());
  const withoutFiles = (text) => text.replaceAll("assignsubmission_file/", "assignsubmission_file_");
  expect(withoutFiles(saved.text)).toBe(readFileSync(csv, "utf8"));
  expect(saved.text).toContain('"=""=1+1"""');
  await expect(page.locator("#class-mistakes li").first()).toContainText("Đuro Čačić, Ema Horváthová, Filip Kráľ");

  requests.length = 0;
  await page.goto("about:blank");
  await page.goto(`${site}#class`);
  expect(await marks(page, CLASS.length)).toEqual(inPage);
  expect(requests.filter((path) => /pyodide|clang/.test(path))).toEqual([]);
  for (const [name, level, text] of [
    ["Rado Malý", "A1", "A semicolon is missing."],
    ["Zuzana Kováč", "C3", "This file is not a program."],
    ["Petra Jurić", "B1", "flush=True"],
    ["Viktor Babić", "A1", "<b>hello</b>"],
    ["Lucia Perić", "C3", "Swapping m1 and m2"],
  ]) {
    await row(page, name).locator(`[data-level=${level}]`).click();
    await expect(page.locator("#explanation")).toContainText(text);
  }
  await expect(page.locator("#marks :is(i, #explanation b)")).toHaveCount(0);
  await expectAccessible(page);

  await action(page, "show-notes").click();
  const note = page.locator('[data-note-for="Filip Kráľ"]');
  await note.locator("select").selectOption("sk");
  await expect(note).toContainText("Body: 7/9");
  await page.locator('[data-note-for="Đuro Čačić"] select').selectOption("hr");
  await expect(page.locator("article[lang=hr]")).toContainText("Bodovi: 0 od 9");
  await expectAccessible(page);
  const pages = execFileSync("pdftotext", ["-", "-"], { input: await page.pdf(), encoding: "utf8" }).split("\f");
  expect(pages.slice(0, -1).map((text) => text.split("\n")[0])).toEqual(inPage.map(({ name }) => name));
});

test("a folder, loose files and a drop add to the class, and each change can be undone", async ({ page, open }) => {
  await open("class?seed=7&game=go-fish&time-limit=60");
  await expectAccessible(page);
  const reversed = changed(FISH_MODEL, "deck = read_numbers()", "deck = read_numbers()[::-1]");
  written("3.A/Ján/go_fish.py", FISH_MODEL);
  written("3.A/Ján/.DS_Store", "\0");
  const folder = join(written("3.A/Žofia.py".normalize("NFD"), reversed), "..");
  await page.locator("input[name=folder]").setInputFiles(folder);
  const first = await marks(page, 2);
  expect(first).toEqual([
    { name: "Ján", points: 1, verdicts: ["passed"], mistakes: [] },
    { name: "Žofia", points: 0, verdicts: ["wrong-answer"], mistakes: ["reversed-deck"] },
  ]);
  expect(ofCommand(folder, "--game", "go-fish", "--time-limit", "60")).toEqual(first);

  const dataTransfer = await page.evaluateHandle((source) => {
    const transfer = new DataTransfer();
    for (const name of ["Žofia.py", "Eva.docx"]) transfer.items.add(new File([source], name));
    return transfer;
  }, FISH_MODEL);
  await page.locator(".drop-zone").dispatchEvent("drop", { dataTransfer });
  await expect(page.locator("#class-news")).toContainText("these pupils: Žofia.");
  expect((await marks(page, 3)).map(({ points }) => points)).toEqual([0, 1, 1]);
  await action(page, "undo").click();
  expect(await marks(page, 2)).toEqual(first);

  await action(page, "new-class").click();
  await expect(page.locator("#marks")).toHaveCount(0);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("Ján");
  await action(page, "undo").click();
  await page.reload();
  expect(await marks(page, 2)).toEqual(first);
});

test("a zip is read as Windows writes it, and a large or broken one is refused", async ({ page, open }) => {
  await open("class?seed=7&game=A");
  const large = written("large.zip", "");
  truncateSync(large, (100 << 20) + 1);
  const many = Array.from({ length: 70 }, (_, index) => [`${index}.py`, Buffer.alloc(250_000, "#")]);
  const refused = [
    [large, "class-large-zip"],
    [written("broken.zip", "PK not really"), "class-broken-zip"],
    [written("bomb.zip", await zipOf(many)), "class-too-much"],
    [written("empty.zip", await zipOf([])), "class-no-files"],
  ];
  for (const [path, kind] of refused) {
    await choose(page, path);
    await expect(page.getByRole("alert")).toHaveAttribute("data-kind", kind);
    expect(JSON.parse(spawnSync(KOCKA, ["mark", "--json", path]).stdout).error.kind).toBe(kind);
  }

  const inCodePage = (name) => Buffer.from(name.replace("Š", "\xe6").replace("č", "\x9f"), "latin1");
  const files = [
    ["trieda\\Šimčo.txt", Buffer.from("?")],
    ["trieda\\huge.py", Buffer.alloc(5 << 20, "#")],
  ];
  const zip = written("windows.zip", await zipOf(files, { useUnicodeFileNames: false, encodeText: inCodePage }));
  const locked = written("Eva.zip", await zipOf([["robot.py", Buffer.from(MODEL)]], { password: "secret" }));
  await choose(page, [zip, locked]);
  const inPage = await marks(page, 3);
  expect(inPage.map(({ name, verdicts }) => [name, verdicts[0]])).toEqual(
    ["Eva", "huge", "Šimčo"].map((name) => [name, "not-a-program"]),
  );
  expect(ofCommand(zip, locked, "--game", "A")).toEqual(inPage);
});

test("a pupil's Python reaches no other pupil, no stored work and no server", async ({ page, serve, faults }) => {
  const { site, origin, requests, server } = await serve();
  server.on("upgrade", (request, socket) => requests.push(request.url) && socket.destroy());
  await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 }));
  await page.goto(`${site}#class?seed=7&game=A&time-limit=60`);
  const curious = readFileSync("tests/browser/curious.py", "utf8").replace("ORIGIN", origin);
  const clean = `import math, os\nassert not hasattr(math, "visited") and not os.path.exists("/visited")\n${MODEL}`;
  await choose(page, [file("1 curious.py", curious), file("2 next.py", clean)]);
  expect((await marks(page, 2)).map(({ points }) => points)).toEqual([0, 3]);
  await row(page, "1 curious").locator("[data-level=A1]").click();
  await expect(quote(page, "errors")).toContainText("waysOut");
  const { seen, ...found } = JSON.parse(await quote(page, "errors").textContent());
  expect(found).toEqual({ imported: [], ranText: false, waysOut: [] });
  expect(seen).toBeGreaterThan(50);
  expect(requests.filter((path) => path.includes("asked"))).toEqual([]);
  // Its digging costs it its own Python.
  faults.splice(0, faults.length, ...faults.filter((fault) => fault.startsWith("Asked another host")));
});

test("Python's worker gives up every means to reach anything", async ({ page, serve }) => {
  const script = `import { seal } from "./seal.js";
    const post = self.postMessage.bind(self);
    const names = () => [self, ...[1, 2, 3].map((depth) => Array(depth).fill().reduce(Object.getPrototypeOf, self))]
      .flatMap(Object.getOwnPropertyNames);
    const runs = (kind) => { try { return Boolean(kind.constructor("1")); } catch { return false; } };
    const state = () => ({ names: names(), runs: [() => {}, async () => {}, function* () {}, async function* () {}].map(runs) });
    const before = state();
    seal();
    post([before, state()]);`;
  const seal = readFileSync("www/js/runners/python/seal.js");
  const { origin } = await serve({ pages: { "/index.html": "<p>", "/seal.js": seal, "/worker.js": script } });
  await page.goto(origin);
  const [before, after] = await page.evaluate(
    () =>
      new Promise((got) =>
        new Worker("worker.js", { type: "module" }).addEventListener("message", ({ data }) => got(data)),
      ),
  );
  const means = `fetch XMLHttpRequest WebSocket WebTransport EventSource importScripts Worker FontFace eval setInterval
    indexedDB caches navigator BroadcastChannel postMessage addEventListener`.split(/\s+/);
  expect(means.filter((name) => !before.names.includes(name))).toEqual([]);
  expect(means.filter((name) => after.names.includes(name))).toEqual([]);
  expect([before.runs, after.runs]).toEqual([Array(4).fill(true), Array(4).fill(false)]);
});

test("without the compiler the others are still marked, and Stop keeps what is done", async ({
  page,
  serve,
  faults,
}) => {
  const { site } = await serve({ pages: { "/school/kocka/clang/compiler.js": null } });
  await page.goto(`${site}#class?seed=7&game=A&time-limit=60`);
  await choose(page, [file("a.cpp", CPP_MODEL), file("b.py", STARTER), file("c.py", "while True: pass")]);
  await expect(page.locator("[data-kind=no-compiler]")).toContainText("kocka mark");
  await expect(row(page, "b")).toHaveAttribute("data-points", "0", LONG_WAIT);
  await action(page, "stop").click();
  await expect.poll(() => page.workers().length).toBe(0);
  await page.reload();
  await expect(page.locator("#class-status")).toHaveText("Marked: 1 of 3");
  await expect(action(page, "mark")).toBeVisible();
  await expect(action(page, "download-csv")).toHaveAttribute("aria-disabled", "true");
  faults.splice(0, faults.length, ...faults.filter((fault) => !fault.includes("404")));

  await page.goto(`${pathToFileURL(`${DIST}/kocka.html`)}#class`);
  await expect(page.locator("[data-note=no-python]")).toContainText("kocka mark");
});
