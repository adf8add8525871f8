// A solved maze, with ends that can be dragged.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Point, Solved } from "../engine/protocol";
import type { Camera } from "../ui/camera";
import { Viewport } from "../ui/viewport";
import { moveEnds, pointed, puzzle } from "./puzzle";

/** An arrow key moves an end by this many of the screen's pixels. */
const NUDGE = 12;
const NUDGES: Record<string, Point> = {
  ArrowLeft: { x: -NUDGE, y: 0 },
  ArrowRight: { x: NUDGE, y: 0 },
  ArrowUp: { x: 0, y: -NUDGE },
  ArrowDown: { x: 0, y: NUDGE },
};
/** More handles than this would hide the maze. */
const MOST_HANDLES = 30;

function Handle({ number, at, camera }: { number: number; at: Point; camera: Camera }) {
  /** Where it has been moved to in the picture, until the engine has placed it. */
  const moved = useSignal<Point | undefined>(undefined);
  const isIdle = puzzle.isIdle.value;
  useEffect(() => void (isIdle && (moved.value = undefined)), [isIdle, at]);
  const shown = camera.toFrame(moved.value ?? at);
  const drop = () => moved.value && moveEnds({ [number]: moved.value });

  function drag({ currentTarget, pointerId, clientX, clientY }: PointerEvent): void {
    const handle = currentTarget as HTMLElement;
    if (!handle.hasPointerCapture(pointerId)) return;
    const { left, top } = handle.parentElement!.getBoundingClientRect();
    moved.value = camera.toPicture({ x: clientX - left, y: clientY - top });
  }

  function nudge(event: KeyboardEvent): void {
    const way = NUDGES[event.key];
    if (!way) return;
    event.preventDefault();
    moved.value = camera.toPicture({ x: shown.x + way.x, y: shown.y + way.y });
  }

  return (
    <button
      class={number === 0 ? "handle start" : "handle goal"}
      style={{ left: `${shown.x}px`, top: `${shown.y}px` }}
      aria-label={`${number === 0 ? "Start" : `Goal ${number}`}. Drag it, or use the arrow keys and Enter`}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={drag}
      onPointerUp={drop}
      onKeyDown={nudge}
      onKeyUp={(event) => event.key === "Enter" && drop()}
    />
  );
}

export const pointedIn = (solved: Solved): Point | undefined =>
  pointed.value?.solved === solved ? pointed.value.at : undefined;

export function Route({ solved }: { solved: Solved }) {
  const start = pointedIn(solved);
  function point(at: Point): void {
    pointed.value = start ? undefined : { at, solved };
    if (start) moveEnds({ 0: start, 1: at });
  }
  const overlay = (
    <>
      <g dangerouslySetInnerHTML={{ __html: solved.line ?? "" }} />
      {start && <circle class="pointed" cx={start.x} cy={start.y} r={solved.width / 100} />}
    </>
  );
  return (
    <Viewport
      picture={solved}
      label="The maze and its route"
      overlay={overlay}
      onTap={solved.ends.length === 0 ? point : undefined}
    >
      {(camera) =>
        solved.ends
          .slice(0, MOST_HANDLES)
          .map((end, number) => <Handle key={number} number={number} at={end} camera={camera} />)
      }
    </Viewport>
  );
}
