import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import * as ui from "./studio.js";

const { button, idle, press, shows, type } = ui;
const studio = await ui.launch();
after(() => studio.close());

const SMALL = "#book?ages=4-5&count=3&seed=1&version=2";
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const CHINESE_FONT = "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf";

const mazesmith = (words) => studio.mazesmith(...words.split(" "));
const save = (page, name) => studio.save(page, () => button(page, name).click());
const puzzlesIn = (name) =>
  readFileSync(studio.path(name), "utf8")
    .replace(/^#.*$/gm, "")
    .split("[[puzzle]]")
    .slice(1)
    .map((one) => one.trim());
const puzzles = async (page) => puzzlesIn(await save(page, "Save plan"));
const printed = async (page) => studio.run("pdftotext", await save(page, "Download PDF"), "-");
const isPressed = async (page, name) =>
  (await button(page, name).getAttribute("aria-pressed")) === "true";
const stored = (page) => page.evaluate(() => JSON.stringify([localStorage, location.href]));

async function shared(page) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await press(page, "Share");
  await shows(page, "#notice", "The link is copied");
  return (await page.evaluate(() => navigator.clipboard.readText())).replace(studio.address, "");
}

async function openPlan(page, name) {
  await page.setInputFiles("#open-plan", studio.path(name));
  await shows(page, "#discarded", "That has");
  await idle(page);
}

test("replaced and moved puzzles outlast all but a new choice, which can be undone", async () => {
  let link, changed, text;
  async function edit(page) {
    await page.getByAltText("The cover").waitFor();
    mazesmith("book --ages 4-5 --count 3 --seed 1 -o a.pdf --save-plan a.toml");
    const [first, second, third] = await puzzles(page);
    assert.deepEqual([first, second, third], puzzlesIn("a.toml"));

    await press(page, "Replace puzzle 2");
    await press(page, "Move puzzle 3 earlier");
    changed = await puzzles(page);
    assert.deepEqual(changed.slice(0, 2), [first, third]);
    assert.notEqual(changed[2], second);
    assert.equal(changed[2].replace(/seed = \d+/, ""), second.replace(/seed = \d+/, ""));
    assert.match(await shared(page), /^#book\?[^%]{0,80}$/);

    await type(page, "title", "Rainy Days");
    for (const name of ["4–5", "Adventure", "A5"]) await press(page, name);
    await type(page, "count", "0");
    await shows(page, "#option-count-note", "“Puzzles” must be from 1 to");
    assert.equal(await page.locator("#discarded").count(), 0);
    await page.reload();
    await type(page, "count", "3");
    assert.deepEqual(await puzzles(page), changed);

    for (const name of ["6–8", "Space", "New puzzles"]) {
      await press(page, name);
      await shows(page, "#discarded", "without your replaced or moved puzzles");
      assert.notDeepEqual(await puzzles(page), changed);
      await press(page, "Undo");
      assert.deepEqual(await puzzles(page), changed);
    }
    [link, text] = [await shared(page), await printed(page)];
    mazesmith("book rainy-days.toml -o b.pdf");
    assert.equal(text, studio.run("pdftotext", "b.pdf", "-"));
  }
  await studio.visit(SMALL, edit, CLIPBOARD);
  await studio.visit(link, async (page) => {
    assert.deepEqual(await puzzles(page), changed);
    assert.equal(await printed(page), text);
  });
});

test("a reopened plan shows how it was chosen, and its link opens the same book", async () => {
  mazesmith("book --ages 6-8 --count 2 --theme sea --seed 2 -o c.pdf --save-plan sea.toml");
  let link, changed;
  async function reopen(page) {
    assert.ok(ui.query(page).has("seed"));
    await openPlan(page, "sea.toml");
    assert.ok((await isPressed(page, "6–8")) && (await isPressed(page, "Sea")));
    assert.equal(await page.inputValue("#option-count"), "2");
    assert.deepEqual(await puzzles(page), puzzlesIn("sea.toml"));
    await press(page, "Replace puzzle 1");
    [link, changed] = [await shared(page), await puzzles(page)];

    await press(page, "9–12");
    await shows(page, "#discarded", "without your opened plan");
    assert.deepEqual((await printed(page)).match(/Ages \S+/g), ["Ages 9–12"]);

    writeFileSync(studio.path("bad.toml"), '[[puzzle]]\ngrid = "hexx"\n');
    await page.setInputFiles("#open-plan", studio.path("bad.toml"));
    await shows(page, "#notice", "line 2");
  }
  await studio.visit("#book?ages=4-5&count=1", reopen, CLIPBOARD);
  await studio.visit(link, async (page) => assert.deepEqual(await puzzles(page), changed));
  await studio.visit(link.replace(/(puzzles=.{40})[^&]*/, "$1"), (page) =>
    shows(page, "#problem", "cut short"),
  );
});

/** Of the first release's `book --ages 6-8 --count 3 --paper a4 --seed 7`. */
const RELEASED = [
  "1ee6a6eeee132d7799ed9224724b4a26",
  "5b90c65b93e2ded81658091e87932d2f",
  "c7f29f3ea4fbe08bdc76fa9573036e16",
];

function digestOf(puzzle) {
  const ofMaze = /^(shape|algorithm|size|grid|start|goal|seed) = "?([^"\n]*)/gm;
  return studio.digestOf(...[...puzzle.matchAll(ofMaze)].map(([, key, is]) => `--${key}=${is}`));
}

