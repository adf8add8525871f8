// The manual's site: its links, its search, and the way to the studio and back.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { after, test } from "node:test";
import { idle, launch, link, PHONE } from "./studio.js";

const FRONT = "manual/index.html";
/** mdBook's table of contents, for a browser without scripts. It leads to every page. */
const CONTENTS = "manual/toc.html";
const FAULTY = `<a href="gone.html"></a> <a href="index.html#gone"></a> <img src="gone.png">
  <script src="/outside.js"></script>`;

const studio = await launch(
  (path, response) => path.endsWith("/faulty.html") && response.writeHead(200).end(FAULTY),
);
after(() => studio.close());

/** The manual has no engine to wait for. */
const read = (path, use, settings) => studio.visit(path, use, { isSlow: true, ...settings });

/** Runs in the browser, whose parser finds a page's anchors, its links and what it loads. */
function parse(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  const all = (selector, name) =>
    [...page.querySelectorAll(selector)].map((element) => element.getAttribute(name));
  return {
    anchors: all("[id]", "id"),
    links: all("a[href]", "href"),
    loads: [...all("[src]", "src"), ...all("link[href]", "href")],
  };
}

/** Follows every link within the site. It gives the addresses that it reached, and the faults. */
async function crawl(browserPage, start) {
  const files = new Map();
  const faults = [];
  async function open(address) {
    if (!files.has(address)) {
      const response = await fetch(address);
      const body = await response.text();
      const isPage = response.ok && address.endsWith(".html");
      const empty = response.ok && { anchors: [], links: [], loads: [] };
      files.set(address, isPage ? await browserPage.evaluate(parse, body) : empty);
    }
    return files.get(address);
  }
  await open(studio.address + start);
  // A map's iterator also visits what is added on the way.
  for (const [address, file] of files) {
    for (const target of file ? [...file.links, ...file.loads] : []) {
      const fault = (what) => faults.push(`${address.replace(studio.address, "")}: ${what}`);
      const [path, anchor] = new URL(target, address).href.split("#");
      if (!path.startsWith(studio.address)) {
        const isOtherSite = /^https?:/.test(target) && !file.loads.includes(target);
        if (!isOtherSite) fault(`${target} is outside the site`);
        continue;
      }
      const found = await open(path);
      if (!found) fault(`${target} is missing`);
      else if (anchor && !found.anchors.includes(decodeURIComponent(anchor))) {
        fault(`${target} has no such anchor`);
      }
    }
  }
  return { reached: [...files.keys()], faults };
}

test("every page is there, with its links, anchors and pictures, and loads from no other host", () =>
  read(FRONT, async (page) => {
    const { reached, faults } = await crawl(page, CONTENTS);
    assert.deepEqual(faults, []);
    const pages = readdirSync(new URL("../../docs", import.meta.url))
      .filter((name) => name.endsWith(".md"))
      .map((name) => `${studio.address}manual/docs/${name.replace(/md$/, "html")}`);
    assert.deepEqual(
      pages.filter((address) => !reached.includes(address)),
      [],
    );
  }));

test("the check of links finds each kind of fault", () =>
  read(FRONT, async (page) => {
    const { faults } = await crawl(page, "manual/faulty.html");
    assert.deepEqual(faults.slice(0, 4), [
      "manual/faulty.html: gone.html is missing",
      "manual/faulty.html: index.html#gone has no such anchor",
      "manual/faulty.html: gone.png is missing",
      "manual/faulty.html: /outside.js is outside the site",
    ]);
  }));

test("a search leads to the page on its topic", () =>
  read(FRONT, async (page) => {
    await page.getByRole("button", { name: /search/i }).click();
    await page.getByRole("searchbox").pressSequentially("kerf");
    await page.locator("#mdbook-searchresults a[href*='objects.html']").first().click();
    await page.waitForURL(/objects\.html/);
    await page.locator("main mark", { hasText: "kerf" }).first().waitFor();
  }));

test("the studio and the manual link to each other, also on a phone", () =>
  studio.visit(
    "",
    async (page) => {
      const opening = page.context().waitForEvent("page");
      await link(page, "Manual").click();
      const manual = await opening;
      await manual.locator("main").getByRole("link", { name: "Gallery" }).first().click();
      await manual.waitForURL(/docs\/gallery\.html/);
      await link(manual, "Studio").click();
      await link(manual, "Manual").waitFor();
      await idle(manual);
      assert.doesNotMatch(page.url(), /manual/);
    },
    PHONE,
  ));
