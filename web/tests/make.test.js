import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import * as ui from "./studio.js";

const { button, choose, digest, idle, press, query, shows, textOf, type } = ui;
const studio = await ui.launch();
const { digestOf } = studio;
after(() => studio.close());

const SLOW = "algorithm=aldous-broder&size=3000000x1&seed=1";

const values = (page, ...names) => names.map((name) => query(page).get(name));

const isPressed = async (page, name) =>
  (await button(page, name).getAttribute("aria-pressed")) === "true";

/** Goes to another maze, which is quicker than another visit. */
async function open(page, recipe) {
  await page.goto(`${studio.address}#make?${recipe}`);
  await idle(page);
}

const commandOf = async (page) =>
  (await textOf(page, "#command")).replace("mazesmith", process.env.MAZESMITH);

/** The digest of the maze that the page's command makes. */
async function digestOfCommand(page) {
  studio.run("sh", "-c", await commandOf(page));
  return JSON.parse(studio.mazesmith("convert", "maze.svg", "-f", "json")).digest;
}

const saveAs = (page, format) =>
  studio.save(page, () => page.getByLabel("Download in another format").selectOption(format));

test("a phone's first screen has a maze, its choices and Print, within 600 KB", () =>
  studio.visit(
    "",
    async (page) => {
      await page.waitForLoadState("networkidle");
      const bytes = [...studio.served.values()].reduce((sum, file) => sum + file.length, 0);
      assert.ok(studio.served.has("core.bin") && bytes < 600_000, `${bytes} bytes`);
      for (const name of ["Print", "Round", "Easy"]) {
        const { y, height } = await button(page, name).boundingBox();
        assert.ok(y + height < 740, name);
      }
      assert.equal(await page.locator("#digest").isVisible(), false);
    },
    ui.PHONE,
  ));

test("pictures choose the shape, the level and the look, and the command makes the same", () =>
  studio.visit("?algorithm=eller&size=9&seed=4", async (page) => {
    await press(page, "Round");
    assert.equal(
      await digest(page),
      digestOf("-a", "route-first", "--grid", "polar", "--size", "5", "--seed", "4"),
    );
    for (const name of ["Cat", "Hard", "Sketched", "Pink", "Bone"]) {
      await press(page, name);
      assert.equal(await button(page, name).getAttribute("aria-pressed"), "true", name);
    }
    await type(page, "corridor-width", "2");
    await shows(page, "#notes", "shows only in a tile map");
    assert.equal(await digestOfCommand(page), await digest(page));
  }));

test("a new visitor, a shape and a word get a good puzzle with paths, unless a link says otherwise", async () => {
  const chosen = (page) => ["walls", "algorithm"].map((name) => query(page).get(name));
  await studio.visit("", async (page) => {
    assert.deepEqual(chosen(page), ["paths", "route-first"]);
    for (const give of [() => press(page, "Round"), () => type(page, "mask-text", "Mia")]) {
      await open(page, "size=7&seed=5");
      assert.deepEqual(chosen(page), [null, null]);
      await give();
      assert.equal(await digestOfCommand(page), await digest(page));
      assert.deepEqual(chosen(page), ["paths", "route-first"]);
    }
    // A huge maze can have neither, and gets both back when it shrinks.
    await open(page, "algorithm=route-first&walls=paths&size=5x300&seed=5");
    await type(page, "columns", "300");
    assert.equal(await digest(page), digestOf("--size", "300", "--seed", "5"));
    await type(page, "columns", "3");
    assert.deepEqual(chosen(page), ["paths", "route-first"]);
    await open(page, "shape=cat&size=7&seed=5&walls=sketch&algorithm=wilson");
    await press(page, "Star");
    assert.deepEqual(chosen(page), ["sketch", "wilson"]);
  });
});

test("each level gives a word a larger maze, and keeps rooms, loops and floors", () =>
  studio.visit("?size=9x9x2&seed=1&rooms=1&loops=2", async (page) => {
    await press(page, "Medium");
    assert.deepEqual(values(page, "size", "rooms", "loops"), ["15x15x2", "1", "2"]);
    await open(page, "size=25x25&seed=1");
    await type(page, "mask-text", "Mia");
    assert.ok(await isPressed(page, "Hard"));
    let cells = 0;
    for (const level of ["Very easy", "Easy", "Medium"]) {
      await press(page, level);
      const more = parseInt(await textOf(page, "#facts"));
      assert.ok(more > 1.2 * cells && (await isPressed(page, level)), `${level}: ${more}`);
      cells = more;
    }
    assert.equal(await digestOfCommand(page), await digest(page));
  }));

