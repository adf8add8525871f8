import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { after, test } from "node:test";
import axe from "axe-core";
import { launch, shows, textOf } from "./studio.js";

const studio = await launch();
after(() => studio.close());

test("Learn steps, scrubs and plays, and explains a refusal", () =>
  studio.visit("#learn", async (page) => {
    await shows(page, "#verdict", "block breaks its walls into more islands than lattice");
    await page.getByRole("button", { name: "Step forward" }).click();
    await shows(page, ".sentence", "Start at");
    await page.getByRole("button", { name: "Step back" }).click();
    await shows(page, ".sentence", "Everything is wall");
    for (let step = 0; !/refused, it would join/.test(await textOf(page, ".tried")); step++) {
      assert.ok(step < 300);
      await page.getByRole("button", { name: "Step forward" }).click();
    }
    assert.ok((await page.locator(".stack li").count()) > 2);
    await page.getByRole("slider").press("End");
    await shows(page, ".lesson", /Wall islands: [1-9].*Done/);
    await shows(page, ".lesson", /Wall islands: 0.*Done/);
    await page.getByLabel("Second algorithm").selectOption("wilson");
    await shows(page, "#figures", "wilson");
    await page.getByRole("button", { name: "Play" }).click();
    await page.waitForFunction(() => document.querySelector("#position").valueAsNumber > 5);
  }));

test("Play can be finished by keyboard on every kind of grid", async () => {
  const keys = {
    north: "ArrowUp",
    east: "ArrowRight",
    south: "ArrowDown",
    west: "ArrowLeft",
    "north-east": "e",
    "south-east": "c",
    "south-west": "z",
    "north-west": "q",
    upstairs: "PageUp",
    downstairs: "PageDown",
  };
  for (const shape of [
    "size=4",
    "size=4&grid=hex",
    "size=3&grid=polar",
    "size=4&grid=voronoi",
    "size=3x2x2",
    "size=4&wrap=torus",
  ]) {
    await studio.visit(`?${shape}&seed=3#play`, async (page) => {
      for (let moves = 0; ; moves++) {
        await shows(page, "#score", new RegExp(`Moves: ${moves}$|Finished`));
        if ((await textOf(page, "#score")).startsWith("Finished")) {
          return shows(page, "#score", `in ${moves} moves! The shortest way takes ${moves}.`);
        }
        await page.keyboard.press("h");
        await shows(page, "#score", " go ");
        await page.keyboard.press(keys[(await textOf(page, "#score")).split(" go ")[1]]);
      }
    });
  }
});

test("Play can be finished by touch", () =>
  studio.visit(
    "?size=5x1&seed=1#play",
    async (page) => {
      await shows(page, "#score", "Moves: 0");
      const { x, y, width, height } = await page.locator("#play-view .picture").boundingBox();
      await page.touchscreen.tap(x + (width * 5.5) / 7, y + height / 2);
      await shows(page, "#score", "Finished in 4 moves");
    },
    { hasTouch: true },
  ));

test("Solve reads files and pictures, and takes clicked ends", () =>
  studio.visit("#solve", async (page) => {
    const give = (text) =>
      page.setInputFiles("#maze-file", {
        name: "m.txt",
        mimeType: "text/plain",
        buffer: Buffer.from(text),
      });
    const click = async (across, down) => {
      const { x, y, width, height } = await page.locator("#solve-view .picture").boundingBox();
      await page.mouse.click(x + width * across, y + height * down);
    };
    await give("#######\n#S   E#\n#######\n");
    await shows(page, "#route", "from tile 1,1 to 5,1: 4 steps");
    await click(0.5, 0.5);
    await shows(page, "#route", "from tile 3,1 to 5,1");
    await click(0.1, 0.5);
    await shows(page, "#route", "from tile 3,1 to 1,1");
    await give("#####\n#S S#\n#####\n");
    await shows(page, "#problem", "line 2, column 4: a second start");
    await shows(page, "#route", "from tile 3,1 to 1,1");

    studio.mazesmith("generate", "--grid", "hex", "--seed", "1", "-o", "hex.png");
    await page.setInputFiles("#maze-file", studio.path("hex.png"));
    await shows(page, "#route", studio.mazesmith("solve", "hex.png").trim());
  }));

test("Solve's advice names a control, which does what it says", () =>
  studio.visit("#solve", async (page) => {
    const colors = ["--wall-color", "white", "--background", "black"];
    studio.mazesmith("generate", "--seed", "1", "--grid", "hex", ...colors, "-o", "own.png");
    // A solved picture does not hold its maze, so its walls have to be guessed.
    studio.mazesmith("solve", "own.png", "-o", "night.png");
    await page.setInputFiles("#maze-file", studio.path("night.png"));
    await shows(page, "#route-notes", /light parts; “Wall: dark” overrides that/);
    await page.getByLabel("Wall", { exact: true }).fill("light");
    await page.keyboard.press("Tab");
    await page.locator("#route-notes", { hasNotText: "overrides" }).waitFor({ state: "attached" });
  }));

test("no job has a serious axe finding or spills sideways, at either width or theme", async () => {
  const screenshots = new URL("../../target/screenshots/", import.meta.url).pathname;
  const ready = {
    make: "#make-view .walls",
    learn: "#verdict li",
    play: ".player-dot",
    solve: ".end-ring",
  };
  mkdirSync(screenshots, { recursive: true });
  studio.mazesmith("generate", "--grid", "polar", "--size", "8", "--seed", "1", "-o", "round.png");
  for (const [width, height] of [
    [360, 740],
    [1366, 820],
  ]) {
    for (const colorScheme of ["light", "dark"]) {
      await studio.visit(
        "",
        async (page) => {
          await page.setInputFiles("#maze-file", studio.path("round.png"));
          await page.locator(ready.solve).first().waitFor({ state: "attached" });
          await page.evaluate(axe.source);
          for (const [job, selector] of Object.entries(ready)) {
            await page.locator(`nav [href="#${job}"]`).press("Enter");
            await page.locator(selector).first().waitFor();
            if (job === "learn") await page.getByRole("slider").fill("233");
            if (job === "play") await page.keyboard.press("h");
            await page.screenshot({
              path: `${screenshots}${job}-${width}-${colorScheme}.png`,
              fullPage: true,
            });
            await page.evaluate(() =>
              document.querySelectorAll("details").forEach((group) => (group.open = true)),
            );
            const { violations } = await page.evaluate(() => window.axe.run());
            const serious = violations.filter(({ impact }) =>
              ["serious", "critical"].includes(impact),
            );
            assert.deepEqual(
              serious.map(({ id, nodes }) => `${job}: ${id} at ${nodes[0].target}`),
              [],
            );
            assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
          }
        },
        { viewport: { width, height }, colorScheme },
      );
    }
  }
});
