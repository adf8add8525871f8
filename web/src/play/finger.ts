// Where a finger or a mouse takes the player. Lengths are in the board's pitch.

import type { Board, Point } from "../engine/protocol";
import { apart } from "../ui/camera";
import { barrierOn, enter, here, spotOf, stairsOf, type Walk } from "./walk";

/** A finger is followed in steps of this length. */
const STRIDE = 0.25;
/** A drag may stray this far from the middle of a corridor, which is a little beyond its wall. */
const STRAY = 0.7;
/** A tap must be between the walls. */
const AIM = 0.5;
/** The player catches up with a finger that has cut a corner, by at most so many steps. */
const MOST_STEPS = 5;
/** On the way, they get at most this much further from it, and so never go round a wall's end. */
const DETOUR = 0.25;

function toSegment(point: Point, from: Point, to: Point): number {
  const [x, y] = [to.x - from.x, to.y - from.y];
  const along = ((point.x - from.x) * x + (point.y - from.y) * y) / (x * x + y * y || 1);
  const share = Math.min(Math.max(along, 0), 1);
  return apart(point, { x: from.x + x * share, y: from.y + y * share });
}

/** How far a point is from the middle of the corridors in a cell, whatever the cell's shape. */
function gap(board: Board, cell: number, point: Point): number {
  const spot = board.spots[cell]!;
  const gaps = spot.ways.map(({ leaves }) => toSegment(point, spot, leaves));
  return Math.min(apart(spot, point), ...gaps) / board.pitch;
}

/** Takes the route that ends nearest to a point, if one ends within reach. Of equals, the first. */
function nearest(
  board: Board,
  walk: Walk,
  routes: number[][],
  point: Point,
  reach: number,
): Walk | undefined {
  const gapOf = (route: number[]) => gap(board, route.at(-1)!, point);
  const best = routes.reduce((best, route) => (gapOf(route) < gapOf(best) ? route : best));
  if (gapOf(best) > reach) return undefined;
  return best.slice(1).reduce((walk, cell) => enter(board, walk, cell), walk);
}

/**
 * The routes from the player, shortest first, for as long as `goesOn`. One may end just beyond a
 * barrier, so that the player is told of it.
 */
function routesFrom(board: Board, walk: Walk, goesOn: (route: number[]) => boolean): number[][] {
  const open = [[here(walk)]];
  const all = [...open];
  const seen = new Set([here(walk)]);
  for (const route of open) {
    for (const way of board.spots[route.at(-1)!]!.ways) {
      const longer = [...route, way.to];
      if (!way.heading || seen.has(way.to) || !goesOn(longer)) continue;
      all.push(longer);
      if (barrierOn(board, walk, way)) continue;
      open.push(longer);
      seen.add(way.to);
    }
  }
  return all;
}

function approach(board: Board, walk: Walk, point: Point, reach: number): Walk {
  const furthest = apart(spotOf(board, walk), point) + DETOUR * board.pitch;
  const goesOn = (route: number[]) =>
    route.length <= MOST_STEPS + 1 && apart(board.spots[route.at(-1)!]!, point) <= furthest;
  return nearest(board, walk, routesFrom(board, walk, goesOn), point, reach) ?? walk;
}

/**
 * Follows a finger along a straight line. The player goes only where the finger has been, so a wall
 * stops them, and they pass under a bridge that it crosses.
 */
export function trace(board: Board, walk: Walk, from: Point, to: Point, reach = STRAY): Walk {
  const count = Math.ceil(apart(from, to) / (STRIDE * board.pitch));
  for (let step = 1; step <= count; step++) {
    const along = (axis: "x" | "y") => from[axis] + ((to[axis] - from[axis]) * step) / count;
    walk = approach(board, walk, { x: along("x"), y: along("y") }, reach);
  }
  return walk;
}

/** Either end of the stairs can be tapped. Of two under the player, the upper half goes up. */
function stairsAt(board: Board, walk: Walk, point: Point): number | undefined {
  const spot = spotOf(board, walk);
  const rises = point.y < spot.y ? [1, -1] : [-1, 1];
  const ends = rises.flatMap((rise) => stairsOf(board, walk, rise)?.to ?? []);
  const isOn = (cell: number) => apart(board.spots[cell]!, point) <= AIM * board.pitch;
  return isOn(here(walk)) ? ends[0] : ends.find(isOn);
}

/** Takes stairs, follows a corridor round its bends as far as a fork, or else goes straight. */
export function tap(board: Board, walk: Walk, point: Point): Walk {
  const stairs = stairsAt(board, walk, point);
  if (stairs !== undefined) return enter(board, walk, stairs);
  const hasNoFork = (route: number[]) =>
    route.length === 2 || board.spots[route.at(-2)!]!.ways.length === 2;
  const followed = nearest(board, walk, routesFrom(board, walk, hasNoFork), point, AIM);
  return followed ?? trace(board, walk, spotOf(board, walk), point, AIM);
}
