// For tests of the workshop.

import { program } from "../../benches/pupils.js";
import { action, downloaded, expect } from "./support.js";

export { changed } from "../../benches/pupils.js";

export const MODEL = program("solutions/casino.py");
export const FISH_MODEL = program("solutions/go_fish.py");
export const CPP_MODEL = program("solutions/casino.cpp");
export const CPP_FISH_MODEL = program("solutions/go_fish.cpp");
export const CPP_STARTER = program("starters/robot.cpp");
export const STARTER = program("starters/robot.py");

export const POLICY = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };

/** A limit that no busy machine reaches by accident. */
export const PATIENT = "workshop?seed=7&time-limit=60";
export const LONG_WAIT = { timeout: 200_000 };

export const editor = (page) => page.locator("#editor .cm-content");
export const verdict = (page) => page.locator("[data-figure=verdict]");
export const quote = (page, name) => page.locator(`[data-quote=${name}] .listing`);
export const levelVerdicts = (page) =>
  page.locator("[data-level]").evaluateAll((all) => all.map((l) => l.dataset.verdict));

export const chooseFile = (page, buffer) =>
  page.locator("input[type=file][name=program]").setInputFiles({ name: "mine.py", mimeType: "text/x-python", buffer });
export const downloadedProgram = (page) => downloaded(page, () => action(page, "download-program").click());

export async function openProgram(page, source) {
  await editor(page).waitFor();
  await chooseFile(page, Buffer.from(source));
  await expect.poll(() => page.evaluate(() => Object.values(localStorage)), LONG_WAIT).toContain(source);
  await expect(action(page, "stop")).toHaveAttribute("aria-disabled", "true", LONG_WAIT);
}

export async function judge(page, source) {
  await openProgram(page, source);
  await action(page, "judge").click();
  return Number(await page.locator("[data-figure=points]").getAttribute("data-value", LONG_WAIT));
}

export async function tryShort(page, source, game = "A") {
  await openProgram(page, source);
  await action(page, `try-${game}`).click();
  return verdict(page).getAttribute("data-value", LONG_WAIT);
}
