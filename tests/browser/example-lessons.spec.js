// The lessons of www/lessons: each page in each language, and each lesson done as a pupil would do it.

import { readFileSync } from "node:fs";
import { expectFigure } from "./hosting.js";
import { doStep, STORIES } from "./story-steps.js";
import { action, expect, expectAccessible, test } from "./support.js";

const LANGUAGES = ["en", "sk", "hr"];
const PREFIXES = { casino: "", waiting: "waiting-", "own-game": "own-game-" };
const STRICT = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };

const fileOf = (name, lang) => `${PREFIXES[name]}${lang}.html`;
const attributes = (locator, name) =>
  locator.evaluateAll((all, name) => all.map((one) => one.getAttribute(name)), name);

function titleOf(name, lang) {
  const messages = readFileSync(`www/text/${lang}/page.ftl`, "utf8");
  return messages.match(new RegExp(`^example-lesson-${name} = .*?: (.*)`, "m"))[1];
}

/** Each embed's attributes, and the same from the link that the leader shows on a projector. */
const settingsOf = (page) =>
  page.locator("section:has(kocka-lab)").evaluateAll((sections) =>
    sections.map((section) => {
      const [view, query] = section.querySelector(".projector a").hash.slice(1).split("?");
      const pairs = [...section.querySelector("kocka-lab").attributes].map(({ name, value }) => [name, value]);
      return { embed: Object.fromEntries(pairs), link: { view, ...Object.fromEntries(new URLSearchParams(query)) } };
    }),
  );

/** Opens a lesson, and gives a function that brings the embed of one of its parts into sight. */
async function openLesson(page, site, name, lang) {
  await page.goto(`${site}lessons/${fileOf(name, lang)}`);
  return async (number) => {
    const lab = page.locator(`main > section:nth-child(${number}) kocka-lab`);
    await lab.scrollIntoViewIfNeeded();
    await expect(lab.locator(".app")).toHaveAttribute("lang", lang);
    await expect(lab.locator("[data-stage], .story, #quiz, [data-figure]").first()).toBeVisible();
    return lab;
  };
}

/** Guesses, plays trials and reveals the answer, which must not be there before. */
async function predict(lab, guess) {
  await lab.locator("input[name=answer]").fill(guess);
  await action(lab, "commit").click();
  await action(lab, "add-10000").click();
  await expect(lab.locator("[data-trials]").first()).toHaveAttribute("data-trials", "10000");
  await expect(lab.locator("[data-figure]")).toHaveCount(0);
  await action(lab, "reveal").click();
}

/** The figures in the leader's notes are those of the embed above them. */
async function expectAnswers(lab) {
  const claims = await lab.locator("xpath=..").locator(".leader [data-answer]").all();
  expect(claims.length).toBeGreaterThan(0);
  for (const claim of claims)
    await expectFigure(lab, await claim.getAttribute("data-answer"), (await claim.textContent()).replace("−", "-"));
}

async function rewrite(lab, change) {
  const editor = lab.locator(".cm-content");
  await editor.waitFor();
  await editor.fill(change(await lab.getAttribute("code")));
}

test.use({ reducedMotion: "reduce" });

