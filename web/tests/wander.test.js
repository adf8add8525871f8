// Seeded walks through the studio, with refused values, cancels, reloads, Back, Undo and a second
// tab. A model remembers what was entered. After each step none of it may have gone, and all that
// shows the result must agree with the command. WALKS=2,3,4 takes other walks.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import * as ui from "./studio.js";

const { query, textOf } = ui;
const studio = await ui.launch();
after(() => studio.close());

const WALKS = (process.env.WALKS ?? "1").split(",").map(Number);
/** Aldous-Broder would take hours over a row of so many cells. */
const ENDLESS = "3000000";
const MAZES = ["#########\n#S     E#\n#########", "#####\n#S  #\n# # #\n#  E#\n#####"];

/** What may be typed into each page's controls. The last value of each is refused. */
const TYPED = {
  make: {
    columns: ["13", "abc"],
    seed: ["12", "5", "-1"],
    loops: ["2", "", "x"],
    braid: ["0.5", "", "7"],
    "wall-color": ["navy", "teal", "nvy"],
  },
  book: {
    title: ["Rainy Days", "Mazes", "迷路"],
    count: ["2", "3", "many"],
    names: ["Jo\nZoë", "Al", "Jo\n李明"],
  },
  solve: { from: ["3,1", "", "50,50"], to: ["2,1", "", "60,60"] },
};

/** Each page's buttons, with the controls that each may replace if it says so. */
const SIZE = ["columns", "rows"];
const BUTTONS = {
  make: {
    "New maze": ["seed"],
    Round: SIZE,
    Honeycomb: SIZE,
    Heart: SIZE,
    "Very easy": SIZE,
    Soft: [],
    Blue: [],
  },
  book: { A4: [], Letter: [], "New puzzles": [] },
  solve: { "Reset ends": ["from", "to"] },
};

/** A search by role is slow with every setting open. */
const button = (page, name) =>
  page
    .locator(
      `button[aria-label="${name}"], button:text-is("${name}"), button:has(> :text-is("${name}"))`,
    )
    .first();
const controlOf = (page, name) => page.locator(name === "typed" ? "#typed" : `#option-${name}`);
const exists = async (page, selector) => (await page.locator(selector).count()) > 0;
const read = (name) => readFileSync(studio.path(name), "utf8");
const flagsOf = (options) => [...options].map(([name, value]) => `--${name}=${value}`);
const pathsIn = (svg) => [...svg.matchAll(/ d="([^"]*)"/g)].map((found) => found[1]);
const drawn = async (page) => pathsIn(await page.innerHTML(".picture"));

async function download(page, name) {
  const saved = await studio.save(page, () => button(page, name).click());
  if (await exists(page, "#notice")) await page.locator("#notice button").click();
  return read(saved);
}

/** What the command prints, or nothing if it refuses. */
function command(...words) {
  try {
    return studio.mazesmith(...words);
  } catch (error) {
    if (error.status === 2) return undefined;
    throw error;
  }
}

async function assertRefused(page, saver) {
  assert.ok(await exists(page, "#problem"), "no reason is shown");
  if (await exists(page, ".frame :is(.viewport, img)")) {
    assert.ok(await exists(page, ".frame.stale"), "the old picture is not marked as stale");
  }
  if (!(await button(page, saver).isVisible())) return;
  await button(page, saver).click();
  await ui.shows(page, "#notice.problem", await textOf(page, "#problem p"));
  await page.locator("#notice button").click();
}

async function assertCurrent(page) {
  assert.deepEqual(await page.locator("#problem").allTextContents(), []);
  assert.equal(await exists(page, ".frame.stale"), false, "a good picture is marked as stale");
}

async function assertLinked(page, entered) {
  const isAnyAside = (await textOf(page, "#notes")).includes("set aside");
  for (const [name, value] of Object.entries(entered)) {
    if (!query(page).has(name) && isAnyAside) continue;
    assert.equal(query(page).get(name) ?? "", value, `the link's ${name}`);
  }
}

