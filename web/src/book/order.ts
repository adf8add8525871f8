// What the engine is asked for. The settings hold all that the visitor has entered, so some may
// not apply to the kind of thing that is being made now. Those wait, and are not sent.

import type { BookOrder, Options } from "../engine/protocol";
import { among, table } from "../engine/table";
import { has, valueOf } from "../state/options";

/** A book of puzzles, or one of the three sorts of worksheet. */
const KINDS = ["book", "names", "words", "quiz"] as const;

export type Kind = (typeof KINDS)[number];

const OF_LEVELS = ["levels", "difficulty"];
const OF_EACH_SHEET = ["count", "plain", "shape", "mask", "mask-text", "reveal"];
const OF_WORDS = ["words", "letters"];

/** A link needs `kind` only where the other options would suggest another. */
export function kindOf({ settings, names }: BookOrder): Kind {
  const chosen = KINDS.find((kind) => kind === valueOf(settings, "kind"));
  if (chosen) return chosen;
  if (has(settings, "quiz")) return "quiz";
  if (has(settings, ...OF_WORDS)) return "words";
  return names.trim() ? "names" : "book";
}

/** The class list, if it applies. */
export const classOf = (order: BookOrder): string =>
  kindOf(order) !== "book" && order.names.trim() ? order.names : "";

export function whyUnused(order: BookOrder, name: string): string | undefined {
  const kind = kindOf(order);
  if (name === "quiz" && kind !== "quiz") return "It is for quiz sheets";
  if (OF_WORDS.includes(name) && kind !== "words") return "It is for spelling sheets";
  if (OF_LEVELS.includes(name) && kind !== "book") return "Worksheets go by age";
  if (name === "name-column" && !classOf(order)) return "It is for a class list";
  if (OF_EACH_SHEET.includes(name) && classOf(order)) return "Each name has one sheet";
  if (name === "count" && kind === "words" && has(order.settings, "words")) {
    return "Each word has one sheet";
  }
}

export const optionsOf = (order: BookOrder): Options =>
  among(table.book, order.settings).filter(([name]) => !whyUnused(order, name));

/** Whether worksheets have nothing to be made from yet. */
export function isWaiting(order: BookOrder): boolean {
  const given = optionsOf(order).filter(([, value]) => value.trim());
  const isReady = {
    book: true,
    names: Boolean(classOf(order)),
    words: has(given, ...OF_WORDS),
    quiz: has(given, "quiz"),
  };
  return !isReady[kindOf(order)];
}
