// The lab of a game written in Python, from typing it to meeting it elsewhere.

import { join } from "node:path";
import {
  expectFigure,
  expectHarmless,
  HOSTILE,
  hostPage,
  openHost,
  openOffline,
  playMillion,
  trials,
} from "./hosting.js";
import { HOSTILE_PROGRAMS } from "./python.js";
import { action, DIST, downloaded, expect, expectAccessible, openSection, test } from "./support.js";

const UNTIL_SIX = `from random import randint
def trial(sides=6):
    throws = 1
    while randint(1, sides) != sides:
        throws += 1
    return throws
`;

const linkOf = (code, more = {}) => `experiment?${new URLSearchParams({ code, ...more })}`;
const editor = (scope) => scope.locator("#code .cm-content").first();
const snippet = (page, kind) => page.locator(`[data-snippet=${kind}] pre`).textContent();

/** Key by key, with the editor's own indenting. */
async function typeCode(page, keys) {
  await editor(page).click();
  await page.keyboard.press("Control+a");
  for (const part of keys.split(/(\n|⌫)/)) {
    if (part === "⌫") await page.keyboard.press("Backspace");
    else if (part) await page.keyboard.type(part);
  }
}

/** In the line that begins with this text, types over the text's last letters. */
async function retype(page, text, letters, typed) {
  // The editor draws only the lines near its caret.
  await editor(page).press("Control+End");
  await editor(page).locator(".cm-line", { hasText: text }).click();
  await page.keyboard.press("Home");
  for (const _ of text) await page.keyboard.press("ArrowRight");
  for (let count = 0; count < letters; count++) await page.keyboard.press("Backspace");
  await page.keyboard.type(typed);
}

const LEADERS_GAMES = [
  {
    name: "roll until a six",
    start: "experiment",
    write: (page) =>
      typeCode(page, "from random import randint\ndef trial():\nn = 1\nwhile randint(1, 6) != 6:\nn += 1\n⌫return n"),
    figure: ["result", "6"],
  },
  {
    name: "the better of two dice",
    start: "experiment",
    write: (page) => typeCode(page, "from random import randint\nprint(max(randint(1, 6), randint(1, 6)))"),
    figure: ["result", "161/36"],
  },
  {
    name: "four skulls",
    start: "skulls?players=7",
    write: (page) =>
      action(page, "change-game")
        .click()
        .then(() => retype(page, "skulls=3", 1, "4")),
    figure: ["decided", "315/2048"],
  },
  {
    name: "a biased coin",
    start: "coins?n=2&m1=1",
    write: (page) =>
      action(page, "change-game")
        .click()
        .then(() => retype(page, "p=0.5", 1, "9")),
    figure: ["chance", "81/100"],
  },
];

for (const { name, start, write, figure } of LEADERS_GAMES) {
  test(`${name} goes from typing to a link, an element on another origin and a lesson offline`, async ({
    page,
    open,
    serve,
    browser,
  }) => {
    await open(start);
    await write(page);
    await expectFigure(page, ...figure);
    await openSection(page, "share");
    await page.locator("[name=share-code]").selectOption("read");
    const [link, element, iframe] = await Promise.all(["link", "element", "iframe"].map((kind) => snippet(page, kind)));
    await page.getByLabel("Your title").fill(name);
    await action(page, "add-to-lesson").click();
    const lesson = await downloaded(page, () => action(page, "save-lesson").first().click());

    const reader = await (await browser.newContext()).newPage();
    const { origin } = await serve({ pages: { "/element.html": element, "/iframe.html": iframe } });
    const expectGame = async (scope) => {
      await expectFigure(scope, ...figure);
      await expect.poll(() => trials(scope)).toBe(10_000);
      await expect(scope.locator("#code")).toHaveCount(0);
      await expect(scope.locator("#section-code")).toHaveCount(1);
    };
    for (const address of [link, `${origin}/element.html`]) await reader.goto(address).then(() => expectGame(reader));
    await reader.goto(`${origin}/iframe.html`).then(() => expectGame(reader.frameLocator("iframe")));
    await openOffline(reader, lesson.path).then(() => expectGame(reader));
    await reader.context().close();
  });
}

