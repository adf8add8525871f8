// The visitor's work on single puzzles: an opened plan, and puzzles that are replaced or moved.
//
// `edits` lists the changes, and `basis` has the options that chose the puzzles which they changed.
// So other paper keeps those puzzles. Other ages choose anew, and the work then waits in case the
// ages come back, as they do after a slip in typing.

import type { BookEdit, BookOrder, Options } from "../engine/protocol";
import { rowOf, table } from "../engine/table";
import { changed, emptied, has, isSame, valueOf, without } from "../state/options";
import { classOf, optionsOf } from "./order";

/** No puzzle depends on these. */
const OF_COVER = ["blurb", "cover-color", "cover-image", "no-cover-text"];
/** In a basis, it stands for the class list and the plan, which no link may hold as they are. */
const SOURCE = "source";
const EDIT = /^([rm])(\d+)-(\d+)$/;

/** Sixteen bits tell one list from the next, and are too few to tell what is in it. */
function fingerprint(text: string): string {
  const hash = [...text].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)!) % 65521, 0);
  return hash.toString(36);
}

function basisNow(order: BookOrder): Options {
  const source = classOf(order) + order.plan;
  const options = without(optionsOf(order), ...OF_COVER);
  return source ? [...options, [SOURCE, fingerprint(source)]] : options;
}

/** With none stored, the work was done on the book as it is set now. */
function storedBasis(order: BookOrder): Options {
  const stored = valueOf(order.settings, "basis");
  return stored === undefined ? basisNow(order) : [...new URLSearchParams(stored)];
}

export const basisOf = (order: BookOrder): Options => without(storedBasis(order), SOURCE);

/** Whether a change to this option chooses the puzzles anew. */
export function picksPuzzles(order: BookOrder, name: string): boolean {
  if (name === "font") return Boolean(classOf(order)) && !order.plan;
  return name === SOURCE || name === "theme" || Boolean(rowOf(table.book, name)?.picksPuzzles);
}

/** The names of the options whose values differ. An option may have several. */
export function unlike(one: Options, other: Options): string[] {
  const valuesIn = (options: Options, name: string) => options.filter(([own]) => own === name);
  const names = new Set([...one, ...other].map(([name]) => name));
  return [...names].filter((name) => !isSame(valuesIn(one, name), valuesIn(other, name)));
}

export const hasWork = ({ settings, plan }: BookOrder): boolean =>
  Boolean(plan) || has(settings, "edits");

/** Whether there is work, and the puzzles are still those that it was done on. */
export const isWorkInForce = (order: BookOrder): boolean =>
  hasWork(order) &&
  !unlike(storedBasis(order), basisNow(order)).some((name) => picksPuzzles(order, name));

/** The order without any work that is waiting. */
export function inForce(order: BookOrder): BookOrder {
  if (isWorkInForce(order)) return order;
  return { ...order, settings: changed(order.settings, emptied("edits", "basis")), plan: "" };
}

export function withBasis(order: BookOrder): BookOrder {
  if (!hasWork(order) || has(order.settings, "basis")) return order;
  const basis = new URLSearchParams(basisNow(order)).toString();
  return { ...order, settings: [...order.settings, ["basis", basis]] };
}

/** The settings, without a basis that `withBasis` could give back. */
export function withoutPlainBasis(order: BookOrder): Options {
  const isPlain = order.plan || unlike(storedBasis(order), basisNow(order)).length === 0;
  return isPlain ? without(order.settings, "basis") : order.settings;
}

/** `r4-731` replaces puzzle 4 from seed 731, and `m4-1` moves it to the front. */
export function editsOf({ settings }: BookOrder): BookEdit[] {
  return (valueOf(settings, "edits")?.split(".") ?? []).map((text) => {
    const [, verb, puzzle, number] = EDIT.exec(text) ?? [];
    if (!verb) throw new Error("This link’s list of changed puzzles is damaged. Ask for it again.");
    const place = Number(puzzle) - 1;
    if (verb === "r") return { replace: place, seed: Number(number) };
    return { move: place, to: Number(number) - 1 };
  });
}

export function withEdit(given: BookOrder, edit: BookEdit): BookOrder {
  const order = inForce(given);
  const text =
    "replace" in edit ? `r${edit.replace + 1}-${edit.seed}` : `m${edit.move + 1}-${edit.to + 1}`;
  const edits = [valueOf(order.settings, "edits"), text].filter(Boolean).join(".");
  return withBasis({ ...order, settings: changed(order.settings, { edits }) });
}
