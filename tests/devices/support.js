// The built site on loopback, and a reader's hands and eyes in its shadow root.

import { test as base, expect } from "@playwright/test";
import { context } from "esbuild";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { withBrowser } from "./browsers.js";

export { expect };

/** Runs in the page. Each further selector looks into the shadow root of what the last one found. */
function findAll(selector) {
  let found = [...document.querySelectorAll("kocka-lab")];
  for (const part of selector.split(" >>> ")) {
    found = found.flatMap((host) => [...(host.shadowRoot?.querySelectorAll(part) ?? [])]);
  }
  return found;
}

class Site {
  constructor(driver, origin) {
    this.driver = driver;
    this.origin = origin;
  }

  async open(fragment) {
    await this.driver.get("about:blank");
    await this.driver.get(`${this.origin}/#${fragment}`);
    await this.find(".view");
  }

  async reload() {
    await this.driver.navigate().refresh();
    await this.find(".view");
  }

  /** Calls `reader` in the page for each match. */
  read(selector, reader, ...values) {
    const script = `return (${findAll})(arguments[0]).map((found) => (${reader})(found, ...arguments[1]))`;
    return this.driver.executeScript(script, selector, values);
  }

  /** Waits until what `reader` gives for the first match meets the matcher that follows. */
  expect(selector, reader, ...values) {
    return expect.poll(async () => (await this.read(selector, reader, ...values))[0], selector);
  }

  expectAll(selector, reader = (found) => found.textContent) {
    return expect.poll(() => this.read(selector, reader), selector);
  }

  expectWords(selector) {
    return this.expect(selector, (found) => found.textContent.trim().split(/\s+/).join(" "));
  }

  expectFigure(key, scope = "") {
    return this.expect(`${scope}[data-figure=${key}]`, (found) => found.dataset.value);
  }

  async find(selector) {
    await this.expect(selector, () => true).toBe(true);
    return (await this.read(selector, (found) => found))[0];
  }

  async scrollTo(selector) {
    const element = await this.find(selector);
    await this.driver.executeScript((found) => found.scrollIntoView({ block: "center", behavior: "instant" }), element);
    return element;
  }

  /** With the pointer, so that whatever covers the control takes the click. */
  async click(selector) {
    const origin = await this.scrollTo(selector);
    await this.driver.actions().move({ origin, duration: 0 }).click().perform();
    // Or an old Firefox counts the next click, wherever it lands, as this one's second.
    await this.driver.actions().clear();
  }

  press(action) {
    return this.click(`[data-action="${action}"]`);
  }

  async type(selector, keys) {
    await (await this.find(selector)).sendKeys(keys);
  }

  /** WebDriver has no clipboard. This sends the page a paste event, and inserts the text unless the page does. */
  async paste(selector, text) {
    const paste = (box, text) => {
      box.focus();
      box.select();
      const event = new Event("paste", { bubbles: true, cancelable: true, composed: true });
      event.clipboardData = new DataTransfer();
      event.clipboardData.setData("text/plain", text);
      if (!box.dispatchEvent(event)) return;
      box.value = text;
      box.dispatchEvent(new InputEvent("input", { bubbles: true, composed: true, inputType: "insertFromPaste" }));
    };
    await this.driver.executeScript(paste, await this.find(selector), text);
  }
}

export const test = base.extend({
  driver: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    ({}, use, { project }) => withBrowser(project.name, use),
    { scope: "worker" },
  ],

  /** A new port is a new origin, so no test finds what another has stored. */
  site: async ({ driver }, use) => {
    const server = await context({ logLevel: "silent" });
    const { port } = await server.serve({ servedir: "dist", host: "127.0.0.1", port: await findFreePort("127.0.0.1") });
    await use(new Site(driver, `http://127.0.0.1:${port}`));
    await driver.get("about:blank");
    await server.dispose();
  },
});
