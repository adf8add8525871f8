// Book's part of the state, and what its controls do to it.

import { randomSeed } from "../../package/src/options.js";
import type { Lane } from "../engine/lane";
import type { BookEdit, BookOrder, Proof } from "../engine/protocol";
import { table } from "../engine/table";
import { Derived } from "../state/derived";
import { firstBook } from "../state/first";
import { changed, type Changes, emptied, has, newSeed, seeded, valueOf } from "../state/options";
import { shelve } from "../state/shelf";
import { withOwn } from "../state/store";
import { type Discard, discarded } from "../state/undo";
import type { Form } from "../ui/fields";
import { act } from "../ui/notices";
import * as edits from "./edits";
import { unpacked } from "./link";
import { chosenAnew, lossOf } from "./loss";
import { isWaiting, type Kind, kindOf, whyUnused } from "./order";
import { fromState, toState, withOnlyNames } from "./roster";

/** Options of which the first leaves the others nothing to decide. */
const RIVALS: Record<string, string[]> = {
  ages: ["levels", "difficulty"],
  levels: ["ages", "theme", "difficulty"],
  difficulty: ["ages", "theme", "levels"],
  commands: ["no-commands"],
  "no-commands": ["commands"],
};
/** Whoever changes one of these wants other puzzles, and so gets the newest edition's. */
const RENEWING = ["seed", "ages", "theme", "words", "quiz"];
/** The first release wrote the ages out as the subtitle of a plan. */
const OF_AGES = /^Ages \d+([–-]\d+|\+)?$/;
/** A replacement's seed is short, since the link holds it. */
const SEEDS = 1_000_000;
const FIRST_QUIZ = "times:2-5";
const NO_PAGES: Proof = { pages: [], notes: [], theme: "", ink: "" };

/** A proof, and the order that it is of. */
export type Shown = Proof & { order: BookOrder };

async function complete(given: BookOrder, lane: Lane): Promise<BookOrder> {
  const order = await withOnlyNames(await unpacked(given), lane);
  return edits.withBasis({ ...order, settings: seeded(order.settings) });
}

async function work(given: BookOrder, lane: Lane): Promise<Shown> {
  const order = edits.inForce(given);
  const proof = isWaiting(order) ? NO_PAGES : await lane.run("proof", order);
  return { ...proof, order: given };
}

export const book = new Derived<BookOrder, Shown>({
  page: "book",
  rows: table.book,
  read: ({ own, names, plan }) => ({ settings: own.book, plan, ...fromState(names) }),
  write: (order) => ({
    ...withOwn("book", order.settings),
    names: toState(order),
    plan: order.plan,
  }),
  complete,
  work,
  loss: lossOf,
});

/** `now`, with its puzzles chosen as they were in `before`. */
function withPuzzlesOf(before: BookOrder, now: BookOrder): BookOrder {
  const isOfPuzzles = (name: string) =>
    edits.picksPuzzles(before, name) || ["kind", "edits", "basis"].includes(name);
  const pages = now.settings.filter(([name]) => !isOfPuzzles(name));
  return {
    ...before,
    settings: [...before.settings.filter(([name]) => isOfPuzzles(name)), ...pages],
  };
}

// Only a book that could be made takes the place of the visitor's work, so this follows the result.
let lastShown: BookOrder | undefined;
let notice: Discard | undefined;
book.result.subscribe((shown) => {
  const [before, after] = [lastShown, (lastShown = shown?.order)];
  if (!before || !after) return;
  if (edits.isWorkInForce(after)) {
    if (notice && discarded.peek() === notice) discarded.value = undefined;
  } else if (edits.isWorkInForce(before) && edits.hasWork(after)) {
    const undo = () => book.enter((now) => withPuzzlesOf(before, now));
    discarded.value = notice = { text: chosenAnew(before), undo };
  }
});

