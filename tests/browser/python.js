// Programs for the engine, and what the native command makes of them.

import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { KOCKA } from "./support.js";

const read = (path) => readFileSync(`tests/experiments/${path}`, "utf8");
const sections = (path) =>
  read(path)
    .split("### ")
    .slice(1)
    .map((section) => section.slice(section.indexOf("\n") + 1));

const IRRATIONAL =
  "from random import *\nfrom math import *\nprint(exp(random()) + log(uniform(1, 9)) * sin(random() ** 1.5))";

export const GAMES = [...readdirSync("tests/experiments/games").map((name) => read(`games/${name}`)), IRRATIONAL];

export const HOSTILE_PROGRAMS = sections("hostile.txt");

export const TROUBLEMAKERS = [
  ...[190, 15_000].flatMap((depth) => [
    `print(${"(".repeat(depth)}1${")".repeat(depth)})`,
    `print(${"-".repeat(depth)}1)`,
  ]),
  ...sections("broken.txt"),
  ...HOSTILE_PROGRAMS,
];

export const command = (source, name, ...words) =>
  JSON.parse(spawnSync(KOCKA, [name, "-", ...words, "--json"], { input: source, encoding: "utf8" }).stdout);
