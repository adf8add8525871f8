// The worker's jobs for Solve.

import type { Puzzle } from "../../generated/files.js";
import { withFiles } from "../engine/modules";
import type { Options, Point, Reading, Saved, Solved } from "../engine/protocol";
import { Memo, toPicture, toSaved } from "../engine/results";
import { has, without } from "../state/options";
import { ENDS } from "./reading";

const TYPED = "The text";

const puzzles = new Memo<Puzzle>();
/** The last drawing, but for its ends, and the ends that it has been given. */
let drawing: { key: string; puzzle: Puzzle; ends: Options } | undefined;

async function read({ files, typed, options }: Reading): Promise<Puzzle> {
  const module = await withFiles(files);
  module.hold_file(TYPED, new TextEncoder().encode(typed));
  return new module.Puzzle([["file", files[0] ?? TYPED], ...options].flat());
}

/** A drawing is slow to read, so its ends are moved where that gives the same. */
async function puzzleOf(reading: Reading): Promise<Puzzle> {
  const ends = reading.options.filter(([name]) => ENDS.includes(name));
  const key = JSON.stringify({ ...reading, options: without(reading.options, ...ENDS) });
  if (drawing?.key === key && drawing.ends.every(([name]) => has(ends, name))) {
    if (String(ends) !== String(drawing.ends)) drawing.puzzle.move_ends(ends.flat());
    drawing.ends = ends;
    puzzles.rename([key, ends]);
  }
  const puzzle = await puzzles.get([key, ends], () => read(reading));
  drawing = puzzle.is_drawing() ? { key, puzzle, ends } : undefined;
  return puzzle;
}

export const solveJobs = {
  solve: async (reading: Reading): Promise<Solved> => toPicture((await puzzleOf(reading)).show()),

  placeAt: async (reading: Reading, { x, y }: Point): Promise<string> =>
    (await puzzleOf(reading)).place_at(x, y),

  solvedFile: async (reading: Reading, format: string, stem: string): Promise<Saved> =>
    toSaved((await puzzleOf(reading)).write(format, stem), stem),
};
