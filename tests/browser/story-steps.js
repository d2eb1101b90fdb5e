// How a reader gets through each story, with a finger or with keys alone.

import { setTimeout } from "node:timers/promises";
import { action, expect } from "./support.js";

/** Without it, the next tap could be the second half of a double tap. */
export const READING_MILLISECONDS = 600;

const play = { play: true };
const pile = { pile: true, secret: [] };

/** `secret` holds what must not be in the page, seen or unseen, before the step is done. */
export const STORIES = {
  doors: [
    { ...play, secret: ["2/3"] },
    { choose: ["half"] },
    { ...pile, secret: ["2/3"] },
    { sort: true, secret: ["2/3"] },
    { ...play, secret: ["99/100"] },
    { type: ["1/2", "3/8"], secret: ["3/8", "37.5", "37,5"] },
    { slide: { k: 6 } },
    { type: ["1/3", "40 %"], secret: ["2/5", "0.4", "0,4"] },
  ],
  dice: [
    play,
    { choose: ["equal"], secret: ["1/6"] },
    pile,
    { sort: true, secret: ["1/6"] },
    { type: ["1/11", "3/36"], secret: ["1/12", "3/36"] },
    { slide: { sum: 18 }, secret: ["27"] },
    { slide: { dice: 40 } },
    { slide: { n: 10 } },
    { type: ["1/21", "146/1296"], secret: ["146", "73/648"] },
  ],
  coins: [
    { ...play, secret: ["3/4"] },
    { choose: ["equal"], secret: ["3/4"] },
    pile,
    { sort: true, secret: ["3/4"] },
    { slide: { n: 30 } },
    { slide: { n: 8 } },
    { type: ["2/5", "5/8"], secret: ["5/8", "10/16"] },
    { type: ["3/8", "91/128"], secret: ["91"] },
  ],
  skulls: [
    { ...play, secret: ["B − A"] },
    { choose: ["often"], secret: ["B − A"] },
    pile,
    { sort: true, secret: ["18"] },
    { ...play, secret: ["B − A"] },
    { type: ["10", "4"], secret: ["B − A", "= 4"] },
    { choose: ["six", "three"] },
  ],
  "go-fish": [
    play,
    { choose: ["half"] },
    { ...pile, secret: ["1/3"] },
    { sort: true, secret: ["1/3", "10/30"] },
    { slide: { cards: 30 } },
    { type: ["2/3", "49/87"], secret: ["49"] },
    play,
    { choose: ["turn", "right"] },
  ],
};

export const finger = (page) => ({
  press: (control) => control.tap(),
  async type(field, text) {
    await field.tap();
    await field.fill(text);
    await action(page, "commit").tap();
  },
  /** Taps the track where the value lies. The knob's middle stops 8 px short of each end. */
  async slide(slider, value) {
    const [low, high] = await slider.evaluate((input) => [Number(input.min), Number(input.max)]);
    const { width, height } = await slider.boundingBox();
    await slider.tap({ position: { x: 8 + ((width - 16) * (value - low)) / (high - low), y: height / 2 } });
  },
});

export const keys = (page, tabTo) => ({
  async press(control) {
    await tabTo(control);
    await page.keyboard.press("Enter");
  },
  async type(field, text) {
    await tabTo(field);
    await page.keyboard.press("ControlOrMeta+A");
    await page.keyboard.type(`${text}\n`);
  },
  async slide(slider, value) {
    await tabTo(slider);
    for (let now = Number(await slider.inputValue()); now < value; now++) await page.keyboard.press("ArrowRight");
  },
});

const OPEN_MOVE = "[data-stage] [data-move]:not([aria-disabled=true])";

export const isDone = async (page) => (await page.locator(".story").getAttribute("data-done")) === "true";

/** The buttons below a stage come before the picture's own moves, or a hand of cards would never get past choosing. */
export async function nextControl(page) {
  const button = page.locator(".stage-buttons button").first();
  return (await button.count()) ? button : page.locator(OPEN_MOVE).first();
}

/** Calls `look` before each thing that the reader does. Every choice and answer but the last is a wrong one. */
export async function doStep(page, hand, step, look = async () => {}) {
  const tries = async (items, act) => {
    for (const [index, item] of items.entries()) {
      await look();
      await act(item);
      if (index === items.length - 1) return;
      await expect(page.locator(".flaw")).toHaveText(/.{50}/);
      await expect(page.locator(".flaw")).toBeInViewport({ ratio: 0.95 });
      await setTimeout(READING_MILLISECONDS);
    }
  };
  for (let moves = 0; (step.play || step.pile) && moves < 200 && !(await isDone(page)); moves++) {
    await look();
    await hand.press(step.pile ? action(page, "add-100") : await nextControl(page));
  }
  if (step.sort) await tries(["sort"], (name) => hand.press(action(page, name)));
  await tries(step.choose ?? [], (name) => hand.press(page.locator(`[data-choice=${name}]`)));
  await tries(step.type ?? [], (text) => hand.type(page.locator("input[name=answer]"), text));
  await tries(Object.entries(step.slide ?? {}), ([name, to]) =>
    hand.slide(page.locator(`[data-slider=${name}] input`), to),
  );
  await expect(page.locator(".story")).toHaveAttribute("data-done", "true");
}
