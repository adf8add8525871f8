// A preview of a book's cover and pages, each drawn when it comes into view.

import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { MazeError } from "../../package/src/errors.js";
import type { BookOrder, Drawn } from "../engine/protocol";
import { explain, inLabels, table } from "../engine/table";
import { valueOf } from "../state/options";
import { book, move, replace, type Shown } from "./book";
import { kindOf } from "./order";

/** Loose sheets have none, but a press binds them. */
export const hasCover = (order: BookOrder): boolean =>
  kindOf(order) === "book" || (valueOf(order.settings, "press") ?? "none") !== "none";

function Leaf({ page, shown }: { page: number | "cover"; shown: Shown }) {
  const element = useRef<HTMLDivElement>(null);
  const drawn = useSignal<{ url?: string; remark?: string; of?: Shown }>({});
  const isNear = useSignal(false);
  const isDue = isNear.value && book.isIdle.value && drawn.value.of !== shown;

  useEffect(() => {
    const note = (entries: IntersectionObserverEntry[]) =>
      (isNear.value = entries.at(-1)!.isIntersecting);
    const observer = new IntersectionObserver(note, { rootMargin: "300px" });
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    if (!isDue) return;
    function show({ svg, notes }: Drawn): void {
      const url = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
      const remark = notes.map((note) => inLabels(note, table.book)).join(" ");
      drawn.value = { url, remark, of: shown };
    }
    // A page that is cancelled is asked for again when it next comes into view.
    function refuse(error: unknown): void {
      if (error instanceof MazeError)
        drawn.value = { remark: explain(error, table.book), of: shown };
    }
    book.lane.run("bookPage", shown.order, page).then(show, refuse);
  }, [isDue, shown]);
  const { url, remark } = drawn.value;
  useEffect(() => () => URL.revokeObjectURL(url ?? ""), [url]);

  return (
    <>
      <div ref={element} class={drawn.value.of === shown ? "leaf" : "leaf stale"}>
        {url && <img src={url} alt={page === "cover" ? "The cover" : `Page ${page + 1}`} />}
      </div>
      {remark && <p class="caption">{remark}</p>}
    </>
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

export function Pages({ shown }: { shown: Shown }) {
  const count = shown.pages.flat().length;
  return (
    <ol class="leaves" tabindex={0} aria-label="Pages" inert={Boolean(book.problem.value)}>
      {hasCover(shown.order) && (
        <li key="cover" class="cover">
          <Leaf page="cover" shown={shown} />
        </li>
      )}
      {shown.pages.map((puzzles, page) => (
        <li key={page}>
          <Leaf page={page} shown={shown} />
          {puzzles.map((puzzle) => (
            <PuzzleTools key={puzzle} puzzle={puzzle} count={count} />
          ))}
        </li>
      ))}
    </ol>
  );
}