test("the first view loads neither the engine nor the editor, and a reader's view no editor", async ({
  page,
  serve,
}) => {
  const { site, requests } = await serve();
  const loaded = () => ["late", "engine", "editor"].filter((part) => requests.some((path) => path.includes(part)));
  for (const [fragment, parts] of [
    ["", []],
    ["dice", []],
    ["library", ["late"]],
    ["experiment?name=craps", ["late", "engine"]],
    ["experiment", ["late", "engine", "editor"]],
  ]) {
    await page.goto("about:blank");
    await page.goto(`${site}#${fragment}`, { waitUntil: "networkidle" });
    await expect.poll(loaded).toEqual(parts);
  }
});

test("an error is marked in its line beside the old result, and the draft outlives a reload", async ({
  page,
  open,
}) => {
  await open(linkOf(UNTIL_SIX));
  await expectFigure(page, "result", "6");
  await retype(page, "return throws", 1, "z");
  await expect(page.getByRole("alert")).toContainText("Line 6");
  await expect(page.locator(".failed-line")).toHaveText("    return throwz");
  await expect(page.locator(".failed-text")).toHaveText("throwz");
  await expect(page.locator("[data-note=outdated]")).toBeVisible();
  await expectFigure(page, "result", "6");
  await expectAccessible(page);
  await open("experiment");
  await expect(editor(page)).toContainText("throwz");
  await retype(page, "return throwz", 1, "s * 2");
  await expectFigure(page, "result", "12");
  await expect(page.locator(".failed-line")).toHaveCount(0);
});

test("a pasted script leads here, is shown as it was understood, and saves and opens as a file", async ({
  page,
  open,
}) => {
  const script =
    "import random\nn = int(input())\nsixes = 0\nfor i in range(9999):\n    sixes += random.randint(1, n) == 6\n";
  await open("");
  await page.locator("textarea[name=input]").fill(script);
  await page.getByLabel("one line for each call").fill("8");
  await expectFigure(page, "sixes", "1/8");
  await expect(page.locator(".trial-line")).toHaveCount(2);
  await expectAccessible(page);
  const { name, text } = await downloaded(page, () => action(page, "download-program").click());
  expect([name, text]).toEqual(["game.py", script]);
  const buffer = Buffer.from(`\ufeff"""Hádž"""\r\n${UNTIL_SIX}`, "utf16le");
  await page
    .locator("input[type=file][name=experiment]")
    .setInputFiles({ name: "six.py", mimeType: "text/plain", buffer });
  await expectFigure(page, "result", "6");
  await expect(page).toHaveTitle("Hádž · Kocka");
});

test("on a phone a game is written and indented with no Tab key", async ({ browser, serve }) => {
  const page = await (
    await browser.newContext({ viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true })
  ).newPage();
  await page.goto(`${(await serve()).site}#${linkOf("import random\ndef trial():\nreturn random.randint(1, 4)")}`);
  await expect(page.getByRole("alert")).toContainText("Line 3");
  await expect(page.locator("#glance")).toContainText("Line 3");
  await editor(page).locator(".cm-line").last().tap();
  await page.locator("[data-indent=more]").tap();
  await expectFigure(page, "result", "5/2");
  await expect(page.locator("#glance .exact")).toHaveText("5/2 = 2.5");
  await page.evaluate(() => location.assign("#doors"));
  await action(page, "change-game").tap();
  for (const shown of [editor(page).getByText("trial").first(), page.locator("#glance .exact")])
    await expect(shown).toBeInViewport();
  await page.context().close();
});

