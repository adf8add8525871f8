import assert from "node:assert/strict";
import { after, test } from "node:test";
import * as ui from "./studio.js";

const { button, idle, press, shows, textOf } = ui;
const studio = await ui.launch();
after(() => studio.close());

const DIRECTIONS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };
const INKS = { head: "255,183,3", trail: "116,179,252", back: "229,56,59" };

const directionsIn = (text) =>
  Object.keys(DIRECTIONS).filter((word) => text.split(/\W/).includes(word));

/** Steps through the whole lesson, and gives the second algorithm's sentences and colours. */
const playThrough = (page) =>
  page.evaluate(async () => {
    const [sentences, colors] = [[], new Set()];
    const pane = document.querySelectorAll(".pane")[1];
    const small = new OffscreenCanvas(21, 21).getContext("2d", { willReadFrequently: true });
    small.imageSmoothingEnabled = false;
    while (!sentences.at(-1)?.includes("Done")) {
      document.querySelector("[aria-label='Step forward']").click();
      do await new Promise((resolve) => setTimeout(resolve));
      while (document.querySelector("main [aria-busy=true]"));
      sentences.push(pane.querySelector(".sentence").textContent);
      small.drawImage(pane.querySelector("canvas"), 0, 0, 21, 21);
      const { data } = small.getImageData(0, 0, 21, 21);
      for (let at = 0; at < data.length; at += 4) colors.add(data.slice(at, at + 3).join());
    }
    return { sentences, colors: [...colors] };
  });

/** The colour of the picture where the axes' numbers say that a place is, below its dot. */
const colorAt = (pane, place) =>
  pane.evaluate((pane, place) => {
    const [x, y] = place.split(",").map((number, at) => {
      const spans = [...pane.querySelectorAll(`.axis.${"xy"[at]} span`)];
      return spans.find((span) => span.textContent === number).getBoundingClientRect();
    });
    const canvas = pane.querySelector("canvas");
    const box = canvas.getBoundingClientRect();
    const scale = canvas.width / box.width;
    const below = box.width / 40;
    const across = (x.left + x.width / 2 - box.left) * scale;
    const down = (y.top + y.height / 2 - box.top + below) * scale;
    return canvas.getContext("2d").getImageData(across, down, 1, 1).data.slice(0, 3).join();
  }, place);

test("it steps and explains a refusal, and Share gives a link to that step", () =>
  studio.visit(
    "#learn",
    async (page) => {
      await shows(page, "#verdict", "block breaks its walls into more islands than lattice");
      await press(page, "Step forward");
      await shows(page, ".sentence", "Start at");
      for (let step = 0; !/refused, it would join/.test(await textOf(page, ".tried")); step++) {
        assert.ok(step < 300);
        await press(page, "Step forward");
      }
      assert.match(
        (await page.locator(".workings h3").allTextContents()).join(),
        /Stack: \d+ tiles.*Stack: \d+ cells/,
      );
      const [sentence, step] = [await textOf(page, ".sentence"), await textOf(page, "#step")];
      await press(page, "Share");
      await shows(page, "#notice", "The link is copied.");
      const { hash } = new URL(await page.evaluate(() => navigator.clipboard.readText()));
      assert.equal(hash, `#learn?first=block&second=lattice&size=9x6&seed=1&step=${step}`);
      await studio.visit(hash, (other) => shows(other, ".sentence", sentence));
    },
    { permissions: ["clipboard-read", "clipboard-write"] },
  ));

