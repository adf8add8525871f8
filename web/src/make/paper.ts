// The visitor has one printer, so Make and Book have one paper.

import type { Options } from "../engine/protocol";
import { localPaper } from "../state/first";
import { changed, valueOf } from "../state/options";
import { type State, state, withOwn } from "../state/store";

/** Any other size is of one book or one poster, and says nothing of the printer. */
const SHEETS = ["a4", "letter"];

const sheetIn = (options: Options): string | undefined =>
  SHEETS.find((sheet) => sheet === valueOf(options, "paper")?.toLowerCase());

/** The paper of a maze that names none. */
export const usualPaper = (): string => sheetIn(state.value.own.book) ?? localPaper();

/** Gives Book a paper that has just been chosen in Make. */
export function sharingPaper(recipe: Options): Partial<State> {
  const { recipe: before, own } = state.peek();
  const paper = sheetIn(recipe);
  if (!paper || paper === sheetIn(before) || !sheetIn(own.book)) return {};
  return withOwn("book", changed(own.book, { paper }));
}
