// What a change to Make's maze discards, in words.

import type { Options } from "../engine/protocol";
import { rowOf, table } from "../engine/table";
import { differing, has, valueOf } from "../state/options";
import * as choices from "./choices";
import { levelIn, SIDES } from "./edits";

const { LOOKS, STORIES, TWISTS, DUNGEONS, TINTS } = choices;
const OFFERED = [
  ...[...LOOKS, ...STORIES, ...TWISTS, ...DUNGEONS].flatMap(({ options }) =>
    Object.entries(options),
  ),
  ...Object.values(TINTS).map((fill) => ["fill", fill]),
];
/** One press brings these back, or they are the page's own doing. */
const SLIGHT = ["shape", "grid", "seed", "areas", "hardness"];
const LIST = new Intl.ListFormat("en-GB");

const isOwnQuiz = (quiz: string): boolean =>
  !choices.SUMS.some(({ id }) => quiz.startsWith(`${id}:`)) || quiz.includes("\n");

function inWords(name: string, value: string): string {
  if (name === "mask" || name === "reveal") return "your picture";
  if (name === "mask-text") return `the word “${value}”`;
  if (name === "quiz") return "your questions";
  const row = rowOf(table.maze, name);
  const label = row?.label ?? SIDES[name as keyof typeof SIDES] ?? name;
  return row?.kind === "switch" ? `“${label}”` : `“${label}: ${value}”`;
}

/** `control` is the field that made the change, if a field did. */
export function lossBetween(before: Options, after: Options, control = ""): string | undefined {
  const isSizeChosen = levelIn(before) || has(before, "mask", "reveal");
  function isLost(name: string): boolean {
    const value = valueOf(before, name);
    if (!value || SLIGHT.includes(name)) return false;
    if (name === "mask" || name === "reveal") return true;
    if (name === control) return false;
    if (name === "size") return !isSizeChosen && !(control in SIDES);
    if (name === "quiz") return isOwnQuiz(value);
    return !OFFERED.some((option) => option[0] === name && option[1] === value);
  }
  const lost = differing(before, after).filter(isLost);
  const words = lost.map((name) => inWords(name, valueOf(before, name)!));
  return lost.length > 0 ? `That removed ${LIST.format(words)}.` : undefined;
}
