// C++ in the workshop. Starting the compiler is slow, so each test tries many programs.

import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, statSync, writeFileSync } from "node:fs";
import {
  CPP_FISH_MODEL,
  CPP_MODEL,
  CPP_STARTER,
  changed,
  downloadedProgram,
  editor,
  judge,
  LONG_WAIT,
  levelVerdicts,
  MODEL,
  openProgram,
  PATIENT,
  POLICY,
  quote,
  tryShort,
  verdict,
} from "./bench.js";
import { action, DIST, expect, expectAccessible, KOCKA, openSection, test } from "./support.js";

test.describe.configure({ timeout: 600_000 });

const HEAD = "#include <bits/stdc++.h>\nusing namespace std;\n";
const main = (body, before = "") => `${HEAD}${before}\nint main() {\n${body}\n}\n`;

/** Plays A rightly, after doing something else. */
const playingA = (first, before) =>
  main(`${first}\nchar g; int n, t; cin >> g >> n >> t;\nwhile (t--) cout << 2 * n + 2 << endl;`, before);

/** Plays B rightly, and says each number in the given way. */
const playingB = (start, say, read = "cin >> d") =>
  main(
    `${start}\nint d; char g; ${read.startsWith("cin") ? "cin >> g" : 'scanf(" %c", &g)'};
auto next = [&] { ${read}; return d; };
auto say = [](int x) { ${say}; };
int n = next(), k = next(), t = next();
while (t--) { say(1); set<int> o; for (int i = 0; i < k; i++) o.insert(next());
int g = 2; while (o.count(g)) g++; say(g); }`,
  );

function withGcc(source, ...options) {
  const [path, program] = ["robot.cpp", "robot"].map((name) => test.info().outputPath(name));
  writeFileSync(path, source);
  execFileSync("g++", ["-O2", "-w", "-o", program, path]);
  return JSON.parse(spawnSync(KOCKA, ["judge", "--json", "--lang", "en", "--seed", "7", ...options, program]).stdout);
}

const advice = (page) => page.locator("[data-advice]").first().getAttribute("data-advice");

test("the model solutions earn full marks under a strict policy, and the compiler is downloaded once", async ({
  page,
  serve,
}) => {
  const headers = { ...POLICY, "cache-control": "no-store" };
  const { site, requests } = await serve({ headers, types: { ".wasm": "application/octet-stream" } });
  const parts = () => requests.filter((path) => path.endsWith(".bin"));
  await page.goto(`${site}#${PATIENT}&language=cpp`);
  await expect(editor(page)).toContainText("int guess_sum(int n)");
  await expect(page.locator(".tok-typeName").first()).toBeVisible();
  await openProgram(page, CPP_MODEL);
  expect(requests.filter((path) => /clang|pyodide/.test(path))).toEqual([]);
  await action(page, "judge").click();
  await expect(page.getByRole("progressbar", { name: "Loading the C++ compiler" })).toBeVisible();
  await expect(page.locator("[data-figure=points]")).toHaveAttribute("data-value", "9", LONG_WAIT);
  await openSection(page, "differences");
  await expect(page.locator("#section-differences")).toContainText("long and size_t have 32 bits");
  await expectAccessible(page);
  const first = parts();
  expect(first.length).toBeGreaterThan(0);

  await page.reload();
  await expect(page.locator("[data-figure=points]")).toHaveAttribute("data-value", "9");
  await page.locator("select[name=game]").selectOption("go-fish");
  await expect(editor(page)).toContainText("reads a game of Go Fish");
  expect(await judge(page, CPP_FISH_MODEL)).toBe(1);
  expect(parts()).toEqual(first);
  expect(requests.filter((path) => /pyodide/.test(path))).toEqual([]);
  expect((await downloadedProgram(page)).name).toBe("go_fish.cpp");

  const sizes = readdirSync(DIST, { recursive: true }).map((name) => statSync(`${DIST}/${name}`).size);
  expect(Math.max(...sizes)).toBeLessThan(25e6);
});