test("what replaces a word or starts afresh says so, and Undo keeps what came later", () =>
  studio.visit("#make?mask-text=Hi&seed=4&grid=organic&version=2", async (page) => {
    const word = await digest(page);
    await press(page, "Heart");
    await shows(page, "#discarded", "removed the word “Hi”");
    await type(page, "title", "Later");
    await press(page, "Undo");
    assert.deepEqual([await digest(page), query(page).get("title")], [word, "Later"]);
    await press(page, "Start afresh");
    assert.deepEqual(values(page, "mask-text", "title"), [null, null]);
    await press(page, "Undo");
    assert.deepEqual([await digest(page), query(page).get("title")], [word, "Later"]);
  }));

test("Undo of what was later changed again goes all the way back, and can be undone", () =>
  studio.visit("#make?mask-text=Hi&seed=4&grid=organic&version=2", async (page) => {
    const word = await digest(page);
    await press(page, "Round");
    await press(page, "Cat");
    const cat = await digest(page);
    await press(page, "Undo");
    assert.deepEqual([await digest(page), query(page).get("shape")], [word, null]);
    await shows(page, "#discarded", "also undid what you entered afterwards");
    await press(page, "Undo");
    assert.equal(await digest(page), cat);
  }));

test("a button's refusal goes with the next change, and a missing font is asked for", () =>
  studio.visit("#make?size=9&seed=4", async (page) => {
    await type(page, "mask-text", "李明");
    await page.locator("#problem").getByText("Choose a font…").waitFor();
    await press(page, "PNG");
    await shows(page, "#notice", "Change this first");
    await press(page, "Cat");
    assert.equal(await page.locator("#notice").count(), 0);
  }));

test("on a phone, the tap that ends the typing is not lost", () =>
  studio.visit(
    "#make?size=9&seed=4",
    async (page) => {
      await page.focus("#option-title");
      const round = ui.button(page, "Round");
      await round.evaluate((button) => scrollBy(0, button.getBoundingClientRect().top - 100));
      const { x, y, width, height } = await round.boundingBox();
      await page.mouse.click(x + width / 2, y + height / 2);
      await ui.idle(page);
      assert.ok(await isPressed(page, "Round"));
    },
    ui.PHONE,
  ));

test("typing through an empty field destroys nothing", () =>
  studio.visit("?size=12&seed=1&rooms=2&doors=2&start=room", async (page) => {
    const retype = async (name, text) => {
      const before = await digest(page);
      await type(page, name, "");
      await type(page, name, text);
      assert.equal(await digest(page), before, name);
    };
    await retype("rooms", "2");
    await retype("columns", "12");
    await open(page, "size=9x9&seed=1");
    await type(page, "mask-text", "Hi");
    await page.check("#option-invert-mask");
    await idle(page);
    await retype("mask-text", "Hi");
    assert.equal(await page.locator("#discarded").count(), 0);
  }));

