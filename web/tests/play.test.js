import assert from "node:assert/strict";
import { after, test } from "node:test";
import * as ui from "./studio.js";

const { button, idle, link, pointIn, press, shows, textOf } = ui;
const studio = await ui.launch();
after(() => studio.close());

const KEYS = {
  up: "ArrowUp",
  right: "ArrowRight",
  down: "ArrowDown",
  left: "ArrowLeft",
  upstairs: "PageUp",
  downstairs: "PageDown",
};

const moves = async (page) => Number((await textOf(page, "#score span")).split(" ")[1]);
const hasMoves = (page, count) => shows(page, "#score span", new RegExp(`^Moves: ${count}$`));
const dot = (page) => pointIn(page, "circle.player", 0.5, 0.5);
const boxOf = (page, selector) => page.locator(selector).first().boundingBox();

/** What the command makes of a link's options. */
function graphOf(query) {
  const flags = [...new URLSearchParams(query)].map(
    ([name, value]) => `--${name}${value && "="}${value}`,
  );
  const drawn = flags.filter((flag) => !flag.startsWith("--walls"));
  const { nodes, edges, links, graph } = JSON.parse(
    studio.mazesmith("generate", ...drawn, "-f", "graph"),
  );
  return { nodes, edges: edges ?? links, solution: graph.solution };
}

async function open(page, query) {
  await page.evaluate((fragment) => (location.hash = fragment), `play?${query}`);
  await idle(page);
}

/** On the screen, the middle of a cell of a square maze, which has a margin of one cell. */
const cellAt = (page, side, cell) =>
  pointIn(
    page,
    ".paper",
    ((cell % side) + 1.5) / (side + 2),
    (Math.floor(cell / side) + 1.5) / (side + 2),
  );

const keyFor = (from, to) =>
  KEYS[{ 1: "right", [-1]: "left" }[to - from] ?? (to > from ? "down" : "up")];

async function walkThrough(page, cells) {
  for (const [at, cell] of cells.slice(1).entries())
    await page.keyboard.press(keyFor(cells[at], cell));
}

/**
 * Presses the keys that the hints name. It gives the dot's places on the screen, and counts those
 * at which the dot was not wholly on a path.
 */
const followHints = (page, most = Infinity) =>
  page.evaluate(
    async ([keys, most]) => {
      const find = (selector) => document.querySelector(selector);
      const pause = () => new Promise((resolve) => setTimeout(resolve));
      const key = (code) => document.dispatchEvent(new KeyboardEvent("keydown", { code }));
      const hinted = () => /Go (\w+)\./.exec(find("#says").textContent)?.[1];
      const [places, ground] = [[], find(".picture .ground")];
      let strays = 0;
      for (;;) {
        const { x, y, width, height } = find("circle.player").getBoundingClientRect();
        places.push({ x: x + width / 2, y: y + height / 2 });
        const [cx, cy, r] = ["cx", "cy", "r"].map((n) => find("circle.player")[n].baseVal.value);
        const rim = (turn) =>
          new DOMPoint(cx + 0.8 * r * Math.cos(turn), cy + 0.8 * r * Math.sin(turn));
        if ([0, 1, 2, 3, 4, 5].some((turn) => ground?.isPointInFill(rim(turn)))) strays++;
        if (find("#finish") || places.length > most) return { places, strays };
        if (!hinted()) key("KeyH");
        while (!hinted()) await pause();
        key(keys[hinted()]);
        await pause();
      }
    },
    [KEYS, Math.min(most, 1000)],
  );

test("hints finish every kind of maze in as many moves as the command's solution", () =>
  studio.visit("#play?size=3&seed=1", async (page) => {
    for (const kind of [
      "size=5&grid=hex&braid=1",
      "size=4&grid=polar&walls=paths",
      "size=5&grid=voronoi&rooms=1",
      "size=5&grid=octagon&loops=6",
      "size=5&grid=triangle",
      "size=5&shape=star",
      "size=3x2x3",
      "size=5&wrap=torus",
      "size=5&algorithm=block&locks=1",
      "size=5&algorithm=kruskal&weave=1&walls=paths",
      "size=6&locks=2&collect=2&one-way=2&algorithm=route-first&walls=paths",
      "size=4x4x2&locks=1&collect=2",
      "size=6&quiz=times:7",
      "size=12x9&algorithm=wilson&rooms=3&sparse=0.8&start=room&goal=room&locks=2",
    ]) {
      await open(page, `${kind}&seed=3`);
      const { strays } = await followHints(page);
      const steps = graphOf(`${kind}&seed=3`).solution.length - 1;
      const said = new RegExp(`${steps} moves? in 0:\\d\\d. The shortest way takes ${steps}\\.`);
      assert.match(await textOf(page, "#finish"), said, kind);
      assert.equal(strays, 0, kind);
    }
  }));

