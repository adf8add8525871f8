// Each page's main path in Firefox. Playwright drives only a build of its own, so Puppeteer does.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { onPath, PATIENCE_MS, scratchFolder, serve } from "./studio.js";

const { address, server } = await serve();
const scratch = scratchFolder();
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: onPath("firefox-esr"),
  timeout: PATIENCE_MS,
});
after(async () => {
  await browser.close();
  server.close();
  scratch.remove();
});

async function visit(link, use) {
  const [page, faults] = [await browser.newPage(), []];
  page.setDefaultTimeout(PATIENCE_MS);
  page.on("pageerror", (error) => faults.push(error.message));
  await page.setViewport({ width: 1366, height: 820 });
  await page.goto(address + link);
  await page.waitForSelector("main [aria-busy=false]");
  await use(page);
  await page.close();
  assert.deepEqual(faults, []);
}

const shows = (page, selector, text) =>
  page.waitForFunction(
    (selector, text) => document.querySelector(selector)?.textContent.includes(text),
    { polling: 50 },
    selector,
    text,
  );

test("Make", () =>
  visit("?size=9&seed=4", async (page) => {
    await page.click("button:has([src$='heart.svg'])");
    await shows(
      page,
      "#digest",
      scratch.digestOf("--shape", "heart", "-a", "route-first", "--size", "9", "--seed", "4"),
    );
    await page.evaluate(() => history.back());
    await shows(page, "#digest", scratch.digestOf("--size", "9", "--seed", "4"));
  }));

test("Make shows a maze that is wider than any canvas", () =>
  visit("?size=40000x10&seed=1", async (page) => {
    await shows(page, "#digest", scratch.digestOf("--size", "40000x10", "--seed", "1"));
    await page.waitForFunction(() => {
      const canvas = document.querySelector("canvas");
      return canvas
        .getContext("2d")
        .getImageData(0, 0, canvas.width, canvas.height)
        .data.some(Boolean);
    });
  }));

test("Book", () =>
  visit("#book?ages=4-5&count=2&seed=1&version=2", async (page) => {
    const replace = "[aria-label='Replace puzzle 1']";
    const picture = `.leaves li:has(${replace}) img`;
    // A page is drawn only when it is near the view.
    await (await page.waitForSelector(replace)).scrollIntoView();
    const before = await (await page.waitForSelector(picture)).evaluate(({ src }) => src);
    await page.click(replace);
    const isRedrawn = (picture, before) => {
      const image = document.querySelector(picture);
      return image && image.src !== before && image.complete && image.height > 200;
    };
    await page.waitForFunction(isRedrawn, {}, picture, before);
  }));

test("Solve", () =>
  visit("#solve", async (page) => {
    scratch.mazesmith("generate", "--grid", "hex", "--seed", "1", "-o", "hex.png");
    await (await page.$("#maze-file")).uploadFile(scratch.path("hex.png"));
    await shows(page, "#route", scratch.mazesmith("solve", "hex.png").trim());
  }));

test("Play", () =>
  visit("?size=4x1&seed=1#play", async (page) => {
    await page.click("[aria-label='Go right']");
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("ArrowRight");
    await shows(page, "#finish", "3 moves");
  }));

test("Learn", () =>
  visit("#learn?step=0", async (page) => {
    await page.click("[aria-label='Step forward']");
    await shows(page, ".sentence", "Start at");
  }));
