// Changes that discard the visitor's work. Each says so, and can be undone.

import { signal } from "@preact/signals";
import type { Options } from "../engine/protocol";
import { type Page, PAGES } from "./address";
import { differing, isSame, without } from "./options";
import { departed, displaced, go, type State, state, withOwn } from "./store";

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

/** A change, by the states round it. */
interface Step {
  before: State;
  after: State;
  /** The state when the visitor went on to something else. The engine may have added to `after`. */
  settled?: State;
}

let latest: Step | undefined;
departed.subscribe((left) => {
  if (latest && left !== latest.before) latest.settled ??= left;
});

/** The fields that are not the same in two states. */
function fieldsBetween(one: State, other: State): string[] {
  const onPage = (page: Page) =>
    differing(one.own[page], other.own[page]).map((name) => page + name);
  const texts = (["names", "plan", "reading"] as const).filter(
    (key) => !isSame(one[key], other[key]),
  );
  return [...differing(one.recipe, other.recipe), ...PAGES.flatMap(onPage), ...texts];
}

/** The state with a step taken back. `revert` does that for one list of options. */
function undone({ before, after }: Step, revert: typeof reverted): Partial<State> {
  const now = state.peek();
  const parts = Object.entries(before).filter(([key, was]) => after[key as keyof State] !== was);
  const back = (of: (state: State) => Options) => revert(of(before), of(after), of(now));
  const own = Object.fromEntries(PAGES.map((page) => [page, back(({ own }) => own[page])]));
  return {
    ...Object.fromEntries(parts),
    page: before.page,
    own: own as State["own"],
    recipe: back(({ recipe }) => recipe),
    aside: back(({ aside }) => aside),
    // Make then looks again at what it has set aside.
    latest: isSame(before.recipe, after.recipe) ? now.latest : [...before.latest, "seed"],
  };
}

function undo(step: Step): void {
  const { before, settled = state.peek() } = step;
  const later = fieldsBetween(settled, state.peek());
  const isBuiltOn = fieldsBetween(before, settled).some((field) => later.includes(field));
  if (!isBuiltOn) return go(undone(step, reverted));
  // A mixture of the two could be neither, such as a word that is also a cat.
  const wholly = (was: Options, after: Options, now: Options) => (isSame(was, after) ? now : was);
  discarding("That also undid what you entered afterwards.", () => go(undone(step, wholly)));
}

/** Makes a change to the state. Undo puts back what it changed, and keeps what came later. */
export function discarding(text: string, change: () => void): void {
  const before = state.peek();
  change();
  const step = (latest = { before, after: state.peek() });
  discarded.value = { text, undo: () => undo(step) };
}

displaced.subscribe((known) => {
  if (!known) return;
  const { own, names, plan } = known;
  discarded.value = {
    text: "This link’s book has replaced the one that you were making.",
    undo: () => go({ ...withOwn("book", own.book), names, plan }),
  };
});