for (const name of Object.keys(PREFIXES)) {
  test(`the ${name} lesson fills 45 minutes, and opens the same embeds in each language`, async ({ page, serve }) => {
    const { site } = await serve({ headers: STRICT });
    const outlines = [];
    for (const lang of LANGUAGES) {
      const part = await openLesson(page, site, name, lang);
      await expect(page.locator("header > h1")).toHaveText(titleOf(name, lang));
      expect(await attributes(page.locator("header > nav a"), "href")).toEqual(LANGUAGES.map((to) => fileOf(name, to)));
      expect(await attributes(page.locator("body > footer > nav a"), "href")).toEqual(
        Object.keys(PREFIXES).flatMap((other) => (other === name ? [] : fileOf(other, lang))),
      );

      const sections = await page.locator("main > section").all();
      const spans = await page.locator("h2 .minutes").allTextContents();
      const times = spans.map((span) => span.match(/\d+/g).map(Number));
      expect(times).toHaveLength(sections.length);
      expect([...times.map(([from]) => from), 45]).toEqual([0, ...times.map(([, to]) => to)]);
      await expect(page.locator("section > .leader:not([open])")).toHaveCount(sections.length);

      for (const [index, section] of sections.entries())
        if (await section.locator("kocka-lab").count()) await part(index + 1);
      await expect(page.getByRole("alert")).toHaveCount(0);

      const settings = await settingsOf(page);
      for (const { embed, link } of settings)
        expect(link).toEqual({
          ...(embed.view === "story" && { step: "1" }),
          ...embed,
          lang,
          [embed.view === "experiment" ? "embed" : "projector"]: "1",
        });
      const withoutWords = (code) => code?.replace(/""".*?"""|#[^:]*/gs, "");
      outlines.push({
        times,
        embeds: settings.map(({ embed }) => ({ ...embed, lang: "", code: withoutWords(embed.code) })),
        answers: await page.locator("[data-answer], [data-chance]").allTextContents(),
      });
    }
    for (const outline of outlines) expect(outline).toEqual(outlines[0]);
  });
}

test("the casino lesson leads from the footer through two stories to the best guesses", async ({ page, serve }) => {
  const { site } = await serve();
  await page.goto(`${site}#dice?lang=en`);
  await page.locator('footer a[href="lessons/en.html"]').click();
  await expect(page.locator("header > h1")).toHaveText(titleOf("casino", "en"));
  const part = await openLesson(page, site, "casino", "en");
  const follow = async (lab, problem, from, to) => {
    const mouse = {
      press: (control) => control.click(),
      type: (field, text) => field.fill(text).then(() => field.press("Enter")),
      slide: (slider, value) => slider.fill(String(value)),
    };
    for (let step = from; step <= to; step++) {
      await expect(lab.locator(".story")).toHaveAttribute("data-step", String(step));
      await doStep(lab, mouse, STORIES[problem][step - 1]);
      if (step < to) await action(lab, "next-step").click();
    }
  };
  await follow(await part(1), "dice", 1, 5);
  const fourDice = await part(2);
  await predict(fourDice, "12");
  await expectAnswers(fourDice);
  await follow(await part(3), "doors", 1, 5);
  await follow(await part(4), "doors", 6, 7);

  const casino = await part(5);
  const sums = (await attributes(casino.locator("[data-stage] [data-move]"), "data-move")).map(Number);
  for (let round = 0; round < 5; round++)
    await casino.locator(`[data-stage] [data-move="${(sums[0] + sums.at(-1)) / 2}"]`).click();
  await expectFigure(
    casino,
    "expected",
    await casino.locator("[data-figure=best_expected]").getAttribute("data-value"),
  );
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the waiting lesson gives its answers only after a guess", async ({ page, serve }) => {
  const part = await openLesson(page, (await serve()).site, "waiting", "sk");
  for (const [index, guess] of ["3,5", "1/2", "36", "14,7"].entries()) {
    const lab = await part(index + 2);
    await predict(lab, guess);
    await expectAnswers(lab);
  }
  await page.locator(".leader > summary").last().click();
  await expectAccessible(page);
});

test("the games of the own-game lesson become fair as its notes say", async ({ page, serve }) => {
  const part = await openLesson(page, (await serve()).site, "own-game", "hr");
  const low = await part(2);
  await predict(low, "4/6");
  await expectAnswers(low);

  const rule = await part(3);
  await expectAnswers(rule);
  for (const claim of await page.locator("[data-chance]").all()) {
    const written = await claim.textContent();
    await rewrite(rule, (code) => code.replace("first == second", written));
    await expectFigure(rule, "result", await claim.getAttribute("data-chance"));
  }

  const prize = await part(4);
  await expectAnswers(prize);
  await prize.locator("input[type=range]").fill("5");
  await expectFigure(prize, "result", "0");

  const own = await part(5);
  await expectAnswers(own);
  await rewrite(own, (code) => code.replace(": 1}", ": 25}").replace(": -1}", ": -11}"));
  await expectFigure(own, "points", "0");
  await expect(page.getByRole("alert")).toHaveCount(0);
});
