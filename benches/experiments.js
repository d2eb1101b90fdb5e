// The group `experiments`: the games of tests/experiments/games, beside CPython and Icepool.
// KOCKA_DETAILS=1 adds a row for every file.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

/**
 * @typedef {object} Peers What experiments.py prints. Each record is by the game's name.
 * @property {string} input
 * @property {Record<string, string>} sources
 * @property {Record<string, number>} cpython The seconds of one trial.
 * @property {Record<string, number>} icepool The seconds of the exact answer.
 */

/**
 * @typedef {object} Bench What run.js lends to this group.
 * @property {(games: import("./probes.js").Game[]) => Promise<number[]>} timesOfTrials
 * @property {(games: import("./probes.js").Game[]) => Promise<number[]>} timesOfAnswers
 * @property {(sources: string[]) => Promise<{ times: number[], bytes: number }>} costOfEnding
 * @property {(work: string, measured: string, result: string, goal: string, isMet: boolean) => void} row
 * @property {(work: string, ours: number, theirs: number, goal: number) => void} faster
 * @property {(milliseconds: number) => string} time
 * @property {(number: number) => string} rounded
 */

/** @typedef {{ name: string, ours: number, theirs: number }} Race In milliseconds. */

/** @param {number[]} numbers */
const geometricMean = (numbers) =>
  Math.exp(numbers.reduce((sum, number) => sum + Math.log(number), 0) / numbers.length);

/** @type {(races: Race[]) => [ours: number, theirs: number]} */
const means = (races) => [
  geometricMean(races.map(({ ours }) => ours)),
  geometricMean(races.map(({ theirs }) => theirs)),
];

/** @param {Race} race */
const ratio = ({ ours, theirs }) => theirs / ours;

/** @param {Bench} bench */
export async function experiments({ timesOfTrials, timesOfAnswers, costOfEnding, row, faster, time, rounded }) {
  /** @type {Peers} */
  const { input, sources, cpython, icepool } = JSON.parse(
    execFileSync(process.env.KOCKA_PYTHON ?? "python3", ["benches/experiments.py"], { encoding: "utf8" }),
  );

  /** @param {string} name */
  const game = (name, parameters = {}) => ({ source: sources[name], parameters, input });

  /** @type {(measure: Bench["timesOfTrials"], seconds: Record<string, number>, repeats?: number) => Promise<Race[]>} */
  const race = async (measure, seconds, repeats = 1) => {
    const names = Object.keys(seconds);
    const times = await measure(names.map((name) => game(name)));
    return names.map((name, index) => ({ name, ours: times[index], theirs: seconds[name] * 1000 * repeats }));
  };

  /** @type {(work: string, races: Race[], goal: number) => void} */
  const lowest = (work, races, goal) => {
    const sorted = races.toSorted((a, b) => ratio(a) - ratio(b));
    if (process.env.KOCKA_DETAILS === "1")
      for (const { name, ours, theirs } of sorted) faster(`${work}: ${name}.py`, ours, theirs, goal);
    const [{ name, ours, theirs }] = sorted;
    faster(`${work}: the lowest ratio, ${name}.py`, ours, theirs, goal);
  };

  const trials = await race(timesOfTrials, cpython);
  lowest("A trial, beside CPython", trials, 3);
  faster(`A trial, beside CPython: geometric mean of ${trials.length} files`, ...means(trials), 10);

  lowest("Exact, beside 100,000 trials in CPython", await race(timesOfAnswers, cpython, 100_000), 1);

  const answers = await race(timesOfAnswers, icepool);
  for (const answer of answers) {
    const measured = `${time(answer.ours)} and ${time(answer.theirs)}`;
    row(`Exact, beside Icepool: ${answer.name}.py`, measured, `${rounded(ratio(answer))}×`, "", true);
  }
  faster("Exact, beside Icepool: geometric mean", ...means(answers), 1);

  const [many, few] = await timesOfAnswers([100, 10].map((dice) => game("sum-100-dice", { dice })));
  const growth = many / few;
  row(
    "Exact sum of 100 dice, beside 10",
    `${time(many)} and ${time(few)}`,
    `${rounded(growth)}×`,
    "≤ 300×",
    growth <= 300,
  );

  const hostile = readFileSync("tests/experiments/hostile.txt", "utf8").split("### ").slice(1);
  const { times, bytes } = await costOfEnding(hostile.map((section) => section.slice(section.indexOf("\n") + 1)));
  const [longest, megabytes] = [Math.max(...times), bytes / 1e6];
  const slowest = hostile[times.indexOf(longest)].split("\n")[0];
  row(`Exact and simulation of the slowest hostile program: ${slowest}`, "", time(longest), "≤ 5 s", longest <= 5000);
  row("The engine's memory after all of them", "", `${rounded(megabytes)} MB`, "≤ 500 MB", megabytes <= 500);

  const kilobytes = gzipSync(readFileSync(`${process.env.KOCKA_DIST ?? "dist"}/kocka-engine.wasm`)).length / 1000;
  row("The engine, gzipped", "", `${rounded(kilobytes)} kB`, "≤ 900 kB", kilobytes <= 900);
}
