// It also leaves a picture of each page in target/screenshots, to be looked at.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import * as ui from "./studio.js";

const studio = await ui.launch();
after(() => studio.close());

const FOLDER = new URL("../../target/screenshots/", import.meta.url).pathname;
const RECIPE =
  "?shape=rabbit&grid=organic&size=9x9&seed=1&fill=%23ffe8d1&start-icon=rabbit&goal-icon=carrot";
const PAGES = {
  make: ["", () => undefined],
  book: [
    "?ages=6-8&count=6&paper=a4&seed=1",
    (page) => page.locator(".leaf img").nth(1).waitFor({ state: "attached" }),
  ],
  solve: [
    "",
    async (page) => {
      await page.setInputFiles("#maze-file", studio.path("round.png"));
      await page.locator(".handle").first().waitFor();
    },
  ],
  play: [
    "?grid=hex&size=9x9&seed=2",
    async (page) => {
      for (let step = 0; step < 6; step++)
        await page.keyboard.press("h").then(() => page.click(".pad .hinted"));
    },
  ],
  learn: ["?step=233", (page) => page.locator("#verdict").waitFor()],
};

studio.mazesmith("generate", "--grid", "polar", "--size", "8", "--seed", "1", "-o", "round.png");

for (const [width, height] of [
  [360, 740],
  [1366, 820],
]) {
  for (const colorScheme of ["light", "dark"]) {
    test(`no page has a serious axe finding or spills sideways, at ${width} in ${colorScheme}`, () =>
      studio.visit(
        RECIPE,
        async (page) => {
          await page.evaluate(axe.source);
          for (const [name, [own, prepare]] of Object.entries(PAGES)) {
            await page.evaluate((fragment) => (location.hash = fragment), name + own);
            await ui.idle(page);
            if (name === "book") await page.locator(".leaves li").first().scrollIntoViewIfNeeded();
            await prepare(page);
            await page.evaluate(() => scrollTo(0, 0));
            await page.locator("#busy").waitFor({ state: "detached" });
            await page.screenshot({
              path: `${FOLDER}${name}-${width}-${colorScheme}.png`,
              fullPage: true,
            });
            await ui.openSettings(page);
            const { violations } = await page.evaluate(() => window.axe.run());
            const serious = violations.filter(({ impact }) =>
              ["serious", "critical"].includes(impact),
            );
            assert.deepEqual(
              serious.map(({ id, nodes }) => `${name}: ${id} at ${nodes[0].target}`),
              [],
            );
            assert.equal(
              await page.evaluate(() => document.documentElement.scrollWidth),
              width,
              name,
            );
          }
        },
        { viewport: { width, height }, colorScheme },
      ));
  }
}
