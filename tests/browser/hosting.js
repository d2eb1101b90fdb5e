// For tests that put Kocka into someone else's page.

import { pathToFileURL } from "node:url";
import { action, expect } from "./support.js";

export const HOSTILE = `</script><img src=x onerror="globalThis.pwned=1"><!--'"&amp;`;

export const hostPage = (body, script = "/school/kocka/embed.js") =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title><script src="${script}"></script>${body}`;

/** Serves and opens a page with this body. Gives the server. */
export async function openHost(page, serve, body, options = {}) {
  const server = await serve({ ...options, pages: { "/host.html": hostPage(body), ...options.pages } });
  await page.goto(`${server.origin}/host.html`);
  return server;
}

export async function openOffline(page, path, fragment = "") {
  await page.context().setOffline(true);
  await page.goto("about:blank");
  await page.goto(pathToFileURL(path).href + fragment);
}

export const expectFigure = (scope, key, value) =>
  expect(scope.locator(`[data-figure="${key}"]`).first()).toHaveAttribute("data-value", value);

export const trials = async (scope) => Number(await scope.locator("[data-trials]").first().getAttribute("data-trials"));

/** Plays a million more trials, which is too many to be done on the spot. */
export async function playMillion(scope) {
  await expect.poll(() => trials(scope)).toBe(10_000);
  await action(scope, "add-1000000").first().click();
  await expect.poll(() => trials(scope)).toBe(1_010_000);
}

/** Counts, in each document, the workers made and ended, and the jobs that they were sent and finished. */
export const watchWorkers = (page) =>
  page.addInitScript(() => {
    const seen = { made: 0, ended: 0, sent: 0, finished: 0 };
    globalThis.seen = seen;
    globalThis.Worker = class extends Worker {
      constructor(address) {
        super(address);
        seen.made++;
        this.addEventListener("message", ({ data }) => data.result && seen.finished++);
      }
      postMessage(message, transfer) {
        if (message instanceof Uint8Array) seen.sent++;
        super.postMessage(message, transfer);
      }
      terminate() {
        seen.ended++;
        super.terminate();
      }
    };
  });

export const workers = (frame) => frame.evaluate(() => globalThis.seen);

export async function expectHarmless(page) {
  await expect(page.locator("img")).toHaveCount(0);
  expect(await page.evaluate(() => globalThis.pwned)).toBeUndefined();
}
