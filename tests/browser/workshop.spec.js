import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import {
  downloadedProgram,
  editor,
  FISH_MODEL,
  judge,
  LONG_WAIT,
  levelVerdicts,
  MODEL,
  openProgram,
  PATIENT,
  POLICY,
  quote,
  STARTER,
  tryShort,
  verdict,
} from "./bench.js";
import { action, DIST, downloaded, expect, expectAccessible, KOCKA, openSection, PYTHON, test } from "./support.js";

test.describe.configure({ timeout: 400_000 });

const runElsewhere = (source, input) => spawnSync(PYTHON, ["-c", source], { input, encoding: "utf8" }).stdout;

test("the model solution earns nine points under a strict policy, and Python loads only then", async ({
  page,
  serve,
}) => {
  const { site, requests } = await serve({ headers: POLICY, types: { ".wasm": "application/octet-stream" } });
  await page.goto(`${site}#dice`);
  await page.locator(".view").waitFor();
  expect(requests.filter((path) => /workshop|pyodide|clang/.test(path))).toEqual([]);
  await page.goto(`${site}#${PATIENT}`);
  await expect(editor(page)).toContainText("def guess_sum(n):");
  await expect(page.locator(".cm-lineNumbers")).toContainText("12");
  await expect(page.locator(".tok-comment").first()).toHaveCSS("font-style", "italic");
  expect(requests.filter((path) => /pyodide|clang/.test(path))).toEqual([]);
  expect(await judge(page, MODEL)).toBe(9);
  expect(await levelVerdicts(page)).toEqual(Array(9).fill("passed"));
  await expectAccessible(page);
});

test("weak robots get the command's verdicts and reasons for the same seed", async ({ page, open }) => {
  const robots = [
    `${STARTER}# Untouched.\n`,
    MODEL.replace("2 * (n + 1)", "2 * n + 1"),
    MODEL.replace("throws[int(input())]", "throws[0 * int(input())]"),
  ];
  await open(PATIENT);
  for (const robot of robots) {
    const path = test.info().outputPath("robot.py");
    writeFileSync(path, robot);
    const options = ["judge", "--json", "--lang", "en", "--seed", "7", "--time-limit", "60", "--", PYTHON, path];
    const { points, levels } = JSON.parse(spawnSync(KOCKA, options).stdout);
    expect(points).toBeLessThan(9);
    expect(await judge(page, robot)).toBe(points);
    expect(await levelVerdicts(page)).toEqual(levels.map((level) => level.verdict));
    for (const { game, level, failure } of levels.filter((level) => level.failure)) {
      await page.locator(`[data-level=${game}${level}]`).click();
      await expect(page.locator("#explanation")).toContainText(failure.message);
      const parameters = Object.entries(failure.parameters).map(([name, value]) => `${name} = ${value}`);
      for (const text of [...parameters, `round ${failure.round}`]) {
        await expect(page.locator("#explanation")).toContainText(text);
      }
    }
  }
  await expectAccessible(page);
});

test("a lost game shows the dialogue up to its first weak guess", async ({ page, open }) => {
  await open(`${PATIENT}&game=A`);
  expect(await judge(page, "for round in range(2000):\n    print(14 if round < 99 else round)\n")).toBe(0);
  await expect(page.locator("#explanation")).toContainText("n = 6; round 100");
  await expect(quote(page, "dialogue").locator("dd")).toHaveText(["14", "14", "99"]);
});

test("an error shows only the student's lines, and marks the last", async ({ page, open }) => {
  await open(PATIENT);
  expect(await tryShort(page, "game = input()\nif game = 'A':\n    pass\n")).toBe("crashed");
  await expect(quote(page, "errors")).toContainText("SyntaxError");
  await expect(page.locator(".failed-line")).toHaveText("if game = 'A':");

  expect(await tryShort(page, "import random\ndef pick():\n    return random.choice([])\npick()\n")).toBe("crashed");
  const traceback = await quote(page, "errors").textContent();
  expect(traceback.match(/File .*/g)).toEqual([
    'File "robot.py", line 4, in <module>',
    'File "robot.py", line 3, in pick',
  ]);
  expect(traceback).toContain("IndexError");
  await expect(page.locator(".failed-line")).toHaveText("return random.choice([])");
  await expectAccessible(page);
  await action(page, "show-line").click();
  await page.keyboard.type(" # here");
  await expect(editor(page)).toContainText("choice([]) # here");
  await expect(page.locator(".failed-line")).toHaveCount(0);
});

