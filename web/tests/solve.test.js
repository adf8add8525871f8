import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import * as ui from "./studio.js";

const { button, idle, pointIn, press, shows, textOf, type } = ui;
const studio = await ui.launch();
after(() => studio.close());

async function give(page, name, text) {
  if (text) writeFileSync(studio.path(name), text);
  await page.setInputFiles("#maze-file", studio.path(name));
}

for (const [means, settings] of [
  ["mouse", {}],
  ["touch", ui.PHONE],
]) {
  test(`an end is dragged by ${means}, and the other goals stay`, () =>
    studio.visit(
      "#solve",
      async (page) => {
        await page.fill("#typed", "#########\n#E S   E#\n#########");
        await shows(page, "#route", "from tile 3,1 to 1,1");
        await shows(page, "#notes", "'#' is wall");
        await page.evaluate(() => scrollTo(0, 0));
        const [start, goal] = await Promise.all(
          [".handle.start", ".handle:last-of-type"].map((end) => pointIn(page, end, 0.5, 0.5)),
        );
        const along = (share) => ({ x: start.x + (goal.x - start.x) * share, y: start.y });
        await ui.drag(page, [start, along(0.4), along(0.75)], settings.hasTouch);
        await shows(page, "#route", "from tile 6,1 to 7,1");
        assert.equal(await page.inputValue("#option-to"), "1,1; 7,1");
      },
      settings,
    ));
}

test("a refused file takes the old route away, and an edited file is read again", () =>
  studio.visit("#solve", async (page) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click(".drop")]);
    writeFileSync(studio.path("m.txt"), "#######\n#S   E#\n#######\n");
    await chooser.setFiles(studio.path("m.txt"));
    await shows(page, "#route", "4 steps");
    await give(page, "m.txt", "#####\n#S S#\n#####\n");
    await shows(page, "#problem", "line 2, column 4: a second start");
    assert.deepEqual(
      [await textOf(page, "#route"), await page.locator(".viewport").count()],
      ["", 0],
    );
    await give(page, "m.txt", "#####\n#S E#\n#####\n");
    await shows(page, "#route", "2 steps");
    assert.equal(await studio.save(page, () => button(page, "Text").click()), "m-solved.txt");
    assert.equal(
      readFileSync(studio.path("m-solved.txt"), "utf8"),
      studio.mazesmith("solve", "m.txt", "-f", "ascii"),
    );
  }));

test("wall and floor can be swapped", () =>
  studio.visit("#solve", async (page) => {
    await page.fill("#typed", "0 0 1 1\n1 0 1 0\n1 0 0 1\n1 1 0 0");
    await shows(page, "#notes", "'1' is wall");
    await press(page, "Swap wall and floor");
    await shows(page, "#notes", "'0' is wall");
  }));

test("a pasted picture is solved as by the command, and a goal typed meanwhile is kept", () =>
  studio.visit("#solve", async (page) => {
    studio.mazesmith("generate", "--seed", "1", "--grid", "hex", "-o", "own.png");
    await page.evaluate(
      (bytes) => {
        const clipboardData = new DataTransfer();
        clipboardData.items.add(new File([Uint8Array.from(bytes)], "image.png"));
        document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
      },
      [...readFileSync(studio.path("own.png"))],
    );
    await page.locator(".drop").waitFor({ state: "detached" });
    await type(page, "to", "200,150");
    await shows(page, "#route", studio.mazesmith("solve", "own.png", "--to", "200,150").trim());
    assert.equal(await page.inputValue("#option-to"), "200,150");
    studio.run("pngcheck", await studio.save(page, () => button(page, "PNG").click()));
  }));

test("the ends of a picture that shows none are pointed at, for that picture alone", () =>
  studio.visit("#solve", async (page) => {
    const unmarked = [
      "--grid",
      "hex",
      "--closed",
      "--start-color",
      "white",
      "--goal-color",
      "white",
    ];
    const svg = studio.mazesmith(
      "generate",
      "--size",
      "8",
      "--seed",
      "1",
      ...unmarked,
      "-f",
      "svg",
    );
    const gap = (x, y) => `<rect x="${x}" y="${y}" width="28" height="34" fill="white"/>`;
    const gaps = [70, 134, 230].flatMap((x) => [gap(x, 20), gap(x, 238)]).join("");
    const tap = async (across, down) => {
      const { x, y } = await pointIn(page, ".surface > svg > svg", across, down);
      await page.mouse.click(x, y);
      await idle(page);
    };
    await give(page, "bare.svg", svg.replace(/<metadata.*/, gaps));
    await shows(page, "#route", "Tap the start");
    await tap(0.45, 0.45);
    await shows(page, "#route", "Now tap the goal");
    await give(page, "bare.svg");
    await shows(page, "#route", "Tap the start");
    await tap(0.45, 0.45);
    await tap(0.8, 0.7);
    await shows(page, "#route", "Route from pixel");
  }));

test("a Tiled map's tileset is asked for by name, and can be added", () =>
  studio.visit("#solve", async (page) => {
    studio.mazesmith("generate", "--size", "4", "--seed", "1", "-o", "level.tmx");
    const map = readFileSync(studio.path("level.tmx"), "utf8");
    const [tileset] = map.match(/<tileset.*<\/tileset>/s);
    await give(
      page,
      "level.tmx",
      map.replace(tileset, '<tileset firstgid="1" source="sets/stone.tsx"/>'),
    );
    await shows(page, "main", "stone.tsx");
    await give(page, "stone.tsx", tileset.replace(' firstgid="1"', ""));
    await page.locator("main", { hasNotText: "stone.tsx" }).waitFor();
    await shows(page, "#route", "Route from");
  }));

test("after a cancel, the next maze is solved", () =>
  studio.visit("#solve", async (page) => {
    studio.mazesmith("generate", "--size", "2000", "--seed", "1", "-o", "big.txt");
    await give(page, "big.txt");
    await press(page, "Cancel");
    await page.fill("#typed", "#####\n#S E#\n#####");
    await shows(page, "#route", "2 steps");
  }));