test("the first release's links and settings keep their puzzles until others are asked for", () =>
  studio.visit("#book?ages=6-8&count=3&paper=a4&seed=7", async (page) => {
    const digests = async () => (await puzzles(page)).map(digestOf);
    assert.deepEqual(await digests(), RELEASED);
    await press(page, "6–8");
    await page.reload();
    assert.equal(ui.query(page).get("edition"), "1");
    await press(page, "New puzzles");
    assert.deepEqual([ui.query(page).get("edition"), ui.query(page).get("version")], [null, "2"]);

    const book = [...new URLSearchParams("ages=6-8&count=3&paper=a4&seed=7")];
    const own = { make: [], book, solve: [], play: [], learn: [] };
    const state = JSON.stringify({ own, plan: "" });
    await page.addInitScript((json) => localStorage.setItem("mazesmith-1-state", json), state);
    await page.goto(`${studio.address}index.html#book`);
    assert.deepEqual(await digests(), RELEASED);
  }));

const CLASS = [
  ..."Al Bo Cy Di Ed Jo Lu Mo Ty Vi Ana Ben Eli Eva Ian Ivy Kai Leo Max Mia Noa Sam Zoë".split(" "),
  ...["李明", "王芳"],
].join("\n");

test(
  "a class list outlasts a name that cannot be set, and a font gives every pupil a sheet",
  { skip: !existsSync(CHINESE_FONT) && "fonts-droid-fallback is not installed" },
  () =>
    studio.visit(`${SMALL}&paper=letter`, async (page) => {
      await press(page, "Worksheets");
      await type(page, "names", CLASS);
      await shows(page, "#option-font-note", /李明, 王芳/);
      await press(page, "A4");
      await ui.link(page, "Make").click();
      await ui.link(page, "Book").click();
      await page.reload();
      await shows(page, "#problem", /李明, 王芳/);
      // The workers get no job, so the work lasts until it is cancelled.
      await page.evaluate(() => {
        window.post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = () => {};
      });
      await page.setInputFiles("#problem input[type=file]", CHINESE_FONT);
      await press(page, "Cancel");
      await page.evaluate(() => void (Worker.prototype.postMessage = window.post));
      assert.equal(await page.inputValue("#option-names"), CLASS);
      await press(page, "Try again");
      await shows(page, "#extent", "25 sheets");

      const before = await puzzles(page);
      await press(page, "Replace puzzle 1");
      await press(page, "Letter");
      assert.deepEqual((await puzzles(page)).slice(1), before.slice(1));
      assert.match(await printed(page), /Zoë.*李明.*王芳/s);
      assert.doesNotMatch(decodeURIComponent(await stored(page)), /Zoë|李明|Ivy/);
    }),
);

const kept = (page) =>
  page.evaluate(() => JSON.stringify([history.state, localStorage, sessionStorage]));

