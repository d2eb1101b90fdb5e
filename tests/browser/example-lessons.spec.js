import { expectFigure } from "./hosting.js";
import { action, expect, expectAccessible, test } from "./support.js";

for (const lang of ["en", "sk", "hr"]) {
  test(`the seminar lesson in ${lang} fills 45 minutes, and its labs give its answers`, async ({ page, serve }) => {
    const headers = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
    await page.goto(`${(await serve({ headers })).site}#solve?lang=${lang}`);
    await page.locator(`footer a[href="lessons/${lang}.html"]`).click();
    await expect(page.locator("section")).toHaveCount(6);
    const spans = await page.locator("h2 .minutes").allTextContents();
    const ends = spans.flatMap((span) => span.match(/\d+/g).map(Number));
    expect([0, ...ends, 45].filter((end, index, all) => index % 2 === 1 && end !== all[index - 1])).toEqual([]);

    for (const section of await page.locator("section:has(kocka-lab)").all()) {
      const lab = section.locator("kocka-lab");
      await lab.scrollIntoViewIfNeeded();
      await expect(lab.locator(".app")).toHaveAttribute("lang", lang);
      if ((await lab.getAttribute("predict")) !== null) {
        await lab.locator("input[name=answer]").fill((await lab.getAttribute("view")) === "dice" ? "7" : "1");
        await action(lab, "commit").click();
        await action(lab, "reveal").click();
      }
      await section.locator("details.leader > summary").click();
      const claims = await section.locator("[data-answer]").all();
      expect(claims.length).toBeGreaterThan(0);
      for (const claim of claims)
        await expectFigure(lab, await claim.getAttribute("data-answer"), await claim.textContent());
    }
    await expect(page.getByRole("alert")).toHaveCount(0);
    await expectAccessible(page);
  });
}
