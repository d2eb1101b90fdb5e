// Marking a class and judging C++ again. Memory is read from Linux's /proc.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { asInMoodle, PUPILS, zipOf } from "./pupils.js";

/** @typedef {{ time: number, bytes: number }} Cost */

const KOCKA = process.env.KOCKA_COMMAND ?? "target/release/kocka";
const FOREVER = { timeout: 0 };

/** @param {string} path */
function ofProcess(path) {
  try {
    return readFileSync(`/proc/${path}`, "utf8");
  } catch {
    return "";
  }
}

/**
 * Of a process's descendants. Pages that they share count once.
 * @param {number} root
 */
function bytesUnder(root) {
  const ids = readdirSync("/proc").map(Number).filter(Boolean);
  const parents = new Map(ids.map((id) => [id, Number(/PPid:\s*(\d+)/.exec(ofProcess(`${id}/status`))?.[1])]));
  /** @type {(id: number | undefined) => boolean} */
  const isUnder = (id) => Boolean(id) && (id === root || isUnder(parents.get(Number(id))));
  const bytes = (/** @type {number} */ id) =>
    1024 * Number(/Pss:\s*(\d+)/.exec(ofProcess(`${id}/smaps_rollup`))?.[1] ?? 0);
  return ids.filter((id) => id !== process.pid && isUnder(id)).reduce((sum, id) => sum + bytes(id), 0);
}

/**
 * @param {number} root
 * @param {Promise<unknown>} work
 * @returns {Promise<Cost>}
 */
async function costOf(root, work) {
  let bytes = 0;
  const start = performance.now();
  const watch = setInterval(() => (bytes = Math.max(bytes, bytesUnder(root))), 500);
  await work.finally(() => clearInterval(watch));
  return { time: performance.now() - start, bytes };
}

/**
 * @param {number} copies Of the class of 24.
 * @param {() => Promise<import("@playwright/test").Page>} openClass
 * @returns {Promise<{ page: Cost, command: Cost }>}
 */
export async function costsOfClass(copies, openClass) {
  const pupils = Array.from({ length: copies }, (_, copy) =>
    PUPILS.map((pupil) => ({ ...pupil, name: `${copy} ${pupil.name}` })),
  ).flat();
  const folder = mkdtempSync(join(tmpdir(), "kocka-"));
  const zip = join(folder, "class.zip");
  writeFileSync(zip, await zipOf(asInMoodle(pupils, true)));

  const tab = await openClass();
  await tab.locator("input[name=programs]").setInputFiles(zip);
  const page = await costOf(process.pid, tab.locator("#class-status[data-unmarked='0']").waitFor(FOREVER));
  await tab.close();

  const child = spawn(KOCKA, ["mark", zip, "--game", "B", "--seed", "7"], { stdio: "ignore" });
  const ended = once(child, "exit").then(([status]) => status === 0 || Promise.reject(new Error(`Status ${status}`)));
  const command = await costOf(Number(child.pid), ended);
  rmSync(folder, { recursive: true });
  return { page, command };
}

/**
 * From the button to the points: the first time, and then after each of some edits.
 * @param {import("@playwright/test").Page} workshop
 * @param {string} source
 */
export async function timesOfJudging(workshop, source) {
  const times = [];
  for (let edit = 0; edit < 4; edit++) {
    const buffer = Buffer.from(`${source}\nint edit = ${edit};\n`);
    await workshop.locator("input[name=program]").setInputFiles({ name: "robot.cpp", mimeType: "text/plain", buffer });
    await workshop.locator("[data-figure=points]").waitFor({ state: "detached" });
    await workshop.waitForTimeout(1000);
    const start = performance.now();
    await workshop.locator("[data-action=judge]").click();
    await workshop.locator("[data-figure=points][data-value='9']").waitFor(FOREVER);
    times.push(performance.now() - start);
  }
  await workshop.close();
  return times;
}