test("rules, quizzes and dungeons are the command's, and the newest choice wins", () =>
  studio.visit("?size=9&seed=3&algorithm=route-first&walls=paths", async (page) => {
    const isOf = async (flags) =>
      assert.equal(await digest(page), digestOf("--size", "9", "--seed", "3", ...flags.split(" ")));
    await ui.openSettings(page);
    for (const name of ["Keys and doors", "Stars to collect", "Bridges"]) await press(page, name);
    await isOf("-a route-first --locks 2 --collect 3 --weave 0.6");
    await press(page, "Times");
    await type(page, "quiz", "7");
    await isOf("-a route-first --quiz times:7");
    await shows(page, "#notes", "“Locked doors” does not apply");
    await press(page, "Times");
    await isOf("-a route-first --locks 2 --collect 3 --weave 0.6");

    await open(page, "size=9&seed=3&algorithm=route-first&walls=paths");
    await press(page, "Mirror");
    await isOf("--mirror");
    for (const name of ["Mirror", "Rooms", "Solid rock", "Battle map"]) await press(page, name);
    await isOf("-a route-first --rooms 4 --start room --goal room --sparse 0.8");
    await shows(page, ".picture .rock");
    await type(page, "corridor-width", "2");
    const picture = await studio.save(page, () => button(page, "SVG").click());
    assert.match(await commandOf(page), /--corridor-width 2/);
    studio.run("sh", "-c", await commandOf(page));
    studio.run("cmp", picture, "maze.svg");
    const use = (name) => studio.save(page, () => page.getByRole("button", { name }).click());
    const map = JSON.parse(readFileSync(studio.path(await use("Virtual tabletop"))));
    assert.ok(map.portals.length > 0 && map.resolution.map_size.x > 2 * 9 + 1);
    assert.match(await use("2D tile map"), /\.zip$/);
    assert.match(readFileSync(studio.path(await use("3D level")), "latin1"), /^glTF/);
  }));

test("one's own questions are typed or opened, and are printed with the maze", () =>
  studio.visit("?size=8&seed=3", async (page) => {
    await type(page, "quiz", "dog = chien");
    await shows(page, "#option-quiz-note", "has no wrong answer");
    await type(page, "quiz", "dog = chien\ncat = chat");
    const typed = await digest(page);
    assert.equal(typed, digestOf("--size", "8", "--seed", "3", "--quiz", "own:dog:chien,cat:chat"));
    const rows = [
      "Question;Answer",
      "What is the capital of Peru?;Lima",
      "And of Österreich?;Wien",
    ];
    writeFileSync(studio.path("capitals.csv"), rows.join("\r\n"), "latin1");
    await page.setInputFiles("#own-questions", studio.path("capitals.csv"));
    await shows(page, "#discarded", "your questions");
    await page.reload();
    await idle(page);
    assert.equal(await page.inputValue("#option-quiz"), rows.join("\n"));
    const flags = ["--size", "8", "--seed", "3", "--quiz", "capitals.csv"];
    assert.equal(await digest(page), digestOf(...flags));
    // The command's picture has the list under the maze, and each sheet has all of its parts.
    studio.mazesmith("generate", ...flags, "-o", "quiz.svg");
    const frameOf = (svg) => /viewBox="[^"]*"/.exec(svg)[0];
    const sheet = await page.locator(".sheets figure div").first().innerHTML();
    assert.equal(frameOf(sheet), frameOf(readFileSync(studio.path("quiz.svg"), "utf8")));
  }));

test("a book of these keeps the level, the title and the class, and both have one paper", () =>
  studio.visit(
    "#book?ages=6-8&count=2&seed=1&title=Ours&paper=letter&kind=names",
    async (page) => {
      const follow = async (name) => {
        await ui.link(page, name).click();
        await idle(page);
      };
      await type(page, "names", "Al");
      await follow("Make");
      await press(page, "Easy");
      const name = await studio.save(page, () => button(page, "PDF").click());
      assert.match(studio.run("pdfinfo", name), /\(letter\)/);
      await type(page, "paper", "a4");
      await press(page, "A book of these");
      const expected = ["9x9", "2", "Ours", "a4", "2"];
      assert.deepEqual(values(page, "size", "levels", "title", "paper", "count"), expected);
      assert.equal(await page.locator("#problem").count(), 0);
      // A book of puzzles shows no class list, so it waits in the tab for the worksheets.
      assert.equal(await page.evaluate(() => history.state.names), "Al");
    },
    { locale: "en-GB" },
  ));

test("a second tab does not overwrite what the first has stored", () =>
  studio.visit("#make?size=4&seed=1", async (first) => {
    const tab = async (link) => {
      const page = await first.context().newPage();
      await page.goto(studio.address + link);
      await page.waitForURL(/seed=/);
      return page;
    };
    await (await tab("#book?ages=4-5&count=1&seed=1&title=Kept")).close();
    await press(first, "New maze");
    assert.equal(query(await tab("#book")).get("title"), "Kept");
  }));

