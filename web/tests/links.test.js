// `links.tsv` has links as release 0.1.0 (commit 85fd04e) wrote them, each with the digest that the
// release's program gave. Add rows, and never change one.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { launch, textOf } from "./studio.js";

const studio = await launch();
after(() => studio.close());

const rows = readFileSync(new URL("links.tsv", import.meta.url), "utf8")
  .trim()
  .split(/\r?\n/)
  .map((row) => row.split("\t"));

test("the release's links open their mazes, on their pages", async () => {
  for (const [link, digest] of rows) {
    await studio.visit(link, async (page) => {
      const name = new URL(link, studio.address).hash.slice(1) || "make";
      await page.locator(`main.${name} .picture .walls`).first().waitFor({ state: "attached" });
      if (name !== "make") await page.click("nav [href='#make']");
      assert.equal(await textOf(page, "#digest"), digest, link);
    });
  }
});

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
  };
  for (const [name, words] of Object.entries(files)) {
    assert.match(await (await fetch(studio.address + name)).text(), words);
  }
});
