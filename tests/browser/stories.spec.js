// Each story to its end. `scripts/test --all` tries every language with every hand, with motion and without.

import { doStep, finger, keys, nextControl, STORIES } from "./story-steps.js";
import { action, expect, expectAccessible, test } from "./support.js";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const LANGUAGES = ["en", "sk", "hr"];

/** All that a reader or a screen reader could learn: the text, and the labels too. */
const allWords = (page) =>
  page.locator(".story").evaluate((story) => {
    const labels = [...story.querySelectorAll("[aria-label], [title], [aria-valuetext]")].flatMap((element) =>
      ["aria-label", "title", "aria-valuetext"].map((name) => element.getAttribute(name) ?? ""),
    );
    const parts = document.createTreeWalker(story, NodeFilter.SHOW_TEXT);
    while (parts.nextNode()) labels.push(parts.currentNode.textContent);
    return labels.join(" | ");
  });

async function tell(page, hand, problem) {
  for (const [index, step] of STORIES[problem].entries()) {
    if (index > 0) await hand.press(action(page, "next-step"));
    await expect(page.locator(".story")).toHaveAttribute("data-step", String(index + 1));
    await doStep(page, hand, step, async () => {
      const words = await allWords(page);
      expect((step.secret ?? []).filter((secret) => words.includes(secret))).toEqual([]);
      expect(await page.locator("#done > *, .story :is([data-outcome], math, .wins, td.best)").count()).toBe(0);
    });
    const cue = action(page, "read-on");
    if (await cue.isVisible()) {
      await expect(cue).toBeInViewport({ ratio: 1 });
      await hand.press(cue);
    }
    await expect(page.locator("#done")).toBeInViewport();
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
  }
  await expect(page.locator("[data-outcome=right]")).toBeVisible();
  await hand.press(page.locator("#ways-on a").first());
  await expect(page.locator(`#view-${problem} [data-figure]`).first()).toBeVisible();
}

const MANNERS = ["touch", "keyboard"].flatMap((hand) =>
  ["no-preference", "reduce"].map((reducedMotion) => ({ hand, reducedMotion })),
);

for (const [story, problem] of Object.keys(STORIES).entries()) {
  for (const [language, lang] of LANGUAGES.entries()) {
    for (const [manner, { hand, reducedMotion }] of MANNERS.entries()) {
      // Each story still meets each language, both hands and both kinds of motion.
      if (!process.env.KOCKA_ALL && manner !== (story + language) % MANNERS.length) continue;
      test.describe(() => {
        test.use({ ...(hand === "touch" && PHONE), contextOptions: { reducedMotion } });
        test(`${problem} in ${lang}, by ${hand}, motion ${reducedMotion}`, async ({ page, open, tabTo }) => {
          await open(`story?problem=${problem}&lang=${lang}&seed=3`);
          await tell(page, hand === "touch" ? finger(page) : keys(page, tabTo), problem);
        });
      });
    }
  }
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the first screen has the first move of the start view, each story and the casino", async ({ page, open }) => {
    const links = ["solve?", "casino?game=B&", ...Object.keys(STORIES).map((problem) => `story?problem=${problem}&`)];
    for (const link of links.flatMap((link) => LANGUAGES.map((lang) => `${link}lang=${lang}`))) {
      await open(link);
      await expect(await nextControl(page), link).toBeInViewport({ ratio: 1 });
    }
    await open("");
    for (const door of [1, 2, 3]) await expect(page.locator(`[data-move="${door}"]`)).toBeInViewport({ ratio: 1 });
  });

  test("a lab opens on its answer and its stage, and a slider is seen with the answer", async ({ page, open }) => {
    for (const problem of Object.keys(STORIES)) {
      await open(`${problem}?lang=sk`);
      await expect(page.locator(".figure.main")).toBeInViewport({ ratio: 1 });
      await expect(page.locator(".scenery"), problem).toBeInViewport({ ratio: 0.9 });
      for (const slider of await page.locator("#controls [type=range]").all()) {
        await slider.tap();
        await expect(slider).toBeInViewport({ ratio: 0.95 });
        await expect(page.locator(".figure.main"), problem).toBeInViewport({ ratio: 1 });
      }
    }
  });

  test("the room that was held for a slider is given back at the next move", async ({ page, open }) => {
    await open("dice");
    const slider = page.locator("#control-n [type=range]");
    const gap = async () =>
      (await page.locator("#staging").boundingBox()).height - (await page.locator("#stage").boundingBox()).height;
    await slider.tap({ position: { x: 2, y: 14 } });
    expect(await gap()).toBeGreaterThan(40);
    await (await nextControl(page)).tap();
    expect(await gap()).toBe(0);
  });

  test("asking to predict brings the question into sight", async ({ page, open }) => {
    await open("doors");
    await page.getByLabel("Predict first").tap();
    await expect(page.locator("#quiz")).toBeInViewport({ ratio: 0.99 });
  });

  test("the sliders of a range of sums are seen with its chance and its chart", async ({ page, open }) => {
    for (const lang of LANGUAGES) {
      await open(`dice?lang=${lang}`);
      const [slider, figure] = [page.locator("#control-from [type=range]"), page.locator("#figures .figure")];
      await slider.evaluate((input) => input.scrollIntoView());
      const before = await figure.textContent();
      await slider.tap({ position: { x: 20, y: 14 } });
      await expect(figure).not.toHaveText(before);
      for (const part of [slider, figure]) await expect(part, lang).toBeInViewport({ ratio: 0.99 });
      await expect(page.locator("#chart .chart"), lang).toBeInViewport({ ratio: 0.5 });
    }
  });
});

