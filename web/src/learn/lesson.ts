// Learn's part of the state: two algorithms, a size, a seed and a step.

import type { Figures, Frame, Options } from "../engine/protocol";
import { table } from "../engine/table";
import { Derived } from "../state/derived";
import { changed, type Changes } from "../state/options";
import { amend, go, type State, state, withOwn } from "../state/store";

export const RUNS = 200;
export const SIZES = ["5x4", "9x6", "15x10", "24x16"];
/** A lesson's tiles would be too small to see beyond this. */
const LONGEST_SIDE = 60;
const USUAL = { first: "block", second: "lattice", size: "9x6", seed: "1", step: "0" };

export type Lesson = typeof USUAL;

export const lessonIn = ({ own }: State): Lesson => ({
  ...USUAL,
  ...Object.fromEntries(own.learn),
});

function sharedBy({ size, seed }: Lesson): Options {
  if (size.split(/x/i).some((side) => Number(side) > LONGEST_SIDE)) {
    throw new Error(`A lesson has at most ${LONGEST_SIDE} cells to a side.`);
  }
  return Object.entries({ size, seed });
}

const source = { page: "learn", rows: table.maze, write: () => ({}) } as const;

export const frames = new Derived<Lesson, Frame[]>({
  ...source,
  read: lessonIn,
  async work(lesson, lane) {
    const recipe = (algorithm: string): Options => [["algorithm", algorithm], ...sharedBy(lesson)];
    return lane.run("frames", [lesson.first, lesson.second].map(recipe), stepOf(lesson));
  },
});

export const figures = new Derived<Lesson, Figures>({
  ...source,
  read: (state) => ({ ...lessonIn(state), step: "" }),
  async work(lesson, lane) {
    const own = { algorithms: `${lesson.first},${lesson.second}`, runs: String(RUNS) };
    return lane.run("compare", [...sharedBy(lesson), ...Object.entries(own)]);
  },
});

export const stepOf = ({ step }: Lesson): number =>
  Math.max(0, Math.min(parseInt(step) || 0, 2 ** 31));

export const lastStep = (): number =>
  Math.max(0, ...(frames.result.value ?? []).map(({ steps }) => steps));

const withLesson = (changes: Changes) =>
  withOwn("learn", changed(Object.entries(lessonIn(state.peek())), changes));

export const choose = (changes: Changes): void => go(withLesson({ ...changes, step: "0" }));

export const startAfresh = (): void => choose(USUAL);

export function seek(step: number): void {
  amend(withLesson({ step: String(Math.max(0, Math.min(step, lastStep()))) }));
}
