// Playwright only runs these tests. Its own browsers are patched builds, so WebDriver drives the real ones.

import { defineConfig } from "@playwright/test";
import { BROWSERS } from "./browsers.js";

export default defineConfig({
  outputDir: "../../test-results/devices",
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 60_000 },
  forbidOnly: true,
  reporter: "list",
  projects: Object.keys(BROWSERS).map((name) => ({ name })),
});