test("with no hint, the arrow keys reach every cell, though some have more than four ways", () =>
  studio.visit("#play?grid=hex&size=3&loops=8&seed=1", async (page) => {
    const seen = await page.evaluate(async () => {
      const places = new Set();
      for (let turn = 0, random = 1; turn < 400; turn++) {
        random = (random * 48271) % 2147483647;
        const code = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"][random % 4];
        if (document.querySelector("#finish"))
          document.querySelector(".toolbar :nth-child(2)").click();
        document.dispatchEvent(new KeyboardEvent("keydown", { code }));
        await new Promise((resolve) => setTimeout(resolve));
        const { cx, cy } = document.querySelector("circle.player");
        places.add(`${cx.baseVal.value},${cy.baseVal.value}`);
      }
      return places.size;
    });
    assert.equal(seen, 9);
  }));

/** Tries a step by key, by pad, by tap and by drag. None may move the player. */
async function isBarred(page, side, [from, to], reason) {
  const before = await moves(page);
  const [near, far] = [await cellAt(page, side, from), await cellAt(page, side, to)];
  await page.mouse.click(far.x, far.y);
  await shows(page, "#says", reason);
  await page.keyboard.press(keyFor(from, to));
  await page.click(`.pad .${keyFor(from, to).slice("Arrow".length).toLowerCase()}`);
  await ui.drag(page, [near, far], false);
  assert.equal(await moves(page), before);
}

test("doors need their keys, the goal needs the stars, and arrows go one way", () =>
  studio.visit("#play?size=6&seed=1&locks=1", async (page) => {
    const direct = graphOf("size=6&seed=1").solution;
    const { source, target } = graphOf("size=6&seed=1&locks=1").edges.find(
      (edge) => "lock" in edge,
    );
    const before = Math.min(direct.indexOf(source), direct.indexOf(target));
    await walkThrough(page, direct.slice(0, before + 1));
    await isBarred(page, 6, direct.slice(before), "This door is locked");
    const key = await page.innerHTML(".surface g:has(> .key)");
    await followHints(page);
    assert.equal(await page.locator(".surface .key").count(), 0);
    assert.equal(await page.innerHTML("#hand [aria-label='Key 1'] g"), key);

    await open(page, "size=6&seed=1&collect=2");
    await walkThrough(page, direct);
    await shows(page, "#says", "Collect 2 more stars first.");
    await shows(page, "#hand", "0 of 2");
    await followHints(page);
    await shows(page, "#hand", "2 of 2");
    assert.equal(await page.locator(".surface .item").count(), 0);

    const query = "size=6&seed=1&one-way=3";
    const { edges, solution } = graphOf(query);
    const arrow = edges.find((edge) => edge.one_way && solution.includes(edge.target));
    await open(page, query);
    await walkThrough(page, solution.slice(0, solution.indexOf(arrow.target) + 1));
    await isBarred(page, 6, [arrow.target, arrow.source], "You cannot go against an arrow");
  }));

test("a hint says so when the goal can no longer be reached", () =>
  studio.visit("#play?size=6&seed=2&locks=1&collect=1", async (page) => {
    // No generated maze has a trap, so a stored game is put where the door shuts off the star.
    const { solution } = graphOf("size=6&seed=2&locks=1&collect=1");
    await followHints(page, 1);
    await page.evaluate((goal) => {
      const name = Object.keys(localStorage).find((key) => key.includes("game"));
      const game = JSON.parse(localStorage[name]);
      const walk = { trail: [goal], moves: 1, entered: {} };
      localStorage[name] = JSON.stringify({ ...game, walk, stamp: 2 * game.stamp });
      dispatchEvent(new StorageEvent("storage"));
    }, solution.at(-1));
    await press(page, "Hint");
    await shows(page, "#says", "You can no longer reach the goal");
  }));

test("a quiz asks each question in the page's own type, and its answers are buttons", () =>
  studio.visit(
    "#play?quiz=own:Capital_of_Peru:Lima,Capital_of_Iceland:Reykjavik&size=5&seed=1",
    async (page) => {
      for (const [question, answer] of [
        ["Capital of Peru", "Lima"],
        ["Capital of Iceland", "Reykjavik"],
      ]) {
        while ((await page.locator("#question").count()) === 0) await followHints(page, 1);
        await shows(page, "#question b", question);
        await page.locator("#question button", { hasText: answer }).tap();
      }
      await followHints(page);
      await shows(page, "#finish", `The shortest way takes ${await moves(page)}.`);
    },
    ui.PHONE,
  ));

