// A class of 24 with every kind of file, for the tests and the benchmarks.

import { readFileSync } from "node:fs";
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";

/** @typedef {{ name: string, file: string, content: Buffer, points: number, mistakes: string[] }} Pupil */

/** @param {string} path */
export const program = (path) => readFileSync(`www/programs/${path}`, "utf8");
const [PY, CPP] = ["py", "cpp"].map((kind) => program(`solutions/casino.${kind}`));

/**
 * A program with a piece replaced, which must be there.
 * @param {string} source
 * @param {string} piece
 * @param {string} replacement
 */
export function changed(source, piece, replacement) {
  if (!source.includes(piece)) throw new Error(`The program has no ${piece}`);
  return source.replaceAll(piece, () => replacement);
}

const SWITCH = "min(door for door in range(2, n + 1) if door not in opened)";
const ANY_CLOSED = "__import__('random').choice([door for door in range(1, n + 1) if door not in opened])";
const bytes = (/** @type {string} */ text) => Buffer.from(text, "latin1");

/**
 * Each pupil's name, file, its content, and the points and mistakes that it deserves with the seed 7.
 * @type {[string, string, string | Buffer, number, string[]][]}
 */
const ROWS = [
  ["Adam Bielik", "robot.py", PY, 9, []],
  ["Ľubica Šťastná", "kasíno.cpp", CPP, 9, []],
  ["Đuro Čačić", "robot.py", program("starters/robot.py"), 0, ["fixed-sum", "always-stays", "ignores-hint"]],
  ["Ema Horváthová", "robot.cpp", program("starters/robot.cpp"), 0, ["fixed-sum", "always-stays", "ignores-hint"]],
  ["Filip Kráľ", "robot.py", changed(PY, "2 * (n + 1)", "14"), 7, ["fixed-sum"]],
  ["Gabriela Nagy", "main.cpp", changed(CPP, "2 * (n + 1)", "2 * n + 1"), 7, ["off-by-one"]],
  ["Hana Žiaková", "robot.py", changed(PY, SWITCH, ANY_CLOSED), 6, ["fifty-fifty"]],
  ["Ivan O'Brien", "robot.py", changed(PY, SWITCH, "2"), 6, ["opened-door"]],
  ["Jana Nováková", "robot.py", changed(PY, "throws[int(input())]", "[0] * int(input()) + [1]"), 6, ["echoes-hint"]],
  ["Karol Tóth", "robot.py.txt", changed(PY, "comb(n, heads)", "1"), 7, ["unweighted-sums"]],
  ["Lucia Perić", "robot.py", changed(PY, "c2, m1, m2):", "c2, m2, m1):"), 6, ["swapped-moduli"]],
  ["Marek Vlk", "robot.py", changed(PY, "2 * (n + 1)", "3 * n"), 6, ["unknown"]],
  ["Nina Šimić", "robot.py", bytes(`# coding: cp1250\r\n# \x9eaba\r\n${PY.replaceAll("\n", "\r\n")}`), 9, []],
  ["Oto Mráz", "ROBOT.CPP", bytes(`// \x9eaba\n#include <bits/stdc++.h>\n${CPP}`), 9, []],
  ["Petra Jurić", "robot.py", `import sys\ninput = sys.stdin.readline\n${PY.replaceAll(", flush=True", "")}`, 3, []],
  ["Rado Malý", "robot.cpp", changed(CPP, "char game;", "char game"), 0, []],
  ["Sára Veľká", "robot.py", changed(PY, "def dice(rounds, n):", "def dice(rounds, n)"), 0, []],
  ["Tomáš Dlhý", "robot.py", changed(PY, "n, k):\n", "n, k):\n    while k == 1 and n == 3: pass\n"), 6, []],
  ["Uršuľa Biela", "robot.py", "hog = []\nwhile True:\n    hog.append(bytes(10**8))\n", 0, []],
  ["Viktor Babić", "robot.py", 'while True:\n    print("<b>hello</b>")\n', 0, []],
  ["Zuzana Kováč", "popis.pdf", "%PDF-1.7\n", 0, []],
  ["Željko Marić", "robot.py", "", 0, []],
  ["=1+1", "robot.py", `\ufeff${PY}`, 9, []],
  ['<i>Eva; "Ďuriš"', "robot.py", Buffer.from(`\ufeff${PY}`, "utf16le"), 0, []],
];

/** @type {Pupil[]} */
export const PUPILS = ROWS.map(([name, file, content, points, mistakes]) => ({
  name,
  file,
  content: Buffer.from(content),
  points,
  mistakes,
}));

/**
 * The files of Moodle's zip, with a folder for each pupil or without. The first pupil adds a write-up.
 * @param {Pupil[]} pupils
 * @param {boolean} hasFolders
 * @returns {[string, Buffer][]}
 */
export function asInMoodle(pupils, hasFolders) {
  /** @type {(name: string, index: number, file: string) => string} */
  const path = (name, index, file) => `${name}_${1000 + index}_assignsubmission_file${hasFolders ? "/" : "_"}${file}`;
  /** @type {[string, Buffer][]} */
  const files = pupils.map(({ name, file, content }, index) => [path(name, index, file), content]);
  return [...files, [path(pupils[0].name, 0, "popis.pdf"), Buffer.from("%PDF-1.7\n")]];
}

/**
 * @param {[string, Buffer][]} files
 * @param {import("@zip.js/zip.js").ZipWriterConstructorOptions} options
 */
export async function zipOf(files, options = {}) {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  for (const [path, content] of files) await zip.add(path, new Uint8ArrayReader(new Uint8Array(content)));
  return Buffer.from(await zip.close());
}
