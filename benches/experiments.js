// The group `experiments`: the games of tests/experiments/games, beside CPython and Icepool.
// KOCKA_DETAILS=1 adds a row for every file.

import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { gzipSync } from "node:zlib";

/**
 * @typedef {object} Games What experiments.py prints first.
 * @property {string} input
 * @property {Record<string, string>} sources By the game's name.
 * @property {Record<"cpython" | "icepool", string[]>} peers The games that each peer plays.
 */

/**
 * @typedef {object} Bench What run.js lends to this group.
 * @property {(work: Work, games: Game[], timeOfPeer?: (name: string) => Promise<number>) => Promise<Race[]>} races
 * @property {(sources: string[]) => Promise<{ times: number[], bytes: number }>} costOfEnding
 * @property {(work: string, measured: string, result: string, goal: string, isMet: boolean) => void} row
 * @property {(work: string, ours: number, theirs: number, goal: number) => void} faster
 * @property {(milliseconds: number) => string} time
 * @property {(number: number) => string} rounded
 */

/** @typedef {import("./probes.js").Game} Game */
/** @typedef {"trial" | "answer"} Work */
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

function startPython() {
  const python = spawn(process.env.KOCKA_PYTHON ?? "python3", ["benches/experiments.py"], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const lines = createInterface(python.stdout)[Symbol.asyncIterator]();
  return { questions: python.stdin, answer: async () => JSON.parse((await lines.next()).value) };
}

/** @param {Bench} bench */
export async function experiments({ races, costOfEnding, row, faster, time, rounded }) {
  const python = startPython();
  /** @type {Games} */
  const { input, sources, peers } = await python.answer();

  /** @param {string} name */
  const game = (name, parameters = {}) => ({ name, source: sources[name], parameters, input });

  /** @type {(work: Work, peer: keyof Games["peers"], repeats?: number) => Promise<Race[]>} */
  const race = (work, peer, repeats = 1) =>
    races(
      work,
      peers[peer].map((name) => game(name)),
      async (name) => {
        python.questions.write(`${peer} ${name}\n`);
        return (await python.answer()) * 1000 * repeats;
      },
    );

  /** @type {(work: string, races: Race[], goal: number) => void} */
  const lowest = (work, races, goal) => {
    const sorted = races.toSorted((a, b) => ratio(a) - ratio(b));
    if (process.env.KOCKA_DETAILS === "1")
      for (const { name, ours, theirs } of sorted) faster(`${work}: ${name}.py`, ours, theirs, goal);
    const [{ name, ours, theirs }] = sorted;
    faster(`${work}: the lowest ratio, ${name}.py`, ours, theirs, goal);
  };

  const trials = await race("trial", "cpython");
  lowest("A trial, beside CPython", trials, 3);
  faster(`A trial, beside CPython: geometric mean of ${trials.length} files`, ...means(trials), 10);

  lowest("Exact, beside 100,000 trials in CPython", await race("answer", "cpython", 100_000), 1);

  const answers = await race("answer", "icepool");
  python.questions.end();
  for (const answer of answers) {
    const measured = `${time(answer.ours)} and ${time(answer.theirs)}`;
    row(`Exact, beside Icepool: ${answer.name}.py`, measured, `${rounded(ratio(answer))}×`, "", true);
  }
  faster("Exact, beside Icepool: geometric mean", ...means(answers), 1);

  const sums = [100, 10].map((dice) => game("sum-100-dice", { dice }));
  const [many, few] = (await races("answer", sums)).map(({ ours }) => ours);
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
