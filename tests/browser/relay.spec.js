import { once } from "node:events";
import { createServer, connect as dial } from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import { action, test as base, DIST, downloaded, expect, expectAccessible, KOCKA, PYTHON } from "./support.js";

const test = base.extend({
  /** Starts `kocka casino`, and gives its address. */
  casino: async ({ start }, use) => {
    await use(async (...options) => (await start(KOCKA, ["casino", "--port", "0", ...options])).line.split(" ").at(-1));
  },

  /** Starts `kocka relay` to a casino, and gives its process and the link that it prints. */
  relay: async ({ start }, use) => {
    await use(async (casino) => {
      const { child, line } = await start(KOCKA, ["relay", casino, "--port", "0", "--site", DIST]);
      return { child, link: line };
    });
  },

  /** A casino whose every byte the test writes. `visit` connects the page to it. */
  scripted: async ({ page, relay }, use) => {
    const server = await listen();
    const sockets = [];
    server.on("connection", (socket) => sockets.push(socket.setNoDelay().resume()));
    const visit = async () => (await Promise.all([once(server, "connection"), connect(page)]))[0][0];
    await use({ ...(await relay(addressOf(server))), server, sockets, visit });
    for (const socket of sockets) socket.destroy();
    server.close();
  },
});

async function listen() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  return server;
}

const addressOf = (server) => `127.0.0.1:${server.address().port}`;
const said = (page, side) => page.locator(`[data-side=${side}] samp`);
const figure = (page, key) => page.locator(`[data-figure=${key}]`);

async function connect(page) {
  await action(page, "connect").click();
  await expect(page.locator("[data-status=open]")).toBeVisible();
}

async function type(page, line) {
  await page.locator("input[name=line]").fill(line);
  await page.keyboard.press("Enter");
}