test("of a roster from Excel only the names are kept, and they reach no link", async () => {
  async function use(page) {
    const roster = "First name,Born,Medical\r\nRenée,2019-03-04,asthma\r\nJosé,2019-05-06,\r\n";
    await page.evaluate(
      (bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], "class.csv"));
        const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
        document.querySelector("main").dispatchEvent(drop);
      },
      [...Buffer.from(roster, "latin1")],
    );
    await shows(page, "#extent", "2 sheets");
    assert.match(await page.inputValue("#option-names"), /Renée.*José/s);
    assert.doesNotMatch(await kept(page), /asthma|2019-/);
    assert.doesNotMatch(await shared(page), /Ren|Jos/);
    const plan = await save(page, "Save plan");

    await type(page, "names", "Kid,Buddy\nJo,Sam\nAl,Kim\nEd,Tom\n");
    await shows(page, "#discarded", "class list");
    await press(page, "Letter");
    await page.reload();
    await shows(page, "#problem", "Column of the names");
    await type(page, "name-column", "Kid");
    await shows(page, "#extent", "3 sheets");
    for (let steps = 0; steps < 3; steps++) {
      assert.doesNotMatch(await kept(page), /Sam|Kim/);
      assert.match(await page.inputValue("#option-names"), /^Jo\s+Al\s+Ed\s*$/);
      if (steps < 2) await page.goBack();
      await idle(page);
    }

    await openPlan(page, plan);
    assert.equal(await page.inputValue("#option-names"), "Renée\nJosé");
    await press(page, "Share");
    await shows(page, "#notice", "pupils’ names");
    assert.doesNotMatch(await stored(page), /Ren|Jos/);
    await press(page, "Undo");
    await shows(page, "#extent", "3 sheets");
  }
  await studio.visit(SMALL, use, CLIPBOARD);
});

test("words and quizzes make worksheets, and each waits while another kind is made", () =>
  studio.visit(SMALL, async (page) => {
    await press(page, "Worksheets");
    await press(page, "Spelling");
    writeFileSync(studio.path("words.txt"), "\ufeff1. cat\r\n2. ship\r\n");
    await page.setInputFiles("#open-words", studio.path("words.txt"));
    await shows(page, "#extent", "2 sheets");
    mazesmith("book --ages 4-5 --words words.txt --seed 1 -o d.pdf --save-plan d.toml");
    assert.deepEqual(await puzzles(page), puzzlesIn("d.toml"));

    await press(page, "Quiz");
    await type(page, "quiz", "7");
    mazesmith("book --ages 4-5 --quiz times:7 --count 3 --seed 1 -o e.pdf --save-plan e.toml");
    assert.deepEqual(await puzzles(page), puzzlesIn("e.toml"));
    await press(page, "A puzzle book");
    await shows(page, "#extent", "3 puzzles");
    await press(page, "Worksheets");
    await press(page, "Spelling");
    assert.match(await page.inputValue("#option-words"), /cat.*ship/s);

    await openPlan(page, "d.toml");
    assert.equal(await page.inputValue("#option-words"), "cat\nship");
  }));

test("the cover's colour and picture, the language and the ink reach the preview and the PDF", () =>
  studio.visit("#book?ages=4-5&count=1&plain=true&seed=1&version=2", async (page) => {
    await shows(page, "#notes", "“Plain puzzles too” has no effect without an outline");
    async function drawing(name) {
      await idle(page);
      const image = page.locator(".leaf:not(.stale)").getByAltText(name, { exact: true });
      return (await image.screenshot()).toString("base64");
    }
    const [cover, title] = [await drawing("The cover"), await drawing("Page 1")];
    await press(page, "Red cover");
    assert.notEqual(await drawing("The cover"), cover);
    await press(page, "Grey");
    assert.notEqual(await drawing("Page 1"), title);
    mazesmith("generate --size 5 --seed 1 -o art.png");
    await page.setInputFiles("#option-cover-image", studio.path("art.png"));
    await shows(page, ".cover", "may print blurred");
    assert.match(studio.run("pdfimages", "-list", await save(page, "Cover")), / image /);
    await ui.choose(page, "language", "es");
    assert.match(await printed(page), /laberinto/i);
    await page.check("#option-press");
    await shows(page, "#problem", "24");
  }));

test("Make's maze becomes a book of its kind", () =>
  studio.visit("?grid=hex&size=5&seed=1", async (page) => {
    await press(page, "A book of these");
    assert.ok((await puzzles(page)).every((puzzle) => puzzle.includes('grid = "hex"')));
    assert.ok(!ui.query(page).has("edition"));
  }));
