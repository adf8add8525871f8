// Which way each arrow key takes, on any grid.

import type { Board, Point, Way } from "../engine/protocol";
import { spotOf, type Walk } from "./walk";

export interface Arrow extends Point {
  name: string;
  sign: string;
  codes: string[];
}

export const ARROWS: Arrow[] = [
  { name: "up", sign: "↑", x: 0, y: -1, codes: ["ArrowUp", "KeyW", "Numpad8"] },
  { name: "right", sign: "→", x: 1, y: 0, codes: ["ArrowRight", "KeyD", "Numpad6"] },
  { name: "down", sign: "↓", x: 0, y: 1, codes: ["ArrowDown", "KeyS", "Numpad2"] },
  { name: "left", sign: "←", x: -1, y: 0, codes: ["ArrowLeft", "KeyA", "Numpad4"] },
];

/** A key that no way has been given still takes one that points within about 66 degrees of it. */
const CLOSE = 0.4;

export const agreement = (way: Way | undefined, { x, y }: Point): number =>
  way?.heading ? (way.heading.x * x + way.heading.y * y) / Math.hypot(x, y) : 0;

/** Every order of these. */
function orders<T>(items: T[]): T[][] {
  const startingWith = (item: T, at: number) =>
    orders(items.toSpliced(at, 1)).map((rest) => [item, ...rest]);
  return items.length === 0 ? [[]] : items.flatMap(startingWith);
}

/**
 * The way for each of `ARROWS`. Of more than four ways, the keys have the way back, any that is
 * hinted and those that have waited longest, so each has its turn when the player comes back.
 */
export function waysByArrow(board: Board, walk: Walk, hinted?: number): (Way | undefined)[] {
  const first = [walk.trail.at(-2), hinted];
  const turn = ({ to }: Way) => (first.includes(to) ? -1 : (walk.entered[to] ?? 0));
  const level = spotOf(board, walk).ways.filter((way) => way.heading);
  const ways = level.toSorted((one, other) => turn(one) - turn(other));
  const fit = (way: Way | undefined, at: number) => agreement(way, ARROWS[at]!);
  const total = (order: (Way | undefined)[]) => order.map(fit).reduce((sum, one) => sum + one);
  const all = orders(ARROWS.map((_, at) => ways[at]));
  const best = all.reduce((best, order) => (total(order) > total(best) ? order : best));
  return best.map((own, at) => own ?? ways.find((way) => fit(way, at) > CLOSE));
}

/** The way that points most nearly in a direction, if any points near it. */
export function wayToward(ways: Way[], direction: Point): Way | undefined {
  const fit = (way: Way) => agreement(way, direction);
  return ways.filter((way) => fit(way) > Math.SQRT1_2 + 0.01).sort((a, b) => fit(b) - fit(a))[0];
}