test("the library, a game's lab and its tree work by keyboard and pass axe", async ({ page, open, tabTo }) => {
  await open("library");
  await expect(page.locator(".teaser").first()).toBeVisible();
  await expectAccessible(page);
  await tabTo(page.getByRole("link", { name: "Two dice" }));
  await page.keyboard.press("Enter");
  await expect(page.locator("#curve")).toHaveAttribute("aria-busy", "false");
  await tabTo(page.getByRole("slider").first());
  await page.keyboard.press("ArrowLeft");
  await expectFigure(page, "hit", "5/36");
  await tabTo(page.locator("#section-why > summary"));
  await page.keyboard.press("Enter");
  const node = page.locator("#node-B");
  await tabTo(node);
  await expect(node).toHaveAttribute("aria-expanded", "true");
  await page.keyboard.press("Space");
  await expect(node).toHaveAttribute("aria-expanded", "false");
  await expect(node).toBeFocused();
  await tabTo(action(page, "walk"));
  await page.keyboard.press("Enter");
  await expect(page.locator("[data-walked]").first()).toBeAttached();
  await expect(page.locator(".paths tbody tr")).toHaveCount(5);
  for (const section of ["table", "convergence", "code"]) await openSection(page, section);
  await expectAccessible(page);
  const picture = await downloaded(page, () => action(page.locator("#tree"), "export-png").click());
  expect([picture.name, picture.text.slice(1, 4)]).toEqual(["kocka-tree.png", "PNG"]);

  await action(page, "change-game").click();
  await tabTo(editor(page));
  await page.keyboard.press("Escape");
  await tabTo(action(page, "download-program"));
});

test("a worksheet is put together by keyboard, passes axe and saves for Moodle", async ({ page, open, tabTo }) => {
  await open("experiment?name=birthdays");
  await action(page, "add-to-worksheet").click();
  await tabTo(page.getByLabel("People"));
  await page.keyboard.type("3-4");
  await page.getByLabel("Days in a year").fill("10");
  await expect(page.locator("[data-variants]")).toHaveAttribute("data-variants", "2");
  await openSection(page, "variants-1");
  await expect(page.locator(".item tbody")).toContainText("7/25");
  await expectAccessible(page);
  await expect(action(page, "save-moodle")).toHaveAttribute("aria-disabled", "false");
  const { name, text } = await downloaded(page, () => action(page, "save-moodle").click());
  const kinds = await page.evaluate((xml) => {
    const questions = new DOMParser().parseFromString(xml, "application/xml").querySelectorAll("quiz > question");
    return [...questions].map((question) => question.getAttribute("type"));
  }, text);
  expect([name, kinds]).toEqual(["kocka-moodle.xml", ["category", "shortanswer", "shortanswer"]]);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".sheet")).toHaveCount(4);
  await expect(page.locator(".item")).toBeHidden();
});

test("an element takes its game from code, a name or a file of the host's own site", async ({
  page,
  serve,
  faults,
}) => {
  const other = await serve({ pages: { "/six.py": UNTIL_SIX } });
  const body = [
    '<kocka-lab view="experiment" code="def trial(N=2): return N" N="5" show="answer" show-code="hide"></kocka-lab>',
    '<kocka-lab view="experiment" name="craps" show="answer"></kocka-lab>',
    ...["games/six.py", `${other.origin}/six.py`, "secret.txt"].map(
      (src) => `<kocka-lab view="experiment" src="${src}" sides="4" show="answer" show-code="read"></kocka-lab>`,
    ),
  ];
  const { requests } = await openHost(page, serve, body.join(""), { pages: { "/games/six.py": UNTIL_SIX } });
  for (const [at, value] of ["5", "244/495", "4", null, null].entries()) {
    const element = page.locator("kocka-lab").nth(at);
    await element.scrollIntoViewIfNeeded();
    if (value) await expectFigure(element, "result", value);
    else await expect(element.getByRole("alert")).toHaveAttribute("data-kind", "src-not-loaded");
  }
  expect([other.requests, requests.includes("/secret.txt"), faults]).toEqual([[], false, []]);
});

