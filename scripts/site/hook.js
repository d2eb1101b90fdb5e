// Trunk calls this once the wasm is built. It installs the bundler first, so that plain `trunk serve` works.

import { execSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";

const installed = "node_modules/.package-lock.json";
if (!existsSync(installed) || statSync(installed).mtimeMs < statSync("package-lock.json").mtimeMs) {
  execSync("npm ci --no-audit --no-fund --ignore-scripts", { stdio: "inherit" });
}
const { assemble } = await import("./assemble.js");
await assemble(process.env.TRUNK_STAGING_DIR ?? "dist");