test("a card's link to the lab stays clear of its call to the story", async ({ page, open }) => {
  for (const lang of LANGUAGES) {
    await open(`story?lang=${lang}`);
    await expect(page.locator(".problem-card")).toHaveCount(Object.keys(STORIES).length);
    for (let width = 320; width <= 1280; width += 40) {
      await page.setViewportSize({ width, height: 720 });
      const gaps = await page.locator(".problem-card").evaluateAll((cards) =>
        cards.map((card) => {
          const [call, lab] = [".call", ".to-lab"].map((part) => card.querySelector(part).getBoundingClientRect());
          return Math.max(lab.top - call.bottom, lab.left - call.right);
        }),
      );
      expect(Math.min(...gaps), `${lang} at ${width} px`).toBeGreaterThanOrEqual(0);
    }
  }
});

test("a hundred doors say which of them are still closed", async ({ page, open }) => {
  await open("story?problem=doors&step=5&seed=1");
  await page.getByRole("button", { name: "Door 7", exact: true }).click();
  await expect(page.getByRole("button", { name: /^Door \d+, open/, disabled: true })).toHaveCount(98);
  const other = await page.getByRole("button", { name: /^Door \d+$/, disabled: false }).textContent();
  await expect(page.locator(".stage-buttons button")).toHaveText(["Stay at 7", `Switch to ${other}`]);
  await page.getByRole("button", { name: "Switch to" }).click();
  await expect(page.locator("#question")).toContainText(`You switched to door ${other},`);
  await expect(page.getByRole("button", { name: /with the prize/ })).toHaveCount(1);
});

test("Escape leaves the projector view", async ({ page, open }) => {
  await open("doors?n=4&projector=1");
  await expect(page.locator("#controls")).toHaveCount(0);
  await page.keyboard.press("Escape");
  await expect(page.locator("input[type=number][name=n]")).toHaveValue("4");
});

test("the page does not tell where the prize is until a door is chosen", async ({ page, open }) => {
  const [before, prizes] = [new Set(), new Set()];
  for (let seed = 1; seed <= 8; seed++) {
    await open(`story?problem=doors&step=1&seed=${seed}`);
    before.add(await page.locator("[data-stage]").innerHTML());
    for (let move = 0; move < 2; move++) await page.locator('[data-move="1"]').click();
    prizes.add(await page.locator("[data-move]:has(.trophy)").getAttribute("data-move"));
  }
  expect([before.size, prizes.size]).toEqual([1, 3]);
});

test("things move on the stage, unless the reader asks for less motion", async ({ page, open }) => {
  const parts = { doors: ".swing", dice: ".die", coins: ".screen", skulls: ".tail", "go-fish": "[data-token]" };
  const moving = () => page.locator(".view").evaluate((view) => view.getAnimations({ subtree: true }).length);
  for (const reducedMotion of ["no-preference", "reduce"]) {
    await page.emulateMedia({ reducedMotion });
    for (const [problem, part] of Object.entries(parts)) {
      await open(`${problem}?seed=${reducedMotion.length}`);
      await expect.poll(moving).toBe(0);
      const control = await nextControl(page);
      const moves = await control.evaluate((button, part) => {
        const root = button.getRootNode();
        button.click();
        return root.getAnimations().some(({ effect }) => effect.target.matches(part));
      }, part);
      expect(moves, `${problem}, ${reducedMotion}`).toBe(reducedMotion !== "reduce");
      await expect.poll(moving).toBe(0);
    }
  }
});

test("every kind of step is accessible, before and after", async ({ page, open, tabTo }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const steps = { doors: [1, 2, 5, 7], dice: [3, 4, 9], coins: [1, 7], skulls: [1], "go-fish": [1, 8] };
  for (const [problem, numbers] of Object.entries(steps)) {
    for (const number of process.env.KOCKA_ALL ? STORIES[problem].map((_, index) => index + 1) : numbers) {
      await open(`story?problem=${problem}&step=${number}&seed=3`);
      if (process.env.KOCKA_ALL) await expectAccessible(page);
      await doStep(page, keys(page, tabTo), STORIES[problem][number - 1]);
      await expectAccessible(page);
    }
  }
});
