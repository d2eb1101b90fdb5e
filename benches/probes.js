// Measurements that run inside the browser. All times are in milliseconds.

import { plain } from "./plain.js";

/** @returns {Promise<typeof import("../www/js/kocka.js")>} */
async function loadKocka() {
  const kocka = await import(new URL("../kocka.js", import.meta.url).href);
  await kocka.default();
  return kocka;
}

/**
 * Each work's best time, since everything else on the machine only ever adds to it. The works take
 * turns, and should be about equally long, so that none is likelier to find a quiet moment.
 * @param {(() => unknown)[]} works
 */
function bestTimes(...works) {
  const best = works.map(() => Infinity);
  for (let run = 0; run < 15; run++) {
    works.forEach((work, index) => {
      const start = performance.now();
      work();
      best[index] = Math.min(best[index], performance.now() - start);
    });
  }
  return best;
}

/** @type {(times: number, work: () => unknown) => () => void} */
const repeated = (times, work) => () => {
  for (let time = 0; time < times; time++) work();
};

/** @param {import("../www/js/kocka.js").Problem} problem */
export async function timeOfTrial(problem) {
  const { simulate } = await loadKocka();
  const [ours, theirs] = bestTimes(
    () => simulate(problem, {}, { trials: 6e7 }),
    () => plain[problem](4e6),
  );
  return { ours: ours / 6e7, plain: theirs / 4e6 };
}

/**
 * A run of no trials builds the exact table and turns none of its counts into text, like the peers.
 * @param {{ n: number, dice: number }} parameters
 */
export async function timeOfTable(parameters) {
  const { simulate } = await loadKocka();
  const repeats = parameters.dice < 1000 ? 50 : 1;
  return bestTimes(repeated(repeats, () => simulate("dice", parameters, { trials: 0 })))[0] / repeats;
}

/** @typedef {{ name: string, source: string, parameters: Record<string, number>, input: string }} Game */

/**
 * Gives a way to time one unit of a work. Their count doubles until a run is long enough for the browser's coarse clock.
 * @param {(count: number) => Promise<unknown>} work
 * @param {number} count
 */
async function clockOfUnit(work, count) {
  const run = async () => {
    const start = performance.now();
    await work(count);
    return performance.now() - start;
  };
  while ((await run()) < 30) count *= 2;
  return async () => (await run()) / count;
}

/** @type {Record<"trial" | "answer", (game: Game) => Promise<() => Promise<number>>>} */
const CLOCKS = {
  async trial({ source, parameters, input }) {
    const { simulateExperiment } = await loadKocka();
    /** @param {number} trials */
    const play = (trials) => simulateExperiment(source, parameters, { input, trials, seed: 1, exact: false });
    // The first call loads the interpreter.
    await play(1000);
    return clockOfUnit(play, 10_000);
  },
  async answer({ source, parameters, input }) {
    const { exactExperiment } = await loadKocka();
    const solve = () => exactExperiment(source, parameters, { input });
    // An answer that is out of reach takes for ever, however soon Kocka gives up.
    if (!(await solve()).complete) return async () => Infinity;
    return clockOfUnit(async (count) => {
      for (let time = 0; time < count; time++) await solve();
    }, 1);
  },
};

/**
 * Each game's best time, and that of its peer if the tab has been lent one. They take turns, like `bestTimes`.
 * @param {{ work: keyof typeof CLOCKS, games: Game[] }} order
 */
export async function races({ work, games }) {
  const { timeOfPeer } = /** @type {{ timeOfPeer?: (name: string) => Promise<number> }} */ (globalThis);
  const results = [];
  for (const game of games) {
    const clock = await CLOCKS[work](game);
    let [ours, theirs] = [Infinity, Infinity];
    for (let turn = 0; turn < 7; turn++) {
      ours = Math.min(ours, await clock());
      theirs = Math.min(theirs, (await timeOfPeer?.(game.name)) ?? Infinity);
    }
    results.push({ name: game.name, ours, theirs });
  }
  return results;
}

/** Gives the size of the memory of the wasm module that is started last from now on. */
function watchMemory() {
  /** @type {WebAssembly.Memory | undefined} */
  let memory;
  const instantiate = WebAssembly.instantiate;
  Object.assign(WebAssembly, {
    /** @type {(bytes: BufferSource, imports: WebAssembly.Imports) => Promise<unknown>} */
    instantiate: async (bytes, imports) => {
      const made = await instantiate(bytes, imports);
      memory = /** @type {WebAssembly.Memory} */ (made.instance.exports.memory);
      return made;
    },
  });
  return () => memory?.buffer.byteLength ?? Number.NaN;
}

/**
 * The time and memory for 100,000 rounds of B and for a million.
 * @param {"solve" | "grade"} call
 */
export async function costOfInputs(call) {
  const memory = watchMemory();
  const kocka = await loadKocka();
  const before = memory();
  const [short, long] = [1e5, 1e6].map((rounds) => {
    const text = `B\n5 2\n${rounds}\n${(call === "solve" ? "2 4\n" : "1\n2 4\n3\n").repeat(rounds)}`;
    const work = () => kocka[call](text);
    work();
    return { work, bytes: memory() - before };
  });
  const [tenShort, oneLong] = bestTimes(repeated(10, short.work), long.work);
  return { short: { time: tenShort / 10, bytes: short.bytes }, long: { time: oneLong, bytes: long.bytes } };
}

/** @param {string} selector */
const find = (selector) => document.querySelector("kocka-lab")?.shadowRoot?.querySelector(selector);

/** @param {() => unknown} isDone */
async function until(isDone) {
  while (!isDone()) await new Promise((resolve) => setTimeout(resolve, 4));
}

