// The start view and the stories run on a small core, and the whole one takes over when it is needed.

import { action, expect, test } from "./support.js";

const modules = (requests) => requests.filter((path) => path.endsWith(".wasm")).map((path) => path.split("/").at(-1));

test("the start view and a story fetch only the front, and a lab then finds the game as it was", async ({
  page,
  serve,
}) => {
  const { site, requests } = await serve();
  await page.goto(site);
  for (let move = 0; move < 2; move++) await page.locator('[data-move="2"]').click();
  const result = await page.locator(".stage-words").textContent();
  await page.locator("a.why").click();
  await expect(page.locator(".story .stage-words")).toHaveText(result);
  expect(modules(requests)).toEqual(["kocka-front.wasm"]);

  await page.locator('nav a[href^="#dice"]').click();
  await expect(page.locator("[data-figure=chance]")).toHaveAttribute("data-value", "73/648");
  await expect(page.locator(".title")).toBeFocused();
  await page.goBack();
  await expect(page.locator(".story .stage-words")).toHaveText(result);
  expect(modules(requests)).toEqual(["kocka-front.wasm", "kocka.wasm"]);
});

test("what is typed while the whole core arrives is all answered", async ({ page, open }) => {
  let letArrive;
  const mayArrive = new Promise((resolve) => {
    letArrive = resolve;
  });
  await page.route("**/kocka.wasm", (route) => mayArrive.then(() => route.continue()));
  await open("");
  await page.locator("textarea[name=input]").pressSequentially("A\n6\n");
  letArrive();
  await expect(page.locator(".view .waiting")).toHaveCount(0);
  await page.keyboard.type("2\n");
  await expect(page.locator("[data-output]")).toHaveText("14\n14\n");
});

test("a link to a lab or with an input never fetches the front", async ({ page, serve }) => {
  for (const link of ["dice", "solve?input=A+6+1"]) {
    const { site, requests } = await serve();
    await page.goto(`${site}#${link}`);
    await page.locator(".view").waitFor();
    expect(modules(requests)).toEqual(["kocka.wasm"]);
  }
});

test("a host without the front shows the same start view", async ({ page, serve, faults }) => {
  const { site } = await serve({ pages: { "/school/kocka/kocka-front.wasm": null } });
  await page.goto(site);
  await expect(page.locator("[data-stage=doors] [data-move]")).toHaveCount(3);
  expect(faults.splice(0)).toEqual([expect.stringContaining("404")]);
});

test("when the whole core does not arrive, the page says so and can try again", async ({ page, open, faults }) => {
  await open("");
  await page.route(/kocka(\.wasm|-inline\.js)/, (route) => route.abort());
  await page.locator('nav a[href^="#dice"]').click();
  await expect(page.locator("[role=alert]")).toBeVisible();
  await page.unrouteAll();
  await action(page, "load-again").click();
  await expect(page.locator("[data-figure=chance]")).toHaveAttribute("data-value", "73/648");
  faults.length = 0;
});
