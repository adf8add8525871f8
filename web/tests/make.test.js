import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { launch, nextDigest, shows, textOf } from "./studio.js";

const studio = await launch();
after(() => studio.close());

const BIG_SEED = "18446744073709551557";
const digestOf = (...flags) =>
  JSON.parse(studio.mazesmith("generate", ...flags, "-f", "json")).digest;
const type = async (page, label, text) => {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press("Tab");
};

test("a maze is on screen within 400 KB", () =>
  studio.visit("", async (page) => {
    await page.locator("#make-view .walls").waitFor();
    assert.match(page.url(), /\?algorithm=lattice&size=\d+x\d+&seed=\d+$/);
    const bytes = [...studio.served.values()].reduce((sum, file) => sum + file.length, 0);
    assert.ok(studio.served.has("core.wasm") && bytes < 400_000, `${bytes} bytes`);
  }));

test("every algorithm and grid gives the command line's digest", () =>
  studio.visit(`?algorithm=wilson&size=9x9&seed=${BIG_SEED}`, async (page) => {
    const names = (id) => page.locator(`#option-${id} option`).allTextContents();
    let compared = 0;
    for (const algorithm of await names("algorithm")) {
      for (const grid of await names("grid")) {
        await page.goto(
          `${studio.address}?algorithm=${algorithm}&grid=${grid}&size=9&seed=${BIG_SEED}`,
        );
        await page.waitForSelector("#digest:not(:empty)");
        const expected = () =>
          digestOf("-a", algorithm, "--grid", grid, "--size", "9", "--seed", BIG_SEED);
        if (await page.locator("#problem").isVisible()) {
          assert.throws(expected, /any grid but square/);
          break;
        }
        assert.equal(await textOf(page, "#digest"), expected(), `${algorithm} ${grid}`);
        compared += 1;
      }
    }
    assert.equal(compared, 9 * 6 + 6);
  }));

test("every pinned recipe gives its digest", () =>
  studio.visit("", async (page) => {
    const rows = readFileSync(
      new URL("../../crates/mazesmith/tests/data/golden.tsv", import.meta.url),
      "utf8",
    );
    for (const [options, digest] of rows
      .trim()
      .split("\n")
      .map((row) => row.split("\t"))) {
      await page.goto(`${studio.address}?seed=0&${options.replaceAll(" ", "&")}`);
      assert.equal(await textOf(page, "#digest:not(:empty)"), digest, options);
    }
  }));

test("controls change the maze, the link and the command together", () =>
  studio.visit("?seed=1", async (page) => {
    await nextDigest(page, () => page.getByLabel("Grid").selectOption("hex"));
    await nextDigest(page, () => type(page, "Width", "17"));
    const digest = await nextDigest(page, () => type(page, "Seed", BIG_SEED));
    assert.equal(digest, digestOf("--grid", "hex", "--size", "17x11", "--seed", BIG_SEED));
    assert.equal(
      await textOf(page, "#command"),
      `mazesmith generate --seed ${BIG_SEED} --grid hex --size 17x11 -o maze.svg`,
    );
    await page.getByLabel("Solution", { exact: true }).check();
    await page.locator("#make-view .solution").waitFor();

    await nextDigest(page, () =>
      page.getByLabel("Algorithm", { exact: true }).selectOption("eller"),
    );
    assert.ok(await page.getByLabel("Grid").isDisabled());
    assert.equal(await textOf(page, "#option-grid-note"), "eller cannot have any grid but square");
    assert.ok(!page.url().includes("hex"));
    const back = () => page.getByLabel("Algorithm", { exact: true }).selectOption("lattice");
    assert.equal(await nextDigest(page, back), digest);

    await page.getByRole("link", { name: "Play" }).click();
    await nextDigest(page, () => page.click("#next-maze"));
    await page.goBack();
    await page.locator("#make").waitFor();
  }));

test("a word or a picture becomes the outline, and the link keeps it", () =>
  studio.visit("?seed=4", async (page) => {
    assert.equal(
      await nextDigest(page, () => type(page, "A word as the outline", "Hi")),
      digestOf("--mask-text", "Hi", "--seed", "4"),
    );
    writeFileSync(studio.path("ring.pbm"), "P1\n5 5\n00000 01110 01010 01110 00000\n");
    const digest = await nextDigest(page, () =>
      page.setInputFiles("#option-mask", studio.path("ring.pbm")),
    );
    assert.equal(digest, digestOf("--mask", "ring.pbm", "--seed", "4"));
    await page.reload();
    assert.equal(await textOf(page, "#digest:not(:empty)"), digest);
  }));

