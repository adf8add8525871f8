// The worker's job for Play's hints.

import { attempt } from "../../package/src/errors.js";
import { Maze } from "../../package/src/maze.js";
import { inEither, stamps } from "../engine/modules";
import type { Options } from "../engine/protocol";
import { Memo } from "../engine/results";

const played = new Memo<Maze>();

export const playJobs = {
  /** A shortest walk from a cell, for a player who holds what lay in the cells `taken`. */
  async hint(options: Options, from: number, taken: number[]): Promise<number[]> {
    const key = [options, stamps(options.map(([, value]) => value))];
    const generate = () => inEither(options, (module) => Maze.generate(module, options));
    const maze = await played.get(key, generate);
    return [...attempt(() => maze.inner.hint(from, Uint32Array.from(taken)))];
  },
};
