// The kinds of game that Play offers, and what each choice does to its recipe.

import type { Lane } from "../engine/lane";
import type { Options } from "../engine/protocol";
import { admitting } from "../make/aside";
import { FIRST_SHAPES, type Level, LEVELS, type Offer } from "../make/choices";
import { known, withCells, withHardnessOf, withShape } from "../make/edits";
import { GOOD_PUZZLE } from "../state/first";
import { changed, type Changes, has, valueOf, without } from "../state/options";

export interface Kind {
  id: string;
  label: string;
  /** Its options at a level, where the easiest is 1. */
  options(rank: number): Changes;
}

const OF_KIND = ["locks", "collect", "one-way", "quiz", "weave", "floors"];
const QUIZZES = ["add:10", "add:20", "times:2-5", "times:2-9", "times:2-12"];

export const KINDS: Kind[] = [
  { id: "plain", label: "Plain", options: () => ({}) },
  { id: "keys", label: "Keys", options: (rank) => ({ locks: `${rank}` }) },
  { id: "stars", label: "Stars", options: (rank) => ({ collect: `${rank + 1}` }) },
  { id: "arrows", label: "Arrows", options: (rank) => ({ "one-way": `${2 * rank}` }) },
  {
    id: "mix",
    label: "All three",
    options: (rank) => ({
      locks: `${Math.ceil(rank / 2)}`,
      collect: `${rank}`,
      "one-way": `${rank}`,
    }),
  },
  { id: "quiz", label: "Quiz", options: (rank) => ({ quiz: QUIZZES[rank - 1]! }) },
  { id: "bridges", label: "Bridges", options: () => ({ weave: "0.6" }) },
  { id: "floors", label: "Floors", options: (rank) => ({ floors: rank < 4 ? "2" : "3" }) },
];

const [PLAIN, SQUARE] = [KINDS[0]!, FIRST_SHAPES[0]!];

const floorsOf = (recipe: Options) => Number(valueOf(recipe, "size")?.split(/x/i)[2] ?? 1);
const isSquare = (recipe: Options) =>
  (valueOf(recipe, "grid") ?? "square").toLowerCase() === "square";

/** A maze from Make may be of none of them. */
export function kindOf(recipe: Options): Kind | undefined {
  const hasOwn = (name: string) => (name === "floors" ? floorsOf(recipe) > 1 : has(recipe, name));
  return KINDS.find((kind) => OF_KIND.every((name) => hasOwn(name) === name in kind.options(1)));
}

async function ofKind(recipe: Options, kind: Kind, level: Level, lane: Lane): Promise<Options> {
  const { floors, ...rules } = kind.options(LEVELS.indexOf(level) + 1);
  const sized = await withCells(without(recipe, ...OF_KIND, "size"), level.cells, lane);
  const flat = valueOf(sized, "size")!;
  const [width, height = width] = flat.split("x");
  const next = changed(sized, { ...rules, size: floors ? `${width}x${height}x${floors}` : flat });
  const latest = Object.keys(rules)[0] ?? "size";
  const settled = await lane.run("settle", admitting(known(next), GOOD_PUZZLE), latest);
  return withHardnessOf(next, settled);
}

/** The same kind of game, which keeps any questions that it has. */
function refitted(
  recipe: Options,
  level: Level,
  lane: Lane,
  kind = kindOf(recipe),
): Promise<Options> {
  const quiz = valueOf(recipe, "quiz");
  const isKept = !kind || (quiz !== undefined && !QUIZZES.includes(quiz));
  return isKept ? withCells(recipe, level.cells, lane) : ofKind(recipe, kind, level, lane);
}

/** Only squares can have bridges, so a choice of either sets the other aside. */
export const withKind = (
  recipe: Options,
  kind: Kind,
  level: Level,
  lane: Lane,
): Promise<Options> => {
  const needsSquares = "weave" in kind.options(1) && !isSquare(recipe);
  return ofKind(needsSquares ? withShape(recipe, SQUARE, level.cells) : recipe, kind, level, lane);
};

export const withLevel = (recipe: Options, level: Level, lane: Lane): Promise<Options> =>
  refitted(recipe, level, lane);

export async function inShape(
  recipe: Options,
  shape: Offer,
  level: Level,
  lane: Lane,
): Promise<Options> {
  const shaped = await lane.run("settle", known(withShape(recipe, shape, level.cells)), "grid");
  const losesBridges = has(recipe, "weave") && !isSquare(shaped);
  return refitted(shaped, level, lane, losesBridges ? PLAIN : kindOf(recipe));
}
