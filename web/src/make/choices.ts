// What Make and Play offer as pictures. The site's build draws each picture from its options.

import type { Changes } from "../state/options";

export interface Offer {
  id: string;
  label: string;
  options: Changes;
}

export interface Level {
  id: string;
  label: string;
  cells: number;
}

const onGrid = (label: string, grid: string): Offer => ({ id: grid, label, options: { grid } });

export function builtIn(shape: string): Offer {
  const label = shape.charAt(0).toUpperCase() + shape.slice(1).replaceAll("-", " ");
  return { id: shape, label, options: { shape, grid: "organic" } };
}

export const FIRST_SHAPES: Offer[] = [
  { id: "square", label: "Square", options: {} },
  onGrid("Round", "polar"),
  onGrid("Honeycomb", "hex"),
  ...["heart", "star", "cat", "rabbit", "rocket"].map(builtIn),
];

export const OTHER_GRIDS: Offer[] = [
  onGrid("Triangles", "triangle"),
  onGrid("Octagons", "octagon"),
  onGrid("Pebbles", "voronoi"),
];

export const LEVELS: Level[] = [
  { id: "first", label: "Very easy", cells: 30 },
  { id: "easy", label: "Easy", cells: 80 },
  { id: "medium", label: "Medium", cells: 225 },
  { id: "hard", label: "Hard", cells: 625 },
  { id: "expert", label: "Very hard", cells: 1600 },
];

export const LOOKS: Offer[] = [
  { id: "sharp", label: "Classic", options: { walls: "sharp" } },
  { id: "round", label: "Soft", options: { walls: "round" } },
  { id: "curved", label: "Flowing", options: { walls: "curved" } },
  { id: "paths", label: "Paths", options: { walls: "paths" } },
  { id: "sketch", label: "Sketched", options: { walls: "sketch" } },
];

export const TINTS: Record<string, string> = {
  "Usual colour": "",
  Pink: "#ffe3ea",
  Peach: "#ffe8d1",
  Yellow: "#fff5c4",
  Green: "#e0f5d7",
  Blue: "#dcefff",
  Lilac: "#ece4ff",
};

function story(label: string, start: string, goal: string): Offer {
  return { id: start || "none", label, options: { "start-icon": start, "goal-icon": goal } };
}

export const STORIES: Offer[] = [
  story("Arrows", "", ""),
  story("Carrot", "rabbit", "carrot"),
  story("Bone", "dog", "bone"),
  story("Planet", "rocket", "planet"),
];

/** Each of these is switched on and off by itself. Its first option tells whether it is on. */
export const TWISTS: Offer[] = [
  { id: "locks", label: "Keys and doors", options: { locks: "2" } },
  { id: "collect", label: "Stars to collect", options: { collect: "3" } },
  { id: "one-way", label: "One-way arrows", options: { "one-way": "4" } },
  { id: "weave", label: "Bridges", options: { weave: "0.6" } },
];

export const DUNGEONS: Offer[] = [
  { id: "rooms", label: "Rooms", options: { rooms: "4", start: "room", goal: "room" } },
  { id: "sparse", label: "Solid rock", options: { sparse: "0.8" } },
  { id: "mirror", label: "Mirror", options: { mirror: "true" } },
  { id: "battle-map", label: "Battle map", options: { "battle-map": "true" } },
];

/** The kinds of sums, each with what its number means. */
export const SUMS = [
  { id: "times", label: "Times", usual: "2-5", asks: "Which times tables" },
  { id: "divide", label: "Divide", usual: "2-5", asks: "Divide by" },
  { id: "add", label: "Add", usual: "20", asks: "Largest number" },
  { id: "subtract", label: "Subtract", usual: "20", asks: "Largest number" },
];

/** A disc of r rings has about πr² cells. */
const RINGS_TO_SIDE = 0.57;
/** A row of triangles needs this many more to be as wide as it is tall. */
const TRIANGLES_ACROSS = 1.32;

/** The size at which a plain grid or a built-in shape has about so many cells. */
export function sizeFor(grid: string | undefined, cells: number): string {
  const side = Math.sqrt(cells);
  if (grid === "polar") return String(Math.max(2, Math.round(side * RINGS_TO_SIDE)));
  const stretch = grid === "triangle" ? TRIANGLES_ACROSS : 1;
  return [side * stretch, side / stretch].map(Math.round).join("x");
}

/** The level that is nearest to so many cells. */
export function levelOf(cells: number): Level {
  const gap = (level: Level) => Math.abs(Math.log(level.cells / cells));
  return LEVELS.reduce((best, level) => (gap(level) < gap(best) ? level : best));
}
