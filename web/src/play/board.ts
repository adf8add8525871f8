// From the engine's terse account of a board to the page's.

import type { Maze } from "../../package/src/maze.js";
import type { Board, Box, Point, Spot, Way } from "../engine/protocol";

type Whole = [number, number];
type SentWay = [to: number, leaves: Whole, arrives: Whole, heading: Whole | null];
type SentSpot = [middle: Whole, floor: number, radius: number, ways: SentWay[]];

interface Sent extends Pick<Board, "width" | "height" | "cells" | "grid" | "pitch"> {
  svg: string;
  flows: boolean;
  spots: SentSpot[];
  gates: [cell: number, opening: Whole][];
  floors: [Whole, Whole][];
}

/** Directions are sent in thousandths, and places in tenths of a pixel. */
const PARTS_OF_HEADING = 1000;
const PARTS_OF_PIXEL = 10;
/** A line of the picture that draws a part of a key, a door or an item. */
const OF_TOKEN = /^<path class="(key|door|item)".*\n/gm;

const toPoint = ([x, y]: Whole, parts = PARTS_OF_PIXEL): Point => ({ x: x / parts, y: y / parts });

const halfway = (one: Point, other: Point): Point => ({
  x: (one.x + other.x) / 2,
  y: (one.y + other.y) / 2,
});

function toSpot(maze: Maze, sent: Sent, cell: number): Spot {
  const [centre, floor, radius, sentWays] = sent.spots[cell]!;
  const middle = toPoint(centre);
  const toWay = ([to, leaves, arrives, heading]: SentWay): Way => ({
    to,
    leaves: toPoint(leaves),
    arrives: toPoint(arrives),
    heading: heading && toPoint(heading, PARTS_OF_HEADING),
    bend: halfway(middle, toPoint(leaves)),
    lock: maze.lockBetween(cell, to),
    isAgainstArrow: !maze.allows(cell, to, () => true),
  });
  const ways = sentWays.map(toWay);
  const gates = sent.gates.filter(([end]) => end === cell);
  const bends = [
    ...ways.filter((way) => way.heading).map((way) => way.bend),
    ...gates.map(([, opening]) => halfway(middle, toPoint(opening))),
  ];
  // A wide bend cuts its cell's corner, and so misses the middle.
  const place = sent.flows && bends.length === 2 ? halfway(bends[0]!, bends[1]!) : middle;
  return { ...place, floor, radius: radius / PARTS_OF_PIXEL, ways };
}

/** The pictures of all the tokens of one role. Each has as many lines as the others. */
function tokensOf(svg: string, role: string, count: number): string[] {
  const lines = [...svg.matchAll(OF_TOKEN)].filter((match) => match[1] === role);
  const each = lines.length / count;
  const token = (at: number) => lines.slice(at * each, (at + 1) * each).map(([line]) => line);
  return Array.from({ length: count }, (_, at) => token(at).join(""));
}

export function toBoard(maze: Maze, sent: Sent): Board {
  const margin = toPoint(sent.floors[0]![0]);
  function toBox(corners: [Whole, Whole]): Box {
    const [from, to] = [toPoint(corners[0]), toPoint(corners[1])];
    const [width, height] = [to.x - from.x + 2 * margin.x, to.y - from.y + 2 * margin.y];
    return { x: from.x - margin.x, y: from.y - margin.y, width, height };
  }
  const { digest, start, goal } = maze;
  const { locks, items, oneWay, questions } = maze.rules;
  const keys = tokensOf(sent.svg, "key", locks.length);
  const doors = tokensOf(sent.svg, "door", locks.length);
  const stars = tokensOf(sent.svg, "item", items.length);
  return {
    ...sent,
    ...{ digest, start, goal, oneWay, questions },
    svg: sent.svg.replace(OF_TOKEN, ""),
    pitch: sent.pitch / PARTS_OF_PIXEL,
    spots: sent.spots.map((_, cell) => toSpot(maze, sent, cell)),
    floors: sent.floors.map(toBox),
    shortest: (maze.route()?.length ?? 1) - 1,
    keys: locks.map(({ key }, at) => ({ cell: key, svg: keys[at]!, door: doors[at]! })),
    items: items.map((cell, at) => ({ cell, svg: stars[at]! })),
    warnings: JSON.parse(maze.inner.warnings()),
  };
}