test("each story names the directions that its steps take, and each colour has a key", () =>
  studio.visit("#learn?first=binary-tree&size=3x3&seed=1&step=0", async (page) => {
    const stories = new Set();
    const names = await page.getByLabel("Second algorithm").locator("option").allTextContents();
    const told = {};
    for (const name of names) {
      await page.getByLabel("Second algorithm").selectOption(name);
      await idle(page);
      const story = await page.locator(".story").last().textContent();
      stories.add(story);
      const { sentences, colors } = await playThrough(page);

      const carving = sentences.filter((sentence) => /^(Carve|Join)/.test(sentence)).join();
      if (directionsIn(story).length > 0) told[name] = directionsIn(story);
      if (told[name]) assert.deepEqual(directionsIn(carving), told[name], name);
      for (const [, word, ...ends] of carving.matchAll(
        /Carve (\w+) from (\d),(\d) into (\d),(\d)/g,
      ))
        assert.deepEqual([ends[2] - ends[0], ends[3] - ends[1]], DIRECTIONS[word], name);

      const hasInKey = (mark) => page.locator(".keys").last().locator(`.swatch.${mark}`).count();
      for (const [ink, color] of Object.entries(INKS))
        assert.equal(await hasInKey(ink), Number(colors.includes(color)), `${name}: ${ink}`);
      const says = (words) => Number(sentences.some((sentence) => sentence.includes(words)));
      assert.equal(await hasInKey("cross"), says("No: "), name);
      assert.equal(await hasInKey("dot"), Number(!name.startsWith("block")), name);
      const stack = page.locator(".pane").last().locator(".stack", { hasText: "Stack" });
      assert.equal(await stack.count(), says("off the stack"), name);
    }
    assert.deepEqual(Object.keys(told), ["eller", "sidewinder", "binary-tree"]);
    assert.deepEqual([stories.size, names.length], [16, 16]);
  }));

test("the axes lead from the stack's numbers to its places in the picture", () =>
  studio.visit("#learn?first=block&second=dfs&size=5x4&seed=1&step=14", async (page) => {
    await shows(page, ".workings h2", "How backtracker works");
    for (const pane of await page.locator(".pane").all()) {
      const [head, ...others] = await pane.locator(".stack li").allTextContents();
      assert.ok(others.length > 1);
      assert.equal(await colorAt(pane, head), INKS.head);
      for (const place of others) assert.equal(await colorAt(pane, place), INKS.trail, place);
    }
  }));

test("a refused lesson stays as it was entered, with the last good one marked as stale", () =>
  studio.visit("#learn?size=5x4&step=9", async (page) => {
    const sentence = await textOf(page, ".sentence");
    await shows(page, "#method", "5x4");
    await page.evaluate(() => (location.hash = "learn?first=scatter&size=7x7&seed=5&speed=fast"));
    await shows(page, "#problem", "scatter places its walls all at once");
    assert.equal(await textOf(page, ".outdated .sentence"), sentence);
    assert.equal(await textOf(page, ".workings h2"), "How block works");
    const entered = () =>
      page.locator(".lesson select").evaluateAll((all) => all.map(({ value }) => value));
    assert.deepEqual(await entered(), ["scatter", "lattice", "fast", "7x7"]);

    await press(page, "Start afresh");
    assert.deepEqual(await entered(), ["block", "lattice", "fast", "9x6"]);
    await press(page, "Undo");
    await page.reload();
    await shows(page, "#problem", "scatter");
    await page.getByLabel("First algorithm").selectOption("prim");
    await shows(page, "#method", "7x7");
    assert.equal(ui.query(page).get("seed"), "5");
  }));

test("a quick Pause and Play leaves the speed as it was", () =>
  studio.visit("#learn?step=0", async (page) => {
    await page.getByLabel("Speed").selectOption("slow");
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    for (let press = 0; press < 5; press++) await page.click(".run");
    for (let tenth = 0; tenth < 30; tenth++) {
      await page.clock.runFor(100);
      await page.locator("[aria-busy=false]").waitFor();
    }
    assert.match(await textOf(page, "#step"), /^[56]$/);
  }));

test("after a cancel it carries on", () =>
  studio.visit(
    "#learn?first=aldous-broder&second=aldous-broder&size=60x60&step=0",
    async (page) => {
      await press(page, "Cancel");
      await page.getByLabel("Cells").selectOption("5x4");
      await press(page, "Step forward");
      await shows(page, ".sentence", "Start at");
      await shows(page, "#method", "5x4");
    },
    { isSlow: true },
  ));

test("the pictures, full stacks, sentences and step buttons are in view together", () =>
  studio.visit("#learn?step=120", async (page) => {
    assert.equal(await page.locator(".stack li").count(), 16);
    for (const [width, height] of [
      [1366, 768],
      [360, 740],
      [844, 390],
    ]) {
      await page.setViewportSize({ width, height });
      const parts = await page.locator("canvas, .stack, .sentence, .scrub").all();
      for (const part of [...parts, button(page, "Step forward")]) {
        const box = await part.boundingBox();
        assert.ok(
          box.y + box.height <= height && box.x + box.width <= width,
          `${part} at ${width}`,
        );
      }
    }
  }));
