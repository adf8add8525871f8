// The worker's jobs for Make and Play.

import { attempt } from "../../package/src/errors.js";
import { Maze } from "../../package/src/maze.js";
import { type Core, filesFor, inEither, loadCore, withFiles } from "../engine/modules";
import type { Board, Made, Message, Options, Saved } from "../engine/protocol";
import { toPicture, toSaved } from "../engine/results";
import { toBoard } from "../play/board";
import { changed, isOn } from "../state/options";

type Facts = Omit<Made, "ruledOut"> & { ruledOut: [string, Message][]; otherSheet: string | null };

/** Makes the maze with whichever module can, and frees it after `use`. */
function withMaze<T>(
  options: Options,
  use: (module: Core, maze: Maze, ms: number) => T,
): Promise<T> {
  return inEither(options, (module) => {
    const before = performance.now();
    const maze = Maze.generate(module, options);
    try {
      return attempt(() => use(module, maze, performance.now() - before));
    } finally {
      maze.free();
    }
  });
}

/** Only the larger module draws a battle map, and only as a file. */
async function battleMap(options: Options, hasSolution: boolean): Promise<Partial<Facts>> {
  const module = await filesFor(options);
  function draw(solution: boolean): string {
    const file = module.write(
      changed(options, { solution: String(solution) }).flat(),
      "svg",
      "map",
    );
    const svg = new TextDecoder().decode(toSaved(file, "map").bytes);
    // With no size of its own, it fills the frame or the sheet.
    return svg.replace(/(<svg [^>]*?)width="[^"]*" height="[^"]*"/, "$1");
  }
  const svg = draw(hasSolution);
  const [, , width, height] = /viewBox="([^"]*)"/.exec(svg)![1]!.split(" ").map(Number);
  return { svg, width, height, tiles: undefined, otherSheet: draw(!hasSolution) };
}

export const makeJobs = {
  async make(options: Options): Promise<Made> {
    const hasSolution = isOn(options, "solution");
    const { shown, ...own } = await withMaze(options, (module, maze, milliseconds) => ({
      shown: module.show(maze.inner, options.flat(), hasSolution),
      digest: maze.digest,
      milliseconds,
    }));
    const drawn = await toPicture<Facts>(shown);
    const map = isOn(options, "battle-map") && (await battleMap(options, hasSolution));
    const { otherSheet, ruledOut, ...facts } = { ...drawn, ...map };
    const pair = (svg: string, other: string): Made["sheets"] =>
      hasSolution ? [other, svg] : [svg, other];
    const sheets = facts.svg && otherSheet ? pair(facts.svg, otherSheet) : null;
    return { ...facts, ...own, ruledOut: Object.fromEntries(ruledOut), sheets };
  },

  board: (options: Options): Promise<Board> =>
    withMaze(options, (module, maze) =>
      toBoard(maze, JSON.parse(module.board(maze.inner).facts())),
    ),

  /** The options without those that a change to one has ruled out. */
  settle: async (options: Options, latest: string): Promise<Options> =>
    JSON.parse((await loadCore()).settle(options.flat(), latest)),

  outline: async (options: Options, role: string): Promise<Options> =>
    JSON.parse((await filesFor(options)).outline(options.flat(), role)),

  questionsIn: async (file: File): Promise<string> =>
    (await withFiles()).decode_text(new Uint8Array(await file.arrayBuffer())),

  reframe: async (mask: string, hasFrame: boolean): Promise<string> =>
    (await withFiles()).reframe(mask, hasFrame),

  sizeWithCells: async (options: Options, cells: number): Promise<string> =>
    (await filesFor(options)).size_with_cells(options.flat(), cells),

  write: async (options: Options, format: string, stem: string): Promise<Saved> =>
    toSaved((await filesFor(options)).write(options.flat(), format, stem), stem),
};
