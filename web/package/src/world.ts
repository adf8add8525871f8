import type * as Core from "../../generated/core.js";
import { attempt } from "./errors.js";
import { Maze } from "./maze.js";
import type { Cell, Direction } from "./types.js";

/** A passage that leaves a window. */
export interface Gate {
  cell: Cell;
  direction: Direction;
  /** Where it leads, in the world. */
  beyond: [x: number, y: number];
}

/** A part of a world. */
export interface Region {
  maze: Maze;
  /** Where its top-left cell is in the world. */
  corner: [x: number, y: number];
  gates: Gate[];
}

type Size = number | readonly [width: number, height: number];

/** An endless maze around the origin. Windows that overlap or touch agree. */
export class World {
  /** @internal */
  constructor(private inner: Core.World) {}

  /** The window whose top-left cell is at `x`, `y`. */
  window(x: number, y: number, size: Size): Region {
    return this.region(x, y, size, false);
  }

  /** The screen that holds the cell, if the world is cut into screens of this size. */
  screenAt(x: number, y: number, size: Size): Region {
    return this.region(x, y, size, true);
  }

  private region(x: number, y: number, size: Size, isScreen: boolean): Region {
    if ((x | 0) !== x || (y | 0) !== y) {
      throw new RangeError(`${x},${y} is not a pair of whole numbers within the world`);
    }
    const sides = [size].flat().join("x");
    const region = attempt(() => this.inner.region(x, y, sides, isScreen));
    const { corner, gates } = JSON.parse(region.facts());
    return { corner, gates, maze: new Maze(region.into_maze()) };
  }
}