/** For each page, that its address, its picture and its download are of what was entered. */
const AGREE = {
  async make(page, { columns, rows, ...options }) {
    await assertLinked(page, options);
    const [width, height] = (query(page).get("size") ?? "").split("x");
    if (columns) assert.equal(query(page).get("columns") ?? width, columns);
    if (rows) assert.equal(height, rows);
    const isEndless = width === ENDLESS && query(page).get("algorithm") === "aldous-broder";
    const svg = isEndless ? undefined : command("generate", ...flagsOf(query(page)), "-f", "svg");
    if (!svg) return assertRefused(page, "SVG");
    await assertCurrent(page);
    assert.deepEqual(await drawn(page), pathsIn(svg));
    assert.equal(await download(page, "SVG"), svg);
  },

  async book(page, { names = "", count, ...options }, { isSheets }) {
    assert.doesNotMatch(decodeURIComponent(page.url()), /Jo\b/);
    await assertLinked(page, { ...options, ...(!isSheets && { count }) });
    if (isSheets && !names) return assert.equal(await textOf(page, "#extent"), "");
    const applying = Object.entries({ ...options, ...(isSheets ? { names } : { count }) });
    if (applying.some(([name, value]) => value === TYPED.book[name].at(-1))) {
      return assertRefused(page, "Save plan");
    }
    await assertCurrent(page);
    const pupils = isSheets ? names.split("\n") : [];
    const puzzles = pupils.length || Number(count);
    const plan = await download(page, "Save plan");
    assert.match(await textOf(page, "#extent"), new RegExp(`^${puzzles} `));
    assert.equal(plan.split("[[puzzle]]").length - 1, puzzles);
    for (const text of [options.title ?? "", ...pupils]) assert.ok(plan.includes(text), text);
  },

  async solve(page, { typed, ...ends }) {
    if (!typed) return assert.equal(await exists(page, ".viewport"), false);
    writeFileSync(studio.path("typed.txt"), typed);
    const words = ["solve", "typed.txt", ...flagsOf(Object.entries(ends).filter((end) => end[1]))];
    const answer = command(...words, "--json");
    if (!answer) {
      assert.ok(await exists(page, ".viewport"), "the maze is not in view");
      assert.equal(await textOf(page, "#route"), "");
      return assertRefused(page, "SVG");
    }
    await assertCurrent(page);
    const { path } = JSON.parse(answer);
    assert.match(await textOf(page, "#route"), new RegExp(` ${path[0]} to ${path.at(-1)}:`));
    const svg = command(...words, "-f", "svg");
    assert.deepEqual(await drawn(page), pathsIn(svg));
    assert.equal(await download(page, "SVG"), svg);
  },
};

class Walk {
  /** The model: the page that is open, and the text of each control that was typed in. */
  model = { page: "book", make: {}, book: { count: "2" }, solve: {}, isSheets: false };
  /** The model at each entry of the tab's history. */
  history = new Map();
  log = [];

  constructor(page, seed) {
    this.page = page;
    this.seed = seed * 7919;
  }

  get entered() {
    return this.model[this.model.page];
  }

  pick(items) {
    this.seed = (this.seed * 48271) % 2147483647;
    return items[this.seed % items.length];
  }

  entry() {
    return this.page.evaluate(() => navigation.currentEntry.key);
  }