test("each way to end has its verdict, and leaves nothing behind", async ({ page, open }) => {
  await open(PATIENT);
  const endings = [
    [`${MODEL}import sys\nsys.exit()\n`, "passed"],
    [`${MODEL}exit(0)\n`, "passed"],
    [`${MODEL}import os\nos._exit(0)\n`, "passed"],
    [`${MODEL}import sys\nsys.exit(3)\n`, "crashed"],
    ["import sys\nsys.exit()\n", "bad-output"],
    ["while True:\n    print(14)\n", "bad-output"],
    ["while True:\n    print('x' * 999, end='')\n", "bad-output"],
    ["while True:\n    print('\\n' * 9999)\n", "time-limit"],
    ["hog = []\nwhile True:\n    hog.append(bytes(10**7))\n", "crashed"],
    ["hog = []\nwhile True:\n    hog.append([0] * 50)\n", "crashed"],
    ["def again():\n    again()\nagain()\n", "crashed"],
    ["import builtins, math\nbuiltins.input = builtins.len = math.comb = None\n1 / 0\n", "crashed"],
    ["import os, sys\nopen('math.py', 'w')\nsys.stdout.close()\nos.close(0)\nos.close(1)\n", "bad-output"],
  ];
  for (const [source, expected] of endings) {
    expect(await tryShort(page, source), source).toBe(expected);
    expect(await tryShort(page, MODEL, "C"), `after ${source}`).toBe("passed");
  }
});

test("a program that kills Python has crashed, and the next gets a new one", async ({ page, open, faults }) => {
  await open(PATIENT);
  expect(await tryShort(page, "import os\nos.abort()\n")).toBe("crashed");
  await expect(page.locator(".failed-line")).toHaveText("os.abort()");
  expect(await tryShort(page, MODEL)).toBe("passed");
  expect(faults.splice(0).join()).toContain("fatal error");
});

test("every game of a run starts afresh", async ({ page, open }) => {
  await open(`${PATIENT}&game=A`);
  const marks = `import math, os
assert "seen" not in globals() and not hasattr(math, "seen") and not os.path.exists("seen")
seen = math.seen = open("seen", "w")
`;
  expect(await judge(page, marks + MODEL)).toBe(3);
});

test("an endless loop runs out of time, wherever it is stuck", async ({ page, open }) => {
  await open("workshop?seed=7");
  expect(await tryShort(page, "print(14, flush=True)\nwhile True: pass\n")).toBe("time-limit");
  await expect(page.locator(".failed-line")).toHaveText("while True: pass");
  expect(await tryShort(page, "import sys\nwhile True: print('again', file=sys.stderr)\n")).toBe("time-limit");
  await expect(quote(page, "errors")).toContainText("again");
  expect(await tryShort(page, "import itertools\nprint(14, flush=True)\nmax(itertools.repeat(1))\n")).toBe(
    "time-limit",
  );
  await expect(page.locator("#explanation")).toContainText("round 2");
  await page.locator("select[name=time-limit]").selectOption("60");
  expect(await tryShort(page, MODEL)).toBe("passed");
});

test("Stop ends a stuck program, and the next run works", async ({ page, open }) => {
  await open(PATIENT);
  expect(await tryShort(page, MODEL)).toBe("passed");
  await openProgram(page, "import itertools\nmax(itertools.repeat(1))\n");
  await action(page, "judge").click();
  await expect(page.locator("#workshop-status")).toHaveText("Your program is playing…");
  await action(page, "stop").click();
  await expect(page.locator("#workshop-status")).toHaveText("You stopped the program.");
  await expect.poll(() => page.workers().length).toBe(0);
  expect(await tryShort(page, MODEL, "B")).toBe("passed");
});

