import { readFile } from "node:fs/promises";
import { action, downloaded, expect, expectAccessible, openSection, test } from "./support.js";

const choose = (page, choice) => page.locator(`[data-move="${choice}"]`).click();
const said = (page, side) => page.locator(`[data-side=${side}] samp`);
const saved = async (page) => (await downloaded(page, () => action(page, "save").click())).text;
const textFile = (text) => ({ name: "game.txt", mimeType: "text/plain", buffer: Buffer.from(text) });

async function expectSums(page, expected, best) {
  await expect(page.locator("[data-figure=expected]")).toHaveAttribute("data-value", expected);
  await expect(page.locator("[data-figure=best_expected]")).toHaveAttribute("data-value", best);
}

test("dice are played by clicks, finished by the robot, graded and saved", async ({ page, open }) => {
  await open("casino?rounds=3&seed=1&dialogue=1");
  await choose(page, 4);
  await expectAccessible(page);
  await action(page, "robot").click();
  await expectSums(page, "293/1296", "73/216");
  await expect(page.locator('[data-round="1"]')).toContainText("the sum 4 is less likely than the sum 14");
  expect(await saved(page)).toBe("<A\n<6\n<3\n>4\n>14\n>14\n");
  await expectAccessible(page);
  await action(page, "play-again").click();
  await expect(said(page, "robot")).toHaveCount(0);
  await expect(page.locator("[data-figure=expected]")).toHaveCount(0);
});

test("doors are played by keyboard, and staying is graded as weak", async ({ page, open }) => {
  await open("casino?game=B&n=5&k=2&rounds=1");
  await page.locator('[data-move="3"]').focus();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: "open and empty" })).toHaveCount(2);
  await expect(page.getByRole("button", { name: "Door 3, your first pick" })).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expectSums(page, "1/5", "2/5");
  await expect(page.locator("#question")).toBeFocused();
});

test("hits are counted", async ({ page, open }) => {
  await open("casino?game=C&n=1&c1=1&c2=2&m1=2&m2=3&rounds=4");
  await choose(page, 0);
  await expect(page.locator("[data-stage]")).toHaveAttribute("data-luck", "lost");
  await action(page, "robot").click();
  await expect(page.locator("[data-figure=hits]")).toHaveAttribute("data-value", "3");
  await expectSums(page, "3", "4");
});

test("the link deals the same game again", async ({ page, open }) => {
  await open("casino");
  await page.locator("[data-game=C]").click();
  await openSection(page, "deal");
  await openSection(page, "dialogue");
  await page.locator("select[name=level]").selectOption("3");
  await page.locator("input[name=rounds]").fill("30");
  await action(page, "robot").click();
  const first = await saved(page);
  expect(first).toMatch(/^<C\n<[\d ]+\n<30\n(<\d\n>\d\n){30}$/);
  await open(new URL(page.url()).hash.slice(1));
  await action(page, "robot").click();
  await openSection(page, "dialogue");
  expect(await saved(page)).toBe(first);
});

test("a large game has a field, and no slip loses it", async ({ page, open }) => {
  await open("casino?game=B&n=200&k=198&rounds=2&dialogue=1");
  const guess = page.locator("input[name=guess]");
  await guess.fill("201");
  await guess.press("Enter");
  await expect(page.getByRole("alert")).toContainText("200");
  await guess.fill("7");
  await guess.press("Enter");
  await expect(said(page, "robot")).toHaveText(["7"]);
  await page.locator("input[name=k]").fill("199");
  await expect(page.getByRole("alert")).toContainText("from 1 to 198");
  await page.locator("input[name=k]").fill("198");
  await expect(said(page, "robot")).toHaveText(["7"]);
  await expectAccessible(page);
});

test("the official samples are graded", async ({ page, open }) => {
  await open("casino?mode=grade");
  await expect(page.locator('[data-round="1"]')).toContainText("door 2 was already open");
  await expectAccessible(page);
  for (const [index, sums] of [
    ["0", "365/648"],
    ["0", "2/5"],
    ["3/2", "3/2"],
  ].entries()) {
    await action(page, "sample").nth(index).click();
    await expectSums(page, ...sums);
  }
});

test("a terminal copy is graded, and a cheating casino is pointed out with its line", async ({ page, open }) => {
  await open("casino?mode=grade");
  await page.locator("textarea[name=input]").fill("$ nc localhost 9948\nB\n3 1\n1\n1\n1\n2\nBye!\n");
  await expect(page.locator("[data-note=opened-picked-door]")).toContainText("Line 6");
  await page.locator("textarea[name=input]").fill("<A\n<6\n<2\n>14\n14\n");
  await expect(page.getByRole("alert")).toContainText("Line 5");
  await expect(page.locator("[data-figure=expected]")).toHaveCount(0);
});

