// The rules of walking a board. A walk is never changed in place.

import type { Board, Point, Spot, Way } from "../engine/protocol";

export interface Walk {
  /** From the start to the player, without the ways that they have come back out of. */
  trail: number[];
  moves: number;
  /** The move at which each cell was last entered. */
  entered: Record<number, number>;
}

/** A finger is followed in steps of this share of a cell's radius. */
const STRIDE = 0.5;
/** It may cut a corner if it is within so many radii of the player. */
const CORNER_REACH = 3.2;

export const begin = (board: Board): Walk => ({ trail: [board.start], moves: 0, entered: {} });
export const here = ({ trail }: Walk): number => trail.at(-1)!;
export const spotOf = (board: Board, walk: Walk): Spot => board.spots[here(walk)]!;
export const isFinished = (board: Board, walk: Walk): boolean => here(walk) === board.goal;

const apart = (one: Point, other: Point) => Math.hypot(one.x - other.x, one.y - other.y);

export function enter(board: Board, walk: Walk, cell: number): Walk {
  if (isFinished(board, walk)) return walk;
  const earlier = walk.trail.indexOf(cell);
  const trail = [...(earlier < 0 ? walk.trail : walk.trail.slice(0, earlier)), cell];
  return { trail, moves: walk.moves + 1, entered: { ...walk.entered, [cell]: walk.moves + 1 } };
}

/** Whether the point is in that cell: no neighbour's middle, walled off or not, can be nearer. */
const isOver = (spot: Spot, point: Point) => apart(spot, point) <= spot.radius;

/** The cells that take the player to the one under a point, if it is next to them or round a corner. */
function stepsTo(board: Board, from: Spot, point: Point): number[] {
  const spot = (way: Way) => board.spots[way.to]!;
  const level = (ways: Way[]) => ways.filter((way) => way.heading);
  const direct = level(from.ways).find((way) => isOver(spot(way), point));
  if (direct) return [direct.to];
  if (isOver(from, point) || apart(from, point) > CORNER_REACH * from.radius) return [];
  for (const first of level(from.ways)) {
    const isOnTheWay = apart(spot(first), point) < apart(from, point);
    const second = level(spot(first).ways).find((way) => isOver(spot(way), point));
    if (second && isOnTheWay) return [first.to, second.to];
  }
  return [];
}

/**
 * Follows a finger along a straight line. The player goes only where the finger has been, so a wall
 * stops them, and they pass under a bridge that it crosses.
 */
export function trace(board: Board, walk: Walk, from: Point, to: Point): Walk {
  const count = Math.ceil(apart(from, to) / (STRIDE * spotOf(board, walk).radius)) || 1;
  for (let step = 1; step <= count; step++) {
    const along = (axis: "x" | "y") => from[axis] + ((to[axis] - from[axis]) * step) / count;
    for (const cell of stepsTo(board, spotOf(board, walk), { x: along("x"), y: along("y") })) {
      walk = enter(board, walk, cell);
    }
  }
  return walk;
}

/** The next few cells of a shortest route, from the player's. */
export function hintFor(board: Board, walk: Walk, steps: number): number[] {
  const cells = [here(walk)];
  while (cells.length <= steps) {
    const cell = cells.at(-1)!;
    const isNearer = (way: Way) => board.distances[way.to]! < board.distances[cell]!;
    const next = board.spots[cell]!.ways.find(isNearer);
    if (!next) break;
    cells.push(next.to);
  }
  return cells;
}

/** SVG's path through cells and their doors. It breaks under a bridge, at a wrap and on stairs. */
export function toPath(board: Board, cells: number[]): string {
  const at = ({ x, y }: Point) => `${x} ${y}`;
  const step = (cell: number, place: number) => {
    const way = board.spots[cells[place - 1] ?? -1]?.ways.find((way) => way.to === cell);
    const middle = at(board.spots[cell]!);
    if (!way) return `M${middle}`;
    return `L${at(way.leaves)}${apart(way.leaves, way.arrives) > 1 ? "M" : "L"}${at(way.arrives)}L${middle}`;
  };
  return cells.map(step).join("");
}
