// A preview of a book's pages, each drawn when it comes into view.

import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Proof } from "../engine/protocol";
import { book, isGrey, move, replace } from "./book";

function Leaf({ page, proof }: { page: number; proof: Proof }) {
  const element = useRef<HTMLDivElement>(null);
  const drawn = useSignal<{ url: string; proof?: Proof }>({ url: "" });
  const isNear = useSignal(false);
  const isDue = isNear.value && book.isIdle.value && drawn.value.proof !== proof;

  useEffect(() => {
    const note = (entries: IntersectionObserverEntry[]) =>
      (isNear.value = entries.at(-1)!.isIntersecting);
    const observer = new IntersectionObserver(note, { rootMargin: "300px" });
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    if (!isDue) return;
    const show = (svg: string) =>
      (drawn.value = {
        url: URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })),
        proof,
      });
    // A page that is cancelled is asked for again when it next comes into view.
    book.lane.run("bookPage", book.input.value, page).then(show, () => undefined);
  }, [isDue, proof]);
  const { url } = drawn.value;
  useEffect(() => () => URL.revokeObjectURL(url), [url]);

  return (
    <div ref={element} class={drawn.value.proof === proof ? "leaf" : "leaf stale"}>
      {url && <img src={url} alt={`Page ${page + 1}`} />}
    </div>
  );
}

function PuzzleTools({ puzzle, count }: { puzzle: number; count: number }) {
  const number = puzzle + 1;
  function place({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const wanted = Math.round(currentTarget.valueAsNumber);
    currentTarget.value = String(number);
    if (Number.isFinite(wanted)) move(puzzle, Math.min(Math.max(wanted, 1), count) - 1);
  }
  return (
    <div class="row tools">
      <button
        aria-label={`Move puzzle ${number} earlier`}
        disabled={puzzle === 0}
        onClick={() => move(puzzle, puzzle - 1)}
      >
        ‹
      </button>
      <input
        type="number"
        aria-label={`Place of puzzle ${number}`}
        min={1}
        max={count}
        value={number}
        onChange={place}
      />
      <button
        aria-label={`Move puzzle ${number} later`}
        disabled={number === count}
        onClick={() => move(puzzle, puzzle + 1)}
      >
        ›
      </button>
      <button aria-label={`Replace puzzle ${number}`} onClick={() => replace(puzzle)}>
        Replace
      </button>
    </div>
  );
}

export function Pages({ proof }: { proof: Proof }) {
  const count = proof.pages.flat().length;
  return (
    <ol class={isGrey() ? "leaves grey" : "leaves"} tabindex={0} aria-label="Pages">
      {proof.pages.map((puzzles, page) => (
        <li key={page}>
          <Leaf page={page} proof={proof} />
          {puzzles.map((puzzle) => (
            <PuzzleTools key={puzzle} puzzle={puzzle} count={count} />
          ))}
        </li>
      ))}
    </ol>
  );
}
