// What the browser tests share: loopback servers, the built files, and a page that fails on any console error.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";

export { expect };

export const DIST = resolve("dist");
export const KOCKA = resolve(process.env.KOCKA_COMMAND ?? "target/release/kocka");
export const PYTHON = process.env.KOCKA_PYTHON ?? "python3";

const SUB_PATH = "/school/kocka/";
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** Serves dist/ under a sub-path, and `pages` by their own paths. */
async function startServer({ pages = {}, headers = {}, types = {} } = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    requests.push(path);
    const built = path.startsWith(SUB_PATH) && join(DIST, path.slice(SUB_PATH.length));
    const body = path in pages ? pages[path] : built && (await readFile(built).catch(() => null));
    const status = body ? 200 : path === "/favicon.ico" ? 204 : 404;
    response.writeHead(status, { "content-type": { ...TYPES, ...types }[extname(path)] ?? "text/plain", ...headers });
    response.end(body || "");
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  return { origin, site: origin + SUB_PATH, pages, requests, server };
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  serve: async ({}, use) => {
    const started = [];
    await use(async (options) => {
      started.push(await startServer(options));
      return started.at(-1);
    });
    for (const { server } of started) server.close().closeAllConnections();
  },

  /** Starts a program, and gives the first line that it prints. It is stopped after the test. */
  // biome-ignore lint/correctness/noEmptyPattern: as above.
  start: async ({}, use) => {
    const children = [];
    await use(async (program, args) => {
      const child = spawn(program, args, { stdio: ["ignore", "pipe", "ignore"] });
      children.push(child);
      const [line] = await once(createInterface(child.stdout), "line");
      return { child, line };
    });
    for (const child of children) child.kill();
  },

  /** Console errors and requests to other hosts. A test that expects some empties the list. */
  faults: [
    async ({ page }, use) => {
      const faults = [];
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      page.on("pageerror", (error) => faults.push(error.message));
      await page.context().route(
        (url) => url.protocol.startsWith("http") && url.hostname !== "127.0.0.1",
        (route) => {
          faults.push(`Asked another host: ${route.request().url()}`);
          return route.abort();
        },
      );
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],

  /** Presses Tab until a control has the focus. */
  tabTo: async ({ page }, use) => {
    await use(async (control) => {
      for (
        let presses = 0;
        presses < 150 && !(await control.evaluate((element) => element.matches(":focus")));
        presses++
      ) {
        await page.keyboard.press("Tab");
      }
      await expect(control).toBeFocused();
    });
  },

  /** Opens the site at a fragment. */
  open: async ({ page, serve }, use) => {
    const { site } = await serve();
    await use(async (fragment = "") => {
      await page.goto("about:blank");
      await page.goto(`${site}#${fragment}`);
      await page.locator(".view").first().waitFor();
    });
  },
});

export const action = (scope, name) => scope.locator(`[data-action="${name}"]`);

export const openSection = (scope, name) => scope.locator(`#section-${name} > summary`).first().click();

/** Runs `trigger`, and gives the name, path and text of the file that it downloads. */
export async function downloaded(page, trigger) {
  const [download] = await Promise.all([page.waitForEvent("download"), trigger()]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return { name: download.suggestedFilename(), path, text: await readFile(path, "utf8") };
}

const areStill = (labs) => labs.every((lab) => !lab.shadowRoot?.getAnimations().length);

/** No violation of WCAG 2.2 AA, light or dark, and no sideways scrolling at 320 px. */
export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const wide = page.viewportSize();
  for (const [colorScheme, size] of [
    ["light", wide],
    ["dark", { width: 320, height: 700 }],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(size);
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(size.width);
    // What is still fading in has too little contrast.
    await expect.poll(() => page.locator("kocka-lab").evaluateAll(areStill)).toBe(true);
    const { violations } = await page.evaluate((runOnly) => axe.run({ runOnly }), runOnly);
    expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual([]);
  }
  await page.emulateMedia({ colorScheme: "light" });
  await page.setViewportSize(wide);
}
