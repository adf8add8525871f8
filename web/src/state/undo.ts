// Changes that discard the visitor's work. Each says so, and can be undone.

import { signal } from "@preact/signals";
import type { Options } from "../engine/protocol";
import { PAGES } from "./address";
import { differing, isSame, without } from "./options";
import { displaced, go, type State, state, withOwn } from "./store";

export interface Discard {
  /** What was discarded, as a sentence. */
  text: string;
  undo(): void;
}

/** The latest one, until it is undone or dismissed. */
export const discarded = signal<Discard | undefined>(undefined);

/** The options as they are now, with those put back that a change had altered. */
function reverted(before: Options, after: Options, now: Options): Options {
  if (isSame(after, now)) return before;
  const names = differing(before, after);
  return [...without(now, ...names), ...before.filter(([name]) => names.includes(name))];
}

function undo(before: State, after: State): void {
  const now = state.peek();
  const parts = Object.entries(before).filter(([key, was]) => after[key as keyof State] !== was);
  const back = (of: (state: State) => Options) => reverted(of(before), of(after), of(now));
  const own = Object.fromEntries(PAGES.map((page) => [page, back(({ own }) => own[page])]));
  go({
    ...Object.fromEntries(parts),
    own: own as State["own"],
    recipe: back(({ recipe }) => recipe),
    aside: back(({ aside }) => aside),
    // Make then looks again at what it has set aside.
    latest: isSame(before.recipe, after.recipe) ? now.latest : [...before.latest, "seed"],
  });
}

/** Makes a change to the state. Undo puts back what it changed, and keeps what came later. */
export function discarding(text: string, change: () => void): void {
  const before = state.peek();
  change();
  const after = state.peek();
  discarded.value = { text, undo: () => undo(before, after) };
}

displaced.subscribe((known) => {
  if (!known) return;
  const { own, names, plan } = known;
  discarded.value = {
    text: "This link’s book has replaced the one that you were making.",
    undo: () => go({ ...withOwn("book", own.book), names, plan }),
  };
});