test("the offline file has the editor, the engine and the library in each language", async ({ page }) => {
  await openOffline(page, join(DIST, "kocka.html"), "#library?lang=hr");
  await page.getByRole("link", { name: "Čekanje šestice" }).click();
  await expectFigure(page, "result", "6");
  await page.locator("select[name=lang]").selectOption("sk");
  await action(page, "change-game").click();
  await expect(editor(page)).toContainText("Čakanie na šestku");
  await retype(page, "sixes=1", 1, "3");
  await expectFigure(page, "result", "18");
});

test("an author's words and a program's output stay text", async ({ page, open }) => {
  const code = `r'''${HOSTILE} \n\n${HOSTILE} '''\nfrom random import choice\nprint(choice([input(), "b"]))`;
  await open(linkOf(code, { input: HOSTILE }));
  for (const section of ["why", "table", "share"]) await openSection(page, section);
  await action(page, "walk").click();
  await expect(page.locator("#section-table").first()).toContainText(HOSTILE);
  const saved = await downloaded(page, () => action(page, "save-lesson").click());
  await expectHarmless(page);
  await openOffline(page, saved.path);
  await expect(page.locator("#intro")).toContainText(HOSTILE);
  await expectHarmless(page);
});

test("an endless or huge program in a link leaves the page working", async ({ page, open }) => {
  const huge = [
    "from random import *\nprint(randint(1, 4000000))",
    "from random import *\ndef trial():\n    return {str(i): str(random()) * 100 for i in range(100)}",
    `"""${"{a}".repeat(3000)}"""\ndef trial(a="${"{a}".repeat(3000)}"):\n    return a`,
    `def trial(${Array.from({ length: 3000 }, (_, at) => `p${at}=1`)}):\n    return 1`,
    "#".repeat(1_000_000),
  ];
  await open("experiment");
  for (const code of [...HOSTILE_PROGRAMS, ...huge]) {
    await page.evaluate((link) => location.assign(`#${link}`), linkOf(code));
    await expect(page.locator("#code")).toHaveAttribute("data-code", code.length > 40_000 ? "" : code);
    await expect(page.locator("[role=alert], [data-trials]:not([data-trials='0'])").first()).toBeVisible();
    await expect(page.locator("[data-kind=own-fault], .failed")).toHaveCount(0);
  }
  await page.evaluate((link) => location.assign(`#${link}`), linkOf("while True:\n    pass", { trials: 1e12 }));
  await typeCode(page, "print(42)");
  await expectFigure(page, "result", "42");
});

test("without workers the engine runs on the page, and an endless program can still be typed over", async ({
  page,
  serve,
  faults,
}) => {
  const { site } = await serve({ headers: { "content-security-policy": "worker-src 'none'" } });
  await page.goto(`${site}#${linkOf(UNTIL_SIX)}`);
  await expectFigure(page, "result", "6");
  await playMillion(page);
  await typeCode(page, "from random import *\nx = []\nwhile len(x) < 99:\nx.append(randint(1, 6))\n⌫print(x)");
  await expect(page.locator("#chart")).toBeVisible();
  await typeCode(page, "print(42)");
  await expectFigure(page, "result", "42");
  faults.length = 0;
});

test("a part that cannot be downloaded is named, and can be asked for again", async ({ page, serve, faults }) => {
  const { origin } = await serve({
    pages: { "/host.html": hostPage('<kocka-lab view="experiment" name="craps"></kocka-lab>') },
  });
  for (const part of ["en-late", "kocka-engine"]) await page.route(`**/${part}*`, (route) => route.abort());
  await page.goto(`${origin}/host.html`);
  for (const [part, kind] of [
    ["en-late", "view-not-loaded"],
    ["kocka-engine", "engine-not-loaded"],
  ]) {
    await expect(page.getByRole("alert")).toHaveAttribute("data-kind", kind);
    await page.unroute(`**/${part}*`);
    await action(page, "load-again").click();
  }
  await expectFigure(page, "result", "244/495");
  faults.length = 0;
});