/** Call it within a frame. A message is the first thing that the page hears after painting. */
const painted = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(0);
  });

/** @param {number} trials */
const played = (trials) => until(() => Number(find("[data-trials]")?.getAttribute("data-trials")) >= trials);

/** Times a run of dice in the page, once its workers are warm. */
export async function timeOfRun() {
  const run = async (/** @type {number} */ trials) => {
    location.hash = "dice?trials=0";
    await until(() => find("[data-trials='0']"));
    const start = performance.now();
    location.hash = `dice?trials=${trials}`;
    await played(trials);
    return performance.now() - start;
  };
  await run(5e8);
  return Math.min(await run(2e9), await run(2e9));
}

/**
 * Moves a slider twenty times a second. Each move is made as a frame begins, and timed until that frame is painted.
 * @param {{ name: string, low: number, high: number }} slider
 */
export async function timesToPaint({ name, low, high }) {
  const times = [];
  for (let move = 0; move < 200; move++) {
    await new Promise((resolve) => setTimeout(resolve, 50));
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    const input = /** @type {HTMLInputElement} */ (find(`#control-${name} [type=range]`));
    input.value = String(low + (move % (high - low + 1)));
    input.dispatchEvent(new Event("input", { bubbles: true }));
    if (!find("[data-figure]")) throw new Error("The answer was not worked out on the spot.");
    await painted();
    times.push(performance.now() - start);
  }
  return times;
}

/** Whichever of these is there first is tapped. */
const CONTROLS = [
  ".story [data-action=add-100]",
  "[data-action=sort]",
  ".activity:has(.sorting) ~ * [data-action=step-again]",
  ".stage-buttons button",
  "[data-stage] [data-move]:not([aria-disabled=true])",
];

/**
 * Plays on. Each tap is made as a frame begins, and timed until that frame is painted. Then frames are counted for as
 * long as anything moves.
 * @param {number} taps
 */
export async function tapping(taps) {
  const root = document.querySelector("kocka-lab")?.shadowRoot;
  const times = [];
  let [frames, moving] = [0, 0];
  await until(() => !find(".waiting, [data-action=stop]"));
  for (let tap = 0; tap < taps; tap++) {
    const control = /** @type {HTMLElement} */ (CONTROLS.map(find).find(Boolean));
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    control.click();
    await painted();
    times.push(performance.now() - start);
    for (let before = await new Promise(requestAnimationFrame); root?.getAnimations().length; frames++) {
      const now = await new Promise(requestAnimationFrame);
      [moving, before] = [moving + now - before, now];
    }
  }
  if (!frames) throw new Error(`Nothing moved in ${location.hash}`);
  return { times, framesPerSecond: (1000 * frames) / moving };
}

/**
 * Types letters into the rules of the game in the editor. Any edit has the file read, solved and simulated anew, and
 * the rules are drawn with the results. Each key is timed until the frame with its exact figures is painted.
 * @param {number} keys
 */
export async function timesToAnswer(keys) {
  const rest = () => new Promise((resolve) => setTimeout(resolve, 200));
  const isAnswered = () => find("#figures [data-figure]") && !find("#figures .waiting");
  await until(() => isAnswered() && find(".cm-content"));
  // The editor opens below the rules, and draws only the lines in sight.
  find(".cm-scroller")?.scrollTo({ top: 0 });
  await rest();
  /** @type {HTMLElement} */ (find(".cm-content")).focus();
  getSelection()?.collapse(find(".cm-line:nth-child(3)") ?? null, 0);
  const times = [];
  for (let key = 1; key <= keys; key++) {
    await rest();
    const start = performance.now();
    document.execCommand("insertText", false, "x");
    do {
      await new Promise(requestAnimationFrame);
      if (performance.now() - start > 20_000) throw new Error(`No answer in ${location.hash}`);
    } while (!(find("#intro .rules")?.textContent?.startsWith("x".repeat(key)) && isAnswered()));
    await painted();
    times.push(performance.now() - start);
  }
  return times;
}

/**
 * Opens a link and its sections, and keeps going for two seconds. The browser reports only tasks of over 50 ms.
 * @param {string} link
 */
export async function responsiveness(link) {
  const start = performance.now();
  let longest = 0;
  new PerformanceObserver((tasks) => {
    longest = Math.max(longest, ...tasks.getEntries().map((task) => task.duration));
  }).observe({ type: "longtask" });
  let workerBytes = 0;
  globalThis.Worker = class extends Worker {
    /** @param {string | URL} address */
    constructor(address) {
      super(address);
      this.addEventListener("message", ({ data }) => {
        workerBytes = Math.max(workerBytes, data.bytes ?? 0);
      });
    }
  };
  location.hash = link;
  await until(() => find("[data-figure]"));
  const toAnswer = performance.now() - start;
  const sections = ["why", "table", "convergence", "enough"].map((name) => `#section-${name} > summary`);
  for (const control of [...sections, "[data-action=keep-going]"]) {
    await played(10_000);
    await until(() => !find(".waiting"));
    await new Promise((resolve) => setTimeout(resolve, 100));
    /** @type {HTMLElement} */ (find(control)).click();
  }
  await new Promise((resolve) => setTimeout(resolve, 2000));
  return { toAnswer, longest, workerBytes };
}

/**
 * How long each program takes to get its answer or its error, and the memory that the engine has in the end.
 * @param {string[]} sources
 */
export async function costOfEnding(sources) {
  const memory = watchMemory();
  const { simulateExperiment } = await loadKocka();
  const times = [];
  for (const source of sources) {
    const start = performance.now();
    await simulateExperiment(source).catch((error) => error.line ?? Promise.reject(error));
    times.push(performance.now() - start);
  }
  return { times, bytes: memory() };
}
