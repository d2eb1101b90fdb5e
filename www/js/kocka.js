// The ES module. Each function runs on the calling thread, and returns what the command's --json prints.

import initCore, * as core from "#core";
import { checksum } from "./checksum.js";

/**
 * @typedef {"dice" | "doors" | "coins" | "skulls" | "go-fish"} Problem
 * @typedef {Record<string, number | bigint | string | undefined>} Parameters
 * @typedef {{ lang?: "en" | "sk" | "hr" }} Options
 * @typedef {{ kind: string, message: string, line?: number, column?: number }} Notice
 * @typedef {Error & Notice} KockaError What every function throws on bad input.
 */

/**
 * Counts and fractions are strings, so that nothing is rounded.
 * @typedef {object} ExactResults
 * @property {{ total: string, counts: string[], best: number[], chance: string, range: string, from: number, to: number }} dice
 * @property {{ stay: string, switch: string, any: string, chance: string }} doors
 * @property {{ total: string, table: string[][], best: (number | null)[], chance: string, blind: string, gain: string }} coins
 * @property {{ decided: string, profit: string | null, worthwhile: boolean, break_even: string | null }} skulls
 * @property {{ total: string, counts: string[], chance: string, poker: string, mean: string }} go-fish
 */

/**
 * @typedef {{ exact: string | null, value: number | null, low: number | null, high: number | null, counted: number }} Estimate
 * @typedef {{ guess: number | string, chance: string, best_chance: string }} Round
 * @typedef {{ rounds: Round[], expected: string, best_expected: string, complete: boolean }} Score
 * @typedef {Score & { game: "A" | "B" | "C", line: number, message: string, notes: Notice[] }} GameGrade
 * @typedef {GameGrade & { games?: GameGrade[] }} CasinoGrade Of several games, its own keys are the last one's.
 * @typedef {{ correct: boolean, mistakes: string[], explanations: string[] }} GoFishGrade
 */

/** @type {Promise<unknown> | undefined} */
let starting;

/**
 * Loads `kocka.wasm` from beside this module, unless given its bytes. Await it before the other functions.
 * @param {ArrayBuffer | Uint8Array} [wasm]
 * @returns {Promise<void>}
 */
export default async function init(wasm) {
  starting ??= (wasm ? Promise.resolve(wasm) : readWasm()).then(async (bytes) => {
    if (checksum(new Uint8Array(bytes)) !== CHECKSUMS.wasm) {
      throw new Error("kocka.wasm is damaged, or belongs to another version than kocka.js.");
    }
    await initCore({ module_or_path: bytes });
    for (const [lang, source] of Object.entries(MESSAGES)) core.provideMessages(lang, source);
  });
  await starting.catch((error) => {
    starting = undefined;
    throw error;
  });
}

async function readWasm() {
  const address = new URL("kocka.wasm", import.meta.url);
  // Node does not fetch files.
  if (address.protocol === "file:")
    return (await import(/* webpackIgnore: true */ "node:fs/promises")).readFile(address);
  return (await fetch(address)).arrayBuffer();
}

/**
 * Answers a contest input of the casino or Go Fish.
 * @param {string} text
 * @param {Options} [options]
 * @returns {{ output: string, complete: boolean, notes: Notice[] }}
 */
export function solve(text, { lang = "en" } = {}) {
  return core.solve(String(text), lang);
}

/**
 * Grades a casino transcript, or a Go Fish input with an Output block.
 * @param {string} text
 * @param {Options} [options]
 * @returns {(CasinoGrade | GoFishGrade) & { message: string, notes: Notice[] }}
 */
export function grade(text, { lang = "en" } = {}) {
  return core.grade(String(text), lang);
}

/**
 * @template {Problem} P
 * @param {P} problem
 * @param {Parameters} [params]
 * @param {Options} [options]
 * @returns {ExactResults[P] & { answer: string, notes: Notice[] }}
 */
export function exact(problem, params = {}, { lang = "en" } = {}) {
  return core.exact(String(problem), ...asText(params), lang);
}

/**
 * Give a seed past 2⁵³ as a string or a bigint.
 * @param {Problem} problem
 * @param {Parameters} [params]
 * @param {Options & { trials?: number | bigint | string, seed?: number | bigint | string }} [options]
 * @returns {{ trials: number, seed: string, estimates: Record<string, Estimate>, notes: Notice[] }}
 */
export function simulate(problem, params = {}, { trials, seed, lang = "en" } = {}) {
  // Such a number has been rounded already, and would quietly give another run. In this form the core refuses it.
  const seedText = typeof seed === "number" && seed > Number.MAX_SAFE_INTEGER ? `≈${seed}` : seed?.toString();
  return core.simulate(String(problem), ...asText(params), trials?.toString(), seedText, lang);
}

/**
 * @param {Parameters} params
 * @returns {[string[], string[]]}
 */
function asText(params) {
  const given = Object.entries(params).filter(([, value]) => value !== undefined);
  return [given.map(([name]) => name), given.map(([, value]) => String(value))];
}
