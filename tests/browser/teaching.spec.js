import { action, expect, expectAccessible, openSection, test } from "./support.js";

const markup = (page) => page.locator("main").evaluate((main) => main.innerHTML);

for (const [problem, prediction, outcome, secrets] of [
  ["dice", "14", "right", /73\/648|146\/|11\.27|Guess 14|sum 14|12 to 16/],
  ["doors", "1/2", "wrong", /2\/5|4\/10|Switch to another closed door\./],
  ["coins", "71%", "right", /91\/128|71\.09|→.guess/],
  ["skulls", "0,5", "wrong", /486|2\/3|66\.67|pays the shaman/],
  ["go-fish", "146/203", "right", /71\.92|30045015|Most likely/],
]) {
  test(`${problem}: predict, simulate and reveal by keyboard, with nothing given away before`, async ({
    page,
    open,
    tabTo,
  }) => {
    await open(`${problem}?predict=1&trials=500`);
    const expectSecret = async () => {
      expect(await markup(page)).not.toMatch(secrets);
      await expect(page.locator("[data-figure], .bar, .heat, .curve, #section-why, #section-program")).toHaveCount(0);
    };
    await expectSecret();
    await tabTo(page.locator("input[name=answer]"));
    await page.keyboard.type(prediction);
    await page.keyboard.press("Enter");
    await expect(page.locator("[data-trials]")).toHaveAttribute("data-trials", "0");
    await tabTo(action(page, "add-100"));
    await page.keyboard.press("Space");
    await expect(page.locator("[data-trials]")).toHaveAttribute("data-trials", "100");
    await tabTo(page.locator("#section-convergence > summary"));
    await page.keyboard.press("Enter");
    await expectSecret();
    await expectAccessible(page);
    await tabTo(action(page, "reveal"));
    await page.keyboard.press("Enter");
    await expect(page.locator("[data-outcome]")).toHaveAttribute("data-outcome", outcome);
    await expect(page.locator("#quiz")).toContainText(prediction);
    expect(await markup(page)).toMatch(secrets);
  });
}

test("the switch in the page starts a prediction, which must be a chance", async ({ page, open }) => {
  await open("doors");
  await page.getByLabel("Predict first").check();
  await page.locator("input[name=answer]").fill("40");
  await action(page, "commit").click();
  await expect(page.getByRole("alert")).toContainText("% sign");
  await page.getByLabel("Predict first").uncheck();
  await expect(page.locator("[data-trials]")).toHaveAttribute("data-trials", "10000");
});

test("a bar opens into cases that add up to its count", async ({ page, open }) => {
  await open("dice?n=8");
  await page.locator(".chart [data-count='18']").click();
  const weights = () =>
    page.locator("[data-weight]").evaluateAll((cases) => cases.map((item) => Number(item.dataset.weight)));
  const all = await weights();
  await action(page.locator("#cases"), "next-page").click();
  all.push(...(await weights()));
  expect(all.reduce((sum, weight) => sum + weight)).toBe(344);
});

test("a count opens and closes by keyboard, and the focus comes back", async ({ page, open, tabTo }) => {
  await open("doors");
  await tabTo(page.locator("#section-table > summary"));
  await page.keyboard.press("Enter");
  await tabTo(action(page, "open-count").nth(1));
  await page.keyboard.press("Enter");
  await expect(page.locator("#cases")).toBeFocused();
  await expect(page.locator("#cases li")).toHaveCount(4);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(action(page, "open-count").nth(1)).toBeFocused();
});

test("the derivation follows the parameters and copies as LaTeX", async ({ page, open, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open("doors");
  await openSection(page, "why");
  await page.locator("input[name=n]").fill("7");
  await expect(page.locator("math").last().locator("mn")).toHaveText(["3", "14"]);
  await action(page, "copy-latex").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("= \\frac{3}{14} \\]");
});

test("an exercise sets the parameters, and hides the answer until it is solved", async ({ page, open }) => {
  await open("dice?n=9");
  await openSection(page, "exercises");
  await action(page, "exercise").last().click();
  await expect(page.locator("input[name=n]")).toHaveValue("6");
  await page.keyboard.type("1/9\n");
  await expect(page.locator("#quiz")).toContainText("That is not the right answer");
  await page.reload();
  await expect(page.locator("#quiz")).toContainText("Exercise");
  await expect(page.locator("[data-figure]")).toHaveCount(0);
  await page.locator("input[name=answer]").fill("11,3 %");
  await action(page, "commit").click();
  await expect(page.locator("[data-outcome]")).toHaveAttribute("data-outcome", "right");
});

test("hints open one at a time and end in the model solutions", async ({ page, open }) => {
  await open("coins");
  await openSection(page, "program");
  for (let shown = 0; (await action(page, "next-hint").count()) > 0; shown++) {
    await expect(page.locator("#hints > li")).toHaveCount(shown);
    await expect(page.locator("#hints pre")).toHaveCount(0);
    await action(page, "next-hint").click();
  }
  await expect(page.locator("#hints pre")).toHaveCount(0);
  await action(page, "show-solutions").click();
  await expect(page.locator("#hints pre")).toContainText(["input()", "#include"]);
  await expectAccessible(page);
});

test("a watched game is animated only for those who want motion", async ({ page, open }) => {
  await open("dice");
  await action(page, "add-1").click();
  await expect(page.locator(".scene .piece").first()).toHaveCSS("animation-name", "land");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(page.locator(".scene .piece").first()).toHaveCSS("animation-name", "none");
});

test("under predict-first an exercise gives its answer only after a try", async ({ page, open }) => {
  await open("doors?predict=TRUE&exercise=5");
  await expect(action(page, "reveal")).toHaveCount(0);
  await page.locator("input[name=answer]").fill("1/2");
  await action(page, "commit").click();
  await action(page, "reveal").click();
  await expect(page.locator("#quiz")).toContainText("2/5");
});
