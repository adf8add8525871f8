// Serves the built site from a sub-folder, and opens it in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

const FOLDER = "/some/folder/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
};

export async function launch() {
  const served = new Map();
  const server = createServer((request, response) => {
    const name =
      new URL(request.url, "http://localhost").pathname.replace(FOLDER, "") || "index.html";
    const file = new URL(`../dist/${name}`, import.meta.url);
    if (!existsSync(file)) return response.writeHead(404).end();
    if (!served.has(name)) served.set(name, gzipSync(readFileSync(file)));
    response
      .writeHead(200, { "Content-Type": TYPES[extname(name)], "Content-Encoding": "gzip" })
      .end(served.get(name));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const address = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  const executablePath = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);
  const browser = await chromium.launch({ executablePath });
  const scratch = mkdtempSync(join(tmpdir(), "studio-"));

  return {
    served,
    address,
    path: (name) => join(scratch, name),
    run: (program, ...words) =>
      execFileSync(program, words, { cwd: scratch, encoding: "utf8", stdio: "pipe" }),
    mazesmith(...words) {
      return this.run(process.env.MAZESMITH, ...words);
    },
    /** Visits the page, and then checks that it logged no error and asked for nothing elsewhere. */
    async visit(link, use, settings = {}) {
      const context = await browser.newContext({ reducedMotion: "reduce", ...settings });
      const [page, faults] = [await context.newPage(), []];
      page.setDefaultTimeout(15_000);
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      page.on("pageerror", (error) => faults.push(error.message));
      context.on(
        "request",
        (request) =>
          request.url().replace("blob:", "").startsWith(new URL(address).origin) ||
          faults.push(request.url()),
      );
      await page.goto(address + link);
      await page.waitForSelector("#digest:not(:empty)", { state: "attached" });
      await use(page);
      await context.close();
      assert.deepEqual(faults, []);
    },
    async close() {
      await browser.close();
      server.close();
      rmSync(scratch, { recursive: true });
    },
  };
}

export const textOf = (page, selector) => page.locator(selector).first().textContent();

export const shows = (page, selector, hasText) =>
  page.locator(selector, { hasText }).first().waitFor();

/** Does something, and returns the digest of the new maze that it brings. */
export async function nextDigest(page, action) {
  const before = await textOf(page, "#digest");
  await action();
  await page.locator("#digest", { hasNotText: before }).waitFor({ state: "attached" });
  return textOf(page, "#digest");
}
