// `links.tsv` has links as releases wrote them, each with the digest that the release's program
// gave. Add rows, and never change one.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { digest, idle, launch, link, textOf, type } from "./studio.js";

const studio = await launch();
after(() => studio.close());

const rows = readFileSync(new URL("links.tsv", import.meta.url), "utf8")
  .trim()
  .split(/\r?\n/)
  .map((row) => row.split("\t"));

test("the release's links open their mazes, on their pages", async () => {
  for (const [stored, pinned] of rows) {
    await studio.visit(stored, async (page) => {
      const name = new URL(stored, studio.address).hash.slice(1).split("?")[0] || "make";
      await page.locator(`main.${name} .picture .walls`).first().waitFor({ state: "attached" });
      if (name !== "make") await page.click("nav [href='#make']");
      assert.equal(await textOf(page, "#digest"), pinned, stored);
    });
  }
});

test("words in an old link stay on squares, and those in a new one stay organic", async () => {
  const words = ["--mask-text", "Hi", "--seed", "4"];
  for (const [version, grid] of [
    ["", "square"],
    ["&version=2", "organic"],
  ]) {
    await studio.visit(`#make?mask-text=Hi&seed=4${version}`, async (page) => {
      const expected = studio.digestOf(...words, "--grid", grid);
      assert.equal(await digest(page), expected);
      await page.reload();
      assert.equal(await digest(page), expected);
    });
  }
});

test("a link holds only its own page's options, and the host is sent none of them", () =>
  studio.visit("", async (page) => {
    const requested = [];
    page.on("request", (request) => requested.push(request.url(), request.headers().referer));
    await type(page, "mask-text", "Mia");
    const [made, maze] = [page.url(), await textOf(page, "#digest")];
    assert.match(made, /\/#make\?.*mask-text=Mia/);
    for (const name of ["Book", "Solve", "Learn"]) {
      await link(page, name).click();
      await page.reload();
      assert.doesNotMatch(page.url(), /Mia/);
    }
    await link(page, "Make").click();
    await idle(page);
    assert.equal(page.url(), made);
    assert.doesNotMatch(requested.map((url) => url?.split("#")[0]).join(" "), /Mia/);
    await studio.visit(new URL(made).hash, async (other) => {
      assert.equal(await textOf(other, "#digest"), maze);
    });
  }));

test("Play's link holds its maze, and Play still follows Make after a reload", () =>
  studio.visit("#make?size=4&seed=1", async (page) => {
    await link(page, "Play").click();
    await page.reload();
    assert.match(page.url(), /\/#play\?size=4&seed=1$/);
    await link(page, "Make").click();
    await type(page, "seed", "2");
    await link(page, "Play").click();
    assert.match(page.url(), /\/#play\?size=4&seed=2$/);
  }));

test("a link's style reaches the command", () =>
  studio.visit("?size=5&seed=1&solution=true&wall-color=%231f2937", async (page) => {
    const command = await textOf(page, "#command");
    assert.match(command, /--solution\b/);
    assert.match(command, /--wall-color '#1f2937'/);
  }));

test("the site carries the licences and the font's notice", async () => {
  const files = {
    "LICENSE-MIT.txt": /Permission is hereby granted/,
    "LICENSE-APACHE.txt": /Apache License/,
    "NOTICE.txt": /Open Sans/,
    "THIRD-PARTY.txt": /==== preact ====.*krilla v/s,
  };
  for (const [name, words] of Object.entries(files)) {
    assert.match(await (await fetch(studio.address + name)).text(), words);
  }
});
