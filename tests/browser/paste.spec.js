import { action, expect, expectAccessible, test } from "./support.js";

const GAME =
  "1 4 4 5 5 5 6 8 9 10\n2 2 2 3 4 4 5 6 6 10\n1 2 3 3 7 7 8 9 9 10\n3 1 7 8 7 9 8 10 1 6\n5\n2 4\n3 6\n1 5\n2 5\n2 2\n";

const box = (page) => page.locator("textarea[name=input]");
const output = (page) => page.locator("[data-output]");
const selection = (page) => box(page).evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd));
const openFile = (page, buffer) =>
  page.locator("input[name=file]").setInputFiles({ name: "input.txt", mimeType: "text/plain", buffer });

test("a sample is one click away, copies, survives a reload and leads to its lab", async ({ page, open, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open();
  await expectAccessible(page);
  await action(page, "sample").nth(2).click();
  await action(page, "copy").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe("1\n4\n");
  await page.reload();
  await page.getByRole("link", { name: "Explore this game: Coins" }).click();
  await expect(page.locator("input[type=number][name=m2]")).toHaveValue("5");
  await page.goBack();
  await expect(output(page)).toHaveText("1 4");
});

test("the answer follows typing, and a half-typed input selects nothing", async ({ page, open }) => {
  await open();
  await box(page).pressSequentially("a\n10\n2");
  await expect(box(page)).toHaveValue("a\n10\n2");
  await expect(output(page)).toHaveText("22 22");
});

test("an error in a paste selects its place and keeps the text", async ({ page, open }) => {
  await open();
  const text = "Príklad 🎲\nB\n5 2\n1\n1 9\n";
  await box(page).fill(text);
  await expect(page.getByRole("alert")).toContainText("Line 5, column 3");
  await expect(box(page)).toHaveValue(text);
  await expect(output(page)).toBeEmpty();
  expect(await selection(page)).toBe("9");
  await expectAccessible(page);
});

test("a file in UTF-16 can be opened, and one in UTF-8 dropped", async ({ page, open }) => {
  await open();
  await openFile(page, Buffer.from("\ufeffVstup:\r\nA\r\n7\r\n1\r\n", "utf16le"));
  await expect(output(page)).toHaveText("16");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["A 8 1"], "input.txt"));
    return transfer;
  });
  await box(page).dispatchEvent("drop", { dataTransfer });
  await expect(output(page)).toHaveText("18");
});

test("a million rounds are answered and shown by their start, and a file past the limit loses nothing", async ({
  page,
  open,
}) => {
  await open();
  await openFile(page, Buffer.from(`B\n5 2\n1000000\n${"2 4\n".repeat(1e6)}`));
  await expect(output(page)).toContainText("1\n3\n1\n3");
  expect((await box(page).inputValue()).length).toBeLessThan(3000);
  expect(page.url()).not.toContain("input=");
  await openFile(page, Buffer.alloc((32 << 20) + 1, "1"));
  await expect(page.getByRole("alert")).toContainText("32");
  await expect(output(page)).toContainText("1\n3\n1\n3");
});

test("a game is replayed forward and back", async ({ page, open }) => {
  await open();
  await box(page).fill(GAME);
  await action(page, "next-move").click();
  await expect(page.locator(".narration")).toContainText("Player 1 asks player 2 for cards of rank 4");
  await expect(page.locator(".pokers")).toContainText("Fours of a kind (1)");
  await action(page, "previous-move").click();
  await expect(page.locator(".pokers")).toHaveCount(0);
  await action(page, "generate").click();
  await expect(box(page)).not.toHaveValue(GAME);
  await expect(output(page)).toHaveText(/^\d\s\d \d \d\s$/);
});

test("on a phone, the replay's two buttons stay side by side from move to move", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open();
  await box(page).fill(GAME);
  for (let move = 0; move < 2; move++) {
    await action(page, "next-move").click();
    const [back, next] = await Promise.all(
      ["previous-move", "next-move"].map((name) => action(page, name).boundingBox()),
    );
    expect(next.y).toBeCloseTo(back.y, 0);
    expect(next.x + next.width).toBeLessThanOrEqual(360);
  }
});

test("a student finds his mistake by keyboard alone", async ({ page, open, tabTo }) => {
  await open("go-fish");
  await tabTo(action(page, "sample").nth(2));
  await page.keyboard.press("Enter");
  await tabTo(page.locator("textarea[name=output]"));
  await page.keyboard.type("Cards: 3\n2 0 1");
  await expect(page.locator("[data-mistake]")).toHaveAttribute("data-mistake", "printed-prompts");
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("3\n2 0 1");
  await expect(page.locator("[data-figure=correct]")).toHaveAttribute("data-value", "true");
});

test("a known mistake leads to the move where it goes astray", async ({ page, open }) => {
  await open("go-fish");
  const hands = "1 2 3 4 5 6 7 8 9 10\n".repeat(4);
  await box(page).fill(`${hands}2\n2 5\n3 7\n`);
  await page.locator("textarea[name=output]").fill("2\n0 0 0");
  await action(page.locator("[data-mistake=whole-first-turn]"), "show-move").click();
  await expect(page.locator("[data-moves]")).toHaveAttribute("data-moves", "2");
  await expectAccessible(page);
});

test("under predict-first the replay asks for each move, and holds the output back", async ({ page, open }) => {
  await open(`solve?predict=1&input=${encodeURIComponent(GAME)}`);
  await action(page, "predict-move").first().click();
  await expect(page.locator(".narration")).toContainText("Well done");
  await action(page, "predict-move").last().click();
  await expect(page.locator(".narration")).toContainText("That is not the answer");
  await expect(output(page)).toBeEmpty();
  for (let move = 3; move <= 5; move++) await action(page, "predict-move").first().click();
  await expect(output(page)).toHaveText("2 1 0 2");
});

test("a long paste outlives the logo and the Go Fish lab, and its error can be mended in place", async ({
  page,
  open,
}) => {
  await open();
  const text = `B\n5 2\n3000\n${"2 4\n".repeat(2999)}2 7\n`;
  await openFile(page, Buffer.from(text));
  await expect.poll(() => selection(page)).toBe("7");
  await page.getByRole("navigation").getByRole("link", { name: "Go Fish" }).click();
  await expect(box(page)).toHaveValue(GAME);
  await page.locator(".brand").click();
  await expect(box(page)).toHaveValue(text);
  await expect(box(page)).toBeEditable();
});
