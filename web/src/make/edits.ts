// What each of the controls of a maze does to its recipe.

import type { Lane } from "../engine/lane";
import type { Options } from "../engine/protocol";
import { among, table } from "../engine/table";
import { changed, type Changes, emptied, has, isOn, valueOf, without } from "../state/options";
import { shelf } from "../state/shelf";
import { type Offer, sizeFor } from "./choices";

export const OUTLINES = ["shape", "mask", "mask-text", "reveal"];
const OF_OUTLINE = [
  ...OUTLINES,
  "areas",
  "invert-mask",
  "lettering",
  "exact-outline",
  "reveal-only",
];
/** These count cells or name them, and so do not outlast a change of size. */
const OF_SIZE = ["size", "tiles", "start", "goal", "rooms", "doors", "loops"];
const ON_ANY_GRID = [
  ...["lattice", "backtracker", "hunt-and-kill", "growing-tree", "prim", "true-prim"],
  ...["kruskal", "wilson", "aldous-broder", "route-first"],
];

export const known = (recipe: Options): Options => among(table.maze, recipe);

/** The id of the picture that shows a recipe's shape, if one does. */
export function shapeOf(recipe: Options): string | undefined {
  if (has(recipe, "mask", "mask-text", "reveal")) return undefined;
  return (valueOf(recipe, "shape") ?? valueOf(recipe, "grid") ?? "square").toLowerCase();
}

/** With no outline, grid or size, and nothing that would rule another out. */
function shapeless(recipe: Options): Options {
  const rest = without(recipe, ...OF_OUTLINE, ...OF_SIZE, "grid", "wrap", "chunk", "labyrinth");
  const isFree = ON_ANY_GRID.includes(valueOf(rest, "algorithm")?.toLowerCase() ?? "lattice");
  return isFree ? rest : changed(rest, { algorithm: "lattice" });
}

/**
 * Ready for an outline. A maze that had none gets the look and the algorithm that suit one, unless
 * the visitor has chosen others. They are written out, so links without them keep their mazes.
 */
function forOutline(recipe: Options): Options {
  const plain = shapeless(recipe);
  if (has(recipe, "shape", "mask", "mask-text")) return plain;
  const isUsual = (valueOf(plain, "algorithm")?.toLowerCase() ?? "lattice") === "lattice";
  return changed(plain, {
    ...(isUsual && { algorithm: "route-first" }),
    ...(!has(plain, "walls", "portrait", "tile-size") && { walls: "paths" }),
  });
}

export function withShape(recipe: Options, shape: Offer, cells: number): Options {
  const size = sizeFor(shape.options.grid, cells);
  const base = shape.options.shape ? forOutline(recipe) : shapeless(recipe);
  return changed(base, { ...shape.options, size });
}

export async function withCells(recipe: Options, cells: number, lane: Lane): Promise<Options> {
  const unsized = without(recipe, ...OF_SIZE.filter((name) => name !== "size"));
  const grid = valueOf(recipe, "grid")?.toLowerCase();
  const isPlain = !has(recipe, ...OUTLINES) || (has(recipe, "shape") && grid === "organic");
  const size = isPlain
    ? sizeFor(grid, cells)
    : await lane.run("sizeWithCells", known(without(unsized, "size")), cells);
  return changed(unsized, { size });
}

/** An outline replaces any other. */
export function withOutline(recipe: Options, role: string, value: string): Options {
  if (value === "")
    return has(recipe, role) ? without(recipe, ...OF_OUTLINE, "size", "grid") : recipe;
  if (has(recipe, role) && role === "mask-text") {
    return changed(recipe, { ...emptied("size"), [role]: value });
  }
  const grid = role === "reveal" ? "" : "organic";
  const base = role === "reveal" ? shapeless(recipe) : forOutline(recipe);
  return changed(base, { [role]: value, grid });
}

/** A picture becomes text, so that a link can hold it. */
export async function traced(recipe: Options, lane: Lane): Promise<Options> {
  const role = ["mask", "reveal"].find((role) => (valueOf(recipe, role) ?? "") in shelf.peek());
  if (!role) return recipe;
  return changed(recipe, Object.fromEntries(await lane.run("outline", known(recipe), role)));
}

export async function inverted(recipe: Options, isInverted: boolean, lane: Lane): Promise<Options> {
  const mask = valueOf(recipe, "mask");
  const changes: Changes = { "invert-mask": isInverted ? "true" : "" };
  if (mask && isInverted !== isOn(recipe, "invert-mask")) {
    changes.mask = await lane.run("reframe", mask, isInverted);
  }
  return changed(recipe, changes);
}

export const SIDES = { columns: "Width", rows: "Height", floors: "Floors" };

export type Side = keyof typeof SIDES;

export function withSide(recipe: Options, size: number[], side: Side, text: string): Options {
  if (!/^\d+$/.test(text) && (text !== "" || side !== "floors")) {
    throw new Error(`${SIDES[side]} must be a whole number${text && `, not '${text}'`}`);
  }
  const sides = Object.keys(SIDES).map((name, at) => (name === side ? text : String(size[at])));
  const [width, height, floors] = sides;
  const isRound = valueOf(recipe, "grid")?.toLowerCase() === "polar";
  const all = [width, isRound ? width : height, ...(Number(floors || 1) === 1 ? [] : [floors])];
  return changed(recipe, { tiles: "", size: all.join("x") });
}

/** A polar maze's size is its rings, so the size changes with the grid to keep the cells. */
export function withGrid(recipe: Options, grid: string, cells?: number): Options {
  const changesUnit = (grid === "polar") !== (valueOf(recipe, "grid")?.toLowerCase() === "polar");
  const isResized = cells && changesUnit && has(recipe, "size");
  return changed(recipe, { grid, ...(isResized && { size: sizeFor(grid, cells) }) });
}

/** With both of these and no size, the engine takes the most cells that fit. */
export const FITTING = ["ball", "width"];

export const isFitted = (recipe: Options): boolean => FITTING.every((name) => has(recipe, name));

export function refitted(recipe: Options, name: string, text: string): Options {
  const next = changed(recipe, { [name]: text });
  return isFitted(next) ? changed(next, { size: "", tiles: "" }) : next;
}