for (const [means, settings] of [
  ["mouse", {}],
  ["touch", ui.PHONE],
]) {
  test(`by ${means}, a wall stops a swipe, and the dot keeps up with a careless finger`, () =>
    studio.visit(
      "#play?size=6x6&seed=5",
      async (page) => {
        const swipe = await Promise.all([0, 14, 35].map((cell) => cellAt(page, 6, cell)));
        await ui.drag(page, swipe, settings.hasTouch);
        assert.equal(await page.locator("#finish").count(), 0);

        for (const shape of ["cat&walls=paths", "star", "heart&walls=curved"]) {
          await open(page, `grid=organic&size=7&algorithm=route-first&seed=2&shape=${shape}`);
          const { places } = await followHints(page);
          await press(page, "Restart");
          const off = (await boxOf(page, "circle.player")).width / 2;
          const shaky = places.map(({ x, y }, at) => ({
            x: x + off * Math.cos(2 * at),
            y: y + off * Math.sin(2 * at),
          }));
          await ui.drag(page, [...shaky, places.at(-1)], settings.hasTouch);
          assert.equal(await page.locator("#finish").count(), 1, shape);
        }
      },
      settings,
    ));
}

test("a drag passes under a bridge", async () => {
  const query = "algorithm=kruskal&weave=1&size=7&seed=2";
  const { source, target } = graphOf(query).edges.find(
    ({ source, target }) => Math.abs(source - target) === 2,
  );
  await studio.visit(
    `#play?${query}&start=${source % 7},${Math.floor(source / 7)}`,
    async (page) => {
      const end = await cellAt(page, 7, target);
      await ui.drag(page, [await cellAt(page, 7, source), end], false);
      await hasMoves(page, 1);
      assert.ok(Math.abs((await dot(page)).x - end.x) < 5);
    },
  );
});

test("a phone shows one floor, a hint names the stairs, and a tap takes them", () =>
  studio.visit(
    "#play?size=5x5x3&seed=1",
    async (page) => {
      const before = await boxOf(page, ".paper");
      assert.ok(before.width > 280 && Math.abs(before.width / before.height - 1) < 0.1);
      while ((await page.locator(".pad .upstairs[aria-disabled=false]").count()) === 0)
        await followHints(page, 1);
      await button(page, "Hint").tap();
      await shows(page, "#says", "Go upstairs.");
      assert.equal(await page.getAttribute(".pad .hinted", "aria-label"), "Go upstairs");
      assert.equal(await page.locator(".sign").count(), 0);
      assert.deepEqual(await boxOf(page, ".paper"), before);
      const { x, y } = await dot(page);
      await page.touchscreen.tap(x, y - 4);
      await shows(page, "#score", "Floor 1");
      await page.touchscreen.tap(x, y + 4);
      await shows(page, "#score", "Floor 0");
    },
    ui.PHONE,
  ));

const overlap = (one, other) =>
  one.x < other.x + other.width - 1 &&
  other.x < one.x + one.width - 1 &&
  one.y < other.y + other.height - 1 &&
  other.y < one.y + one.height - 1;

const isIn = (inner, outer) =>
  inner.x >= outer.x &&
  inner.y >= outer.y &&
  inner.x + inner.width <= outer.x + outer.width &&
  inner.y + inner.height <= outer.y + outer.height;

test("a phone shows the maze and the pad either way up, uncovered, and zoom keeps the player", () =>
  studio.visit(
    "#play?size=7&seed=1",
    async (page) => {
      async function isUncovered() {
        const surface = await boxOf(page, ".surface");
        for (const control of await page.locator("button:visible, #finish").all())
          assert.ok(!overlap(await control.boundingBox(), surface), await control.textContent());
      }
      for (const [width, height] of [
        [844, 390],
        [667, 375],
        [390, 844],
      ]) {
        await page.setViewportSize({ width, height });
        await idle(page);
        for (const part of [".paper", ".pad"])
          assert.ok(isIn(await boxOf(page, part), { x: 0, y: 0, width, height }), part + width);
        assert.ok((await boxOf(page, ".paper")).width > 270);
        await isUncovered();
      }
      for (let times = 0; times < 3; times++) await press(page, "Zoom in");
      while ((await page.locator("#finish").count()) === 0) {
        assert.ok(isIn(await boxOf(page, "circle.player"), await boxOf(page, ".surface")));
        await followHints(page, 4);
        await idle(page);
      }
      await isUncovered();
    },
    ui.PHONE,
  ));

test("Enter gives the next maze, whichever control made the last move", () =>
  studio.visit("#play?size=2x1&seed=1", async (page) => {
    for (const finish of [() => page.click(".pad .right"), () => page.keyboard.press("d")]) {
      const seed = ui.query(page).get("seed");
      await finish();
      await shows(page, "#finish", "1 move ");
      await page.keyboard.press("Enter");
      await idle(page);
      assert.notEqual(ui.query(page).get("seed"), seed);
      assert.equal(await moves(page), 0);
    }
  }));

