// Every page, in the states that matter, at every size. It leaves a picture of each state on a
// laptop in target/screenshots, and with SCREENSHOTS set, one at every size.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { layoutFaults } from "./layout.js";
import * as ui from "./studio.js";

const studio = await ui.launch();
after(() => studio.close());

const FOLDER = new URL("../../target/screenshots/", import.meta.url).pathname;
const [USUAL_TEXT, LARGE_TEXT] = [16, 32];
const SCREENS = {
  "phone-large": { width: 360, height: 740, text: LARGE_TEXT },
  "laptop-large": { width: 1366, height: 768, text: LARGE_TEXT },
  side: { width: 844, height: 390, text: USUAL_TEXT },
  phone: { width: 360, height: 740, text: USUAL_TEXT },
  laptop: { width: 1366, height: 768, text: USUAL_TEXT },
};

const goTo = (page, fragment) => page.evaluate((to) => (location.hash = to), fragment);

async function followHint(page) {
  await page.keyboard.press("h");
  await page.click(".pad .hinted");
  await ui.idle(page);
}

/** Each page's link, and what leads from one of its states to the next. */
const PAGES = {
  make: {
    link: "?shape=rabbit&size=12&algorithm=route-first&walls=paths&fill=%23ffe8d1&seed=1&start-icon=rabbit&goal-icon=carrot",
    states: {
      fresh: () => undefined,
      async "refused-and-open"(page) {
        await ui.type(page, "seed", "many");
        await page.locator("#problem").waitFor();
      },
      async undo(page) {
        await page.evaluate(() =>
          document.querySelectorAll("details").forEach((all) => (all.open = false)),
        );
        await ui.press(page, "Start afresh");
        await page.locator("#discarded").waitFor();
      },
    },
  },
  book: {
    link: "?ages=6-8&count=2&paper=a4&seed=1",
    states: {
      async fresh(page) {
        await page.locator(".leaves li").first().scrollIntoViewIfNeeded();
        await page.locator(".leaf img").first().waitFor({ state: "attached" });
      },
      async "refused-and-open"(page) {
        await ui.type(page, "count", "many");
        await page.locator("#problem").waitFor();
      },
    },
  },
  solve: {
    link: "",
    states: {
      fresh: () => undefined,
      async solved(page) {
        await page.setInputFiles("#maze-file", studio.path("round.png"));
        await page.locator(".handle").first().waitFor();
      },
      async "refused-and-undo"(page) {
        await ui.type(page, "from", "9999,9999");
        await page.locator("#problem").waitFor();
        await page.fill("#typed", "What is this?");
        await page.locator("#discarded").waitFor();
      },
    },
  },
  play: {
    link: "?size=3x3&seed=2",
    states: {
      fresh: () => undefined,
      async finished(page) {
        while ((await page.locator("#finish").count()) === 0) await followHint(page);
      },
      async undo(page) {
        await goTo(page, "play?grid=hex&size=7x7&seed=2&locks=1");
        await ui.idle(page);
        await followHint(page);
        await ui.press(page, "Restart");
        await page.locator("#discarded").waitFor();
      },
      async refused(page) {
        await goTo(page, "play?size=0&seed=2");
        await page.locator("#problem").waitFor();
      },
    },
  },
  learn: {
    link: "?step=123",
    states: {
      fresh: (page) => page.locator("#verdict").waitFor(),
      async refused(page) {
        await goTo(page, "learn?first=scatter");
        await page.locator("#problem").waitFor();
      },
    },
  },
};

async function violations(page, options = {}) {
  const found = await page.evaluate(
    (options) => window.axe.run({ resultTypes: ["violations"], ...options }),
    options,
  );
  return found.violations.flatMap(({ id, nodes }) => nodes.map((at) => `${id} at ${at.target}`));
}

/** What is wrong with the page as it stands. */
async function inspect(page, session, name) {
  const faults = [];
  const note = (where, found) => faults.push(...found.map((one) => `${name}, ${where}: ${one}`));
  const photograph = (where) =>
    (where === "laptop" || process.env.SCREENSHOTS) &&
    page.screenshot({ path: `${FOLDER}${name}-${where}.png` });
  for (const [screen, { width, height, text }] of Object.entries(SCREENS)) {
    await session.send("Page.setFontSizes", { fontSizes: { standard: text } });
    await page.setViewportSize({ width, height });
    await ui.idle(page);
    await page.locator("#busy").waitFor({ state: "detached" });
    assert.equal(
      await page.locator("h1").evaluate((h1) => getComputedStyle(h1).fontSize),
      `${1.25 * text}px`,
    );
    note(screen, await page.evaluate(layoutFaults));
    await photograph(screen);
  }
  note("light", await violations(page));
  // Only the colours differ in the dark.
  await page.emulateMedia({ colorScheme: "dark" });
  note("dark", await violations(page, { runOnly: ["color-contrast", "link-in-text-block"] }));
  await photograph("dark");
  await page.emulateMedia({ colorScheme: "light" });
  return faults;
}

studio.mazesmith("generate", "--grid", "polar", "--size", "5", "--seed", "1", "-o", "round.png");

for (const [name, { link, states }] of Object.entries(PAGES)) {
  test(`${name} has no axe finding, and nothing on it overflows or is covered`, () =>
    studio.visit(`#${name}${link}`, async (page) => {
      const session = await page.context().newCDPSession(page);
      const faults = [];
      await page.evaluate(axe.source);
      for (const [state, reach] of Object.entries(states)) {
        await reach(page);
        faults.push(...(await inspect(page, session, `${name}-${state}`)));
      }
      assert.equal(faults.join("\n"), "");
    }));
}
