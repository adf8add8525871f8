// Options that make way for others. They are set aside, and come back when they can. The engine
// sets aside what a maze cannot have; these are the cases in which the newer choice should win.

import type { Options } from "../engine/protocol";
import { has, isOn, valueOf, without } from "../state/options";

export const OUTLINES = ["shape", "mask", "mask-text", "reveal"];
/** The options that say how to take an outline. */
export const OF_OUTLINE = ["areas", "invert-mask", "lettering", "exact-outline", "reveal-only"];
/** Above this, squares are shown as pixels, which have no style, and a good puzzle takes long. */
const MOST_DRAWN = 40_000;

interface Rule {
  /** A change to one of these applies it. */
  by: string[];
  /** Names, or `name=value`. */
  losers: string[];
  /** By default, it holds while one of `by` is set. */
  holds?(recipe: Options): boolean;
}

const rivals = (some: string[], others: string[]): Rule[] => [
  { by: some, losers: others },
  { by: others, losers: some },
];

/** With both of these and no size, the engine takes the most cells that fit. */
export const isFitted = (recipe: Options): boolean => has(recipe, "ball") && has(recipe, "width");

function isHuge(recipe: Options): boolean {
  const [width = 0, height = width] = valueOf(recipe, "size")?.split(/x/i).map(Number) ?? [];
  return width * height > MOST_DRAWN;
}

const RULES: Rule[] = [
  { by: ["mirror", "chunk", "labyrinth", "reveal"], losers: ["algorithm=route-first"] },
  // Paths are narrower than corridors, so a ball would get far fewer cells.
  { by: ["ball", "portrait", "tile-size"], losers: ["walls=paths"] },
  { by: ["size"], losers: ["algorithm=route-first", "walls=paths"], holds: isHuge },
  { by: ["ball", "width", "grid", ...OUTLINES], losers: ["size", "tiles"], holds: isFitted },
  { by: OUTLINES, losers: OF_OUTLINE.slice(1), holds: (recipe) => !has(recipe, ...OUTLINES) },
  { by: ["rooms"], losers: ["start=room", "goal=room"], holds: (recipe) => !has(recipe, "rooms") },
  ...rivals(["quiz"], ["locks", "collect", "one-way", "rooms", "sparse", "mirror", "weave"]),
  ...rivals(["quiz"], ["letters", "difficulty"]),
  ...rivals(["weave"], ["sparse", "mirror"]),
  ...rivals(["battle-map"], ["walls", "weave", "wrap", "quiz", "letters", "heatmap"]),
  {
    by: ["grid"],
    losers: ["battle-map"],
    holds: (recipe) => (valueOf(recipe, "grid") ?? "square") !== "square",
  },
];

const holding = (recipe: Options): Rule[] =>
  RULES.filter(({ by, holds }) => holds?.(recipe) ?? by.some((name) => isOn(recipe, name)));

const losesTo = (rules: Rule[], [name, value]: Options[number]): boolean =>
  rules.some(({ losers }) => losers.includes(name) || losers.includes(`${name}=${value}`));

/** The options that make way, now that those of these names have changed. */
export function makingWay(recipe: Options, names: string[]): Options {
  const rules = holding(recipe).filter(({ by }) => by.some((name) => names.includes(name)));
  return recipe.filter((option) => losesTo(rules, option));
}

/** Whether some option would make way, if this one were set. */
export function wouldWin(recipe: Options, name: string): boolean {
  const rules = RULES.filter(({ by, holds }) => !holds && by.includes(name));
  return without(recipe, name).some((option) => losesTo(rules, option));
}

/** The recipe with each of these that it lacks, unless that would have to make way. */
export function admitting(recipe: Options, waiting: Options): Options {
  const admit = (all: Options, option: Options[number]) =>
    has(all, option[0]) || losesTo(holding(all), option) ? all : [...all, option];
  return waiting.reduce(admit, recipe);
}
