// The rules of walking a board. A walk is never changed in place.

import type { Board, Point, Spot, Way } from "../engine/protocol";
import { apart } from "../ui/camera";

export type Barrier = "door" | "arrow";

export interface Walk {
  /** From the start to the player, without the ways that they have come back out of. */
  trail: number[];
  moves: number;
  /** The move at which each cell was last entered. */
  entered: Record<number, number>;
  /** What has stopped the player since their last move. */
  stoppedBy?: Barrier;
}

export const begin = (board: Board): Walk => ({ trail: [board.start], moves: 0, entered: {} });
export const here = ({ trail }: Walk): number => trail.at(-1)!;
export const spotOf = (board: Board, walk: Walk): Spot => board.spots[here(walk)]!;

/** Whatever lies in a cell is picked up on entering it. */
export const holds = (walk: Walk, { cell }: { cell: number }): boolean => cell in walk.entered;

/** The cells of the keys and the items that the player holds. */
export const taken = (board: Board, walk: Walk): number[] =>
  [...board.keys, ...board.items].filter((thing) => holds(walk, thing)).map(({ cell }) => cell);

export const itemsLeft = (board: Board, walk: Walk): number =>
  board.items.filter((item) => !holds(walk, item)).length;

export const isFinished = (board: Board, walk: Walk): boolean =>
  here(walk) === board.goal && itemsLeft(board, walk) === 0;

export function barrierOn(board: Board, walk: Walk, way: Way): Barrier | undefined {
  if (way.isAgainstArrow) return "arrow";
  return way.lock === null || holds(walk, board.keys[way.lock]!) ? undefined : "door";
}

/** The stairs from the player's cell that go up by 1 floor, or by -1. */
export function stairsOf(board: Board, walk: Walk, rise: number): Way | undefined {
  const { floor, ways } = spotOf(board, walk);
  return ways.find((way) => board.spots[way.to]!.floor - floor === rise);
}

/** Every move is made by this, so no means of moving can break a rule. */
export function enter(board: Board, walk: Walk, cell?: number): Walk {
  const way = spotOf(board, walk).ways.find(({ to }) => to === cell);
  if (!way || isFinished(board, walk)) return walk;
  const stoppedBy = barrierOn(board, walk, way);
  if (stoppedBy) return stoppedBy === walk.stoppedBy ? walk : { ...walk, stoppedBy };
  const earlier = walk.trail.indexOf(way.to);
  const trail = [...(earlier < 0 ? walk.trail : walk.trail.slice(0, earlier)), way.to];
  return { trail, moves: walk.moves + 1, entered: { ...walk.entered, [way.to]: walk.moves + 1 } };
}

/** SVG's path through cells and their doors. It breaks under a bridge, at a wrap and on stairs. */
export function toPath(board: Board, cells: number[]): string {
  const at = ({ x, y }: Point) => `${x} ${y}`;
  const between = (from = -1, to = -1) => board.spots[from]?.ways.find((way) => way.to === to);
  function step(cell: number, place: number): string {
    const [way, back] = [between(cells[place - 1], cell), between(cell, cells[place - 1])];
    const spot = at(board.spots[cell]!);
    if (!way?.heading || !back) return `M${spot}`;
    const jump = apart(way.leaves, way.arrives) > 1 ? `M${at(way.arrives)}` : "";
    return `Q${at(way.bend)} ${at(way.leaves)}${jump}Q${at(back.bend)} ${spot}`;
  }
  return cells.map(step).join("");
}
