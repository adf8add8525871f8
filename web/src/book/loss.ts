// What a change to a book discards, in words.

import type { BookOrder } from "../engine/protocol";
import { has, valueOf } from "../state/options";
import { isWorkInForce } from "./edits";

const LISTS: [string, (order: BookOrder) => string][] = [
  ["class list", ({ names }) => names],
  ["word list", ({ settings }) => valueOf(settings, "words") ?? ""],
  ["questions", ({ settings }) => valueOf(settings, "quiz") ?? ""],
];

const linesOf = (text: string): string[] => text.split("\n").filter((line) => line.trim());

/** Typing changes a line at a time, and joining two lines loses neither. */
function losesLines(before: string, after: string): boolean {
  return linesOf(before).filter((line) => !after.includes(line.trim())).length > 1;
}

const workIn = ({ settings, plan }: BookOrder): string[] => [
  ...(plan ? ["opened plan"] : []),
  ...(has(settings, "edits") ? ["replaced or moved puzzles"] : []),
];

const listed = (parts: string[]): string => new Intl.ListFormat("en").format(parts);

export const chosenAnew = (before: BookOrder): string =>
  `The puzzles are chosen anew, without your ${listed(workIn(before))}.`;

/** `control` is `plan` or `afresh` for a change that replaces the whole book. */
export function lossOf(before: BookOrder, after: BookOrder, control?: string): string | undefined {
  const isWhole = control === "plan" || control === "afresh";
  const lists = LISTS.filter(([, of]) => losesLines(of(before), of(after))).map(([name]) => name);
  const lost = [...(isWhole && isWorkInForce(before) ? workIn(before) : []), ...lists];
  if (lost.length > 0) return `That has discarded your ${listed(lost)}.`;
  return isWhole ? "That has replaced the book’s settings." : undefined;
}
