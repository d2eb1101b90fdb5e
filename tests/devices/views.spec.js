// The main path of each view.

import { readFileSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { asInMoodle, PUPILS, zipOf } from "../../benches/pupils.js";
import { READING_MILLISECONDS } from "../browser/story-steps.js";
import { expect, test } from "./support.js";

const BOX = "textarea[name=input]";
const GO_FISH =
  "1 4 4 5 5 5 6 8 9 10\n2 2 2 3 4 4 5 6 6 10\n1 2 3 3 7 7 8 9 9 10\n3 1 7 8 7 9 8 10 1 6\n5\n2 4\n3 6\n1 5\n2 5\n2 2\n";

const expectTrials = (site, scope = "") =>
  site.expect(`${scope}[data-trials]`, (found) => Number(found.dataset.trials));

async function chooseFile(site, field, name, content) {
  const path = test.info().outputPath(name);
  writeFileSync(path, content);
  await site.type(`input[type=file][name=${field}]`, path);
}

async function openProgram(site, source, field = "program", name = "robot.py") {
  await site.find(".cm-content");
  await chooseFile(site, field, name, source);
  await site.expectWords(".cm-content").toContain(source.split("\n")[0]);
}

test("a typed input is answered", async ({ site }) => {
  await site.open("solve");
  await site.type(BOX, "A 10 2");
  await site.expectWords("[data-output]").toBe("22 22");
});

test("a pasted game of Go Fish is answered and replayed", async ({ site }) => {
  await site.open("solve");
  await site.paste(BOX, GO_FISH);
  await site.expectWords("[data-output]").toBe("2 1 0 2");
  for (const [action, moves] of [
    ["next-move", "1"],
    ["next-move", "2"],
    ["previous-move", "1"],
  ]) {
    await site.press(action);
    await site.expect("[data-moves]", (found) => found.dataset.moves).toBe(moves);
  }
});

for (const [problem, key, top, bottom] of [
  ["dice", "chance", 73, 648],
  ["doors", "switch", 2, 5],
  ["coins", "chance", 91, 128],
  ["skulls", "decided", 2, 3],
  ["go-fish", "chance", 146, 203],
]) {
  test(`the ${problem} lab gives its exact figure, and workers' trials agree`, async ({ site, driver }) => {
    await site.open(problem);
    await site.expectFigure(key).toBe(`${top}/${bottom}`);
    await expectTrials(site).toBe(10_000);
    // Without workers the page would play the trials itself, so their replies are counted.
    await driver.executeScript(() => {
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (...message) {
        this.addEventListener("message", () => Object.assign(window, { hasWorkerReplied: true }));
        post.apply(this, message);
      };
    });
    await site.press("add-1000000");
    await expectTrials(site).toBe(1_010_000);
    await site.expect(`[data-estimate=${key}]`, (found) => Number(found.dataset.value)).toBeCloseTo(top / bottom, 2);
    expect(await driver.executeScript(() => window.hasWorkerReplied)).toBe(true);
  });
}

for (const theme of ["light", "dark"]) {
  test(`dice and doors have their colours in the ${theme} theme`, async ({ site }) => {
    const fill = (shape) => getComputedStyle(shape).fill;
    for (const [problem, face] of [
      ["dice", ".paper"],
      ["doors", ".wood"],
    ]) {
      await site.open(`${problem}?theme=${theme}`);
      await site.press("add-1");
      // A colour that the browser cannot read leaves the initial fill, which is pure black.
      await site.expect(`.piece ${face}`, fill).toMatch(/^rgb\((?!0, 0, 0\))/);
      const [colour] = await site.read(`.piece ${face}`, fill);
      expect(Number(colour.match(/\d+/)[0]) > 127, colour).toBe(theme === "light");
    }
  });
}

test("a game at the casino is played, finished by the robot and graded", async ({ site }) => {
  await site.open("casino?rounds=3&seed=1&dialogue=1");
  await site.click('[data-move="4"]');
  await site.expectAll("[data-side=robot] samp").toEqual(["4"]);
  await site.press("robot");
  await site.expectFigure("expected").toBe("293/1296");
  await site.expectFigure("best_expected").toBe("73/216");
});

test("a story's doors open, its trials pile up and its cases are sorted", async ({ site }) => {
  await site.open("story?problem=doors&step=1&seed=3");
  await site.click('[data-move="1"]');
  await site.expectAll(".door.open").toHaveLength(1);
  await setTimeout(READING_MILLISECONDS);
  await site.click('[data-move="1"]');
  await site.expect(".trophy", (trophy) => trophy.getBoundingClientRect().height).toBeGreaterThan(50);
  await site.open("story?problem=doors&step=3&seed=3");
  await site.press("add-100");
  await expectTrials(site).toBe(100);
  await site.press("next-step");
  await site.press("sort");
  await site.expectAll(".wins .tile").toHaveLength(6);
});

test("a pasted transcript is graded", async ({ site }) => {
  await site.open("casino?mode=grade");
  await site.paste(BOX, "<B\n<3 1\n<2\n>1\n<2\n>3\n>1\n<3\n>1\n");
  await site.expectFigure("expected").toBe("1");
  await site.expectFigure("best_expected").toBe("4/3");
});

test("the workshop's Python runs the model solution, which earns nine points", async ({ site }) => {
  await site.open("workshop?seed=7&time-limit=60");
  await openProgram(site, `# Opened from a file\n${readFileSync("www/programs/solutions/casino.py", "utf8")}`);
  await site.press("judge");
  await site.driver.wait(async () => (await site.read("[data-figure=points]", () => true)).length > 0);
  await site.expectFigure("points").toBe("9");
});

test("C++ is compiled and judged, also where its recursion is too deep for the browser", async ({ site }) => {
  await site.open("workshop?seed=7&time-limit=60&game=B&language=cpp");
  const deep = "int down(int n) { if (!n) return 0; volatile int r = down(n - 1); return r + 1; }\n";
  const model = readFileSync("www/programs/solutions/casino.cpp", "utf8");
  await openProgram(site, `${deep}int depth = down(300000);\n${model}`, "program", "robot.cpp");
  await site.press("judge");
  await site.driver.wait(async () => (await site.read("[data-figure=points], [role=alert]", () => true)).length > 0);
  await site.expectFigure("points").toBe("3");
});

test("a zip of programs is marked", async ({ site }) => {
  await site.open("class?seed=7&time-limit=60&game=A");
  const pupils = [PUPILS[0], PUPILS[2]];
  await chooseFile(site, "programs", "class.zip", await zipOf(asInMoodle(pupils, true)));
  await site.driver.wait(async () => (await site.read("[data-unmarked='0'], [role=alert]", () => true)).length > 0);
  const marks = (row) => `${row.dataset.pupil} ${row.dataset.points}`;
  await site.expectAll("[data-pupil]", marks).toEqual(["Adam Bielik 3", "Đuro Čačić 0"]);
});

test("a worksheet has a sheet for each student, and a key", async ({ site }) => {
  await site.open("worksheet?problems=doors&students=4&questions=2&seed=9");
  await site.expectAll(".sheet").toHaveLength(4);
  await site.expectAll(".sheet [data-figure]").toHaveLength(0);
  await site.click("input[name=key]");
  const isFraction = (figure) => /^\d+\/\d+$/.test(figure.dataset.value);
  await site.expectAll(".sheet [data-figure]", isFraction).toEqual(Array(8).fill(true));
});

test("a game of the library is opened, changed in the editor and explained by its tree", async ({ site, driver }) => {
  await site.open("library");
  await site.click("a[href*='name=until-six']");
  await site.expectFigure("result").toBe("6");
  await expectTrials(site).toBe(10_000);
  await site.expect("#curve", (found) => found.getAttribute("aria-busy")).toBe("false");
  await site.press("change-game");
  await openProgram(site, "from random import randint\nprint(max(randint(1, 6), randint(1, 6)))", "experiment");
  await site.expectFigure("result").toBe("161/36");
  await site.click("#section-why > summary");
  await site.expect("#node-A", (found) => found.getAttribute("aria-expanded")).toBe("true");
  // WebKit's driver cannot aim at an element of an SVG.
  const { x, y, width, height } = await driver.executeScript(
    (node) => node.getBoundingClientRect().toJSON(),
    await site.scrollTo("#node-A"),
  );
  const middle = { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  await driver.actions().move(middle).click().perform();
  await site.expect("#node-A", (found) => found.getAttribute("aria-expanded")).toBe("false");
});

test("the one-file form unpacks its engine", async ({ site, driver }) => {
  await driver.get(`${site.origin}/kocka.html#experiment?name=craps`);
  await site.expectFigure("result").toBe("244/495");
});

test("a set of questions shows its variants and its sheets", async ({ site }) => {
  await site.open("worksheet?format=2&students=3");
  await site.expectAll("[data-variants]", (found) => Number(found.dataset.variants) > 1).toEqual([true, true, true]);
  await site.expectAll(".sheet").toHaveLength(3);
});

test("a lesson's step shows its words and a working lab", async ({ site }) => {
  const step = { format: 1, title: "Tri dvere", text: "Zmeň <b>voľbu</b>.", link: "doors?n=3&k=1" };
  await site.open(`lesson?${new URLSearchParams(step)}`);
  await site.expectWords(".view").toContain(step.text);
  await site.scrollTo("kocka-lab");
  await site.expectFigure("switch", "kocka-lab >>> ").toBe("2/3");
  await expectTrials(site, "kocka-lab >>> ").toBe(10_000);
  await site.click('kocka-lab >>> [data-action="add-100"]');
  await expectTrials(site, "kocka-lab >>> ").toBe(10_100);
});

test("a pasted input of 300 kB survives a reload", async ({ site }) => {
  await site.open("solve");
  await site.paste(BOX, `B\n5 2\n75000\n${"2 4\n".repeat(75_000)}`);
  await site.expectWords("[data-output]").toMatch(/^1 3 1 3 /);
  await site.reload();
  await site.expect(BOX, (box) => box.value).toMatch(/^B\n5 2\n75000\n2 4\n/);
  await site.expectWords("[data-output]").toMatch(/^1 3 1 3 /);
  await site.expectAll("[role=alert]:not(:empty)").toEqual([]);
});

test("a program survives a reload", async ({ site }) => {
  await site.open("workshop");
  await openProgram(site, "# Žltý kôň\nprint(14)\n");
  await site.reload();
  await site.expectAll(".cm-line").toEqual(["# Žltý kôň", "print(14)", ""]);
});
