import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: "list",
  use: {
    locale: "en-GB",
    launchOptions: { executablePath: process.env.KOCKA_CHROMIUM ?? "/usr/bin/chromium" },
  },
});
