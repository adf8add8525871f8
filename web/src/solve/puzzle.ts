// Solve's part of the state, and what its controls do to it.

import { computed, signal } from "@preact/signals";
import { MazeError } from "../../package/src/errors.js";
import { Cancelled, type Lane } from "../engine/lane";
import type { Point, Reading, Solved } from "../engine/protocol";
import { table } from "../engine/table";
import { type Change, Derived } from "../state/derived";
import { has } from "../state/options";
import { shelveMaze } from "../state/shelf";
import type { Form } from "../ui/fields";
import { act, clearNotice } from "../ui/notices";
import * as readings from "./reading";

const { goalsOf, isEmpty, replaced, withGoals, withOption, withoutEnds } = readings;

/** Of several files, these are the maze, and the others are what it names. */
const MAP = /\.(tmx|tmj)$/i;
const NAMED_BY_MAP = /\.(tsx|tsj|tx|tj)$/i;

/** The last picture that could be made, and of what. */
const last = signal<{ reading: Reading; solved: Solved } | undefined>(undefined);

async function solve(reading: Reading, lane: Lane): Promise<Solved> {
  const solved = await lane.run("solve", reading);
  last.value = { reading, solved };
  return solved;
}

/** The refusal, with the options that the visitor gave before those that it only advises. */
function blamed({ refusal }: MazeError, { options }: Reading): MazeError {
  const given = refusal.options.filter((name) => has(options, name));
  return new MazeError({ ...refusal, options: [...given, ...refusal.options] });
}

function unlessCancelled(error: unknown): void {
  if (error instanceof Cancelled) throw error;
}

async function work(reading: Reading, lane: Lane): Promise<Solved | null> {
  if (isEmpty(reading)) return null;
  try {
    return await solve(reading, lane);
  } catch (error) {
    if (!(error instanceof MazeError)) throw error;
    // After a reload there is no picture yet, and it takes one to correct an end.
    for (const plainer of [withoutEnds(reading), { ...reading, options: [] }]) {
      const isOther = plainer.options.length < reading.options.length;
      if (isOther && !shown.peek()) await solve(plainer, lane).catch(unlessCancelled);
    }
    throw blamed(error, reading);
  }
}

export const puzzle: Derived<Reading, Solved | null> = new Derived<Reading, Solved | null>({
  page: "solve",
  rows: table.reading,
  read: ({ reading }) => reading,
  write: (reading) => ({ reading }),
  loss: readings.lossBetween,
  work,
});

/** The last picture, if it is of this maze. Another maze's route must not seem to answer it. */
export const shown = computed(() => {
  const reading = puzzle.input.value;
  return last.value?.reading.id === reading.id && !isEmpty(reading) ? last.value : undefined;
});

function take(files: string[], typed: string, control?: string): void {
  clearNotice();
  puzzle.enter((before) => replaced(before, files, typed), control);
}

export function takeFiles(chosen: File[]): void {
  const paths = chosen.map(shelveMaze);
  const [maze, ...named] = puzzle.input.value.files;
  if (maze && paths.every((path) => NAMED_BY_MAP.test(path))) {
    // Of two files with one name, the engine reads the first.
    return puzzle.enter((reading) => ({ ...reading, files: [maze, ...paths, ...named] }));
  }
  const mapsFirst = paths.toSorted((one, other) => Number(MAP.test(other)) - Number(MAP.test(one)));
  take(mapsFirst, "");
}

export const pasteText = (typed: string): void => take([], typed);

/** The text box has changed, by a key or by a whole other maze. */
export function typeText(typed: string): void {
  if (!readings.isEdit(puzzle.input.value.typed, typed)) return take([], typed, "typed");
  puzzle.type("typed", (reading) => ({ ...reading, typed }));
}

export function readingForm(): Form<Reading> {
  return {
    derived: puzzle,
    options: puzzle.input.value.options,
    change: (name, text) => (reading) => withOption(reading, name, text),
  };
}

/** Moves the start, which is end 0, or one goal. With `isOnlyGoal`, the other goals go. */
export function moveEnd(number: number, point: Point, isOnlyGoal = false): void {
  const id = puzzle.input.value.id;
  async function ask(_: Reading, lane: Lane): Promise<Change<Reading>> {
    const { reading, solved } = shown.value ?? {};
    if (!reading || !solved || reading.id !== id) return (same) => same;
    const place = await lane.run("placeAt", reading, point);
    const [start = "", ...drawn] = solved.ends.map((end) => end.name);
    // Ends that the engine chose are written out, or it might choose others.
    return (now) => {
      if (now.id !== id) return now;
      const given = goalsOf(now.options);
      const goals = given.length > 0 ? given : drawn;
      if (number === 0) return withGoals(withOption(now, "from", place), goals);
      const moved = isOnlyGoal ? [place] : goals.toSpliced(number - 1, 1, place);
      return withGoals(has(now.options, "from") ? now : withOption(now, "from", start), moved);
    };
  }
  act(() => puzzle.request(ask));
}

export const resetEnds = (): void => puzzle.enter(withoutEnds);

/** The ends were on what is now wall. */
export const swapWall = (wall: string): void =>
  puzzle.enter((reading) => withOption(withoutEnds(reading), "wall", wall));
