// The worker's jobs for Book.

import type { Book } from "../../generated/files.js";
import { checkSize } from "../engine/limits";
import { namedIn, stamps, withFiles } from "../engine/modules";
import type { BookEdit, BookOrder, Drawn, Options, Proof, Saved } from "../engine/protocol";
import { Memo, toSaved } from "../engine/results";
import { rowOf, table } from "../engine/table";
import { isSame, without } from "../state/options";
import { basisOf, editsOf, inForce, unlike } from "./edits";
import { classOf, optionsOf } from "./order";

/** What the engine makes a book from. */
interface Source {
  options: Options;
  names: string;
  plan: string;
}

/** These follow from how a plan's puzzles were chosen, so they stay in it and go when it does. */
const IMPLIED = ["worksheets", "extras", "commands", "answers-per-page"];
const NOT_A_LIST = /\.(xlsx?|ods|docx?|odt|rtf|numbers|pages|pdf|png|jpe?g|[ot]tf|ttc)$/i;
/** Far more than a school's pupils, and little enough for a box on the page. */
const MOST_LIST_BYTES = 2 ** 20;

/** The book whose puzzles were last chosen, with the edits that it has had since. */
const chosen = new Memo<Book>();
let applied: BookEdit[] = [];
/** Counts the times that edits were taken back, which needs the book to be made again. */
let restarts = 0;
/** Those puzzles on other pages. */
const reprinted = new Memo<Book>();

const filesOf = (source: Source) => namedIn(JSON.stringify(source));
const keyOf = (source: Source) => [source, stamps(filesOf(source))];

/** A plan lists its own puzzles, so only the options of the pages go beside it. */
const ofPages = (options: Options): Options =>
  options.filter(([name]) => !rowOf(table.book, name)?.picksPuzzles);

async function make(source: Source): Promise<Book> {
  const module = await withFiles(filesOf(source));
  function asFile(option: string, name: string, text: string): Options[number] {
    module.hold_file(name, new TextEncoder().encode(text));
    return [option, name];
  }
  const { names, plan } = source;
  const options = (plan ? ofPages(source.options) : source.options).map(([name, text]) =>
    name === "words" ? asFile(name, "The word list", text) : [name, text],
  );
  if (plan) options.push(asFile("plan", "The plan", plan));
  else if (names) options.push(asFile("names", "The class list", names));
  return new module.Book(options.flat());
}

async function edited(source: Source, edits: BookEdit[]): Promise<Book> {
  if (!isSame(applied, edits.slice(0, applied.length))) restarts += 1;
  const book = await chosen.get([keyOf(source), restarts], async () => {
    const made = await make(source);
    applied = [];
    return made;
  });
  for (const edit of edits.slice(applied.length)) {
    if ("replace" in edit) book.replace(edit.replace, edit.seed);
    else book.shift(edit.move, edit.to);
    applied.push(edit);
  }
  return book;
}

async function bookOf(given: BookOrder): Promise<Book> {
  const order = inForce(given);
  const [options, edits] = [optionsOf(order), editsOf(order)];
  const basis = edits.length > 0 && !order.plan ? basisOf(order) : options;
  const book = await edited({ options: basis, names: classOf(order), plan: order.plan }, edits);
  const later = unlike(basis, options);
  if (later.length === 0) return book;
  const beside = options.filter(([name]) => later.includes(name));
  const source = { options: beside, names: "", plan: book.plan(later) };
  return reprinted.get(keyOf(source), () => make(source));
}

/** A file's text, in whichever encoding it was saved. */
async function textOf(file: File): Promise<string> {
  checkSize(file);
  const text = (await withFiles()).decode_text(new Uint8Array(await file.arrayBuffer()));
  if (!text.trim()) throw new Error(`${file.name} is empty.`);
  return text;
}

/** Several words go into the box for a list. */
function withWordList(settings: Options): Options {
  const words = settings.filter(([name]) => name === "letters").map(([, word]) => word);
  if (words.length < 2 || words.some((word) => /[\d,]/.test(word))) return settings;
  return [...without(settings, "letters"), ["words", words.join("\n")]];
}

export const bookJobs = {
  /** With a line break at its end, by which the engine knows one question from a file's name. */
  async listIn(file: File): Promise<string> {
    if (file.size > MOST_LIST_BYTES || NOT_A_LIST.test(file.name)) {
      throw new Error(`Save the list as CSV or plain text, under 1 MiB. ${file.name} is not that.`);
    }
    return `${(await textOf(file)).replace(/\r\n?/g, "\n").trimEnd()}\n`;
  },

  namesIn: async (list: string, column?: string): Promise<string> =>
    (await withFiles()).names_only(list, column),

  proof: async (order: BookOrder): Promise<Proof> => JSON.parse((await bookOf(order)).facts()),

  async bookPage(order: BookOrder, page: number | "cover"): Promise<Drawn> {
    const book = await bookOf(order);
    return page === "cover" ? JSON.parse(book.cover()) : { svg: book.page(page), notes: [] };
  },

  /** The options of its pages are taken out of the plan, for the form to change. */
  async openPlan(file: File): Promise<BookOrder> {
    const book = await edited({ options: [], names: "", plan: await textOf(file) }, []);
    const settings = without(JSON.parse(book.settings()), ...IMPLIED);
    const plan = book.plan(ofPages(settings).map(([name]) => name));
    return { settings: withWordList(settings), names: book.names(), plan };
  },

  bookFile: async (order: BookOrder, part: string, name: string): Promise<Saved> =>
    toSaved((await bookOf(order)).write(part, name), name),
};
