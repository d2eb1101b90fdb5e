// Prints the benchmarks as a Markdown table. Arguments choose some of the groups below; none means all.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdir, readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { cpus } from "node:os";
import { extname } from "node:path";
import { chromium } from "@playwright/test";
import { costsOfClass, timesOfJudging } from "./class.js";
import { experiments } from "./experiments.js";
import { BUDGET, firstViewBytes } from "./first-view.js";

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 };
const DIST = process.env.KOCKA_DIST ?? "dist";

const server = createServer(async (request, response) => {
  const path = new URL(request.url ?? "", "http://localhost").pathname.replace(/\/$/, "/index.html");
  const body = await readFile(path.startsWith("/benches/") ? `.${path}` : DIST + path).catch(() => undefined);
  response
    .writeHead(body ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" })
    .end(body);
}).listen(0, "127.0.0.1");
await once(server, "listening");
const site = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`;
const browser = await chromium.launch({ executablePath: process.env.KOCKA_CHROMIUM });

/**
 * Runs a function of probes.js in a fresh tab.
 * @template {keyof typeof import("./probes.js")} Name
 * @param {Name} name
 * @param {unknown} argument
 * @param {{ link?: string, cores?: number, slowdown?: number, timeOfPeer?: (name: string) => Promise<number> }} [options]
 * @returns {Promise<Awaited<ReturnType<(typeof import("./probes.js"))[Name]>>>}
 */
async function probe(name, argument, { link = "", cores, slowdown, timeOfPeer } = {}) {
  const page = await browser.newPage(slowdown ? PHONE : {});
  if (timeOfPeer) await page.exposeFunction("timeOfPeer", timeOfPeer);
  if (cores)
    await page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), cores);
  await page.goto(`${site}#${link}`);
  await page.locator(".view").waitFor();
  if (slowdown)
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  // The browser is still busy with opening the tab.
  await page.waitForTimeout(1000);
  const address = `${site}benches/probes.js`;
  const result = await page.evaluate(async (call) => (await import(call.address))[call.name](call.argument), {
    address,
    name,
    argument,
  });
  await page.close();
  return result;
}

/** @param {string} link */
async function opened(link) {
  const page = await browser.newPage();
  await page.goto(`${site}#${link}`);
  return page;
}

/** @type {Record<string, number> | undefined} */
let peerSeconds;

/** @param {string} name */
function peer(name) {
  peerSeconds ??= JSON.parse(
    execFileSync(process.env.KOCKA_PYTHON ?? "python3", ["benches/peers.py"], { encoding: "utf8" }),
  );
  return (peerSeconds?.[name] ?? Number.NaN) * 1000;
}

/** @param {number} number */
const rounded = (number) => Number(number.toPrecision(3)).toLocaleString("en");

/** @param {number} milliseconds */
const time = (milliseconds) =>
  milliseconds < 0.01 ? `${rounded(milliseconds * 1e6)} ns` : `${rounded(milliseconds)} ms`;

/** @type {(work: string, measured: string, result: string, goal: string, isMet: boolean) => void} */
const row = (work, measured, result, goal, isMet) =>
  console.log(`| ${work} | ${measured} | ${result} | ${goal}${isMet ? "" : " (missed)"} |`);

/** @type {(work: string, ours: number, theirs: number, goal: number) => void} */
const faster = (work, ours, theirs, goal) =>
  row(work, `${time(ours)} and ${time(theirs)}`, `${rounded(theirs / ours)}×`, `${goal}×`, theirs / ours >= goal);

/** @type {(work: string, milliseconds: number, goal: number) => void} */
const within = (work, milliseconds, goal) => row(work, "", time(milliseconds), `≤ ${time(goal)}`, milliseconds <= goal);

const SLIDERS = [
  { link: "dice", name: "n", low: 6, high: 10 },
  { link: "doors?k=1", name: "n", low: 3, high: 10 },
  { link: "coins?n=10&m1=10&m2=9", name: "c1", low: 1, high: 10 },
  { link: "skulls", name: "players", low: 1, high: 30 },
  { link: "go-fish", name: "held", low: 1, high: 3 },
];