test("downloads parse", () =>
  studio.visit("?size=8x5&seed=2", async (page) => {
    const saved = [];
    page.on("download", (download) =>
      saved.push(download.saveAs(studio.path(download.suggestedFilename()))),
    );
    for (const [name, files] of Object.entries({
      SVG: 1,
      PNG: 2,
      PDF: 3,
      Tiled: 5,
      JSON: 6,
      Book: 7,
    })) {
      await page.getByRole("button", { name, exact: true }).click();
      while (saved.length < files) await page.waitForEvent("download");
    }
    await Promise.all(saved);
    assert.equal(
      readFileSync(studio.path("maze.svg"), "utf8"),
      studio.mazesmith("generate", "--size", "8x5", "--seed", "2", "-f", "svg"),
    );
    studio.run("pngcheck", "maze.png", "maze-tiles.png");
    for (const file of ["maze.pdf", "maze-book.pdf"]) studio.run("qpdf", "--check", file);
    const pictures = ["maze.png", "maze.tmx", "maze.json"].map((file) =>
      studio.mazesmith("convert", file),
    );
    assert.deepEqual(
      pictures,
      Array(3).fill(studio.mazesmith("generate", "--size", "8x5", "--seed", "2")),
    );
  }));

test("a bad link or value shows its cause as text, and keeps a maze", () =>
  studio.visit("?algorithm=<img src=x onerror=alert(1)>", async (page) => {
    await shows(page, "#problem", "unknown algorithm '<img src=x onerror=alert(1)>'");
    const digest = await textOf(page, "#digest");
    await type(page, "Width", "0");
    await shows(page, "#problem", "every side must be at least 1");
    await page.setInputFiles("#option-mask", {
      name: "a.png",
      mimeType: "image/png",
      buffer: Buffer.from("words"),
    });
    await page.locator("#problem", { hasNotText: "every side" }).waitFor();
    assert.equal(await textOf(page, "#digest"), digest);
  }));

test("an error names a control, and no flag", () =>
  studio.visit("?size=5&seed=1&wall-width=9", async (page) => {
    await page.getByText("Look", { exact: true }).click();
    await type(page, "Cell, px", "4");
    await shows(page, "#problem", "would fill cells of 4");
    assert.match(await textOf(page, "#problem p"), /^[^`-]*; raise “Cell, px”$/);
  }));

test("a book's warning is shown, in the words of the book's controls", () =>
  studio.visit("?size=5&seed=1", async (page) => {
    await page.locator("#book summary").click();
    await type(page, "Puzzles", "1");
    await page.getByLabel("Plain puzzles too").check();
    const saved = page.waitForEvent("download");
    await page.getByRole("button", { name: "Book", exact: true }).click();
    assert.equal((await saved).suggestedFilename(), "maze-book.pdf");
    await shows(page, "#warnings", "“Plain puzzles too” has no effect without an outline");
    await page.locator("#warnings button").click();
    await type(page, "Puzzles", "0");
    await page.getByRole("button", { name: "Book", exact: true }).click();
    await shows(page, "#problem", "“Puzzles” must be from 1 to");
  }));

test("a download's warning is shown", () =>
  studio.visit("?size=5&seed=1&paper=a5", async (page) => {
    await page.getByRole("button", { name: "SVG" }).click();
    await shows(page, "#warnings", "“PDF paper” has no effect on svg");
  }));

test("a link may give a switch any value, and a choice in any case", () =>
  studio.visit("?size=5&seed=1&grid=HEX&heatmap=&solution=1&invert-mask=0", async (page) => {
    assert.equal(
      await textOf(page, "#digest"),
      digestOf("--size", "5", "--seed", "1", "--grid", "hex"),
    );
    assert.match(await textOf(page, "#command"), /--heatmap --solution -o/);
    assert.equal(await page.getByLabel("Grid").inputValue(), "hex");
  }));

test("a revealed picture disables just the controls that would spoil it", () =>
  studio.visit("?size=24&seed=1&reveal=runs:1x1:01", async (page) => {
    const names = await page
      .locator("#recipe [name]:disabled")
      .evaluateAll((controls) => controls.map(({ name }) => name));
    assert.deepEqual(
      names.sort().join(" "),
      "bias braid chunk difficulty doors floors goal grid loops mask mask-text policy rooms start weave wrap",
    );
  }));

test("long work can be cancelled", () =>
  studio.visit("?algorithm=aldous-broder&size=5x1&seed=1", async (page) => {
    await type(page, "Width", "3000000");
    await page.getByRole("button", { name: "Cancel" }).click();
    await page.locator("#busy").waitFor({ state: "hidden" });
    assert.equal(await nextDigest(page, () => type(page, "Width", "6")), digestOf("--size", "6x1"));
  }));

test("a million cells are shown as pixels, which pan and zoom", () =>
  studio.visit("?size=1000&seed=1", async (page) => {
    const box = () => page.locator("#make-view canvas").boundingBox();
    const before = await box();
    await page.locator("#make-view .surface").press("+");
    const zoomed = await box();
    await page.keyboard.press("ArrowLeft");
    assert.ok(zoomed.width > before.width && (await box()).x > zoomed.x);
  }));
