// Random edits, cancels, reloads and Back. After each, all that shows the maze must agree.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import * as ui from "./studio.js";

const { button, choose, press, query, type } = ui;
const studio = await ui.launch();
after(() => studio.close());

const STEPS = 30;

function seeded(seed) {
  return (items) => items[(seed = (seed * 48271) % 2147483647) % items.length];
}

async function typeIfEnabled(page, option, text) {
  if (await page.isEnabled(`#option-${option}`)) await type(page, option, text);
}

async function cancelSlowWork(page) {
  await press(page, "Square");
  await choose(page, "algorithm", "aldous-broder");
  await type(page, "rows", "1");
  await page.fill("#option-columns", "3000000");
  await press(page, "Cancel");
}

function actions(page, pick) {
  const pressOne = () =>
    press(
      page,
      pick([
        "New maze",
        "Round",
        "Honeycomb",
        "Heart",
        "Square",
        "Very easy",
        "Easy",
        "Soft",
        "Blue",
      ]),
    );
  const typeOne = () =>
    typeIfEnabled(
      page,
      ...pick([
        ["columns", "7"],
        ["columns", "abc"],
        ["seed", "12"],
        ["seed", "-1"],
        ["loops", "2"],
        ["loops", ""],
        ["braid", "7"],
        ["wall-color", "navy"],
        ["wall-color", "nvy"],
      ]),
    );
  const back = () =>
    page.evaluate(() => navigation.canGoBack && navigation.back().finished.then(() => true));
  const algorithm = () => choose(page, "algorithm", pick(["eller", "block", "prim", "lattice"]));
  return [
    pressOne,
    pressOne,
    typeOne,
    typeOne,
    algorithm,
    back,
    () => page.reload(),
    () => cancelSlowWork(page),
  ];
}

async function assertAllAgree(page) {
  const flags = [...query(page)].map(([name, value]) => `--${name}=${value}`);
  const svg = studio.mazesmith("generate", ...flags, "-f", "svg");
  const drawn = await page
    .locator(".picture path")
    .evaluateAll((paths) => paths.map((path) => path.getAttribute("d")));
  assert.deepEqual(
    drawn,
    [...svg.matchAll(/ d="([^"]*)"/g)].map((found) => found[1]),
  );

  const isRefused = (await page.locator("[aria-invalid=true]").count()) > 0;
  for (const option of ["seed", "loops", "braid", "wall-color", "fill"]) {
    const control = page.locator(`#option-${option}`);
    if ((await control.getAttribute("aria-invalid")) === "true") continue;
    assert.equal(await control.inputValue(), query(page).get(option) ?? "", option);
  }
  assert.equal(await page.inputValue("#option-grid"), query(page).get("grid") ?? "square");

  const download = () => button(page, "SVG").click();
  if (isRefused) return download().then(() => ui.shows(page, "#notice", "Change this first"));
  assert.equal(readFileSync(studio.path(await studio.save(page, download)), "utf8"), svg);
}

for (const [seed, settings] of [
  [1, {}],
  [2, ui.PHONE],
]) {
  test(`the address, the form, the picture and a download agree, on walk ${seed}`, () =>
    studio.visit(
      "?size=6&seed=1",
      async (page) => {
        const pick = seeded(seed * 7919);
        for (let step = 0; step < STEPS; step++) {
          await pick(actions(page, pick))();
          await ui.idle(page);
          await assertAllAgree(page);
          if (await button(page, "Dismiss").isVisible()) await press(page, "Dismiss");
        }
      },
      settings,
    ));
}
