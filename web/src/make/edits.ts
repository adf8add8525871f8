// What each of the controls of a maze does to its recipe.

import type { Lane } from "../engine/lane";
import type { Message, Options } from "../engine/protocol";
import { among, table } from "../engine/table";
import { GOOD_PUZZLE } from "../state/first";
import { changed, type Changes, has, isOn, valueOf, without } from "../state/options";
import { shelf } from "../state/shelf";
import { admitting, OF_OUTLINE, OUTLINES } from "./aside";
import { type Level, levelOf, LEVELS, type Offer, sizeFor } from "./choices";

/** The page's own field in a link: the level that gives a word or a picture its size. */
export const HARDNESS = "hardness";
/** A word needs many cells to be read, so its levels rise from there by this much at least. */
const LEVEL_STEP = 1.2;
const ON_ANY_GRID = [
  ...["lattice", "backtracker", "hunt-and-kill", "growing-tree", "prim", "true-prim"],
  ...["kruskal", "wilson", "aldous-broder", "route-first"],
];

export const known = (recipe: Options): Options => among(table.maze, recipe);

/** `options`, which have passed through the engine, with the level that `recipe` had. */
export const withHardnessOf = (recipe: Options, options: Options): Options =>
  changed(options, { [HARDNESS]: valueOf(recipe, HARDNESS) ?? "" });

const gridOf = (recipe: Options) => valueOf(recipe, "grid")?.toLowerCase();

/** The id of the picture that shows a recipe's shape, if one does. */
export function shapeOf(recipe: Options): string | undefined {
  if (has(recipe, "mask", "mask-text", "reveal")) return undefined;
  return (valueOf(recipe, "shape") ?? valueOf(recipe, "grid") ?? "square").toLowerCase();
}

/** The level whose button gave a recipe its size, if one did. */
export function levelIn(recipe: Options): Level | undefined {
  const gives = ({ cells }: Level) => sizeFor(gridOf(recipe), cells) === sidesOf(recipe).flat;
  return LEVELS.find(({ id }) => id === valueOf(recipe, HARDNESS)) ?? LEVELS.find(gives);
}

/** A maze's warnings. Advice to choose another size is no news if a level's button chose it. */
export function newsAmong(warnings: Message[], recipe: Options): Message[] {
  const isAboutSize = (warning: Message) =>
    warning.find((part) => typeof part !== "string")?.option === "size";
  return levelIn(recipe) ? warnings.filter((warning) => !isAboutSize(warning)) : warnings;
}

/** The texts of a size. A round maze has only its rings. */
function sidesOf(recipe: Options) {
  const size = valueOf(recipe, "size");
  const [width, height = width, floors] = size?.split(/x/i) ?? [];
  const flat = gridOf(recipe) === "polar" ? width : size && `${width}x${height}`;
  return { width, height, floors, flat };
}

/** At another size, with as many floors. An end that names a cell does not outlast that. */
function resized(recipe: Options, size: string): Options {
  const { floors } = sidesOf(recipe);
  const [width, height = width] = size.split("x");
  const placed = ["start", "goal"].filter((end) => /^\d/.test(valueOf(recipe, end) ?? ""));
  const rest = without(recipe, ...placed, "tiles", "columns", "rows", HARDNESS);
  return changed(rest, { size: floors ? [width, height, floors].join("x") : size });
}

/** With no outline, and with what makes a good puzzle unless the visitor has chosen otherwise. */
function reshaped(recipe: Options, shape: Offer["options"]): Options {
  const algorithm = valueOf(recipe, "algorithm")?.toLowerCase() ?? "lattice";
  const unfit = shape.grid && !ON_ANY_GRID.includes(algorithm) ? ["algorithm"] : [];
  const rest = changed(without(recipe, ...OUTLINES, "grid", ...unfit), shape);
  return admitting(rest, GOOD_PUZZLE);
}

export function withShape(recipe: Options, shape: Offer, cells: number): Options {
  const sized = resized(without(recipe, ...OF_OUTLINE), sizeFor(shape.options.grid, cells));
  return reshaped(sized, shape.options);
}

/** For a word or a picture, `sized` has yet to work out the size. */
export function withLevel(recipe: Options, level: Level): Options {
  const grid = gridOf(recipe);
  const isPlain = !has(recipe, ...OUTLINES) || (has(recipe, "shape") && grid === "organic");
  const next = resized(recipe, sizeFor(grid, level.cells));
  return isPlain ? next : changed(next, { [HARDNESS]: level.id });
}

