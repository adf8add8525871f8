// Solve's part of the state, and what its controls do to it.

import { computed, signal } from "@preact/signals";
import { MazeError } from "../../package/src/errors.js";
import type { Lane } from "../engine/lane";
import type { Point, Reading, Solved } from "../engine/protocol";
import { table } from "../engine/table";
import { type Change, Derived } from "../state/derived";
import { has } from "../state/options";
import { shelveMaze } from "../state/shelf";
import { discarding } from "../state/undo";
import type { Form } from "../ui/fields";
import { act, clearNotice } from "../ui/notices";
import * as readings from "./reading";

const { endsIn, goalsOf, isEmpty, replaced, withGoals, withOption, withoutEnds } = readings;

/** Of several files, these are the maze, and the others are what it names. */
const MAP = /\.(tmx|tmj)$/i;
const NAMED_BY_MAP = /\.(tsx|tsj|tx|tj)$/i;
/** How the engine's refusals of a place begin. They name no option. */
const REFUSED_ENDS = { from: /\bthe start\b/, to: /\bthe goal\b/ };

/** The last picture that could be made, and of what. */
const last = signal<{ reading: Reading; solved: Solved } | undefined>(undefined);

async function solve(reading: Reading, lane: Lane): Promise<Solved> {
  const solved = await lane.run("solve", reading);
  last.value = { reading, solved };
  return solved;
}

/** The refusal, with the option that it is about. */
function blamed({ refusal }: MazeError, { options }: Reading): MazeError {
  const text = refusal.parts.filter((part) => typeof part === "string").join("");
  const ends = Object.entries(REFUSED_ENDS).flatMap(([end, words]) =>
    words.test(text) ? end : [],
  );
  const quoted = options.flatMap(([name, value]) => (text.includes(`'${value}'`) ? name : []));
  const given = [...refusal.options, ...ends, ...quoted].filter((name) => has(options, name));
  return new MazeError({ ...refusal, options: [...given, ...refusal.options] });
}

async function work(reading: Reading, lane: Lane): Promise<Solved | null> {
  if (isEmpty(reading)) return null;
  try {
    return await solve(reading, lane);
  } catch (error) {
    if (!(error instanceof MazeError)) throw error;
    // After a reload there is no picture yet, and it takes one to correct an end.
    if (!shown.peek() && reading.options.length > 0) {
      await solve({ ...reading, options: [] }, lane).catch(() => undefined);
    }
    throw blamed(error, reading);
  }
}

export const puzzle: Derived<Reading, Solved | null> = new Derived<Reading, Solved | null>({
  page: "solve",
  rows: table.reading,
  read: ({ reading }) => reading,
  write: (reading) => ({ reading }),
  work,
});

/** The last picture, if it is of this maze. Another maze's route must not seem to answer it. */
export const shown = computed(() => {
  const reading = puzzle.input.value;
  return last.value?.reading.id === reading.id && !isEmpty(reading) ? last.value : undefined;
});

/** Enters a change, and says so if it discards any of these. */
function enter(change: Change<Reading>, by: string, lost: string[]): void {
  if (lost.length === 0) return puzzle.enter(change);
  discarding(`${by} ${new Intl.ListFormat("en").format(lost)}.`, () => puzzle.enter(change));
}

/** Takes another maze. `kept` is what the visitor has at hand, or is replacing on purpose. */
function take(files: string[], typed: string, kept: "file" | "text" | undefined): void {
  const before = puzzle.input.value;
  const isFile = before.files.length > 0;
  const maze = isFile ? kept !== "file" && "the file" : kept !== "text" && "the typed maze";
  const lost = isEmpty(before)
    ? []
    : [...(maze ? [maze] : []), ...endsIn(before), ...readings.settingsIn(before)];
  clearNotice();
  enter(() => replaced(before, files, typed), "That replaced", lost);
}

export function takeFiles(chosen: File[]): void {
  const paths = chosen.map(shelveMaze);
  const [maze, ...named] = puzzle.input.value.files;
  if (maze && paths.every((path) => NAMED_BY_MAP.test(path))) {
    // Of two files with one name, the engine reads the first.
    return puzzle.enter((reading) => ({ ...reading, files: [maze, ...paths, ...named] }));
  }
  const mapsFirst = paths.toSorted((one, other) => Number(MAP.test(other)) - Number(MAP.test(one)));
  take(mapsFirst, "", "file");
}

export const pasteText = (typed: string): void => take([], typed, undefined);

/** The text box has changed, by a key or by a whole other maze. */
export function typeText(typed: string): void {
  if (!readings.isEdit(puzzle.input.value.typed, typed)) return take([], typed, "text");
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
  const request = () => act(() => puzzle.request(ask));
  if (!isOnlyGoal || goalsOf(puzzle.input.value.options).length < 2) return void request();
  enter((now) => withGoals(now, []), "That replaced", ["the goals that you set"]);
  request();
}

export const resetEnds = (): void => enter(withoutEnds, "That removed", endsIn(puzzle.input.value));

/** The ends were on what is now wall. */
export function swapWall(wall: string): void {
  const swap = (reading: Reading) => withOption(withoutEnds(reading), "wall", wall);
  enter(swap, "That removed", endsIn(puzzle.input.value));
}
