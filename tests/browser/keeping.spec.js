// What only a real browser can lose: the caret, a double click's second half, and the stores themselves.

import { openHost } from "./hosting.js";
import { action, expect, test } from "./support.js";

const GAME =
  "1 4 4 5 5 5 6 8 9 10\n2 2 2 3 4 4 5 6 6 10\n1 2 3 3 7 7 8 9 9 10\n3 1 7 8 7 9 8 10 1 6\n5\n2 4\n3 6\n1 5\n2 5\n2 2\n";

const box = (scope) => scope.locator("textarea[name=input]");
const moves = (page) => page.locator("[data-side=robot] samp");
const openFile = (page, text) =>
  page.locator("input[name=file]").setInputFiles({ name: "in.txt", mimeType: "text/plain", buffer: Buffer.from(text) });

async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+v");
}

/** All that the browser holds for the page, as one text. */
const allStored = (page) =>
  page.evaluate(async () => {
    const settled = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const long = [];
    for (const { name } of await indexedDB.databases()) {
      const database = await settled(indexedDB.open(name));
      long.push(await settled(database.transaction("texts").objectStore("texts").getAll()));
    }
    return JSON.stringify([localStorage, sessionStorage, long, location.href, history.state]);
  });

test("a selected mistake in a CRLF file is typed over, and nothing else", async ({ page, open }) => {
  await open();
  await openFile(page, GAME.replace("6 6 10", "6 6 1O").replaceAll("\n", "\r\n"));
  await expect(box(page)).toBeFocused();
  await page.keyboard.type("10");
  await expect(box(page)).toHaveValue(GAME);
});

test("an input pasted line by line leaves the caret at its end", async ({ page, open }) => {
  await open();
  await box(page).focus();
  await paste(page, "A\n6\n");
  await page.keyboard.type("5");
  await expect(box(page)).toHaveValue("A\n6\n5");
  await action(page, "clear").click();
  for (const line of GAME.split(/(?<=\n)/)) await paste(page, line);
  await expect(box(page)).toHaveValue(GAME);
});

test("a paste over a selection in a long input replaces only that", async ({ page, open }) => {
  await open();
  await openFile(page, `B\n5 2\n99997\n${"2 4\n".repeat(49_999)}2 9\n${"2 4\n".repeat(49_997)}`);
  await expect(page.getByRole("alert")).toContainText("Line 50,003");
  await paste(page, "3");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(page.locator("[data-output]")).toContainText("1\n3\n1\n3");
});

test("an input of 20 MB outlives a reload, and opens in a second tab", async ({ page, open, context }) => {
  await open();
  await openFile(page, `B\n9 7\n1000000\n${"2 3 4 5 6 7 8       \n".repeat(1e6)}`);
  await expect(page.locator("[data-output]")).toContainText("1\n9\n1\n9");
  await expect.poll(async () => (await allStored(page)).length).toBeGreaterThan(20e6);
  const second = await context.newPage();
  for (const tab of [page, second]) {
    await (tab === page ? tab.reload() : tab.goto(page.url()));
    await expect(tab.locator("[data-output]")).toContainText("1\n9\n1\n9");
  }
});

test("a double click on the last guess keeps the game, and one on a door only picks it", async ({ page, open }) => {
  await open("casino?rounds=1&dialogue=1");
  await page.locator('[data-move="4"]').dblclick();
  await expect(moves(page)).toHaveText(["4"]);
  await expect(action(page, "play-again")).toBeVisible();
  await open("casino?game=B&dialogue=1");
  await page.locator('[data-move="1"]').dblclick();
  await expect(moves(page)).toHaveText(["1"]);
});

test("the drafts of the first release open", async ({ page, open }) => {
  await open();
  await page.evaluate(() => {
    localStorage.setItem("kocka-draft-robot.py", "print('môj robot')");
    sessionStorage.setItem("kocka-draft", "lesson?format=1&title=Kocky&text=&link=dice%3Fn%3D8&edit=1");
  });
  for (let visit = 0; visit < 2; visit++) {
    await page.reload();
    await page.getByRole("link", { name: "Workshop" }).click();
    await expect(page.locator(".cm-content")).toHaveText("print('môj robot')");
    await page.getByRole("link", { name: "Lesson", exact: true }).click();
    await expect(page.getByLabel("Title of step 1")).toHaveValue("Kocky");
  }
});

test("each embed keeps its reader's work apart from the site's and from its neighbour's", async ({ page, serve }) => {
  const { site, origin } = await openHost(page, serve, '<kocka-lab view="solve"></kocka-lab>'.repeat(2));
  const labs = await page.locator("kocka-lab").all();
  await box(labs[0]).fill("A 6 1");
  await labs[1].scrollIntoViewIfNeeded();
  await box(labs[1]).fill("A 7 1");
  for (const fragment of ["solve?embed=1", "solve"]) {
    await page.goto("about:blank");
    await page.goto(`${site}#${fragment}`);
    await expect(box(page)).toHaveValue("");
    await box(page).fill("A 8 1");
  }
  await page.goto(`${origin}/host.html`);
  await expect(box(labs[0])).toHaveValue("A 6 1");
  await action(labs[0], "forget").click();
  await expect(box(labs[0])).toHaveValue("");
  await labs[1].scrollIntoViewIfNeeded();
  await expect(box(labs[1])).toHaveValue("A 7 1");
});

test("forgetting leaves nothing for the next pupil, in any tab, and can be undone at once", async ({
  page,
  open,
  context,
}) => {
  await open("workshop");
  await page.locator(".cm-content").fill("secret = 1");
  await page.getByRole("link", { name: "Kocka", exact: true }).click();
  await box(page).fill("secret\n".repeat(4000));
  await box(page).fill("secret note");
  const second = await context.newPage();
  await second.goto(page.url());
  await page.bringToFront();

  await action(page, "forget").click();
  await expect(box(page)).toHaveValue("");
  await action(page, "remember").click();
  await expect(box(page)).toHaveValue("secret note");

  await action(page, "forget").dblclick();
  for (const tab of [page, second]) {
    await expect(box(tab)).toHaveValue("");
    await expect.poll(() => allStored(tab)).not.toContain("secret");
  }
  await page.goBack();
  await expect(page.locator(".cm-content")).toContainText("def guess_sum");
});

test("a tab that hears of the forgetting before its storage is cleared shows nothing", async ({ page, open }) => {
  await open();
  await box(page).fill("secret note");
  await page.evaluate(() => new BroadcastChannel("kocka:1:").postMessage({ forgotten: "kocka:1:" }));
  await expect(box(page)).toHaveValue("");
});

test("a whole number field does not turn 2,5 into 25", async ({ page, open }) => {
  await open("dice");
  await page.locator("input[type=number][name=n]").selectText();
  await page.keyboard.type("2,5");
  await expect(page.getByRole("alert")).toContainText("whole number");
});

test("on a phone a field stays under the finger while its number is half typed", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await open("doors");
  const field = page.locator("input[type=number][name=n]");
  await field.evaluate((input) => input.scrollIntoView({ block: "center" }));
  await field.selectText();
  const { y } = await field.boundingBox();
  for (const digit of "10") {
    await page.keyboard.type(digit);
    expect((await field.boundingBox()).y).toBeCloseTo(y, 0);
  }
});