test("printing gives the puzzle, and then its answer", () =>
  studio.visit("?size=14x6&seed=2&solution=true", async (page) => {
    await page.evaluate(() => (window.print = () => (document.title = "printed")));
    await press(page, "Print");
    await page.waitForFunction(() => document.title === "printed");
    const routes = (figures) =>
      figures.map((figure) => figure.querySelectorAll(".solution").length);
    assert.deepEqual(await page.locator(".sheets figure").evaluateAll(routes), [0, 1]);
    await page.pdf({ path: studio.path("printed.pdf"), preferCSSPageSize: true });
    assert.match(studio.run("pdfinfo", "printed.pdf"), /792 x 612/);
    assert.deepEqual(
      studio
        .run("pdftotext", "printed.pdf", "-")
        .split("\f")
        .map((text) => text.trim()),
      ["", "Answer", ""],
    );
  }));

test("Back and Forward go through the mazes", () =>
  studio.visit("?size=6&seed=1", async (page) => {
    const first = await digest(page);
    await press(page, "New maze");
    const second = await digest(page);
    await page.goBack();
    await shows(page, "#digest", first);
    await page.goForward();
    await shows(page, "#digest", second);
    assert.notEqual(first, second);
  }));

test("what does not apply is set aside, and comes back", () =>
  studio.visit("?grid=hex&size=7&seed=1", async (page) => {
    const hex = await digest(page);
    await choose(page, "algorithm", "eller");
    await shows(page, "#notes", "“Grid” does not apply");
    assert.equal(query(page).get("grid"), null);
    await choose(page, "algorithm", "lattice");
    assert.equal(await digest(page), hex);
  }));

test("a download or a copy has what was typed a moment before", () =>
  studio.visit(
    "?size=8x5&seed=2",
    async (page) => {
      await ui.openSettings(page);
      await page.fill("#option-paper", "letter");
      const name = await studio.save(page, () => button(page, "PDF").click());
      assert.equal(name, "maze-8x5-2.pdf");
      assert.match(studio.run("pdfinfo", name), /\(letter\)/);
      await page.fill("#option-mask-text", "Hi");
      await button(page, "Copy command").click();
      await shows(page, "#notice", "copied");
      assert.match(await page.evaluate(() => navigator.clipboard.readText()), /--mask-text Hi/);
      await press(page, "Share");
      await shows(page, "#notice", "link is copied");
      assert.equal(await page.evaluate(() => navigator.clipboard.readText()), page.url());
    },
    { permissions: ["clipboard-read", "clipboard-write"] },
  ));

test("a ball and a width fit the maze, and each machine's file is the command's", () =>
  studio.visit("?size=30&seed=2", async (page) => {
    await page.getByText("3D print, cut or plot").click();
    await type(page, "width", "90");
    await type(page, "ball", "8mm");
    await shows(page, "#option-width-note", /has no unit.*ball cannot pass/);
    await type(page, "width", "90mm");
    assert.equal(await page.inputValue("#option-ball"), "8mm");
    const flags = ["--seed", "2", "--ball", "8mm", "--width", "90mm"];
    assert.equal(await ui.digest(page), digestOf(...flags));
    assert.match(await page.locator(".picture > svg").first().getAttribute("width"), /^\d+$/);
    const files = [
      ["3D print (STL)", "maze-8x8-2.stl"],
      ["Laser (DXF)", "maze-8x8-2-cut.dxf", "--cut"],
      ["Plotter (SVG)", "maze-8x8-2-plot.svg", "--plot"],
    ];
    for (const [label, name, ...more] of files) {
      assert.equal(await studio.save(page, () => button(page, label).click()), name);
      studio.mazesmith("generate", ...flags, ...more, "-o", `own-${name}`);
      studio.run("cmp", name, `own-${name}`);
    }
    await press(page, "Round");
    assert.equal(await digest(page), digestOf(...flags, "--grid", "polar", "-a", "route-first"));
    await type(page, "width", "5mm");
    await shows(page, "#option-width-note", "ball cannot pass in 5mm");
  }));

