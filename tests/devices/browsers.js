// Starts each real browser through its own WebDriver server. scripts/test installs them.

import { join } from "node:path";
import { WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";

/** `folder` holds a geckodriver beside the Firefox that it drives. Without it, both come from PATH. */
const firefox = (folder) => ({
  server: join(folder ?? "", "geckodriver"),
  capabilities: {
    "moz:firefoxOptions": { args: ["-headless"], ...(folder && { binary: join(folder, "FirefoxApp/firefox") }) },
  },
});

const { KOCKA_FIREFOX, KOCKA_OLDEST_FIREFOX } = process.env;

export const BROWSERS = {
  firefox: firefox(KOCKA_FIREFOX),
  ...(KOCKA_OLDEST_FIREFOX && { "oldest-firefox": firefox(KOCKA_OLDEST_FIREFOX) }),
  // It has no headless mode, so it needs a display, such as xvfb-run's.
  webkit: { server: "WebKitWebDriver", capabilities: {} },
};

/** Calls `use` with a session, and then ends the browser and its server. */
export async function withBrowser(name, use) {
  const { server, capabilities } = BROWSERS[name];
  const port = await findFreePort("127.0.0.1");
  const service = new DriverService(server, { hostname: "127.0.0.1", port, args: [`--port=${port}`] });
  try {
    const driver = WebDriver.createSession(new Executor(new HttpClient(await service.start())), capabilities);
    await driver.manage().window().setRect({ width: 1200, height: 900 });
    await use(driver).finally(() => driver.quit());
  } finally {
    await service.kill();
  }
}
