// Book's part of the state, and what its controls do to it.

import { randomSeed } from "../../package/src/options.js";
import type { Lane } from "../engine/lane";
import type { BookEdit, BookOrder, Proof } from "../engine/protocol";
import { rowOf, table } from "../engine/table";
import { Derived } from "../state/derived";
import { changed, type Changes, emptied, newSeed, seeded, valueOf } from "../state/options";
import { withOwn } from "../state/store";
import type { Form } from "../ui/fields";
import { act } from "../ui/notices";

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
  complete: withOnlyNames,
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
  const refusedList = names.trim() && book.problem.value;
  return {
    derived: book,
    options: settings,
    change: (name, text) => (order) => {
      return withSettings(order, {
        ...emptied(...((text && RIVALS[name]) || [])),
        [name]: text,
      });
    },
    whyNot(name) {
      if (names.trim() && RIVALS_OF_NAMES.includes(name)) return "Each name has one sheet";
      if (name === "name-column" && !refusedList) return "It is for a class list that needs it";
    },
  };
}

const wordsIn = (text: string): string[] => text.match(/[\p{L}\p{N}]+/gu) ?? [];

/** Takes only the names from a class list, which may also have birth dates or medical notes. */
async function withOnlyNames(order: BookOrder, lane: Lane): Promise<BookOrder> {
  const list = order.names;
  if (!list.trim()) return order;
  const column = valueOf(order.settings, "name-column");
  const names = await lane.run("namesIn", list, column);
  // A list of nothing but names stays as it is, so that it does not change while it is being typed.
  const kept = new Set(wordsIn(names));
  const isOnlyNames = !column && wordsIn(list).every((word) => kept.has(word));
  const settings = changed(order.settings, emptied("name-column"));
  return isOnlyNames ? order : { ...order, settings, names };
}

export function typeNames(names: string): void {
  const settings = emptied("name-column", ...(names.trim() ? RIVALS_OF_NAMES : []));
  book.type("names", (order) => ({ ...withSettings(order, settings), names }));
}

export async function openNames(file: File): Promise<void> {
  typeNames(await book.lane.run("textOf", file));
}

export const otherPuzzles = (): void => book.enter((order) => withSettings(order, newSeed()));

function become(ask: (order: BookOrder, lane: Lane) => Promise<BookOrder>): void {
  act(() =>
    book.request(async (order, lane) => {
      const next = await ask(order, lane);
      return () => next;
    }),
  );
}

const edit = (what: BookEdit): void => become((order, lane) => lane.run("editBook", order, what));

export const replace = (puzzle: number): void => edit({ replace: puzzle, seed: randomSeed() });
export const move = (puzzle: number, to: number): void => edit({ move: puzzle, to });

export function openPlan(file: File): void {
  become(async (_, lane) => lane.run("openPlan", (await lane.run("textOf", file)) || "\n"));
}

export const isGrey = (): boolean =>
  (valueOf(book.input.value.settings, "press") ?? "none") !== "none";