  /** Waits for the result, or cancels the work if it would never end. */
  async settle() {
    const { page } = this;
    if (this.model.page === "make" && page.url().includes(ENDLESS)) {
      await page.locator("#busy, #problem").first().waitFor();
      if (await exists(page, "#busy")) await button(page, "Cancel").click();
    }
    await ui.idle(page);
    // The address may follow a little later.
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 30)));
  }

  /** Does something that enters `values`, and may replace those controls if it says so. */
  async step(title, action, values = {}, replaceable = []) {
    const { page } = this;
    const before = structuredClone(this.model);
    this.log.push(title);
    await action();
    Object.assign(this.entered ?? {}, values);
    await this.settle();
    const isAnnounced = await exists(page, "#discarded");
    for (const [name, text] of Object.entries(this.entered ?? {})) {
      // A book has no class list in view, and worksheets have no count.
      if (name === (this.model.isSheets ? "count" : "names")) continue;
      const shown = await controlOf(page, name).inputValue();
      if (shown !== text && replaceable.includes(name)) {
        // Another seed is what the button asks for, and an empty control holds no work.
        assert.ok(isAnnounced || name === "seed" || !text, `${name} went without a word`);
        delete this.entered[name];
      } else assert.equal(shown, text, `${name} has gone`);
    }
    this.history.set(await this.entry(), structuredClone(this.model));
    if (isAnnounced && this.pick([true, false])) {
      const undo = () => button(page, "Undo").click();
      return this.step("Undo", () => undo().then(() => (this.model = before)));
    }
    if (isAnnounced) await page.locator("#discarded").getByText("Dismiss").click();
    await AGREE[this.model.page]?.(page, this.entered, this.model);
  }

  async type(name, text, replaceable) {
    const control = controlOf(this.page, name);
    await ui.openSettings(this.page);
    if (!(await control.isVisible()) || (await control.isDisabled())) return;
    const fill = () => control.fill(text).then(() => control.blur());
    await this.step(`${name}=${JSON.stringify(text)}`, fill, { [name]: text }, replaceable);
  }

  typeAny(isRefused) {
    const [name, texts] = this.pick(Object.entries(TYPED[this.model.page]));
    return this.type(name, isRefused ? texts.at(-1) : this.pick(texts.slice(0, -1)));
  }

  async correctAll() {
    for (const [name, texts] of Object.entries(TYPED[this.model.page])) {
      if (this.entered[name] === texts.at(-1)) await this.type(name, texts[0]);
    }
  }

  async press(name = this.pick(Object.keys(BUTTONS[this.model.page]))) {
    const pressed = button(this.page, name);
    if (await pressed.isDisabled()) return;
    await this.step(name, () => pressed.click(), {}, BUTTONS[this.model.page][name] ?? SIZE);
  }

  async visit(name) {
    if (name === this.model.page) return;
    const follow = () => this.page.locator(`nav a[href^="#${name}"]`).click();
    await this.step(`to ${name}`, () => follow().then(() => (this.model.page = name)));
  }

  async detour() {
    const { page } = this.model;
    await this.visit(this.pick(["make", "book", "solve", "play", "learn"]));
    await this.visit(page);
  }

  reload() {
    return this.step("reload", () => this.page.reload());
  }

  async back() {
    const { page } = this.model;
    if (!(await this.page.evaluate(() => navigation.canGoBack))) return;
    await this.step("Back", async () => {
      await this.page.evaluate(() => navigation.back().finished.then(() => true));
      this.model = structuredClone(this.history.get(await this.entry()));
      assert.ok(this.model, "one step made two entries in the history");
    });
    await this.visit(page);
  }

  /** Another tab opens this link, and enters other things. */
  async secondTab() {
    await this.step("second tab", async () => {
      const other = await this.page.context().newPage();
      await other.goto(this.page.url());
      await ui.openSettings(other);
      const [name, [text]] = Object.entries(TYPED[this.model.page]).find(([one]) => one !== "seed");
      await ui.idle(other);
      await ui.type(other, name, `${text}0`);
      await other.close();
    });
    await this.reload();
  }

  async cancel() {
    await this.correctAll();
    await this.press("Square");
    const choose = () => this.page.selectOption("#option-algorithm", "aldous-broder");
    await ui.openSettings(this.page);
    await this.step("aldous-broder", choose, { algorithm: "aldous-broder" });
    await this.type("rows", "1");
    await this.type("columns", ENDLESS);
    await this.type("columns", "13");
    await this.type("rows", "4");
  }

  async otherKind() {
    const isSheets = !this.model.isSheets;
    const name = isSheets ? "Worksheets" : "A puzzle book";
    const press = () => button(this.page, name).click();
    await this.step(name, () => press().then(() => (this.model.isSheets = isSheets)));
    if (isSheets) await this.type("names", this.pick(TYPED.book.names));
  }

  anotherMaze() {
    const maze = MAZES.find((text) => text !== this.entered.typed);
    return this.type("typed", maze, ["from", "to"]);
  }

  /** Every kind of step, on one page, in a seeded order. */
  async wander(name) {
    await this.visit(name);
    if (name === "solve") await this.anotherMaze();
    const own = {
      make: [() => this.cancel(), () => this.press()],
      book: [() => this.otherKind()],
      solve: [() => this.anotherMaze()],
    };
    const deck = [
      () => this.typeAny(false),
      () => this.typeAny(false),
      () => this.typeAny(true),
      () => this.typeAny(true),
      () => this.correctAll(),
      () => this.press(),
      () => this.detour(),
      () => this.back(),
      this.pick([() => this.reload(), () => this.secondTab()]),
      ...own[name],
    ];
    while (deck.length > 0) await deck.splice(deck.indexOf(this.pick(deck)), 1)[0]();
  }
}

for (const seed of WALKS) {
  test(`nothing entered goes, and all that shows it agrees, on walk ${seed}`, (context) =>
    studio.visit(
      "?size=6&seed=1#book?ages=4-5&count=2&seed=1",
      async (page) => {
        const walk = new Walk(page, seed);
        try {
          await walk.step("open", () => undefined);
          const pages = ["make", "book", "solve"];
          const first = pages.indexOf(walk.pick(pages));
          const order = [...pages.slice(first), ...pages.slice(0, first)];
          for (const name of order) await walk.wander(name);
          for (const name of order) await walk.visit(name);
        } finally {
          context.diagnostic(walk.log.join(", "));
        }
      },
      seed % 2 === 0 ? ui.PHONE : {},
    ));
}
