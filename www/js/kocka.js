// The ES module. Each function runs on the calling thread, and returns what the command's --json prints.

import initCore, * as core from "#core";
import initEngine, * as engine from "#engine";
import { runExperiment } from "./experiments.js";
import { starter } from "./starter.js";

/**
 * @typedef {"dice" | "doors" | "coins" | "skulls" | "go-fish"} Problem
 * @typedef {Record<string, number | bigint | string | boolean | undefined>} Parameters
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

/**
 * A figure that is not known exactly is null, and may have proven bounds.
 * @typedef {{ chance_low?: string, chance_high?: string }} ChanceBounds
 * @typedef {{ value: string, chance: string | null } & ChanceBounds} Outcome
 * @typedef {{ mean?: string | null, mean_low?: string, mean_high?: string }} Mean
 * @typedef {{ rest: string | null, rest_low?: string, rest_high?: string }} Rest
 * @typedef {{ outcomes: Outcome[], chance?: string | null } & ChanceBounds & Mean & Rest} Question
 * @typedef {{ name: string, label: string, value: string, low: string | null, high: string | null, choices: string[] }} ExperimentParameter
 * @typedef {{ form: "function" | "program" | "script", loop: number | null, context: Record<string, string>, other_loops: number[], title: string, rules: string, parameters: ExperimentParameter[], notes: Notice[] }} Experiment
 * @typedef {Estimate & { outcomes: { value: string, share: number }[] | null }} QuestionEstimate
 * @typedef {{ trials?: number | bigint | string, seed?: number | bigint | string }} RunOptions
 */

/**
 * @typedef {object} ExperimentOptions
 * @property {string} [input] What `input()` reads.
 * @property {number | string} [loop] The line of the loop that repeats the trial, or 0 for none.
 * @property {{ throwIfAborted(): void }} [signal] An `AbortSignal`, which cancels the work.
 * @property {(progress: { stage: "exact" | "simulation", share: number }) => void} [onProgress] Called during long work.
 */

const startCore = starter(new URL("kocka.wasm", import.meta.url), CHECKSUMS.wasm, async (bytes) => {
  await initCore({ module_or_path: bytes });
  for (const [lang, source] of Object.entries(MESSAGES)) core.provideMessages(lang, source);
});

const startEngine = starter(new URL("kocka-engine.wasm", import.meta.url), CHECKSUMS.engine, async (bytes) => {
  await initEngine({ module_or_path: bytes });
  for (const [lang, source] of Object.entries(MESSAGES)) engine.provideMessages(lang, source);
});

/**
 * Loads `kocka.wasm` from beside this module, unless given its bytes. Await it before the other functions.
 * @param {ArrayBuffer | Uint8Array} [wasm]
 * @returns {Promise<void>}
 */
export default async function init(wasm) {
  await startCore(wasm);
}

/**
 * Needed only to give the bytes of `kocka-engine.wasm`, which the first experiment otherwise loads.
 * @param {ArrayBuffer | Uint8Array} [wasm]
 * @returns {Promise<void>}
 */
export async function initExperiments(wasm) {
  await startEngine(wasm);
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
 * @param {Options & RunOptions} [options]
 * @returns {{ trials: number, seed: string, estimates: Record<string, Estimate>, notes: Notice[] }}
 */
export function simulate(problem, params = {}, { trials, seed, lang = "en" } = {}) {
  return core.simulate(String(problem), ...asText(params), trials?.toString(), seedText(seed), lang);
}

/**
 * The exact figures of a game written in Python.
 * @param {string} source
 * @param {Parameters} [params]
 * @param {Options & ExperimentOptions} [options]
 * @returns {Promise<Experiment & { complete: boolean, counted: string | null, endless: string | null, questions: Record<string, Question> }>}
 */
export function exactExperiment(source, params = {}, options = {}) {
  return experiment(source, params, options, { exact: true });
}

/**
 * Its estimates. With `exact: false`, no time is spent on the exact figures beside them.
 * @param {string} source
 * @param {Parameters} [params]
 * @param {Options & ExperimentOptions & RunOptions & { exact?: boolean }} [options]
 * @returns {Promise<Experiment & { trials: number, seed: string, unfinished: number, estimates: Record<string, QuestionEstimate> }>}
 */
export function simulateExperiment(source, params = {}, { trials, seed, exact = true, ...options } = {}) {
  return experiment(source, params, options, { exact: Boolean(exact), run: [trials?.toString(), seedText(seed)] });
}

/**
 * @param {string} source
 * @param {Parameters} params
 * @param {Options & ExperimentOptions} options
 * @param {{ exact: boolean, run?: (string | undefined)[] }} work
 */
async function experiment(source, params, { input, loop, lang = "en", signal, onProgress }, work) {
  const [names, values] = asText(params);
  const texts = { source: String(source), input: String(input ?? ""), loop: loop?.toString(), lang: String(lang) };
  await startEngine();
  return runExperiment({ ...texts, names, values, ...work }, signal, onProgress);
}

/**
 * A number past 2⁵³ has been rounded already, and would quietly give another run. In this form it is refused.
 * @param {RunOptions["seed"]} seed
 */
function seedText(seed) {
  return typeof seed === "number" && seed > Number.MAX_SAFE_INTEGER ? `≈${seed}` : seed?.toString();
}

/**
 * @param {Parameters} params
 * @returns {[string[], string[]]}
 */
function asText(params) {
  const given = Object.entries(params).filter(([, value]) => value !== undefined);
  return [given.map(([name]) => name), given.map(([, value]) => String(value))];
}
