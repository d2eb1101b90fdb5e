// Takes seeded random steps in up to three tabs, against a model of what must still be there.

import { expect, openSection, test } from "./support.js";

const SEEDS = process.env.KOCKA_ALL ? 24 : 4;
const STEPS = 60;

/** Mulberry32. */
function randomFrom(seed) {
  let state = seed;
  const next = () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), 1 | state);
    bits = (bits + Math.imul(bits ^ (bits >>> 7), 61 | bits)) ^ bits;
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
  return (choices) => choices[Math.floor(next() * choices.length)];
}

async function typeAtEnd(field, text) {
  await field.press("ControlOrMeta+End");
  await field.pressSequentially(text);
}

const box = (page) => page.locator("#view-solve textarea[name=input]");
const editor = (page) => page.locator("#editor .cm-content");

/** For each view: how to read its work, and how to change it, which gives what it must be afterwards. */
const WORK = {
  solve: {
    read: (page) => box(page).inputValue(),
    async change(page, before, word, pick) {
      // A link holds 8 kB, and localStorage is given 16 kB.
      const added = pick([word, word, word.repeat(2500), word.repeat(5000)]);
      if (added === word) await typeAtEnd(box(page), word);
      else await box(page).fill(added);
      return added === word ? before + word : added;
    },
  },
  workshop: {
    read: async (page) => (await editor(page).locator(".cm-line").first().textContent()).match(/^(?:#w\d+)*/)[0],
    async change(page, before, word) {
      await editor(page).press("ControlOrMeta+Home");
      await editor(page).pressSequentially(`#${word}`);
      return `#${word}${before}`;
    },
  },
  lesson: {
    read: async (page) =>
      (await page.locator("input[name=name]").inputValue()) + "+".repeat(await page.locator("div.step").count()),
    async change(page, before, word, pick) {
      const [name, steps] = before.match(/^([^+]*)(.*)$/).slice(1);
      const act = pick(steps ? ["name", "add", "remove"] : ["name", "add"]);
      if (act === "name") await typeAtEnd(page.locator("input[name=name]"), word);
      else await page.locator(`[data-action=${act}-step]`).first().dblclick();
      return { name: name + word + steps, add: `${before}+`, remove: before.slice(0, -1) }[act];
    },
  },
  casino: {
    // Two tabs that play one game add to the same game.
    isShared: true,
    async read(page) {
      if (!(await page.locator("#dialogue").count())) await openSection(page, "dialogue");
      return (await page.locator("[data-side=robot] samp").allTextContents()).join("");
    },
    async change(page, before, _, pick) {
      const sum = pick([4, 5, 6, 7, 8, 9]);
      if (before.length > 7) return before;
      await page.locator(`[data-move="${sum}"]`).click();
      return before + sum;
    },
  },
  coins: {
    async read(page) {
      await page.locator("input[name=predict]").check();
      return page.locator("input[name=answer]").inputValue();
    },
    async change(page, before, word) {
      await typeAtEnd(page.locator("input[name=answer]"), word);
      return before + word;
    },
  },
};
const VIEWS = Object.keys(WORK);

const viewOf = async (page) => (await page.locator(".view").first().getAttribute("id")).replace("view-", "");

async function visit(page, view, how = "click") {
  await page.locator(`:is(header, footer) a[href^="#${view}"]:visible`)[how]();
  await page.locator(`#view-${view}`).first().waitFor();
}

for (let seed = 1; seed <= SEEDS; seed++) {
  test(`nothing is lost in ${STEPS} random steps from seed ${seed}`, async ({ page, serve, context, faults }) => {
    test.slow();
    const pick = randomFrom(seed);
    const { site } = await serve();
    const written = Object.fromEntries(VIEWS.map((view) => [view, [""]]));
    const log = [];
    const tabs = [];

    async function openTab(fresh, view) {
      fresh.on("pageerror", (error) => faults.push(error.message));
      await fresh.goto(`${site}#${view}`);
      tabs.push({ page: fresh, own: {}, history: [view], place: 0 });
      await expect.poll(() => WORK[view].read(fresh), `a new tab after ${log}`).toBe(written[view].at(-1));
      return tabs.at(-1);
    }

    /** A tab has what it wrote last, and with nothing of its own, something that another wrote. */
    async function check({ page, own, history, place }) {
      const view = history[place];
      await expect.poll(() => viewOf(page), `the view after ${log}`).toBe(view);
      const fits = (shown) =>
        view in own
          ? WORK[view].isShared
            ? shown.startsWith(own[view])
            : shown === own[view]
          : written[view].includes(shown);
      await expect.poll(async () => fits(await WORK[view].read(page)), `${view} after ${log}`).toBe(true);
      if (own.lang) await expect(page.locator("html"), `the language after ${log}`).toHaveAttribute("lang", own.lang);
    }

    async function go(tab, view, how) {
      if (view === tab.history[tab.place]) return;
      await visit(tab.page, view, how);
      tab.history.splice(++tab.place, Infinity, view);
    }

    let tab = await openTab(page, "solve");
    const steps = {
      async change(word) {
        const view = tab.history[tab.place];
        const before = await WORK[view].read(tab.page);
        const after = await WORK[view].change(tab.page, before, word, pick);
        if (after === before) return;
        tab.own[view] = after;
        written[view].push(after);
      },
      visit: () => go(tab, pick(VIEWS)),
      doubleClick: () => go(tab, pick(VIEWS.filter((view) => view !== "lesson")), "dblclick"),
      reload: () => tab.page.reload(),
      back: () => tab.place > 0 && tab.place-- && tab.page.goBack(),
      forward: () => tab.place + 1 < tab.history.length && ++tab.place && tab.page.goForward(),
      async otherTab() {
        tab = tabs.length < 3 ? await openTab(await context.newPage(), pick(VIEWS)) : pick(tabs);
        await tab.page.bringToFront();
      },
      async language() {
        tab.own.lang = pick(["en", "sk", "hr"]);
        await tab.page.locator("header select[name=lang]").selectOption(tab.own.lang);
      },
    };
    const names = [...Object.keys(steps), "change", "change", "change", "visit"];
    for (let step = 0; step < STEPS; step++) {
      log.push(pick(names));
      await steps[log.at(-1)](`w${step}`);
      await check(tab);
    }

    for (tab of tabs) {
      await tab.page.bringToFront();
      await tab.page.reload();
      for (const view of VIEWS) {
        await go(tab, view);
        await check(tab);
      }
    }
  });
}
