// Book's part of the state, and what its controls do to it.

import { randomSeed } from "../../package/src/options.js";
import type { BookEdit, BookOrder, Proof } from "../engine/protocol";
import { rowOf, table } from "../engine/table";
import { Derived } from "../state/derived";
import { changed, type Changes, emptied, has, newSeed, seeded } from "../state/options";
import { withOwn } from "../state/store";
import type { Form } from "../ui/fields";

/** Options of which the first leaves the others nothing to decide. */
const RIVALS: Record<string, string[]> = {
  ages: ["levels", "difficulty"],
  letters: ["levels", "difficulty"],
  levels: ["ages", "letters", "difficulty"],
  difficulty: ["ages", "letters", "levels"],
  commands: ["no-commands"],
  "no-commands": ["commands"],
};
const RIVALS_OF_NAMES = [
  "count",
  "levels",
  "difficulty",
  "plain",
  "shape",
  "mask",
  "mask-text",
  "reveal",
];

export const book = new Derived<BookOrder, Proof>({
  page: "book",
  rows: table.book,
  read: ({ own, names, plan }) => ({ settings: own.book, names, plan }),
  write: ({ settings, names, plan }) => ({ ...withOwn("book", settings), names, plan }),
  work: (order, lane) => lane.run("proof", order),
});

/** A change to how the puzzles are chosen chooses them anew. Back brings the old ones again. */
function withSettings(order: BookOrder, changes: Changes): BookOrder {
  const picks = Object.keys(changes).some((name) => rowOf(table.book, name)?.picksPuzzles);
  const settings = changed(order.settings, changes);
  return picks ? { ...order, settings: seeded(settings), plan: "" } : { ...order, settings };
}

export function bookForm(): Form<BookOrder> {
  const { settings, names } = book.input.value;
  return {
    derived: book,
    options: settings,
    change: (name, text) => (order) =>
      withSettings(order, { ...emptied(...((text && RIVALS[name]) || [])), [name]: text }),
    whyNot(name) {
      if (names.trim() && RIVALS_OF_NAMES.includes(name)) return "Each name has one sheet";
      if (!names.trim() && name === "name-column") return "It is for a class list";
    },
  };
}

export function typeNames(names: string): void {
  book.type("names", names, (order) => {
    const cleared = names.trim() ? emptied(...RIVALS_OF_NAMES) : emptied("name-column");
    return { ...withSettings(order, cleared), names };
  });
}

export const otherPuzzles = (): void =>
  book.propose("", "", (order) => withSettings(order, newSeed()));

function edit(what: BookEdit): void {
  book.propose("", "", (order, lane) => lane.run("editBook", order, what));
}

export const replace = (puzzle: number): void => edit({ replace: puzzle, seed: randomSeed() });
export const move = (puzzle: number, to: number): void => edit({ move: puzzle, to });

export function openPlan(file: File): void {
  book.propose("", "", async (_, lane) => lane.run("openPlan", (await file.text()) || "\n"));
}

export const isGrey = (): boolean => has(book.input.value.settings, "press");
