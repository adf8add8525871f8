// From Make's maze to a book of its kind.

import type { Made, Options } from "../engine/protocol";
import { among, rowOf, table } from "../engine/table";
import { changed, differing, has, valueOf, without } from "../state/options";
import { go, state, withOwn } from "../state/store";
import { discarding } from "../state/undo";
import { OF_OUTLINE, OUTLINES } from "./aside";
import { levelOf, LEVELS } from "./choices";
import { known, levelIn } from "./edits";
import { maze } from "./maze";

/** A maze has these too, but the book's own are about its pages. */
const OF_PAGES = ["title", "paper"];
/** A book chooses among mazes by their level, which rock would change. */
const UNRATED = ["sparse"];
/** They are for one picture, and nobody would miss them in a book. */
const OF_PICTURE = ["solution", "width", "dpi", "margin", "index"];
/** With a class list, the names give the shapes and the sizes. */
const OF_FORM = [...OUTLINES, ...OF_OUTLINE, "size", "tiles", "grid", "difficulty", "letters"];

/** The book's options that make puzzles like this maze. */
function kindOf(recipe: Options, made: Made, hasClass: boolean): Options {
  const kind = among(table.book, without(known(recipe), ...OF_PAGES, ...UNRATED));
  if (hasClass) return without(kind, ...OF_FORM);
  const level = LEVELS.indexOf(levelIn(recipe) ?? levelOf(made.cells)) + 1;
  return changed(kind, {
    ...(!has(kind, "size", "tiles") && { size: made.size.join("x") }),
    ...(!has(kind, "difficulty", "letters") && { levels: String(level) }),
  });
}

export async function toBook(): Promise<void> {
  const [{ recipe }, made] = await maze.settled();
  const { own, names, plan } = state.value;
  const hasClass = Boolean(names.trim());
  const ofMazes = own.book.filter(([name]) => rowOf(table.maze, name) && !OF_PAGES.includes(name));
  // A class's names may need their font.
  const replaced = without(ofMazes, "font").map(([name]) => name);
  const rest = without(own.book, ...replaced, ...(hasClass ? [] : ["ages", "levels"]));
  const settings = changed(rest, {
    ...Object.fromEntries(kindOf(recipe, made, hasClass)),
    title: valueOf(rest, "title") ?? valueOf(recipe, "title") ?? "",
  });
  const absent = without(known(recipe), ...OF_PAGES, ...OF_PICTURE, ...(hasClass ? OF_FORM : []));
  const labels = absent
    .filter(([name]) => !has(settings, name))
    .map(([name]) => `“${rowOf(table.maze, name)!.label}”`);
  const isReplacing = differing(own.book, settings).some(
    (name) => name !== "seed" && has(own.book, name),
  );
  const lines = [
    hasClass && "Your class list is kept, so each maze has the shape of a name.",
    (plan || isReplacing) && "These mazes have replaced the book’s puzzles.",
    labels.length > 0 && `A book cannot have ${labels.join(", ")}.`,
  ].filter(Boolean);
  const open = () => go({ page: "book", ...withOwn("book", settings), plan: "" });
  if (lines.length > 0) discarding(lines.join(" "), open);
  else open();
}