test("input is read as from a pipe", async ({ page, open }) => {
  await open(PATIENT);
  const byLines = `import sys\ninput = sys.stdin.readline\n${MODEL}`;
  expect(await tryShort(page, byLines, "B")).toBe("passed");
  await expect(quote(page, "dialogue").locator("dd")).toHaveCount(3 + 5 * 3);
  expect(await tryShort(page, byLines.replaceAll(", flush=True", ""), "B")).toBe("time-limit");
  await expect(page.locator("#explanation")).toContainText("flush=True");

  await page.locator("select[name=game]").selectOption("go-fish");
  for (const whole of ["sys.stdin.read()", "open(0).read()"]) {
    expect(await judge(page, `import sys\ninput = iter(${whole}.splitlines()).__next__\n${FISH_MODEL}`)).toBe(1);
  }
});

test("a wrong Go Fish program gets the command's diagnosis", async ({ page, open }) => {
  await open(`${PATIENT}&game=go-fish`);
  await expect(editor(page)).toContainText("reads a game of Go Fish");
  const wrong = FISH_MODEL.replace("deck = read_numbers()", "deck = read_numbers()[::-1]");
  expect(await judge(page, wrong)).toBe(0);
  await expect(verdict(page)).toHaveAttribute("data-value", "wrong-answer");
  await expect(page.locator("[data-mistake=reversed-deck]")).toBeVisible();
  const options = [
    "judge",
    "--json",
    "--game",
    "go-fish",
    "--seed",
    "7",
    "--time-limit",
    "60",
    "--",
    PYTHON,
    "-c",
    wrong,
  ];
  const { failure } = JSON.parse(spawnSync(KOCKA, options).stdout).levels[0];
  await expect(quote(page, "input")).toHaveJSProperty("textContent", failure.input);
  await expectAccessible(page);
  expect(await tryShort(page, "while True:\n    print(1)\n", "go-fish")).toBe("bad-output");
});

test("what a program prints stays text, and it reaches no server", async ({ page, serve }) => {
  const { site, origin, requests, server } = await serve();
  server.on("upgrade", (request, socket) => requests.push(request.url) && socket.destroy());
  await page.goto(`${site}#${PATIENT}`);
  const markup = "import sys\nprint('<b>bold</b> ž', file=sys.stderr)\nprint('<i>x</i>')\n";
  expect(await tryShort(page, markup)).toBe("bad-output");
  await expect(quote(page, "errors")).toHaveText("<b>bold</b> ž");
  await expect(quote(page, "dialogue")).toContainText("<i>x</i>");
  await expect(page.locator("#explanation :is(b, i)")).toHaveCount(0);

  requests.length = 0;
  expect(await tryShort(page, "import numpy\n")).toBe("crashed");
  await expect(quote(page, "errors")).toContainText("ModuleNotFoundError");
  expect(await tryShort(page, `import urllib.request\nurllib.request.urlopen("${origin}/asked")\n`)).toBe("crashed");
  expect(requests).toEqual([]);
});

test("the draft survives other views and a reload, downloads, and stays out of the link", async ({ page, open }) => {
  await open("workshop");
  await editor(page).focus();
  await page.keyboard.type("# moja kocka\n");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(page.locator("input[name=program]")).toBeFocused();
  await page.getByRole("link", { name: "Dice", exact: true }).click();
  await page.getByRole("link", { name: "Workshop", exact: true }).click();
  await expect(editor(page)).toContainText("# moja kocka");
  await page.reload();
  await action(page, "starter").click();
  await expect(editor(page)).toContainText("This robot can talk to the casino");
  await expect(editor(page)).not.toContainText("# moja kocka");
  await action(page, "undo").click();
  const { name, text } = await downloadedProgram(page);
  expect({ name, text }).toEqual({ name: "robot.py", text: `# moja kocka\n${STARTER}` });
  expect(new URL(page.url()).hash).toBe("#workshop");

  await page.locator("input[name=program]").setInputFiles("www/programs/starters/robot.cpp");
  await expect(editor(page)).toContainText("#include <iostream>");
  await page.locator("select[name=language]").selectOption("python");
  await expect(editor(page)).toContainText("# moja kocka");
});

