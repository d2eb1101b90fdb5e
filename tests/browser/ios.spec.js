// Testing a reference's type in wasm crashes the tab on iOS 18, so Python must not do it there.
// Pyodide avoids it up to 314.0.7, where it can recognise the device: github.com/pyodide/pyodide/issues/5670.

import { action, expect, test } from "./support.js";

const safari = (system) => `Mozilla/5.0 (${system}) AppleWebKit/605.1.15 Version/18.3 Safari/605.1.15`;

/** Runs first in Python's worker. */
function logTypeTests(platform) {
  Object.defineProperty(navigator, "platform", { value: platform });
  const look = (source) => {
    const bytes = new Uint8Array(source);
    // Only Pyodide's small helpers use `ref.test`, and Python itself has these two bytes by chance.
    const testsType = bytes.length < 2000 && bytes.some((byte, at) => byte === 0xfb && bytes[at + 1] === 0x14);
    if (testsType) console.log("type test");
  };
  const watch = {
    apply: (target, self, values) => look(values[0]) ?? Reflect.apply(target, self, values),
    construct: (target, values) => look(values[0]) ?? Reflect.construct(target, values),
  };
  for (const name of ["compile", "Module"]) WebAssembly[name] = new Proxy(WebAssembly[name], watch);
}

for (const { device, userAgent, platform, isApple } of [
  { device: "an iPhone", userAgent: safari("iPhone; CPU iPhone OS 18_3"), platform: "iPhone", isApple: true },
  // It calls itself a Mac, and a worker cannot see its touch screen.
  { device: "an iPad", userAgent: safari("Macintosh; Intel Mac OS X 10_15_7"), platform: "MacIntel", isApple: true },
  { device: "a PC", platform: "Win32", isApple: false },
]) {
  test.describe(() => {
    test.use({ userAgent });

    test(`on ${device}, Python ${isApple ? "avoids" : "uses"} wasm's type tests`, async ({ page, open }) => {
      await page.addInitScript(() => Object.defineProperty(navigator, "maxTouchPoints", { value: 5 }));
      await page.context().route(/pyodide\/worker/, async (route) => {
        const response = await route.fetch();
        await route.fulfill({ response, body: `(${logTypeTests})("${platform}");${await response.text()}` });
      });
      const logged = [];
      page.on("console", (message) => logged.push(message.text()));
      await open("workshop?time-limit=60");
      await action(page, "try-A").click();
      await page.locator("[data-figure=verdict]").waitFor();
      expect(logged.includes("type test")).toBe(!isApple);
    });
  });
}
