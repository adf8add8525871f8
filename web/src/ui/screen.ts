// What the page needs to know of the screen, and of files that are dropped on it.

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

/** The styles change at the same width. */
const narrow = matchMedia("(max-width: 52rem)");

export const isNarrow = signal(narrow.matches);
narrow.addEventListener("change", () => (isNarrow.value = narrow.matches));

/** Listens to the whole page while the component is on it. */
export function usePageEvent<Type extends keyof DocumentEventMap>(
  type: Type,
  listener: (event: DocumentEventMap[Type]) => void,
): void {
  // An effect that waits for the paint would leave a quick key to the listener before.
  useLayoutEffect(() => {
    document.addEventListener(type, listener);
    return () => document.removeEventListener(type, listener);
  }, [listener]);
}

export function useDroppedFiles(take: (files: [File, ...File[]]) => void): void {
  usePageEvent("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  usePageEvent("drop", (event) => {
    const [first, ...others] = event.dataTransfer?.files ?? [];
    if (!first) return;
    event.preventDefault();
    take([first, ...others]);
  });
}

export const isTyping = ({ target }: Event): boolean =>
  target instanceof Element && target.matches("input[type=text], textarea, select");
