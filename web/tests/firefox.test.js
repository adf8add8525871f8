// Each page's main path, in Firefox.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import * as ui from "./studio.js";

const { digest, press, shows } = ui;
const studio = await ui.launch("firefox");
after(() => studio.close());

test("Make", () =>
  studio.visit("?size=9&seed=4", async (page) => {
    await press(page, "Heart");
    assert.equal(
      await digest(page),
      studio.digestOf("--shape", "heart", "--size", "9", "--seed", "4"),
    );
    await page.evaluate(() => history.back());
    await shows(page, "#digest", studio.digestOf("--size", "9", "--seed", "4"));
  }));

test("Make shows a maze that is wider than any canvas", () =>
  studio.visit("?size=40000x10&seed=1", async (page) => {
    assert.equal(await digest(page), studio.digestOf("--size", "40000x10", "--seed", "1"));
    const hasInk = (canvas) =>
      canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
    assert.ok(await page.locator("canvas").evaluate(hasInk));
  }));

test("Book", () =>
  studio.visit("#book?ages=4-5&count=2&seed=1", async (page) => {
    const second = () => page.getByAltText("Page 2").getAttribute("src");
    const before = await second();
    await press(page, "Replace puzzle 1");
    await page.locator(`img[src="${before}"]`).waitFor({ state: "detached" });
    await page.waitForFunction(() => document.querySelector("img[alt='Page 2']").naturalWidth > 0);
  }));

test("Solve", () =>
  studio.visit("#solve", async (page) => {
    studio.mazesmith("generate", "--grid", "hex", "--seed", "1", "-o", "hex.png");
    await page.setInputFiles("#maze-file", studio.path("hex.png"));
    await shows(page, "#route", studio.mazesmith("solve", "hex.png").trim());
  }));

test("Play", () => studio.visit("?size=4&grid=hex&seed=1#play", ui.finishByHints));

test("Learn", () =>
  studio.visit("#learn?step=0", async (page) => {
    await press(page, "Step forward");
    await shows(page, ".sentence", "Start at");
  }));
