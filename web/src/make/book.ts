// From Make's maze to a book of its kind.

import type { Made, Options } from "../engine/protocol";
import { among, rowOf, table } from "../engine/table";
import { changed, has, valueOf, without } from "../state/options";
import { go, state, withOwn } from "../state/store";
import { discarding } from "../state/undo";
import { levelOf, LEVELS } from "./choices";
import { known, levelIn } from "./edits";
import { maze } from "./maze";

/** A maze has these too, but the book's own are about its pages. */
const OF_PAGES = ["title", "paper"];
/** Book keeps its own of these unless the maze has them, for they do no harm while unused. */
const WAITING = ["font", "quiz", "letters"];
/** A book chooses among mazes by their level, which rock would change. */
const UNRATED = ["sparse"];
/** They are for one picture, and nobody would miss them in a book. */
const OF_PICTURE = ["solution", "width", "dpi", "margin", "index"];
/** The visitor's work on single puzzles, and the way in which those were chosen. */
const OF_OLD_PUZZLES = ["edits", "basis", "edition", "levels"];
/** What else would decide each kind's puzzles. Worksheets have no levels, and go by age. */
const RIVALS = { book: ["ages", "theme"], words: ["words"], quiz: [] };

/** Book's settings, with puzzles like this maze in place of its own. */
function settingsLike(recipe: Options, made: Made, book: Options): Options {
  const given = among(table.book, without(known(recipe), ...OF_PAGES, ...UNRATED));
  const kind = has(given, "quiz") ? "quiz" : has(given, "letters") ? "words" : "book";
  const ofMazes = without(known(book), ...OF_PAGES, ...WAITING).map(([name]) => name);
  const level = LEVELS.indexOf(levelIn(recipe) ?? levelOf(made.cells)) + 1;
  return changed(without(book, ...ofMazes, ...OF_OLD_PUZZLES, ...RIVALS[kind]), {
    ...Object.fromEntries(given),
    ...(!has(given, "size", "tiles") && { size: made.size.join("x") }),
    ...(kind === "book" && !has(given, "difficulty") && { levels: String(level) }),
    title: valueOf(book, "title") ?? valueOf(recipe, "title") ?? "",
    kind,
  });
}

export async function toBook(): Promise<void> {
  const [{ recipe }, made] = await maze.settled();
  const { own, plan } = state.value;
  const settings = settingsLike(recipe, made, own.book);
  const absent = without(known(recipe), ...OF_PAGES, ...OF_PICTURE)
    .filter(([name]) => !has(settings, name))
    .map(([name]) => `“${rowOf(table.maze, name)!.label}”`);
  const lines = [
    "The book now has mazes like yours, in place of those that it had.",
    ...(plan || has(own.book, "edits") ? ["Your changes to single puzzles are gone."] : []),
    ...(absent.length > 0 ? [`A book cannot have ${absent.join(", ")}.`] : []),
  ];
  discarding(lines.join(" "), () => go({ page: "book", ...withOwn("book", settings), plan: "" }));
}
