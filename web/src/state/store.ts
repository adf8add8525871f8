// The one state. The address mirrors it, and everything on the page is drawn from it.

import { signal } from "@preact/signals";
import type { Options, Reading } from "../engine/protocol";
import { among, table } from "../engine/table";
import { type Page, PAGES, parse, toFragment } from "./address";
import { firstBook, firstRecipe } from "./first";
import { migrated, stamped } from "./migration";
import { isSame, seeded } from "./options";
import { recall, remember } from "./storage";

export interface State {
  page: Page;
  /** Make's maze. */
  recipe: Options;
  /** Options that do not apply to that maze, and come back when they do. */
  aside: Options;
  /** The options whose changes the engine has yet to follow up, with the newest last. */
  latest: string[];
  /** What each other page has in its link. */
  own: Record<Page, Options>;
  /** A class's names, and no other column of its list. Only this tab keeps them. */
  names: string;
  /** A book's plan, which is too long for a link. */
  plan: string;
  reading: Reading;
}

/** Safari refuses more than 100 changes of the address in 10 seconds. */
const MIRROR_MS = 250;
const NO_READING: Reading = { files: [], typed: "", options: [] };

function blank(): State {
  const own = { make: [], book: firstBook(), solve: [], play: [], learn: [] };
  return {
    page: "make",
    recipe: [],
    aside: [],
    latest: [],
    own,
    names: "",
    plan: "",
    reading: NO_READING,
  };
}

/** The options in a page's link. With none of its own, Play has Make's maze. */
function linked({ page, recipe, own }: State): Options {
  return page === "make" || (page === "play" && own.play.length === 0) ? recipe : own[page];
}

/** The recipe that a link gives, or else the one that is known. */
function recipeFrom(given: Options, known: Options): Options {
  // Of an option that is given twice, the last counts.
  const once: Options = [...new Map(given)];
  if (among(table.maze, once).length > 0) return seeded(once);
  return once.length === 0 && known.length > 0 ? known : seeded([...firstRecipe(), ...once]);
}

/** The visitor's own book, if a link to another has taken its place. */
export const displaced = signal<State | undefined>(undefined);

/** `known`, with all that the address says. */
function atAddress(known: State): State {
  const { page, own: given, query } = parse(location);
  const isOfMake = page === "make" && given.length > 0;
  const recipe = recipeFrom(isOfMake ? given : query, known.recipe);
  const isOtherMaze = !isSame(recipe, known.recipe);
  const next = { ...known, page, recipe, ...(isOtherMaze && { aside: [], latest: [] }) };
  if (page === "make" || (given.length > 0 && isSame(given, linked(next)))) return next;
  // With no options in the link, Play has Make's maze, and the others stay as they were left.
  const own = given.length > 0 || page === "play" ? given : known.own[page];
  const isOtherBook = page === "book" && !isSame(own, known.own.book);
  if (isOtherBook && (known.names || known.plan)) displaced.value = known;
  return {
    ...next,
    ...(isOtherBook && { names: "", plan: "" }),
    own: { ...known.own, [page]: own },
  };
}

type Lasting = Pick<State, "own"> & Partial<State>;

/** What the browser keeps for later visits. The rest lasts as long as this tab's history. */
function lasting({ own, plan }: State): Lasting {
  const namesPupils = /^\s*name\s*=/m.test(plan);
  return namesPupils ? { own: { ...own, book: seeded(own.book) } } : { own, plan };
}

/** Of the settings that last, only a book's and Play's depend on their version. */
function withVersions(known: State, convert: typeof stamped): State {
  const { own } = known;
  const converted = { book: convert(own.book, "book"), play: convert(own.play, "play") };
  return { ...known, own: { ...own, ...converted } };
}

function opened(): State {
  const kept = { ...withVersions(blank(), stamped), ...recall<State>("state") };
  const recalled = lasting(withVersions(kept, migrated));
  return { ...blank(), ...(history.state ?? recalled) };
}

const known = opened();
export const state = signal(atAddress(known));
/** Counts the times that the visitor has gone to another address. */
export const arrivals = signal(0);
/** The state as it was before the visitor's latest change. */
export const departed = signal<State | undefined>(undefined);

let rest: { isOwed: boolean } | undefined;

/** What lasts of this tab's state, as it was when this tab last stored it. */
let stored = lasting(withVersions(known, stamped));

/** Other tabs share the storage, so each writes only the pages that it has changed. */
function store(now: State): void {
  const [before, after] = [stored, lasting(withVersions(now, stamped))];
  const partOf = ({ own, plan }: Lasting, page: Page) => [own[page], page === "book" && plan];
  const others = recall<Lasting>("state");
  const newest = (page: Page) =>
    others?.own?.[page] && isSame(partOf(before, page), partOf(after, page)) ? others : after;
  const own = Object.fromEntries(PAGES.map((page) => [page, newest(page).own[page]]));
  remember("state", { own, plan: newest("book").plan });
  stored = after;
}

function write(how: "pushState" | "replaceState"): void {
  const now = state.peek();
  history[how](now, "", location.pathname + toFragment(now.page, linked(now)));
  store(now);
  if (rest) rest.isOwed = false;
}

/** Brings the address up to date, before the visitor copies it or leaves it. */
export function mirrorNow(): void {
  if (rest?.isOwed) write("replaceState");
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
  mirrorNow();
  departed.value = state.peek();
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