test("a draft that cannot be kept, and a Python that cannot load, are reported", async ({ page, serve, faults }) => {
  const { site } = await serve({ pages: { "/school/kocka/pyodide/python_stdlib.zip": null } });
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await page.goto(`${site}#workshop`);
  await editor(page).pressSequentially("#");
  await expect(page.getByRole("alert")).toContainText("Save it as a file before you leave");
  await action(page, "judge").click();
  await expect(page.getByRole("alert").last()).toContainText("could not be loaded");
  faults.splice(0, faults.length, ...faults.filter((fault) => !fault.includes("404")));
});

test("it works by keyboard in Slovak and Croatian", async ({ page, open }) => {
  for (const [lang, label, points] of [
    ["sk", "Tvoj program v Pythone", "Body: 0/3"],
    ["hr", "Tvoj program u Pythonu", "Bodovi: 0 od 3"],
  ]) {
    await open(`${PATIENT}&game=B&lang=${lang}`);
    await page.getByRole("textbox", { name: label }).focus();
    await page.keyboard.press("Escape");
    for (let stop = 0; stop < 6; stop++) await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await expect(page.locator("[data-figure=points]")).toHaveText(points, LONG_WAIT);
    await openSection(page, "by-hand");
    await expectAccessible(page);
  }
});

test("the one-file form judges pasted output", async ({ page }) => {
  await page.goto(`${pathToFileURL(`${DIST}/kocka.html`)}#workshop?seed=7`);
  await expect(page.locator("[data-note=no-python]")).toContainText("Kocka’s own site");
  await expect(action(page, "judge")).toHaveCount(0);
  const input = async () => (await downloaded(page, () => action(page, "download-input").click())).text;
  const expectVerdict = async (output, expected) => {
    await page.locator("textarea[name=output]").fill(output);
    await expect(verdict(page)).toHaveAttribute("data-value", expected);
  };
  for (const level of ["A3", "C3"]) {
    await page.locator("select[name=level]").selectOption(level);
    await action(page, "next-test").click();
    const given = await input();
    await expectVerdict(`Output:\r\n${runElsewhere(MODEL, given).replaceAll("\n", " ")}`, "passed");
    await expectVerdict("99 ".repeat(2000), "too-few-hits");
    await expectVerdict("1\n2\n", "bad-output");
  }
  await page.locator("select[name=game]").selectOption("go-fish");
  await expectVerdict(runElsewhere(FISH_MODEL, await input()), "passed");
  await expectVerdict("9\n9 9 9\n", "wrong-answer");
  await expectAccessible(page);
});

test("game B is dealt round by round", async ({ page, open }) => {
  await open("workshop?seed=7&game=B");
  await openSection(page, "by-hand");
  const say = async (answer) => {
    await page.locator("input[name=answer]").fill(answer);
    await page.keyboard.press("Enter");
  };
  await expect(quote(page, "give")).toHaveText("B 3 1 5");
  await say("4");
  await expect(page.getByRole("alert")).toContainText("4");
  for (let round = 0; round < 5; round++) {
    await say("1");
    await say(String(5 - Number(await quote(page, "give").textContent())));
  }
  await expect(verdict(page)).toHaveAttribute("data-value", "passed");
});

test("an element from another origin points to the site for Python", async ({ page, serve }) => {
  const { site } = await serve();
  const markup = `<script src="${site}embed.js"></script><kocka-lab view="workshop" seed="7"></kocka-lab>`;
  const { origin } = await serve({ pages: { "/index.html": markup } });
  await page.goto(origin);
  await expect(page.locator("[data-note=no-python] a")).toHaveAttribute("href", `${site}#workshop?seed=7`);
  await expect(page.locator("textarea[name=output]")).toBeVisible();
});
