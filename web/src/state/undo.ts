// Changes that discard the visitor's work. Each says so, and can be undone.

import { signal } from "@preact/signals";
import { go, type State, state } from "./store";

export interface Discard {
  /** What was discarded, as a sentence. */
  text: string;
  undo(): void;
}

/** The latest one, until it is undone or dismissed. */
export const discarded = signal<Discard | undefined>(undefined);

/** Makes a change to the state. Undo puts back the parts that it changed, and no others. */
export function discarding(text: string, change: () => void): void {
  const before = state.peek();
  change();
  const after = state.peek();
  const changedIn = <T extends object>(was: T, is: T) =>
    Object.entries(was).filter(([key, value]) => is[key as keyof T] !== value);
  const parts: Partial<State> = Object.fromEntries(changedIn(before, after));
  const links = Object.fromEntries(changedIn(before.own, after.own));
  const undo = () => go({ ...parts, own: { ...state.peek().own, ...links } });
  discarded.value = { text, undo };
}
