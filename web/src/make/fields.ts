// The controls of the recipe and of the book. A control's name is its flag's.

import { element } from "../dom";
import type { Choices } from "../protocol";

export type Control = HTMLInputElement | HTMLSelectElement;
type Span = "narrow" | "half" | "wide";

function field(name: string, label: string, control: Control, span: Span = "half"): HTMLElement {
  const id = `option-${name}`;
  Object.assign(control, { id, name });
  control.setAttribute("aria-describedby", `${id}-note`);
  return element(
    "div",
    { class: `field ${span}` },
    element("label", { for: id }, label),
    control,
    element("small", { id: `${id}-note` }),
  );
}

const input = (type: string, attributes: Record<string, string> = {}) =>
  element("input", { type, ...attributes });
const text = (placeholder: string) =>
  input("text", { placeholder, autocomplete: "off", spellcheck: "false" });
const number = (placeholder: string, min = "0", more = {}) =>
  input("number", { placeholder, min, ...more });
const share = () => number("0", "0", { max: "1", step: "0.1" });

/** `none` is the text of the choice that leaves the option out. */
export function select(names: string[], none?: string): HTMLSelectElement {
  const options = names.map((name) => new Option(name));
  return element(
    "select",
    {},
    ...(none === undefined ? options : [new Option(none, ""), ...options]),
  );
}

function group(title: string, isOpen: boolean, ...fields: HTMLElement[]): HTMLElement {
  return element(
    "details",
    isOpen ? { open: "" } : {},
    element("summary", {}, title),
    element("div", { class: "fields" }, ...fields),
  );
}

export function recipeFields(choices: Choices): HTMLElement[] {
  const names = (kind: keyof Choices) => choices[kind].map(([name]) => name);
  const clear = element(
    "button",
    { type: "button", id: "clear-outline", class: "field wide" },
    "Remove the outline or picture",
  );
  return [
    group(
      "Maze",
      true,
      field("algorithm", "Algorithm", select(names("algorithm")), "wide"),
      field("grid", "Grid", select(names("grid"))),
      field("difficulty", "Difficulty", select(["1", "2", "3", "4", "5"], "any")),
      field("width", "Width", number("", "1"), "narrow"),
      field("height", "Height", number("", "1"), "narrow"),
      field("floors", "Floors", number("1", "1"), "narrow"),
      field("seed", "Seed", input("text", { inputmode: "numeric", autocomplete: "off" }), "wide"),
    ),
    group(
      "Outline",
      true,
      field("mask-text", "A word as the outline", text("HELLO"), "wide"),
      field("mask", "Or a picture (or drop one on the maze)", input("file"), "wide"),
      field("invert-mask", "Invert", input("checkbox")),
      field("areas", "Separate areas", select(names("areas"), "automatic")),
      field("reveal", "A picture for the solution to reveal", input("file"), "wide"),
      clear,
    ),
    group(
      "Features",
      false,
      field("loops", "Loops", number("0")),
      field("braid", "Braid, 0 to 1", share()),
      field("rooms", "Rooms", number("0")),
      field("weave", "Weave, 0 to 1", share()),
      field("start", "Start", text("X,Y or center")),
      field("goal", "Goal", text("farthest, random")),
      field("wrap", "Wrap", select(names("wrap"), "none")),
      field("bias", "Bias", text("horizontal")),
      field("policy", "Policy", text("newest:3,random:1"), "wide"),
    ),
    group(
      "Look",
      false,
      field("wall-color", "Wall colour", text("navy or #1f2937")),
      field("background", "Background", text("white")),
      field("solution-color", "Route colour", text("#2563eb")),
      field("paper", "PDF paper", text("a4 or 6x9in")),
      field("cell-size", "Cell, px", number("auto", "2"), "narrow"),
      field("wall-width", "Wall, px", number("auto", "1"), "narrow"),
      field("tile-size", "Tile, px", number("off", "1"), "narrow"),
      field("corridor-width", "Corridor in Tiled, tiles", number("1", "1"), "wide"),
    ),
    group(
      "More",
      false,
      field("index", "Index in the batch", text("0")),
      field("tiles", "Exact tiles", text("WxH")),
      field("chunk", "Chunk", number("none", "2"), "wide"),
      field("font", "A font for the word and the book", input("file"), "wide"),
    ),
  ];
}

export function bookFields(): HTMLElement {
  return group(
    "Book",
    false,
    field("title", "Title", text("The Maze Book"), "wide"),
    field("author", "Author", text(""), "wide"),
    field("count", "Puzzles", number("20", "1"), "narrow"),
    field("levels", "Levels", text("1-5"), "narrow"),
    field("per-page", "Per page", number("1", "1"), "narrow"),
    field("language", "Language", text("en, de, fr, ru")),
    field("binding", "Binding margin", text("0mm")),
  );
}
