// The worker's jobs for Book.

import type { Book } from "../../generated/files.js";
import { namedIn, stamps, withFiles } from "../engine/modules";
import type { BookEdit, BookOrder, Options, Proof, Saved } from "../engine/protocol";
import { Memo, toSaved } from "../engine/results";
import { checkSize } from "../engine/limits";
import { rowOf, table } from "../engine/table";

const books = new Memo<Book>();

const filesOf = (order: BookOrder) => namedIn(JSON.stringify(order));
const keyOf = (order: BookOrder) => [order, stamps(filesOf(order))];

/** A plan lists its own puzzles, so only the settings of the pages go beside it. */
function settingsOf({ settings, plan }: BookOrder): Options {
  return settings.filter(([name]) => {
    const row = rowOf(table.book, name);
    return row && !(plan && row.picksPuzzles);
  });
}

function bookOf(order: BookOrder): Promise<Book> {
  return books.get(keyOf(order), async () => {
    const module = await withFiles(filesOf(order));
    const options = settingsOf(order);
    const [option, file, text] = order.plan
      ? ["plan", "The plan", order.plan]
      : ["names", "The class list", order.names];
    if (text.trim()) {
      module.hold_file(file, new TextEncoder().encode(text));
      options.push([option, file]);
    }
    return new module.Book(options.flat());
  });
}

/** The order of a book as it now is, with the settings kept out of its plan for the form to change. */
function planned(book: Book, order: BookOrder): BookOrder {
  const next = { ...order, plan: book.plan(settingsOf(order).map(([name]) => name)) };
  books.rename(keyOf(next));
  return next;
}

export const bookJobs = {
  /** A file's text, in whichever encoding it was saved. */
  async textOf(file: File): Promise<string> {
    checkSize(file);
    return (await withFiles()).decode_text(new Uint8Array(await file.arrayBuffer()));
  },

  namesIn: async (list: string, column?: string): Promise<string> =>
    (await withFiles()).names_only(list, column),

  proof: async (order: BookOrder): Promise<Proof> => JSON.parse((await bookOf(order)).facts()),

  bookPage: async (order: BookOrder, page: number): Promise<string> =>
    (await bookOf(order)).page(page),

  async editBook(order: BookOrder, edit: BookEdit): Promise<BookOrder> {
    const book = await bookOf(order);
    if ("replace" in edit) book.replace(edit.replace, edit.seed);
    else book.shift(edit.move, edit.to);
    return planned(book, order);
  },

  async openPlan(plan: string): Promise<BookOrder> {
    const book = await bookOf({ settings: [], names: "", plan });
    return planned(book, { settings: JSON.parse(book.settings()), names: book.names(), plan });
  },

  bookFile: async (order: BookOrder, part: string, name: string): Promise<Saved> =>
    toSaved((await bookOf(order)).write(part, name), name),
};
