// The one state. The address mirrors it, and everything on the page is drawn from it.

import { signal } from "@preact/signals";
import type { Options, Reading } from "../engine/protocol";
import { among, table } from "../engine/table";
import { type Address, format, type Page, parse } from "./address";
import { firstBook, firstRecipe } from "./first";
import { isSame, seeded } from "./options";
import { recall, remember } from "./storage";

export interface State {
  page: Page;
  /** Make's maze. */
  recipe: Options;
  /** Options that do not apply to that maze, and come back when they do. */
  aside: Options;
  /** What each other page has in its link. */
  own: Record<Page, Options>;
  /** A book's class list and plan, which are too private and too long for a link. */
  names: string;
  plan: string;
  reading: Reading;
}

/** Safari refuses more than 100 changes of the address in 10 seconds. */
const MIRROR_MS = 250;
const NO_READING: Reading = { files: [], typed: "", options: [] };

function blank(): State {
  const own = { make: [], book: firstBook(), solve: [], play: [], learn: [] };
  return { page: "make", recipe: [], aside: [], own, names: "", plan: "", reading: NO_READING };
}

/** `known`, with all that the address says. */
function atAddress(known: State): State {
  const { page, recipe: given, own: ownGiven } = parse(location);
  const isEmpty = among(table.maze, given).length === 0;
  const recipe = seeded(isEmpty ? [...firstRecipe(), ...given] : given);
  // With no options of its own, Play has Make's maze, and the others stay as they were left.
  const own = ownGiven.length > 0 || page === "play" ? ownGiven : known.own[page];
  const isOtherBook = page === "book" && !isSame(own, known.own.book);
  return {
    ...known,
    ...(isOtherBook && { names: "", plan: "" }),
    page,
    recipe,
    aside: isSame(recipe, known.recipe) ? known.aside : [],
    own: { ...known.own, [page]: own },
  };
}

function opened(): State {
  const known: State = { ...blank(), ...(history.state ?? recall<State>("state")) };
  // A maze's file does not outlast a reload, but one that was typed does.
  return atAddress(known.reading.files.length > 0 ? { ...known, reading: NO_READING } : known);
}

export const state = signal(opened());
/** Counts the times that the visitor has gone to another address. */
export const arrivals = signal(0);

export const addressOf = ({ page, recipe, own }: State): Address => ({
  page,
  recipe,
  own: own[page],
});

let rest: { isOwed: boolean } | undefined;

function write(how: "pushState" | "replaceState"): void {
  const now = state.peek();
  history[how](now, "", format(addressOf(now)));
  remember("state", { ...now, reading: NO_READING });
}

function mirrorSoon(): void {
  if (rest) {
    rest.isOwed = true;
    return;
  }
  write("replaceState");
  rest = { isOwed: false };
  setTimeout(() => {
    const isOwed = rest?.isOwed;
    rest = undefined;
    if (isOwed) mirrorSoon();
  }, MIRROR_MS);
}

/** Changes the state. Back undoes it. */
export function go(changes: Partial<State>): void {
  const next = { ...state.peek(), ...changes };
  if (isSame(next, state.peek())) return;
  if (rest?.isOwed) write("replaceState");
  state.value = next;
  write("pushState");
}

/** Changes the state in a way too small or too frequent for Back to undo. */
export function amend(changes: Partial<State>): void {
  state.value = { ...state.peek(), ...changes };
  mirrorSoon();
}

export const withOwn = (page: Page, own: Options): Partial<State> => ({
  own: { ...state.peek().own, [page]: own },
});

export function followHistory(): void {
  write("replaceState");
  addEventListener("popstate", (event) => {
    state.value = atAddress({ ...state.peek(), ...event.state });
    arrivals.value += 1;
    write("replaceState");
  });
}