test("100,000 rounds come from the paste box, and the alike ones share a row", async ({ page, open }) => {
  const rounds = Array.from({ length: 100_000 }, (_, round) => `>1\n<2\n>${round % 1000 === 999 ? 1 : 3}\n`);
  await open();
  await page.locator("input[name=file]").setInputFiles(textFile(`<B\n<3 1\n<100000\n${rounds.join("")}`));
  await action(page, "grade").click();
  await expectSums(page, "199900/3", "200000/3");
  expect(new URL(page.url()).hash).toBe("#casino?mode=grade");
  const rows = page.locator("[data-round] th");
  await expect(rows).toContainText(["(99,900 rounds)", "(100 rounds)"]);
  await page.locator("input[name=weak]").check();
  await expect(rows).toHaveText(["1000, 2000, 3000, 4000, 5000, … (100 rounds)"]);
});

test("a grade with many different rows is paged", async ({ page, open }) => {
  const sums = Array.from({ length: 37 }, (_, index) => index + 4);
  await open(`casino?${new URLSearchParams({ input: `A 10 37\nOutput:\n${sums.join(" ")}` })}`);
  await expect(page.locator("[data-round]")).toHaveCount(20);
  await action(page, "next-page").click();
  await expect(page.locator("[data-round]").last()).toHaveAttribute("data-round", "37");
});

test("a sum of thousands of digits is shown as a decimal", async ({ page, open }) => {
  const hints = Array.from({ length: 5 }, (_, hint) => `<${hint}\n>0\n`).join("");
  await open(`casino?${new URLSearchParams({ input: `<C\n<10000 0 1 97 89\n<5\n${hints}` })}`);
  const best = page.locator("[data-figure=best_expected]");
  await expect(best).toHaveAttribute("data-value", /^\d{1000,}\/\d+$/);
  await expect(best).toHaveText(/^ ≈ \d\.\d\d$/);
  await expectAccessible(page);
});

test("a link may not carry a long transcript", async ({ page, open }) => {
  await open(`casino?mode=grade&input=A+6+5000${"+14".repeat(5000)}`);
  await expect(page.getByRole("alert")).toContainText("8192");
});

test("a relay by hand replies to each line, refuses a bad one and undoes a wrong one", async ({ page, open }) => {
  await open("casino?mode=hand");
  const [box, reply] = [page.locator("textarea[name=line]"), page.locator("[data-output]")];
  await box.fill("<b>Welcome</b>\nB\n5 2\n1\n");
  await expect(reply).toHaveText("1");
  await expect(page.locator("[data-side=aside]")).toHaveText("<b>Welcome</b>");
  await box.fill("2 9");
  await action(page, "send").click();
  await expect(page.getByRole("alert")).toContainText("9");
  await expect(box).toHaveValue("2 9");
  await expectAccessible(page);
  await box.fill("2 4");
  await box.press("Enter");
  await expect(reply).toHaveText("3");
  await action(page, "undo").click();
  await expect(box).toHaveValue("2 4");
  await expect(page.locator("[data-figure=expected]")).toHaveCount(0);
  await box.fill("2 3\n");
  await expect(reply).toHaveText("4");
  await expectSums(page, "2/5", "2/5");
  expect(await saved(page)).toBe("<B\n<5 2\n<1\n>1\n<2 3\n>4\n");
});

test("the starters download, and the checklist leads to the labs", async ({ page, open }) => {
  await open("casino");
  await openSection(page, "robot");
  for (const file of ["robot.py", "robot.cpp"]) {
    const { text } = await downloaded(page, () => page.getByRole("button", { name: file }).click());
    expect(text).toBe(await readFile(`www/programs/starters/${file}`, "utf8"));
  }
  await openSection(page, "solutions");
  await openSection(page, "write-up");
  await expect(page.locator("#section-solutions .listing")).toHaveCount(0);
  await page.locator("#solutions button").click();
  await expect(page.locator("#section-solutions .listing")).toHaveCount(2);
  await expectAccessible(page);
  await page.locator("#section-write-up li", { hasText: "7 1 2 3 4" }).getByRole("link").click();
  await expect(page.locator("[data-figure=chance]")).toHaveAttribute("data-value", "91/128");
});

test("predict-first hides the solutions, in the labs behind the checklist too", async ({ page, open }) => {
  await open("casino?predict=1");
  await openSection(page, "write-up");
  await expect(page.locator("#section-solutions")).toHaveCount(0);
  await page.locator("#section-write-up a").first().click();
  await expect(page.locator("input[name=predict]")).toBeChecked();
});