async function expectBestPlay(page, rounds) {
  await expect(page.locator("#grade")).toContainText(`${rounds} rounds`, { timeout: 90_000 });
  await expect(page.locator("#grade")).toContainText("Every guess had the best chance");
  const best = await figure(page, "best_expected").getAttribute("data-value");
  await expect(figure(page, "expected")).toHaveAttribute("data-value", best);
  await expect(page.locator("[data-status=closed]")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
}

for (const [game, linesInRound] of Object.entries({ A: 1, B: 3, C: 2 })) {
  test(`the robot plays game ${game} through kocka relay`, async ({ page, casino, relay }) => {
    await page.goto((await relay(await casino("--game", game, "--level", "3"))).link);
    await connect(page);
    await action(page, "robot").click();
    await expectBestPlay(page, 2000);
    await expect(page.locator("[data-side]")).toHaveCount(60);
    const { text } = await downloaded(page, () => action(page, "save").click());
    expect(text.trimEnd().split("\n")).toHaveLength(3 + 2000 * linesInRound);
  });
}

test("the robot plays through websockify", async ({ page, open, casino, start }) => {
  const spare = await listen();
  const [address, { port }] = [addressOf(spare), spare.address()];
  await once(spare.close(), "close");
  // The stock program prints nothing on standard output for `start` to wait for.
  const websockify = "import runpy; print(flush=True); runpy.run_module('websockify', run_name='__main__')";
  await start(PYTHON, ["-c", websockify, address, await casino("--game", "B", "--level", "3", "--rounds", "50")]);
  await expect(async () => {
    const probe = dial(port, "127.0.0.1");
    await once(probe, "connect");
    probe.destroy();
  }).toPass();
  await open(`casino?relay=ws://${address}`);
  await connect(page);
  await action(page, "robot").click();
  await expectBestPlay(page, 50);
});

test("a person answers the menu, moves, and lets the robot take single steps", async ({ page, casino, relay }) => {
  await page.goto((await relay(await casino("--rounds", "1"))).link);
  await connect(page);
  await expect(page.locator("[data-side=aside]").first()).toContainText("Welcome");
  await type(page, "B1");
  await expect(said(page, "casino")).toHaveText(["B", "3 1", "1"]);
  await type(page, "4");
  await expect(page.getByRole("alert")).toContainText("4");
  await expectAccessible(page);
  await type(page, "2");
  await action(page, "step").click();
  await expect(figure(page, "expected")).toHaveAttribute("data-value", "2/3");
  await expect(page.locator("#dialogue")).toContainText("Your score");
  await expect(said(page, "robot")).toHaveText(["B1", "2", /^[13]$/]);
});

test("lines may come byte by byte, and a banner stays text", async ({ page, scripted }) => {
  await page.goto(scripted.link);
  const socket = await scripted.visit();
  let replies = "";
  socket.on("data", (data) => {
    replies += data;
  });
  await action(page, "robot").click();
  for (const byte of Buffer.from("<i>Kasíno</i> \x1b[0m\r\nC\r\n2 3 1 4 5\n2\n2\n0\n")) {
    socket.write(Buffer.of(byte));
    await pause(5);
  }
  await expect.poll(() => replies).toBe("1\n4\n");
  await expect(figure(page, "expected")).toHaveAttribute("data-value", "3/2");
  // Until the last frame is drawn, a line that has half arrived is an aside too.
  await expect(page.locator("[data-side=aside]")).toHaveText(["<i>Kasíno</i> ␛[0m"]);
});

test("a link does not connect by itself, and a wrong token is refused", async ({ page, scripted, faults }) => {
  const opened = [];
  page.on("websocket", (socket) => opened.push(socket.url()));
  await page.goto(scripted.link);
  const field = page.locator("input[name=relay]");
  await expect(field).toHaveValue(/^ws:.*token=\w+$/);
  await expectAccessible(page);
  const wrong = `${await field.inputValue()}0`;
  await field.fill(wrong.replace("ws:", "http:"));
  await action(page, "connect").click();
  await expect(page.getByRole("alert")).toHaveAttribute("data-kind", "not-a-relay");
  await field.fill(wrong);
  await action(page, "connect").click();
  await expect(page.getByRole("alert")).toHaveAttribute("data-kind", "relay-refused");
  expect(opened).toEqual([wrong]);
  expect(scripted.sockets).toEqual([]);
  expect(faults.splice(0)).toEqual([expect.stringContaining("403")]);
});

test("a casino that hangs up or is gone says so, and the game is kept", async ({ page, scripted }) => {
  await page.goto(scripted.link);
  const socket = await scripted.visit();
  socket.write("A\n6\n5\n");
  await action(page, "step").click();
  socket.end();
  await expect(page.getByRole("alert")).toHaveAttribute("data-kind", "casino-hung-up");
  await once(scripted.server.close(), "close");
  await action(page, "connect").click();
  await expect(page.getByRole("alert")).toHaveAttribute("data-kind", "casino-unreachable");
  await expect(said(page, "robot")).toHaveText(["14"]);
  await expect(figure(page, "expected")).toHaveAttribute("data-value", "73/648");
});

test("a relay that stops says so, and the game is kept", async ({ page, scripted }) => {
  await page.goto(scripted.link);
  (await scripted.visit()).write("A\n6\n5\n");
  await expect(said(page, "casino")).toHaveCount(3);
  scripted.child.kill();
  await expect(page.getByRole("alert")).toHaveAttribute("data-kind", "connection-lost");
  await expect(said(page, "casino")).toHaveCount(3);
});

test("disconnecting, leaving the view and removing the element each hang up", async ({ page, scripted }) => {
  await page.goto(scripted.link);
  const tab = (name) => page.locator("nav").getByRole("link", { name }).click();
  for (const leave of [
    () => action(page, "disconnect").click(),
    () => tab("Dice").then(() => tab("Casino")),
    () => page.locator("kocka-lab").evaluate((element) => element.remove()),
  ]) {
    const socket = await scripted.visit();
    await leave();
    await expect.poll(() => socket.closed).toBe(true);
  }
});