test("weak robots get the verdicts, reasons and mistakes of the command with g++", async ({ page, open }) => {
  await open(PATIENT);
  const robots = [
    [`${CPP_STARTER}// Untouched.\n`, ["fixed-sum", "always-stays", "ignores-hint"]],
    [changed(CPP_MODEL, "2 * (n + 1)", "2 * n + 1"), ["off-by-one"]],
    [changed(CPP_MODEL, "+= ways", "+= 1"), ["unweighted-sums"]],
  ];
  for (const [robot, mistakes] of robots) {
    const native = withGcc(robot, "--time-limit", "60");
    expect(native.mistakes).toEqual(mistakes);
    expect(await judge(page, robot)).toBe(native.points);
    expect(await levelVerdicts(page)).toEqual(native.levels.map((level) => level.verdict));
    for (const { game, level, failure } of native.levels.filter((level) => level.failure)) {
      await page.locator(`[data-level=${game}${level}]`).click();
      await expect(page.locator("#explanation")).toContainText(failure.message);
      await expect(page.locator("[data-mistake]")).toHaveAttribute("data-mistake", failure.mistakes[0]);
    }
  }
  await expectAccessible(page);
  await page.locator("[data-mistake] a").click();
  await expect(page).toHaveURL(/#story\?problem=coins&step=5/);
  await expect(page.locator(".view")).toContainText("A pile of coins");
});

test("output is buffered as it is on a pipe from g++, and a missing flush is explained", async ({ page, open }) => {
  await open(`${PATIENT}&game=B`);
  const [unsynced, untied, scanf] = ["ios::sync_with_stdio(false);", "cin.tie(nullptr);", 'scanf("%d", &d)'];
  const [line, printf] = ['cout << x << "\\n"', 'printf("%d\\n", x)'];
  const ways = [
    [playingB("", line), "passed"],
    [playingB(unsynced + untied, "cout << x << endl"), "passed"],
    [playingB("", `${printf}; fflush(stdout)`, scanf), "passed"],
    [playingB(untied, `${line}; fflush(stdout)`), "passed"],
    [playingB(unsynced + untied, `${line}; fflush(stdout)`), "time-limit"],
    [playingB(unsynced, printf), "time-limit"],
    [playingB(unsynced + untied, line), "time-limit"],
    [playingB("", printf, scanf), "time-limit"],
  ];
  for (const [source, expected] of ways) {
    expect(await tryShort(page, source, "B"), source).toBe(expected);
    if (!process.env.KOCKA_ALL) continue;
    expect(withGcc(source, "--game", "B", "--level", "1").levels[0].verdict, source).toBe(expected);
  }
  await expect(page.locator("#explanation")).toContainText("or endl in C++");
  await expect(page.locator("#explanation")).toContainText("round 1");
});

test("what contestants write works: large arrays, deep recursion and the habits of g++", async ({ page, open }) => {
  await open(`${PATIENT}&game=A`);
  const habits = `#define int long long
int table[20000000];
bitset<1000> bits;
signed main() {
  int local[2000000] = {};
  int size = 5, sized[size];
  for (int i = 0; i < 20000000; i += 999) table[i] = local[i % 2000000] = sized[i % size] = i;
  vector<int> v = {3, 1, 2};
  random_shuffle(v.begin(), v.end());
  ranges::sort(v);
  mt19937 random(random_device{}() + chrono::steady_clock::now().time_since_epoch().count() + time(0) + clock());
  try { assert(v.at(0) == 1 && __gcd(12, 18) == 6 && __lg(9) == 3 && __builtin_popcount(7) == 3); } catch (...) {}
  fprintf(stderr, "%.2Lf %lld %d", 1.5L, (int)((__int128)1e18 * 100 % 7), (signed)sizeof(long));
  char g; int n, t; cin >> g >> n >> t;
  while (t--) cout << 2 * n + 2 << endl;
  system("pause");
}`;
  expect(await tryShort(page, HEAD + habits)).toBe("passed");
  await expect(quote(page, "errors")).toHaveText("1.50 2 4");

  const path = `vector<int> next_to[1000001]; int depth[1000001];
void visit(int v, int from) { for (int w : next_to[v]) if (w != from) { visit(w, v); depth[v] = depth[w] + 1; } }`;
  const walk = `for (int v = 0; v < 1000000; v++) next_to[v].push_back(v + 1);
visit(0, -1); cerr << depth[0] << " " << (time(0) > 1e9) << endl;`;
  expect(await tryShort(page, playingA(walk, path))).toBe("passed");
  await expect(quote(page, "errors")).toHaveText("1000000 1");

  await page.locator("select[name=game]").selectOption("B");
  const deep = "int down(int n) { if (!n) return 0; volatile int r = down(n - 1); return r + 1; }\nint main() {";
  expect(await judge(page, changed(CPP_MODEL, "int main() {", `${deep} if (down(100000) != 100000) return 1;`))).toBe(
    3,
  );
});

test("a trap, an endless loop, endless output and a memory hog each end in a verdict", async ({ page, open }) => {
  await open("workshop?seed=7&time-limit=10");
  const again = "int again(int n) { volatile int r = again(n + 1); return r; }";
  const endings = [
    [main("volatile int zero = 0; cout << 1 + 100 / zero;"), "crashed", "cpp-crash-zero"],
    [main("static int a[9]; volatile int i = 400000000; a[i] = 1; cout << a[0];"), "crashed", "cpp-crash-memory"],
    [main("vector<int> v; cout << v.at(3);"), "crashed", "cpp-crash-exception"],
    [main('try { cout << stoi("x"); } catch (...) {}'), "crashed", "cpp-crash-exception"],
    [main("assert(1 > 2);"), "crashed", "cpp-crash-assertion"],
    [main("return 3;"), "crashed", "cpp-crash-status"],
    [main("cout << again(0);", again), "crashed", "cpp-crash-depth"],
    [main("vector<vector<int>> hog; for (;;) hog.emplace_back(1 << 22);"), "crashed", "workshop-limit-memory"],
    [main("for (;;) cout << 14 << endl;"), "bad-output"],
  ];
  for (const [source, expected, key] of endings) {
    expect(await tryShort(page, source), source).toBe(expected);
    if (key) expect(await advice(page), source).toBe(key);
  }
  await page.locator("select[name=time-limit]").selectOption("2");
  expect(await tryShort(page, main('for (;;) cerr << "again\\n";'))).toBe("time-limit");
  expect(await tryShort(page, main("cout << 14 << endl; for (int i = 0; i >= 0; i *= 2) {}"))).toBe("time-limit");
  await expect(page.locator("#explanation")).toContainText("round 2");

  await page.locator("select[name=time-limit]").selectOption("60");
  await action(page, "judge").click();
  await expect(page.locator("#workshop-status")).toHaveText("Your program is playing…");
  await action(page, "stop").click();
  await expect(page.locator("#workshop-status")).toHaveText("You stopped the program.");
  expect(await tryShort(page, playingA(""))).toBe("passed");
});

test("the compiler's errors and warnings are marked at their lines and explained", async ({ page, open }) => {
  await open(PATIENT);
  const slips = [
    ["int a = 1", "cpp-semicolon"],
    ["cout << anwser;", "cpp-unknown-name"],
    ["cout << “14”;", "cpp-odd-character"],
    ["int a; cin << a;", "cpp-stream-arrows"],
    ["cout << max(1, 2LL);", "cpp-no-such-call"],
    ["int n = 3; int a[n] = {0};", "cpp-sized-array"],
    ["int a; int a;", "cpp-defined-twice"],
    ["#include <conio.h>", "cpp-no-header"],
    ["list<int> l; sort(l.begin(), l.end());"],
  ];
  for (const [line, key] of slips) {
    expect(await tryShort(page, main(line)), line).toBe("compile-error");
    await expect(page.locator(".failed-line").first()).toHaveText(line);
    if (key) expect(await advice(page), line).toBe(key);
  }
  await expectAccessible(page);
  await action(page, "show-line").first().click();
  await page.keyboard.type(" // here");
  await expect(editor(page)).toContainText("l.end()); // here");

  const whole = [
    [HEAD, "cpp-no-main"],
    [main("f();", "void f();"), "cpp-no-body"],
    [main("{"), "cpp-bracket"],
    [main("int i; cin >> i >> a[i]; cout << a[i / 2];", "char a[900000000];"), "cpp-large-array"],
  ];
  for (const [source, key] of whole) {
    expect(await tryShort(page, source), source).toBe("compile-error");
    expect(await advice(page), source).toBe(key);
  }

  const habits = 'uint u; int h; scanf("%d", h);\nprintf("%I64d", 1LL);\nfreopen("in.txt", "r", stdin);';
  await tryShort(page, main(habits));
  for (const key of ["scanf-address", "format", "freopen"]) {
    await expect(page.locator(`[data-advice=cpp-${key}]`).first()).toBeVisible();
  }

  expect(await tryShort(page, playingA("int sum; sum++;\nif (sum = 0) return 1;"))).toBe("passed");
  await expect(page.locator(".warned-line")).toHaveCount(2);
  await expect(page.locator("#compilation [data-line='6']")).toContainText("To compare two values, write ==.");
  await expectAccessible(page);
});

test("each language keeps its own draft, and a site without the compiler says so", async ({ page, serve, faults }) => {
  const { site } = await serve({ pages: { "/school/kocka/clang/compiler.js": null } });
  await page.goto(`${site}#${PATIENT}`);
  await openProgram(page, MODEL);
  const file = { name: "moj.cpp", mimeType: "text/plain", buffer: Buffer.from("\ufeff// žaba\r\nint main() {}\r\n") };
  await page.locator("input[name=program]").setInputFiles(file);
  await expect(page).toHaveURL(/language=cpp/);
  await page.reload();
  await editor(page).waitFor();
  expect(await downloadedProgram(page)).toMatchObject({ name: "robot.cpp", text: "// žaba\nint main() {}\n" });

  await action(page, "judge").click();
  await expect(page.locator("[data-kind=no-compiler]")).toContainText("by copy and paste below");
  await page.locator("textarea[name=output]").fill("14 ".repeat(2000));
  await expect(verdict(page)).toHaveAttribute("data-value", "passed");
  await page.locator("select[name=language]").selectOption("python");
  await expect(editor(page)).toContainText("from math import comb");
  faults.splice(0, faults.length, ...faults.filter((fault) => !fault.includes("404")));
});
