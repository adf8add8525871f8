// Solve's part of the state, and what its controls do to it.

import { signal } from "@preact/signals";
import type { Options, Point, Reading, Solved } from "../engine/protocol";
import { table } from "../engine/table";
import { Derived } from "../state/derived";
import { changed, without } from "../state/options";
import { shelve } from "../state/shelf";
import { amend, go, state } from "../state/store";
import type { Form } from "../ui/fields";
import { act } from "../ui/notices";

/** Of several files, these are the maze, and the others are what it names. */
const MAP = /\.(tmx|tmj)$/i;
const NAMED_BY_MAP = /\.(tsx|tsj|tx|tj)$/i;
/** Goals are typed with this between them. */
const BETWEEN_GOALS = "; ";

export const isEmpty = ({ files, typed }: Reading): boolean => files.length === 0 && !typed.trim();

export const puzzle = new Derived<Reading, Solved | null>({
  page: "solve",
  rows: table.reading,
  read: ({ reading }) => reading,
  write: (reading) => ({ reading }),
  work: async (reading, lane) => (isEmpty(reading) ? null : lane.run("solve", reading)),
});

/** Where the start was pointed at, in a picture that shows no ends. It is of that picture alone. */
export const pointed = signal<{ at: Point; solved: Solved } | undefined>(undefined);

/** A new maze enters the state at once, so that the old one's route goes even if it is refused. */
export async function takeFiles(chosen: File[]): Promise<void> {
  const names = await Promise.all(chosen.map((file) => shelve(file, false)));
  const before = state.value.reading;
  const isAddition = before.files.length > 0 && names.every((name) => NAMED_BY_MAP.test(name));
  const files = names.toSorted((one, other) => Number(MAP.test(other)) - Number(MAP.test(one)));
  if (isAddition) go({ reading: { ...before, files: [...new Set([...before.files, ...files])] } });
  else go({ reading: { files, typed: "", options: [] } });
}

export function takeText(typed: string): void {
  const before = state.value.reading;
  amend({ reading: { files: [], typed, options: before.files.length > 0 ? [] : before.options } });
}

const withGoals = (options: Options, goals: string[]): Options => [
  ...without(options, "to"),
  ...goals.map((goal): Options[number] => ["to", goal]),
];

export const goalsIn = (options: Options): string =>
  options.flatMap(([name, value]) => (name === "to" ? value : [])).join(BETWEEN_GOALS);

export function readingForm(): Form<Reading> {
  return {
    derived: puzzle,
    options: puzzle.input.value.options,
    change: (name, text) => (reading) => {
      const goals = text.split(BETWEEN_GOALS.trim()).flatMap((goal) => goal.trim() || []);
      const { options } = reading;
      return {
        ...reading,
        options: name === "to" ? withGoals(options, goals) : changed(options, { [name]: text }),
      };
    },
  };
}

/** Moves some of the ends, which are the start and then each goal. The others stay where they are. */
export function moveEnds(points: Record<number, Point>): void {
  act(() =>
    puzzle.request(async (reading, lane) => {
      const ends = puzzle.result.value?.ends.map((end) => end.name) ?? [];
      for (const [number, point] of Object.entries(points)) {
        ends[Number(number)] = await lane.run("placeAt", reading, point);
      }
      const [start = "", ...goals] = ends;
      return (now) => ({
        ...now,
        options: withGoals(changed(now.options, { from: start }), goals),
      });
    }),
  );
}

/** The ends were on what is now wall. */
export function swapWall(wall: string): void {
  puzzle.enter((reading) => ({
    ...reading,
    options: changed(without(reading.options, "from", "to"), { wall }),
  }));
}