function withSettings(given: BookOrder, changes: Changes): BookOrder {
  const order = edits.withBasis(given);
  const next = { ...order, settings: changed(order.settings, changes) };
  if (!RENEWING.some((name) => name in changes)) return next;
  const withEdition = (edition = "") => ({
    ...next,
    settings: changed(next.settings, { edition }),
  });
  // A return to the puzzles that were worked on is a return to their edition.
  const asWorkedOn = withEdition(valueOf(edits.basisOf(order), "edition"));
  return edits.isWorkInForce(asWorkedOn) ? asWorkedOn : withEdition();
}

function withOption(order: BookOrder, name: string, text: string): BookOrder {
  if (text === (valueOf(order.settings, name) ?? "")) return order;
  const rivals = name === "theme" && text !== "classic" ? RIVALS.ages : RIVALS[name];
  const hasAgesBelow = name === "ages" && OF_AGES.test(valueOf(order.settings, "subtitle") ?? "");
  const kind = kindOf(order);
  return withSettings(order, {
    ...emptied(...((text && rivals) || [])),
    ...(hasAgesBelow && emptied("subtitle")),
    // Emptying a list does not leave its worksheets.
    ...(kind !== "book" && { kind }),
    [name]: text,
  });
}

export function bookForm(): Form<BookOrder> {
  const order = book.input.value;
  return {
    derived: book,
    options: order.settings,
    change: (name, text) => (now) => withOption(now, name, text),
    whyNot: (name) => whyUnused(order, name),
  };
}

export const set = (name: string, text: string): void =>
  book.enter((order) => withOption(order, name, text), name);

export function chooseKind(kind: Kind): void {
  book.enter((order) => {
    if (kind === kindOf(order)) return order;
    const isNewQuiz = kind === "quiz" && !has(order.settings, "quiz");
    return withSettings(order, { kind, ...(isNewQuiz && { quiz: FIRST_QUIZ }) });
  });
}

function withNames(order: BookOrder, names: string): BookOrder {
  const kind = kindOf(order) === "book" ? "names" : kindOf(order);
  const next = withSettings(order, { kind, "name-column": "" });
  return { ...next, names, isUnread: Boolean(names.trim()) };
}

export const typeNames = (names: string): void =>
  book.type("names", (order) => withNames(order, names));

/** Puts a file's text into the box for a class list, words or questions. */
export function openList(list: Exclude<Kind, "book">, file: File): void {
  async function read(_: BookOrder, lane: Lane) {
    const text = await lane.run("listIn", file);
    return (order: BookOrder) =>
      list === "names" ? withNames(order, text) : withOption(order, list, text);
  }
  act(() => book.request(read, list));
}

/** Each font adds letters, so a class with three scripts can have all three. */
export function addFont(file: File): void {
  async function add() {
    const font = await shelve(file);
    return (order: BookOrder): BookOrder => {
      const others = withoutFont(order, font);
      return { ...others, settings: [...others.settings, ["font", font]] };
    };
  }
  act(() => book.request(add, "font"));
}

export function withoutFont(order: BookOrder, font: string): BookOrder {
  const settings = order.settings.filter(([name, value]) => name !== "font" || value !== font);
  return { ...order, settings };
}

export const otherPuzzles = (): void => book.enter((order) => withSettings(order, newSeed()));

export const startAfresh = (): void =>
  book.enter(() => ({ settings: firstBook(), names: "", plan: "" }), "afresh");

function edit(what: BookEdit): void {
  const change = (order: BookOrder) => edits.withEdit(order, what);
  async function tried(order: BookOrder, lane: Lane) {
    await lane.run("proof", change(order));
    return change;
  }
  act(() => book.request(tried));
}

export const replace = (puzzle: number): void =>
  edit({ replace: puzzle, seed: randomSeed() % SEEDS });

export function move(puzzle: number, to: number): void {
  if (to !== puzzle) edit({ move: puzzle, to });
}

export function openPlan(file: File): void {
  async function open(_: BookOrder, lane: Lane) {
    const order = await lane.run("openPlan", file);
    return () => edits.withBasis({ ...order, settings: seeded(order.settings) });
  }
  act(() => book.request(open, "plan"));
}