test("every kind of game is offered, as a good puzzle with paths, and outlasts other choices", () =>
  studio.visit("#play?size=7&seed=1", async (page) => {
    for (const [name, mark] of [
      ["Keys", ".key"],
      ["Stars", ".item"],
      ["Arrows", ".one-way"],
      ["Quiz", ".question"],
      ["Floors", ".stairs"],
      ["Round", ".stairs"],
      ["Easy", ".stairs"],
      ["All three", ".door"],
      ["Cat", ".door"],
      ["Bridges", ".ground"],
    ]) {
      await press(page, name);
      assert.equal(await button(page, name).getAttribute("aria-pressed"), "true", name);
      assert.ok((await page.locator(`.surface ${mark}`).count()) > 0, name);
      assert.match(page.url(), /(?=.*algorithm=route-first)(?=.*walls=paths)/);
    }
    assert.match(page.url(), /weave=/);
  }));

test("a game outlasts a reload, Make, another maze, Restart and a second tab", () =>
  studio.visit("?size=6&seed=1#play", async (page) => {
    await followHints(page, 2);
    await shows(page, "#timer", /0:0[1-9]/);
    const board = await page.innerHTML(".picture");
    await page.reload();
    await link(page, "Make").click();
    await press(page, "Round");
    await link(page, "Play").click();
    await hasMoves(page, 2);
    assert.equal(await page.innerHTML(".picture"), board);
    assert.notEqual(await textOf(page, "#timer"), "0:00");

    for (const name of ["Honeycomb", "New maze", "Restart"]) {
      await press(page, name);
      await hasMoves(page, 0);
      await shows(page, "#discarded", "after 2 moves");
      await press(page, "Undo");
      await hasMoves(page, 2);
    }

    const other = await page.context().newPage();
    await other.goto(`${studio.address}#play?size=5&seed=9`);
    await shows(other, "#games", "2 moves");
    await idle(other);
    await followHints(other, 1);
    await press(other, "Restart");
    await followHints(other, 3);
    await page.reload();
    await hasMoves(page, 2);
    await page.click("#games button");
    await hasMoves(page, 3);
    await followHints(page, 1);
    await hasMoves(other, 4);
  }));

test("a word's level is the size that is chosen, through other games and a reload", () =>
  studio.visit("#make?size=9x9&seed=1", async (page) => {
    const chosen = () => textOf(page, ".picks.level [aria-pressed=true]");
    await ui.type(page, "mask-text", "Mia");
    await link(page, "Play").click();
    await idle(page);
    assert.equal(await chosen(), "Easy");
    for (const name of ["Very easy", "Stars"]) await press(page, name);
    await page.reload();
    await idle(page);
    assert.equal(await chosen(), "Very easy");
    await page.keyboard.press("h");
    await page.locator(".pad .hinted").waitFor({ state: "attached" });
  }));

test("the maze that the first release's Play was left on opens again", () =>
  studio.visit("#learn", async (page) => {
    const play = [...new URLSearchParams("mask-text=Hi&seed=4")];
    const own = { make: [], book: [], solve: [], play, learn: [] };
    const state = JSON.stringify({ page: "play", recipe: [], aside: [], own, names: "", plan: "" });
    await page.addInitScript((json) => localStorage.setItem("mazesmith-1-state", json), state);
    await page.goto(`${studio.address}index.html#solve`);
    await link(page, "Play").click();
    await idle(page);
    assert.deepEqual(
      [...ui.query(page)].filter(([name]) => name !== "version"),
      [...play, ["exact-outline", "true"]],
    );
  }));

test("the game that the first release stored opens, on the same maze", () =>
  studio.visit("#make?size=4&seed=1", async (page) => {
    const words = "mask-text=Hi&seed=4";
    const { solution } = graphOf(`${words}&exact-outline`);
    const digest = studio.digestOf("--mask-text=Hi", "--seed=4", "--exact-outline");
    const game = {
      recipe: [...new URLSearchParams(words)],
      identity: `${digest} ${solution[0]} ${solution.at(-1)}`,
      walk: { trail: solution.slice(0, 2), moves: 1, entered: { [solution[1]]: 1 } },
      seconds: 130,
      isFinished: false,
    };
    await page.evaluate((text) => (localStorage["mazesmith-1-game"] = text), JSON.stringify(game));
    await page.reload();
    await link(page, "Play").click();
    await shows(page, "#score", /Moves: 1\s*2:/);
  }));

test("a link with no seed gets one, and the page's own sizes bring no advice", () =>
  studio.visit("#play?size=9&algorithm=route-first", async (page) => {
    await hasMoves(page, 0);
    await press(page, "Very easy");
    assert.match(ui.query(page).get("seed"), /^\d+$/);
    assert.equal(await textOf(page, "#notes"), "");
  }));
