// The pictures that Make, Play and Book offer, drawn by the engine.

import { writeFileSync } from "node:fs";
import { Maze, write } from "../generated/files.js";
import type { Table } from "../src/engine/protocol";
import * as choices from "../src/make/choices";
import type { Changes } from "../src/state/options";
import { drawBookPictures } from "./books";
import { drawKinds } from "./kinds";

const LEVEL_SIDES = [3, 5, 7, 10, 14];
const SIZES: Record<string, string> = { polar: "3", triangle: "7x4", organic: "4" };
const CELL = 40;
/** A margin and half a wall. */
const BORDER = 4;
/** Square mazes that are just large enough to show each extra. */
const EXTRAS: Record<string, Changes> = {
  locks: { size: "3", locks: "1", closed: "true" },
  collect: { size: "3", collect: "2", closed: "true" },
  "one-way": { size: "3", "one-way": "2", closed: "true" },
  weave: { size: "4", weave: "1", algorithm: "kruskal", walls: "paths", closed: "true" },
  rooms: { size: "6", rooms: "1", "room-size": "4-4", closed: "true" },
  sparse: { size: "8", rooms: "2", sparse: "0.7", algorithm: "wilson", closed: "true" },
  mirror: { size: "6", mirror: "true", closed: "true" },
  "battle-map": {
    size: "4",
    rooms: "1",
    sparse: "1",
    "battle-map": "true",
    "wall-width": "",
    margin: "",
  },
};

/** A small picture has no room for the marks of the ends, nor use for fractions of a pixel. */
function simplified(svg: string): string {
  const lines = svg.split("\n").filter((line) => !/class="(background|start|goal)"/.test(line));
  const rounded = (path: string) =>
    path.replace(/\d+\.\d+/g, (number) => String(Math.round(+number)));
  return lines.join("").replace(/ d="[^"]*"/g, rounded);
}

const flat = (options: Changes) =>
  Object.entries(options)
    .filter(([, value]) => value)
    .flat();

function draw(name: string, recipe: Changes, style: Changes): void {
  const maze = new Maze(flat({ seed: "3", ...recipe }));
  const svg = maze.svg(flat({ "cell-size": "40", "wall-width": "5", margin: "2", ...style }));
  writeFileSync(`dist/pictures/${name}.svg`, name.startsWith("story") ? svg : simplified(svg));
}

/** A picture of the maze alone, for its legend could not be read at this size. */
function drawExtra(id: string, options: Changes): void {
  const all = { seed: "3", margin: "2", "cell-size": String(CELL), "wall-width": "4", ...options };
  const file = write(flat(all), "svg", id).take(0);
  const lines = new TextDecoder().decode(file).split("\n");
  const svg = lines.filter((line) => !/^<metadata|class="legend"/.test(line)).join("");
  const side = Number(options.size) * CELL + 2 * BORDER;
  const cropped = svg.replace(/width="\S*" height="\S*" viewBox="0 0 (\S+) \S+"/, (all, width) =>
    !lines.some((line) => line.includes("legend"))
      ? all
      : `viewBox="${(width - side) / 2} 0 ${side} ${side}"`,
  );
  writeFileSync(`dist/pictures/extra-${id}.svg`, cropped);
}

export function drawPictures(table: Table): void {
  const builtIn = table.maze.find((row) => row.name === "shape")!.choices;
  const shapes = [
    ...choices.FIRST_SHAPES,
    ...choices.OTHER_GRIDS,
    ...builtIn.map(([name]) => choices.builtIn(name)),
  ];
  for (const { id, options } of shapes) {
    const recipe = { ...options, size: SIZES[options.grid ?? ""] ?? "4", closed: "true" };
    draw(`shape-${id}`, recipe, { fill: "#dcefff" });
  }
  drawKinds();
  choices.LEVELS.forEach(({ id }, at) => {
    const side = LEVEL_SIDES[at]!;
    draw(`level-${id}`, { size: String(side) }, { "wall-width": String(3 + at * 2) });
  });
  for (const { id, options } of choices.LOOKS) draw(`look-${id}`, { size: "4" }, options);
  for (const [id, options] of Object.entries(EXTRAS)) drawExtra(id, options);
  for (const { id, options } of choices.STORIES) {
    // With no openings, the pictures stand in the two cells, and so are as large as can be.
    const [closed, margin] = id === "none" ? ["", ""] : ["true", "2"];
    draw(`story-${id}`, { size: "2x1", closed }, { ...options, margin, "wall-width": "2" });
  }
  drawBookPictures();
}
