// The forms of the recipe and of the book. Every option in the engine's table gets a control, in its
// section; the layouts here only adjust how some look.

import { element } from "../dom";
import { arrange, field, input, type Layout, select } from "../fields";
import type { Row } from "../protocol";

const RECIPE: Layout = {
  algorithm: { span: "wide" },
  grid: {},
  difficulty: {},
  size: {},
  seed: { span: "wide" },
  shape: { span: "wide" },
  "mask-text": { span: "wide", hint: "HELLO" },
  mask: { note: "Or drop one on the maze" },
  "invert-mask": {},
  areas: { hint: "automatic" },
  loops: { hint: "0" },
  braid: { hint: "0 to 1" },
  rooms: { hint: "0" },
  weave: { hint: "0 to 1" },
  start: { hint: "X,Y or center" },
  goal: { hint: "farthest, random" },
  wrap: {},
  bias: { hint: "horizontal" },
  policy: { span: "wide" },
  "wall-color": { hint: "navy or #1f2937" },
  background: { hint: "white" },
  "solution-color": { hint: "#2563eb" },
  paper: { hint: "a4 or 6x9in" },
  "cell-size": { span: "narrow", hint: "auto" },
  "wall-width": { span: "narrow", hint: "auto" },
  "tile-size": { span: "narrow", hint: "off" },
  "corridor-width": { span: "wide", hint: "1" },
  index: { hint: "0" },
  tiles: { hint: "WxH" },
  chunk: { span: "wide", hint: "none" },
};

const BOOK: Layout = {
  title: { span: "wide", hint: "The Maze Book" },
  author: { span: "wide" },
  count: { span: "narrow" },
  levels: { span: "narrow" },
  "per-page": { span: "narrow" },
  language: { hint: "en, de, fr, ru" },
  binding: { hint: "0mm" },
  "answers-per-page": { hint: "auto" },
  label: { hint: "start=Go" },
  plain: { span: "wide" },
};

/** The page's own titles for sections. These come last, in this order. */
const TITLES: Record<string, string> = { Drawing: "Look", Batch: "More" };
const OPEN = ["Maze", "Outline"];
const LEVELS = ["1", "2", "3", "4", "5"];

export const SIDES = { width: "Width", height: "Height", floors: "Floors" };

export function group(title: string, ...fields: HTMLElement[]): HTMLDetailsElement {
  return element(
    "details",
    OPEN.includes(title) ? { open: "" } : {},
    element("summary", {}, title),
    element("div", { class: "fields" }, ...fields),
  );
}

function fieldsFor(row: Row): HTMLElement[] {
  if (row.name === "size") {
    const side = ([name, label]: [string, string]) =>
      field({ ...row, name, label, help: "" }, { span: "narrow" }, input("number", { min: "1" }));
    return Object.entries(SIDES).map(side);
  }
  const control = row.name === "difficulty" ? select(LEVELS, "any") : undefined;
  return [field(row, RECIPE[row.name], control)];
}

export function recipeFields(rows: Row[]): HTMLElement[] {
  const clear = element(
    "button",
    { type: "button", id: "clear-outline", class: "field wide" },
    "Remove the outline or picture",
  );
  const first = rows.map((row) => row.section).filter((section) => !(section in TITLES));
  return [...new Set(first), ...Object.keys(TITLES)].map((section) => {
    const own = rows.filter((row) => row.section === section);
    const fields = arrange(own, RECIPE).flatMap(fieldsFor);
    if (section === "Outline") fields.push(clear);
    return group(TITLES[section] ?? section, ...fields);
  });
}

export function bookFields(rows: Row[]): HTMLElement[] {
  return arrange(rows, BOOK).map((row) => field(row, BOOK[row.name]));
}
