// node scripts/site/pack.js COMMAND FOLDER: packs dist/ and the built command into FOLDER.

import { execFileSync, execSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { notices } from "./notices.js";

/** Python and the compiler are most of the site's weight, and only the workshop and the class need them. */
const RUNNERS = ["dist/pyodide", "dist/clang"].map((folder) => resolve(folder));

const [command, output] = process.argv.slice(2);
/** @type {{ packages: { name: string, version: string, description: string, license: string, keywords: string[] }[] }} */
const { packages } = JSON.parse(execSync("cargo metadata --no-deps --format-version 1", { encoding: "utf8" }));
const [crate] = packages.filter(({ name }) => name === "kocka");
const name = `${crate.name}-${crate.version}`;
const stage = mkdtempSync(join(tmpdir(), "kocka-"));
try {
  mkdirSync(output, { recursive: true });
  for (const file of [packSite(), packNpm()]) {
    cpSync(file, join(output, basename(file)));
    console.log(join(output, basename(file)));
  }
} finally {
  rmSync(stage, { recursive: true });
}

function packSite() {
  const folder = join(stage, name);
  for (const path of ["dist", "docs", "README.md", "LICENSE"]) cpSync(path, join(folder, path), { recursive: true });
  cpSync(command, join(folder, basename(command)));
  writeFileSync(join(folder, "NOTICES.txt"), notices("command"));
  const archive = `${name}-${process.platform}-${process.arch}.tar.gz`;
  execFileSync("tar", ["-czf", archive, name], { cwd: stage });
  return join(stage, archive);
}

function packNpm() {
  const folder = join(stage, "npm");
  cpSync("dist", folder, { recursive: true, filter: (path) => !RUNNERS.includes(resolve(path)) });
  cpSync("LICENSE", join(folder, "LICENSE"));
  cpSync("docs/embedding.md", join(folder, "README.md"));
  const { version, description, license, keywords } = crate;
  const manifest = {
    ...{ name: crate.name, version, description, license, keywords },
    type: "module",
    types: "kocka.d.ts",
    exports: { ".": "./kocka.js", "./element": "./element.js", "./*": "./*" },
    engines: { node: ">=20" },
  };
  const files = {
    "package.json": JSON.stringify(manifest, null, 2),
    "kocka.d.ts": moduleTypes(),
    "element.js": [
      "kocka-inline.js",
      "kocka-engine-inline.js",
      "editor.js",
      ...readdirSync("dist/text").map((name) => `text/${name}`),
      "embed.js",
    ]
      .map((file) => readFileSync(join("dist", file)))
      .join("\n"),
    "element.d.ts": "// Importing this module defines <kocka-lab>.\nexport {};\n",
  };
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
  execSync("npm pack --silent", { cwd: folder });
  return join(folder, `${name}.tgz`);
}

/** From the JSDoc of www/js/kocka.js. */
function moduleTypes() {
  const types = join(stage, "types");
  const options = "--ignoreConfig --allowJs --strict --noCheck --declaration --emitDeclarationOnly --rootDir .";
  execFileSync(
    process.execPath,
    ["node_modules/typescript/bin/tsc", "www/js/kocka.js", ...options.split(" "), "--outDir", types],
    {
      stdio: "inherit",
    },
  );
  return readFileSync(join(types, "www/js/kocka.d.ts"), "utf8");
}
