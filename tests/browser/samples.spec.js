import { expect, test } from "./support.js";

const HAND = "1 2 3 4 5 6 7 8 9 10/";
const SAMPLES = [
  ["A/6/5", "14/14/14/14/14"],
  ["B/5 2/1/1 2", "1/3"],
  ["C/2 3 1 4 5/2/2/0", "1/4"],
  [`${HAND.repeat(4)}3/2 5/3 7/2 2`, "1/0 0 0"],
  [
    "1 4 4 5 5 5 6 8 9 10/2 2 2 3 4 4 5 6 6 10/1 2 3 3 7 7 8 9 9 10/3 1 7 8 7 9 8 10 1 6/5/2 4/3 6/1 5/2 5/2 2",
    "2/1 0 2",
  ],
  [
    "4 4 2 2 3 8 9 9 10 10/1 1 3 3 5 5 5 6 6 6/7 7 8 9 8 10 1 1 4 7/7 6 8 9 2 2 4 5 10 3/8/3 7/2 7/2 6/3 6/3 2/2 1/1 2/2 10",
    "3/2 0 1",
  ],
];

test("the official samples are answered as they are pasted", async ({ page, open }) => {
  await open();
  for (const [input, output] of SAMPLES) {
    await page.locator("textarea[name=input]").fill(input.replaceAll("/", "\n"));
    await expect(page.locator("[data-output]")).toHaveJSProperty("textContent", `${output.replaceAll("/", "\n")}\n`);
  }
});