test("downloads hold the maze, and Tiled is one file", () =>
  studio.visit("?size=8x5&seed=2&paper=a5", async (page) => {
    const names = [
      await saveAs(page, "json"),
      await studio.save(page, () => button(page, "PNG").click()),
    ];
    await shows(page, "#notice", "“PDF paper” has no effect on png");
    studio.run("pngcheck", names[1]);
    studio.run("python3", "-m", "zipfile", "-e", await saveAs(page, "tmx"), "map");
    const expected = studio.mazesmith("generate", "--size", "8x5", "--seed", "2");
    for (const name of [...names, "map/maze-8x5-2.tmx"])
      assert.equal(studio.mazesmith("convert", name), expected);
    studio.run("pngcheck", "map/maze-8x5-2-tiles.png");
  }));

test("a refused value stays in its control and its link, beside the last good maze", () =>
  studio.visit("?size=6&seed=1&wall-width=9", async (page) => {
    for (const text of ["abc", "", "7x9"]) {
      await type(page, "columns", text);
      await shows(page, "#option-columns-note", "Width must be a whole number");
      assert.deepEqual(
        [await page.inputValue("#option-columns"), query(page).get("columns")],
        [text, text],
      );
    }
    await shows(page, ".stale .picture .walls");
    await shows(page, "#problem", "not '7x9'");
    await press(page, "SVG");
    await shows(page, "#notice", "Change this first");
    await type(page, "cell-size", "4");
    await press(page, "New maze");
    await page.reload();
    await shows(page, "#option-columns-note", "not '7x9'");
    // Its section has opened.
    await page.locator("#option-columns").waitFor();
    await type(page, "columns", "7");
    await shows(page, ".refusal", "Walls 9 pixels wide would fill cells of 4");
    await type(page, "cell-size", "5");
    await shows(page, "#option-cell-size-note", "would fill cells of 5");
    await type(page, "cell-size", "40");
    assert.equal(await digest(page), digestOf("--size", "7x6", "--seed", query(page).get("seed")));
    assert.equal(await page.locator("[aria-invalid=true], .stale").count(), 0);
    await type(page, "locks", "two");
    await shows(page, "#option-locks-note", "must be a whole number, not 'two'");
    await type(page, "locks", "");
    await type(page, "rows", "99999999");
    await shows(page, "#option-rows-note.refusal");
  }));

test("Cancel leaves what was entered, to try again or to change", () =>
  studio.visit("?algorithm=aldous-broder&size=5x1&seed=1", async (page) => {
    await ui.openSettings(page);
    await page.fill("#option-columns", "3000000");
    await press(page, "Cancel");
    await shows(page, "#problem", "cancelled");
    assert.equal(await page.inputValue("#option-columns"), "3000000");
    assert.equal(query(page).get("size"), "3000000x1");
    await button(page, "Try again").click();
    await shows(page, "#busy");
    await type(page, "columns", "6");
    assert.equal(
      await digest(page),
      digestOf("-a", "aldous-broder", "--size", "6x1", "--seed", "1"),
    );
  }));

test("a link is kept if it has a stranger, is refused, is cancelled or cannot be fetched", async () => {
  await studio.visit("?size=5&seed=1&ref=x&sise=9", async (page) => {
    assert.equal(await digest(page), digestOf("--size", "5", "--seed", "1"));
    assert.equal(
      await textOf(page, "#notes"),
      "The link’s “sise” is no option, and is passed over",
    );
    assert.ok(page.url().endsWith("?size=5&seed=1&ref=x&sise=9"));
  });
  for (const fragment of ["", "#play"]) {
    await studio.visit(`?algorithm=%3Cb%3E&seed=1${fragment}`, async (page) => {
      await shows(page, "#problem", "algorithm '<b>'");
      assert.ok(page.url().endsWith(`/${fragment || "#make"}?algorithm=%3Cb%3E&seed=1`));
    });
  }
  const cancel = async (page) => {
    await press(page, "Cancel");
    await shows(page, "#problem", "cancelled");
    assert.ok(page.url().endsWith(SLOW));
  };
  await studio.visit(`?${SLOW}`, cancel, { isSlow: true });
  studio.broken.add("files.wasm");
  await studio.visit("?mask-text=Hi&seed=4&version=2", async (page) => {
    await shows(page, "#problem", "could not be fetched. Check the connection");
    assert.ok(page.url().endsWith("?mask-text=Hi&seed=4&version=2"));
    studio.broken.delete("files.wasm");
    await press(page, "Try again");
    assert.equal(await digest(page), digestOf("--mask-text", "Hi", "--seed", "4"));
  });
});

