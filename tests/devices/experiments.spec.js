// The engine beside the native command. Each browser has its own wasm compiler, and its own depth of stack.

import { command, GAMES, TROUBLEMAKERS } from "../browser/python.js";
import { expect, test } from "./support.js";

/** Runs in the page. The result travels as text, since geckodriver changes the last digit of some numbers. */
async function simulate(source, options) {
  const { simulateExperiment } = await import(new URL("kocka.js", location.href).href);
  const refusal = (error) => ({ error: { ...error, message: error.message } });
  return JSON.stringify(await simulateExperiment(source, {}, options).catch(refusal));
}

for (const [kind, sources] of Object.entries({ game: GAMES, "broken or hostile program": TROUBLEMAKERS })) {
  test(`every ${kind} ends as it does in the command`, async ({ site, driver }) => {
    test.slow();
    await site.open("solve");
    for (const source of sources) {
      const result = JSON.parse(await driver.executeScript(simulate, source, { input: "6", seed: 7 }));
      expect.soft(result, source.slice(0, 200)).toEqual(command(source, "simulate", "--input", "6", "--seed", "7"));
    }
  });
}