const LIMITS = [
  "dice",
  "dice?n=100&dice=1000",
  "dice?n=1000&dice=100",
  "doors?n=1000&k=998",
  "coins?n=10000&c1=999999&c2=1000000&m1=100&m2=99",
  "skulls?players=1000&prize=1000",
];

/** Every stage in a story, a lab and the casino, and the steps in which most things move. */
const TAPPED = [
  "",
  ...["doors", "dice", "coins", "skulls", "go-fish"].flatMap((name) => [`story?problem=${name}&step=1`, name]),
  ...["A", "B", "C"].map((game) => `casino?game=${game}`),
  ...["doors&step=5", "dice&step=3", "dice&step=4", "skulls&step=4", "skulls&step=5"].map(
    (at) => `story?problem=${at}`,
  ),
];

/** @type {Record<string, () => Promise<void>>} */
const groups = {
  async trials() {
    for (const problem of ["dice", "doors", "coins", "skulls", "go-fish"]) {
      const { ours, plain } = await probe("timeOfTrial", problem);
      faster(`A trial of ${problem}, beside plain JavaScript`, ours, plain, problem === "dice" ? 15 : 5);
      if (problem === "dice") faster("A trial of dice, beside NumPy", ours, peer("numpyThrow"), 5);
    }
  },
  async workers() {
    let [one, two] = [Infinity, Infinity];
    for (let turn = 0; turn < 5; turn++) {
      one = Math.min(one, await probe("timeOfRun", null, { cores: 1 }));
      two = Math.min(two, await probe("timeOfRun", null, { cores: 2 }));
    }
    faster("2 billion trials of dice in the page: two workers, beside one", two, one, 1.7);
  },
  async tables() {
    faster(
      "100 dice of 6 sides, beside Icepool",
      await probe("timeOfTable", { n: 6, dice: 100 }),
      peer("icepool6"),
      100,
    );
    faster(
      "100 dice of 100 sides, beside Icepool",
      await probe("timeOfTable", { n: 100, dice: 100 }),
      peer("icepool100"),
      100,
    );
    faster(
      "1,000 dice of 100 sides, beside python-flint",
      await probe("timeOfTable", { n: 100, dice: 1000 }),
      peer("flint"),
      1,
    );
  },
  experiments: () =>
    experiments({
      races: (work, games, timeOfPeer) => probe("races", { work, games }, { timeOfPeer }),
      costOfEnding: (sources) => probe("costOfEnding", sources),
      row,
      faster,
      time,
      rounded,
    }),
  async inputs() {
    for (const call of ["solve", "grade"]) {
      const { short, long } = await probe("costOfInputs", call);
      const [slower, larger] = [long.time / short.time, long.bytes / short.bytes];
      const measured = `${time(long.time)} and ${time(short.time)}`;
      row(
        `\`${call}\` of 1,000,000 rounds, beside 100,000`,
        measured,
        `${rounded(slower)}× time, ${rounded(larger)}× memory`,
        "≤ 12×",
        Math.max(slower, larger) <= 12,
      );
    }
  },
  async paint() {
    const percentiles = [];
    for (const { link, ...slider } of SLIDERS) {
      const times = (await probe("timesToPaint", slider, { link })).sort((a, b) => a - b);
      percentiles.push(times[Math.floor(times.length * 0.95)]);
    }
    within("Slider to painted answer: 95th percentile, slowest lab", Math.max(...percentiles), 1000 / 60);
  },
  async stages() {
    const rates = [];
    const taps = [];
    for (const link of TAPPED) {
      const [usual, slowed] = [
        await probe("tapping", 8, { link, slowdown: 1 }),
        await probe("tapping", 8, { link, slowdown: 4 }),
      ];
      rates.push(usual.framesPerSecond);
      taps.push(...slowed.times);
      if (process.env.KOCKA_DETAILS) console.log(link, usual.framesPerSecond, slowed.times.map(Math.round).join(" "));
    }
    const rate = Math.round(Math.min(...rates));
    row("Frames a second while things move: slowest stage or step", "", String(rate), "60", rate >= 60);
    taps.sort((a, b) => a - b);
    const work = "Tap to painted answer, CPU slowed four times";
    within(`${work}: median`, taps[taps.length >> 1], 100);
    within(`${work}: slowest of all`, Math.max(...taps), 100);
    const quick = taps.filter((time) => time <= 100).length;
    row(`${work}: taps within 100 ms`, "", `${quick} of ${taps.length}`, "", true);
  },
  async typing() {
    const games = [];
    for (const file of (await readdir("www/library")).filter((file) => file.endsWith(".py"))) {
      const name = file.replace(".py", "");
      const times = await probe("timesToAnswer", 20, { link: `experiment?name=${name}&show-code=edit` });
      times.sort((a, b) => a - b);
      games.push({ name, usual: times[10], slow: times[17] });
    }
    games.sort((a, b) => a.usual - b.usual);
    const work = "Key to painted exact answer";
    within(`${work}: the middle game of the library, median`, games[games.length >> 1].usual, 100);
    within(`${work}: 90th percentile`, games.map(({ slow }) => slow).sort((a, b) => a - b)[games.length >> 1], 100);
    const quick = games.filter(({ usual }) => usual <= 100);
    row(`${work}: games whose median is within 100 ms`, "", `${quick.length} of ${games.length}`, "", true);
    for (const { name, usual } of games.slice(process.env.KOCKA_DETAILS ? 0 : Math.min(quick.length, games.length - 1)))
      within(`${work}: ${name}, median`, usual, 100);
  },
  async limits() {
    const results = [];
    for (const link of LIMITS) results.push(await probe("responsiveness", link));
    const megabytes = Math.max(...results.map(({ workerBytes }) => workerBytes)) / 1e6;
    row("A worker's memory at the largest limit", "", `${rounded(megabytes)} MB`, "≤ 500 MB", megabytes <= 500);
    within("Exact answer at the slowest limit", Math.max(...results.map(({ toAnswer }) => toAnswer)), 2000);
    const longest = Math.max(...results.map((result) => result.longest));
    row(
      "Longest task, in runs and at the limits",
      "",
      longest ? time(longest) : "none over 50 ms",
      "≤ 50 ms",
      !longest,
    );
  },
  async cpp() {
    const model = await readFile("www/programs/solutions/casino.cpp", "utf8");
    const robots = { "<iostream>": model, "<bits/stdc++.h>": `#include <bits/stdc++.h>\n${model}` };
    for (const [header, source] of Object.entries(robots)) {
      const [first, ...later] = await timesOfJudging(await opened("workshop?seed=7&language=cpp"), source);
      row(`Judging C++ with \`${header}\` for the first time`, "", time(first), "", true);
      within("The same after an edit, the slowest of three", Math.max(...later), 10_000);
    }
  },
  async class() {
    const openClass = () => opened("class?game=B&seed=7");
    const [small, large] = [await costsOfClass(1, openClass), await costsOfClass(10, openClass)];
    for (const where of /** @type {const} */ (["page", "command"])) {
      const costs = [large[where], small[where]];
      const [slower, larger] = [costs[0].time / costs[1].time, costs[0].bytes / costs[1].bytes];
      row(
        `Marking 240 pupils in game B, beside 24: the ${where}`,
        costs.map((cost) => `${rounded(cost.time / 1000)} s in ${rounded(cost.bytes / 1e6)} MB`).join(" and "),
        `${rounded(slower)}× time, ${rounded(larger)}× memory`,
        "≤ 10×",
        Math.max(slower, larger) <= 10,
      );
    }
  },
  async size() {
    const bytes = await firstViewBytes(await browser.newPage(), `${site}#solve?lang=sk`);
    row(
      "The first view in Slovak, gzipped",
      "",
      `${rounded(bytes / 1000)} kB`,
      `≤ ${BUDGET / 1000} kB`,
      bytes <= BUDGET,
    );
    const ofLab = await firstViewBytes(await browser.newPage(), `${site}#dice?lang=sk`);
    row("The same for a link to a lab", "", `${rounded(ofLab / 1000)} kB`, "", true);
  },
};

console.log(`${cpus().length} × ${cpus()[0].model}, Chromium ${browser.version()}\n`);
console.log("| Work | Kocka and its peer | Result | Goal |\n|---|---|---|---|");
const chosen = process.argv.slice(2);
for (const [name, group] of Object.entries(groups)) if (chosen.length === 0 || chosen.includes(name)) await group();
await browser.close();
server.close();
