// A maze as the visitor gave it, and the changes that can be made to it.

import type { Options, Reading } from "../engine/protocol";
import { changed, has, without } from "../state/options";

export const ENDS = ["from", "to"];
/** Goals are typed with this between them. */
const BETWEEN_GOALS = ";";
/** One key types at most an emoji, which is two of a string's units. */
const LONGEST_KEY = 2;
const LIST = new Intl.ListFormat("en-GB");

export const isEmpty = ({ files, typed }: Reading): boolean => files.length === 0 && !typed.trim();

/** Another maze. Options are of the maze before, unless they were entered ahead of this one. */
export function replaced(before: Reading, files: string[], typed: string): Reading {
  return { id: Math.random(), files, typed, options: isEmpty(before) ? before.options : [] };
}

/** Whether a text was changed by one key, or by deleting part of a line, and so is the same maze. */
export function isEdit(before: string, after: string): boolean {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const removed = before.slice(head, before.length - tail);
  const isOneKey = after.length - head - tail <= LONGEST_KEY;
  return isOneKey && !removed.trim().includes("\n") && Boolean(before.trim() && after.trim());
}

export const hasEnds = ({ options }: Reading): boolean => has(options, ...ENDS);

export const goalsOf = (options: Options): string[] =>
  options.flatMap(([name, value]) => (name === "to" ? value : []));

export const goalsAsText = (options: Options): string => goalsOf(options).join(`${BETWEEN_GOALS} `);

export const splitGoals = (text: string): string[] =>
  text.split(BETWEEN_GOALS).flatMap((goal) => goal.trim() || []);

export function withGoals(reading: Reading, goals: string[]): Reading {
  const given = goals.map((goal): Options[number] => ["to", goal]);
  return { ...reading, options: [...without(reading.options, "to"), ...given] };
}

export function withOption(reading: Reading, name: string, text: string): Reading {
  if (name === "to") return withGoals(reading, splitGoals(text));
  return { ...reading, options: changed(reading.options, { [name]: text }) };
}

export const withoutEnds = (reading: Reading): Reading => ({
  ...reading,
  options: without(reading.options, ...ENDS),
});

function lostWithMaze(before: Reading, after: Reading, control?: string): (string | false)[] {
  if (isEmpty(before)) return [];
  const wasFile = before.files.length > 0;
  return [
    wasFile && after.files.length === 0 && "the file",
    // Whoever replaces the text in its own box means to.
    !wasFile && control !== "typed" && "the typed maze",
    hasEnds(before) && "the ends that you set",
    without(before.options, ...ENDS).length > 0 && "your settings for reading it",
  ];
}

/** What a change discards, in words. `control` is the field that made it, if a field did. */
export function lossBetween(before: Reading, after: Reading, control?: string): string | undefined {
  if (before.id !== after.id) {
    const lost = lostWithMaze(before, after, control).filter((words) => words !== false);
    return lost.length > 0 ? `That replaced ${LIST.format(lost)}.` : undefined;
  }
  if (control) return undefined;
  if (hasEnds(before) && !hasEnds(after)) return "That removed the ends that you set.";
  const hasFewerGoals = goalsOf(after.options).length < goalsOf(before.options).length;
  return hasFewerGoals ? "That removed the other goals." : undefined;
}