test("while a link loads, a download is of its maze", () =>
  studio.visit(
    "?mask-text=Hi&seed=4&version=2",
    async (page) => {
      const saved = JSON.parse(readFileSync(studio.path(await saveAs(page, "json"))));
      assert.equal(saved.digest, digestOf("--mask-text", "Hi", "--seed", "4"));
    },
    { isSlow: true },
  ));

test("a picture becomes the outline, and Invert is right after a reload", () =>
  studio.visit("?seed=4", async (page) => {
    studio.mazesmith(
      "generate",
      "--shape",
      "heart",
      "--size",
      "3",
      "--fill",
      "black",
      "--closed",
      "--seed",
      "1",
      "-o",
      "heart.png",
    );
    // A picture is traced even while another value is refused.
    await type(page, "braid", "x");
    await page.setInputFiles("#own-picture", studio.path("heart.png"));
    await page.waitForURL(/mask=(runs|rings)/);
    await type(page, "braid", "");
    const plain = await digest(page);
    await ui.openSettings(page);
    await page.check("#option-invert-mask");
    await idle(page);
    const inverted = await digest(page);
    await page.reload();
    assert.deepEqual(
      [await digest(page), await page.isChecked("#option-invert-mask")],
      [inverted, true],
    );
    assert.equal(await digestOfCommand(page), inverted);
    await ui.openSettings(page);
    await page.uncheck("#option-invert-mask");
    await shows(page, "#digest", plain);
    assert.notEqual(inverted, plain);

    writeFileSync(studio.path("words.png"), "words");
    await page.setInputFiles("#own-picture", studio.path("words.png"));
    await shows(page, ".refusal", "words.png");
    await press(page, "Undo");
    assert.equal(await digest(page), plain);
  }));

test("a portrait outlasts a reload", () =>
  studio.visit("?size=12&seed=4", async (page) => {
    studio.mazesmith("generate", "--seed", "1", "--heatmap", "-o", "face.png");
    await page.setInputFiles("#option-portrait", studio.path("face.png"));
    await page.waitForURL(/portrait=face.png/);
    await page.reload();
    assert.equal(await digest(page), await digestOfCommand(page));
  }));

test("a link may give a switch any value, and a choice in any case", () =>
  studio.visit("?size=5&seed=1&grid=HEX&heatmap=&solution=1&invert-mask=0", async (page) => {
    assert.equal(await digest(page), digestOf("--size", "5", "--seed", "1", "--grid", "hex"));
    assert.match(await textOf(page, "#command"), /--heatmap --solution -o/);
    assert.equal(await page.inputValue("#option-grid"), "hex");
  }));

test("a swipe over the maze scrolls a phone's page, and leaves the maze in its frame", () =>
  studio.visit(
    "?size=9&seed=1",
    async (page) => {
      const view = () => page.getAttribute(".surface > svg", "viewBox");
      const before = await view();
      const points = [0.9, 0.7, 0.5, 0.3, 0.1].map((down) =>
        ui.pointIn(page, ".surface", 0.5, down),
      );
      await ui.drag(page, await Promise.all(points), true);
      await page.waitForFunction(() => scrollY > 20);
      assert.equal(await view(), before);
    },
    ui.PHONE,
  ));

test("a huge maze is drawn on a canvas of the frame's size, which pans and zooms", () =>
  studio.visit("?size=2500&seed=1", async (page) => {
    const pixels = () => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
    assert.ok(await page.locator("canvas").evaluate(({ width, height }) => width * height < 16e6));
    const seen = [await pixels()];
    for (const key of ["+", "ArrowUp"]) {
      await page.press(".surface", key);
      await idle(page);
      seen.push(await pixels());
    }
    assert.equal(new Set(seen).size, 3);
  }));

test("it works offline once it has been loaded", () =>
  studio.visit(
    "?size=5&seed=1",
    async (page) => {
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      studio.broken.add("*");
      await page.goto(`${studio.address}?shape=cat&size=6&seed=2`);
      assert.equal(await digest(page), digestOf("--shape", "cat", "--size", "6", "--seed", "2"));
      studio.run("qpdf", "--check", await studio.save(page, () => button(page, "PDF").click()));
    },
    { serviceWorkers: "allow" },
  ));
