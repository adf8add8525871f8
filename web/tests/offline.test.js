import assert from "node:assert/strict";
import { after, test } from "node:test";
import * as ui from "./studio.js";

/** Where the host sends its visitors, by the end of the path that they asked for. */
let redirects = {};
let manual = '<link rel="icon" href="data:,">';

function host(path, response) {
  const [, to] = Object.entries(redirects).find(([from]) => path.endsWith(from)) ?? [];
  if (to) return response.writeHead(308, { Location: to }).end();
  const isManual = path.includes("/manual/");
  return isManual && response.writeHead(200, { "Content-Type": "text/html" }).end(manual);
}

const studio = await ui.launch(host);
after(() => studio.close());

const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

for (const [habit, rules] of [
  ["sends index.html to its folder", { "/index.html": "./" }],
  ["drops .html", { "/index.html": "index" }],
  ["sends a folder to its index.html", { "/folder/": "index.html" }],
]) {
  test(`every address of the page opens on a host that ${habit}, and then offline`, async () => {
    redirects = { ...rules, "/folder": "folder/" };
    const digest = studio.digestOf("--size", "5", "--seed", "2");
    async function assertOpens(page, address) {
      await page.goto("about:blank");
      await page.goto(`${address}#make?size=5&seed=2`);
      assert.equal(await ui.digest(page), digest, address);
    }
    const use = async (page) => {
      await installed(page);
      await assertOpens(page, `${studio.address}index.html`);
      // Without its slash, the folder is outside the worker's scope, and the host must add it.
      await assertOpens(page, studio.address.slice(0, -1));
      studio.broken.add("*");
      for (const name of ["", "index.html?ref=1", "index"]) {
        await assertOpens(page, studio.address + name);
      }
    };
    await studio.visit("#solve", use, { serviceWorkers: "allow" });
  });
}

test("the manual beside the studio is left to the host", async () => {
  redirects = { "/manual": "manual/" };
  const use = async (page) => {
    await installed(page);
    for (const path of ["manual", "manual/index.html", "manual/index.html"]) {
      manual += "more ";
      const response = await page.goto(studio.address + path);
      assert.deepEqual([await response.text(), response.fromServiceWorker()], [manual, false]);
    }
  };
  await studio.visit("#solve", use, { serviceWorkers: "allow" });
});
