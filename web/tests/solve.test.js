import assert from "node:assert/strict";
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import * as ui from "./studio.js";

const { button, idle, pointIn, press, shows, textOf, type } = ui;
const studio = await ui.launch();
after(() => studio.close());

async function give(page, name, text) {
  if (text) writeFileSync(studio.path(name), text);
  await page.setInputFiles("#maze-file", studio.path(name));
}

const paste = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, text);

const corridor = (steps) => {
  const wall = "#".repeat(steps + 3);
  return `${wall}\n#S${" ".repeat(steps - 1)}E#\n${wall}\n`;
};

const endsOn = (page) =>
  Promise.all(["from", "to"].map((end) => page.inputValue(`#option-${end}`)));
const count = (page, selector) => page.locator(selector).count();

async function tap(page, across, down) {
  const { x, y } = await pointIn(page, ".paper", across, down);
  await page.mouse.click(x, y);
  await idle(page);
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
    await give(page, "bare.svg", svg.replace(/<metadata.*/, gaps));
    await shows(page, "#route", "Tap the start");
    await tap(page, 0.45, 0.45);
    await shows(page, "#route", "Now tap the goal");
    await give(page, "bare.svg");
    await shows(page, "#route", "Tap the start");
    await tap(page, 0.45, 0.45);
    await tap(page, 0.8, 0.7);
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

test("each way to bring another maze drops the old ends, says so, and can be undone", () =>
  studio.visit("#solve", async (page) => {
    await page.fill("#typed", corridor(8));
    await type(page, "from", "7,1");
    for (const [bring, lost] of [
      [() => paste(page, corridor(3)), "the typed maze and the ends that you set"],
      [() => page.fill("#typed", corridor(3)), "replaced the ends that you set"],
      [() => give(page, "m.txt", corridor(3)), "the typed maze and the ends that you set"],
    ]) {
      await bring();
      await shows(page, "#route", "from tile 1,1 to 4,1");
      assert.deepEqual(await endsOn(page), ["", ""]);
      assert.match(await textOf(page, "#discarded"), new RegExp(lost));
      await press(page, "Undo");
      await shows(page, "#route", "from tile 7,1 to 9,1");
      assert.equal(await page.inputValue("#typed"), corridor(8));
    }
    // One key changes the same maze, which keeps its ends.
    await page.locator("#typed").evaluate((box) => (box.focus(), box.setSelectionRange(20, 21)));
    await page.keyboard.type("#");
    await shows(page, "#route", "No route from tile 7,1");
    assert.equal(await count(page, "#discarded"), 0);
  }));

test("two ends that are outside stay, with the maze in view, and are corrected one by one", () =>
  studio.visit("#solve", async (page) => {
    await page.fill("#typed", corridor(8));
    await type(page, "from", "50,50");
    await type(page, "to", "60,60");
    await page.reload();
    await shows(page, "#option-from-note", "the start 50,50 is outside");
    assert.deepEqual(await endsOn(page), ["50,50", "60,60"]);
    assert.deepEqual(
      [await count(page, ".stale .viewport"), await textOf(page, "#route")],
      [1, ""],
    );
    await press(page, "SVG");
    await shows(page, "#notice", "Change this first");
    await tap(page, 0.5, 0.5);
    await shows(page, "#option-to-note", "the goal 60,60 is outside");
    await page.fill("#option-to", "");
    await page.keyboard.type("3,1; 9,1");
    await shows(page, "#route", "from tile 5,1 to 3,1");
    assert.deepEqual([await endsOn(page), await count(page, ".stale")], [["5,1", "3,1; 9,1"], 0]);
  }));

for (const [screen, settings] of [
  ["desktop", {}],
  ["phone", ui.PHONE],
]) {
  test(`taps move the ends that the page chose, and the picture keeps still on a ${screen}`, () =>
    studio.visit(
      "#solve",
      async (page) => {
        studio.mazesmith("generate", "--size", "9", "--seed", "1", "-o", "own.png");
        await give(page, "own.png");
        await shows(page, "#route", "Route from");
        const box = () => page.locator(".paper").boundingBox();
        const [before, seen] = [await box(), [await textOf(page, "#route")]];
        for (const across of [0.3, 0.7]) {
          await tap(page, across, 0.5);
          assert.deepEqual(await box(), before);
          seen.push(await textOf(page, "#route"));
        }
        const [from, to] = await endsOn(page);
        const solved = studio.mazesmith("solve", "own.png", "--from", from, "--to", to).trim();
        assert.deepEqual([new Set(seen).size, seen[2]], [3, solved]);
        await press(page, "Reset ends");
        await shows(page, "#route", seen[0]);
      },
      settings,
    ));
}

test("files of one name stay apart through Back and a reload, and one too large has no route", () =>
  studio.visit("#solve", async (page) => {
    for (const steps of [3, 5]) {
      await give(page, "m.txt", corridor(steps));
      await shows(page, "#route", `${steps} steps`);
    }
    writeFileSync(studio.path("huge.txt"), "");
    truncateSync(studio.path("huge.txt"), 201 * 2 ** 20);
    await give(page, "huge.txt");
    await shows(page, "#problem", "huge.txt is over this page’s limit");
    assert.deepEqual([await textOf(page, "#route"), await count(page, ".viewport")], ["", 0]);
    await page.goBack();
    await shows(page, "#route", "5 steps");
    await page.reload();
    await shows(page, "#route", "5 steps");
    await page.goBack();
    await shows(page, "#route", "3 steps");
  }));

test("two pictures of one name stay apart on Make, and each link finds its own", () =>
  studio.visit("#make?size=5&seed=1", async (page) => {
    const seen = [];
    for (const seed of ["1", "2", "1"]) {
      studio.mazesmith("generate", "--size", "3", "--seed", seed, "-o", "icon.png");
      await ui.openSettings(page);
      const chooser = page.locator(".field:has(#option-start-icon) input[type=file]");
      const before = page.url();
      await chooser.setInputFiles(studio.path("icon.png"));
      await page.waitForURL((url) => url.href !== before);
      await idle(page);
      seen.push([ui.query(page).get("start-icon"), page.url(), await page.innerHTML(".picture")]);
    }
    assert.deepEqual(
      seen.map(([name]) => name),
      ["icon.png", "icon (2).png", "icon.png"],
    );
    assert.notEqual(seen[0][2], seen[1][2]);
    for (const [, link, picture] of seen.slice(0, 2)) {
      const other = await page.context().newPage();
      await other.goto(link);
      await idle(other);
      assert.equal(await other.innerHTML(".picture"), picture);
    }
  }));

test("a ring that is tabbed to while zoomed comes into view, and the arrow keys move it", () =>
  studio.visit("#solve", async (page) => {
    await page.fill("#typed", studio.mazesmith("generate", "--size", "9", "--seed", "1"));
    await shows(page, "#route", "Route from");
    const frame = await page.locator(".surface").boundingBox();
    for (let times = 0; times < 4; times++) await page.press(".surface", "+");
    for (const role of ["start", "goal"]) {
      await page.keyboard.press("Tab");
      await page.locator(`.handle.${role}:focus:not(.away)`).waitFor();
      assert.deepEqual(await page.locator(".surface").boundingBox(), frame);
    }
    const before = await textOf(page, "#route");
    for (let times = 0; times < 30; times++) await page.keyboard.press("ArrowUp");
    await page.keyboard.press("Enter");
    await page.locator("#route", { hasNotText: before }).waitFor();
  }));

test("a maze with keys is solved by its rules, from each file that holds them", () =>
  studio.visit("#solve", async (page) => {
    const maze = ["generate", "--size", "8", "--seed", "1", "--keys", "2"];
    for (const [name, format] of [
      ["keys.json", "json"],
      ["keys.png", "png"],
      ["graph.json", "graph"],
    ]) {
      studio.mazesmith(...maze, "-f", format, "-o", name);
      await give(page, name);
      await idle(page);
      const [, steps] = /(\d+ (steps\.|in cells))/.exec(await textOf(page, "#route"));
      assert.match(steps, /^98 /, name);
      const saved = await studio.save(page, () => button(page, "Steps").click());
      const { path } = JSON.parse(studio.mazesmith("solve", name, "--json"));
      assert.deepEqual(JSON.parse(readFileSync(studio.path(saved))).path, path);
    }
  }));
