// Learn's part of the state: two algorithms, a size, a seed, a step and a speed.

import { computed } from "@preact/signals";
import type { Figures, Frame, Options } from "../engine/protocol";
import { table } from "../engine/table";
import { Derived } from "../state/derived";
import { changed, type Changes, valueOf } from "../state/options";
import { amend, go, type State, state, withOwn } from "../state/store";
import { discarding } from "../state/undo";
import { share } from "../ui/share";

export const RUNS = 200;
export const SIZES = ["5x4", "9x6", "15x10", "24x16"];
/** Steps a second, by the name that a link has for it. */
export const SPEEDS = new Map([
  ["slow", 2],
  ["steady", 12],
  ["fast", 60],
  ["fastest", 400],
]);
/** A lesson's tiles would be too small to see beyond this. */
const LONGEST_SIDE = 60;
const USUAL = { first: "block", second: "lattice", size: "9x6", seed: "1", step: "0" };

export type Lesson = typeof USUAL;

function lessonIn({ own }: State): Lesson {
  const fields = Object.entries(USUAL).map(([name, usual]) => [
    name,
    valueOf(own.learn, name) ?? usual,
  ]);
  return Object.fromEntries(fields);
}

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

/** The figures name their lesson, since they stay in view when it has changed. */
export const figures = new Derived<Lesson, Figures & Lesson>({
  ...source,
  read: (state) => ({ ...lessonIn(state), step: "" }),
  async work(lesson, lane) {
    const own = { algorithms: `${lesson.first},${lesson.second}`, runs: String(RUNS) };
    const measured = await lane.run("compare", [...sharedBy(lesson), ...Object.entries(own)]);
    return { ...lesson, ...measured };
  },
});

const stepOf = ({ step }: Lesson): number => Math.max(0, Math.min(parseInt(step) || 0, 2 ** 31));

export const lastStep = (): number =>
  Math.max(0, ...(frames.result.value ?? []).map(({ steps }) => steps));

/** A link may name a step after the last. */
export const step = (): number => Math.min(stepOf(frames.input.value), lastStep());

export const speed = computed(() => {
  const name = valueOf(state.value.own.learn, "speed") ?? "";
  return SPEEDS.has(name) ? name : "steady";
});

/** A link spells out the whole lesson, so that it does not depend on what is usual. */
const linkWith = (changes: Changes): Options =>
  changed(Object.entries({ ...USUAL, ...Object.fromEntries(state.peek().own.learn) }), changes);

export const choose = (changes: Changes): void =>
  go(withOwn("learn", linkWith({ ...changes, step: "0" })));

export const setSpeed = (speed: string): void => amend(withOwn("learn", linkWith({ speed })));

export function seek(wanted: number): void {
  const step = String(Math.max(0, Math.min(wanted, lastStep())));
  amend(withOwn("learn", linkWith({ step })));
}

export const startAfresh = (): void =>
  discarding("Your lesson was replaced by the first one.", () => choose(USUAL));

export async function shareLesson(): Promise<void> {
  await frames.settled();
  await share("learn", linkWith({}));
}
