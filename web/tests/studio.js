// Serves the built site from a sub-folder, and opens it in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);
const FOLDER = "/some/folder/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".png": "image/png",
  ".gif": "image/gif",
  ".woff2": "font/woff2",
  ".toml": "text/plain",
  ".wasm": "application/wasm",
  ".bin": "application/octet-stream",
};

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const onPath = (program) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);

/** A folder to run programs in. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "studio-"));
  const run = (program, ...words) =>
    execFileSync(program, words, { cwd: folder, encoding: "utf8", stdio: "pipe" });
  const mazesmith = (...words) => run(process.env.MAZESMITH, ...words);
  return {
    run,
    mazesmith,
    path: (name) => join(folder, name),
    digestOf: (...flags) => JSON.parse(mazesmith("generate", ...flags, "-f", "json")).digest,
    remove: () => rmSync(folder, { recursive: true }),
  };
}

/** `host` may answer a request first, as some other web server would. */
export async function serve(host = () => false) {
  /** The names of the files whose fetch fails. */
  const broken = new Set();
  const served = new Map();
  const server = createServer((request, response) => {
    const path = new URL(request.url, "http://localhost").pathname;
    const name = path.replace(FOLDER, "").replace(/^(index)?$/, "index.html");
    const file = new URL(`../dist/${name}`, import.meta.url);
    if (broken.has(name) || broken.has("*")) return request.destroy();
    if (host(path, response)) return;
    if (!existsSync(file)) return response.writeHead(404).end();
    if (!served.has(name)) served.set(name, gzipSync(readFileSync(file)));
    response
      .writeHead(200, { "Content-Type": TYPES[extname(name)], "Content-Encoding": "gzip" })
      .end(served.get(name));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const address = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  return { served, broken, address, server };
}

export async function launch(host) {
  const { served, broken, address, server } = await serve(host);
  const browser = await chromium.launch({ executablePath: onPath("chromium") });
  const scratch = scratchFolder();

  return {
    ...scratch,
    served,
    broken,
    address,
    /** Visits the page, and then checks that it logged no error and asked for nothing elsewhere. */
    async visit(link, use, settings = {}) {
      const context = await browser.newContext({
        reducedMotion: "reduce",
        serviceWorkers: "block",
        ...settings,
      });
      const [page, faults] = [await context.newPage(), []];
      const isOwn = (url) => /^(blob|data):/.test(url) || `${url}/`.startsWith(address);
      const wasBroken = broken.size > 0;
      const isBroken = () => wasBroken || broken.size > 0;
      page.setDefaultTimeout(PATIENCE_MS);
      page.on(
        "console",
        (line) => line.type() === "error" && !isBroken() && faults.push(line.text()),
      );
      page.on("pageerror", (error) => faults.push(error.message));
      context.on("request", (request) => isOwn(request.url()) || faults.push(request.url()));
      try {
        await page.goto(address + link);
        if (!settings.isSlow) await idle(page);
        await use(page);
      } finally {
        broken.clear();
        await context.close();
      }
      assert.deepEqual(faults, []);
    },
    /** Does something that brings a download, and gives the name that it is saved under. */
    async save(page, action) {
      const [download] = await Promise.all([page.waitForEvent("download"), action()]);
      await download.saveAs(scratch.path(download.suggestedFilename()));
      return download.suggestedFilename();
    },
    async close() {
      await browser.close();
      server.close();
      scratch.remove();
    },
  };
}

export const textOf = (page, selector) => page.locator(selector).first().textContent();

export const shows = (page, selector, hasText) =>
  page.locator(selector, { hasText }).first().waitFor({ state: "attached" });

export const button = (page, name) => page.getByRole("button", { name, exact: true }).first();

export const link = (page, name) => page.getByRole("link", { name, exact: true });

export const query = (page) => new URLSearchParams(page.url().split("?")[1]);

/** Waits until all that has been asked for is done, or has been refused. */
export async function idle(page) {
  await page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))),
  );
  await page.locator("main [aria-busy=false]").waitFor({ state: "attached" });
}

export async function press(page, name) {
  await button(page, name).click();
  await idle(page);
}

export async function openSettings(page) {
  await page.evaluate(() =>
    document.querySelectorAll("details").forEach((all) => (all.open = true)),
  );
}

/** Types into an option's control, and leaves it. */
export async function type(page, option, text) {
  await openSettings(page);
  await page.fill(`#option-${option}`, text);
  await page.keyboard.press("Tab");
  await idle(page);
}

export async function choose(page, option, value) {
  await openSettings(page);
  await page.selectOption(`#option-${option}`, value);
  await idle(page);
}

export const digest = (page) => textOf(page, "#digest");

/** Where on the screen a point is that lies at these shares of an element's width and height. */
export async function pointIn(page, selector, across, down) {
  const { x, y, width, height } = await page.locator(selector).first().boundingBox();
  return { x: x + width * across, y: y + height * down };
}

/** Drags through points with one finger, or with the mouse. */
export async function drag(page, points, isTouch) {
  if (!isTouch) {
    await page.mouse.move(points[0].x, points[0].y);
    await page.mouse.down();
    for (const { x, y } of points.slice(1)) await page.mouse.move(x, y, { steps: 4 });
    return page.mouse.up();
  }
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", [points[0]]);
  for (const point of points.slice(1)) await touch("touchMove", [point]);
  await touch("touchEnd", []);
}