/** At the size that its outline has at its level. */
export async function sized(recipe: Options, lane: Lane): Promise<Options> {
  const step = LEVELS.findIndex(({ id }) => id === valueOf(recipe, HARDNESS));
  if (step < 0 || !has(recipe, ...OUTLINES)) return recipe;
  const names = [...OUTLINES, ...OF_OUTLINE, "font", "grid", "seed"];
  const outline = recipe.filter(([name]) => names.includes(name));
  const sidesWith = async (cells: number) =>
    (await lane.run("sizeWithCells", outline, cells)).split("x").map(Number);
  const least = await sidesWith(1);
  const wanted = await sidesWith(LEVELS[step]!.cells);
  const sides = least.map((side, at) =>
    Math.max(Math.round(side * LEVEL_STEP ** step), wanted[at]!),
  );
  const { floors } = sidesOf(recipe);
  return changed(recipe, { size: [...sides, ...(floors ? [floors] : [])].join("x") });
}

export const withCells = (recipe: Options, cells: number, lane: Lane): Promise<Options> =>
  sized(withLevel(recipe, levelOf(cells)), lane);

/** An outline replaces any other. It keeps the level, or else the size that was typed. */
export function withOutline(recipe: Options, role: string, value: string): Options {
  if (role === "mask-text" && value && has(recipe, role)) return changed(recipe, { [role]: value });
  if (!value && !has(recipe, role)) return recipe;
  const level = levelIn(recipe);
  const own = ["organic", "polar", undefined].includes(gridOf(recipe)) ? undefined : gridOf(recipe);
  const grid = role === "reveal" ? "" : (own ?? (value && "organic"));
  // Those of a picture were worked out for it alone.
  const stale = has(recipe, "mask", "reveal") ? ["size", "areas"] : [];
  const rest = without(recipe, ...stale);
  const next = value
    ? reshaped(rest, { [role]: value, grid })
    : changed(rest, { [role]: "", grid });
  return level ? withLevel(next, level) : next;
}

/** A picture becomes text, so that a link can hold it. */
export async function traced(recipe: Options, lane: Lane): Promise<Options> {
  const role = ["mask", "reveal"].find((role) => (valueOf(recipe, role) ?? "") in shelf.peek());
  if (!role) return recipe;
  // No other option may stand in the way, for it may be one that is refused.
  const own = recipe.filter(([name]) => [role, "grid", "seed", "exact-outline"].includes(name));
  const found = await lane.run("outline", own, role);
  const added = found.filter(([name]) => name === role || !has(recipe, name));
  return changed(recipe, Object.fromEntries(added));
}

/** A picture that is inverted needs a frame for corridors to run in, and otherwise has none. */
export async function framed(recipe: Options, lane: Lane): Promise<Options> {
  const mask = valueOf(recipe, "mask");
  if (!mask) return recipe;
  return changed(recipe, { mask: await lane.run("reframe", mask, isOn(recipe, "invert-mask")) });
}

/** The parts of `size`. A recipe has one of these itself only while it is no whole number. */
export const SIDES = { columns: "Width", rows: "Height", floors: "Floors" };

/** What the three controls show. `usual` is the size that the maze has without one of its own. */
export function sideTexts(recipe: Options, usual: number[]): string[] {
  const { width = String(usual[0]), height = String(usual[1]), floors = "" } = sidesOf(recipe);
  return [width, height, floors];
}

export function withSide(recipe: Options, usual: number[], side: string, text: string): Options {
  const rest = without(recipe, side);
  if (!/^\d+$/.test(text) && (text !== "" || side !== "floors")) return [...rest, [side, text]];
  const before = sideTexts(recipe, usual);
  const [width, height, floors] = Object.keys(SIDES).map((name, at) =>
    name === side ? text : before[at],
  );
  const sides = [width, gridOf(recipe) === "polar" ? width : height, floors];
  const level: Changes = side === "floors" ? {} : { [HARDNESS]: "" };
  return changed(rest, { ...level, tiles: "", size: sides.filter(Boolean).join("x") });
}

/** A polar maze's size is its rings, so the size changes with the grid to keep the cells. */
export function withGrid(recipe: Options, grid: string, cells?: number): Options {
  const changesUnit = (grid === "polar") !== (gridOf(recipe) === "polar");
  const isResized = cells && changesUnit && has(recipe, "size") && !has(recipe, HARDNESS);
  return changed(isResized ? resized(recipe, sizeFor(grid, cells)) : recipe, { grid });
}
