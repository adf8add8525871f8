// A solved maze, with ends that can be tapped into place or dragged.

import { computed, signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Point, Reading, Solved } from "../engine/protocol";
import { valueOf } from "../state/options";
import { type Camera, within } from "../ui/camera";
import { Viewport } from "../ui/viewport";
import { moveEnd, puzzle } from "./puzzle";

/** An arrow key moves an end by this many of the screen's pixels. */
const NUDGE = 12;
const NUDGES: Record<string, Point> = {
  ArrowLeft: { x: -NUDGE, y: 0 },
  ArrowRight: { x: NUDGE, y: 0 },
  ArrowUp: { x: 0, y: -NUDGE },
  ArrowDown: { x: 0, y: NUDGE },
};
/** A finger that taps a ring slides by up to this many pixels. */
const SLOP = 4;
/** More handles than this would hide the maze. */
const MOST_HANDLES = 30;

export type Role = "start" | "goal";

const chosen = signal<{ role: Role; id?: number }>({ role: "start" });

/** The end that the next tap places. With each new maze, it is the start. */
export const placing = computed(() =>
  chosen.value.id === puzzle.input.value.id ? chosen.value.role : "start",
);

export function place(role: Role): void {
  chosen.value = { role, id: puzzle.input.value.id };
}

interface HandleProps {
  number: number;
  at: Point;
  camera: Camera;
  /** Keeps a point in view, or none. */
  follow(point?: Point): void;
}

function Handle({ number, at, camera, follow }: HandleProps) {
  /** Where it has been moved to in the picture, until the engine has placed it. */
  const moved = useSignal<Point | undefined>(undefined);
  const isIdle = puzzle.isIdle.value;
  useEffect(() => void (isIdle && (moved.value = undefined)), [isIdle, at.x, at.y]);
  const role = number === 0 ? "start" : "goal";
  const pressed = useSignal({ x: 0, y: 0 });
  const { x, y } = camera.toFrame(moved.value ?? at);
  const [left, top] = [within(x, 0, camera.frame.width), within(y, 0, camera.frame.height)];
  const drop = () => (moved.value ? moveEnd(number, moved.value) : place(role));

  function press({ currentTarget, pointerId, clientX, clientY }: PointerEvent): void {
    (currentTarget as HTMLElement).setPointerCapture(pointerId);
    pressed.value = { x: clientX, y: clientY };
  }

  function drag({ currentTarget, pointerId, clientX, clientY }: PointerEvent): void {
    const handle = currentTarget as HTMLElement;
    const slid = Math.hypot(clientX - pressed.value.x, clientY - pressed.value.y);
    if (!handle.hasPointerCapture(pointerId) || (slid < SLOP && !moved.value)) return;
    const frame = handle.parentElement!.getBoundingClientRect();
    moved.value = camera.inPicture({ x: clientX - frame.left, y: clientY - frame.top });
  }

  function key(event: KeyboardEvent): void {
    const way = NUDGES[event.key];
    if (way) follow((moved.value = camera.inPicture({ x: x + way.x, y: y + way.y })));
    else if (event.key === "Enter" || event.key === " ") drop();
    else return;
    event.preventDefault();
  }

  function leave(): void {
    follow(undefined);
    if (moved.value && isIdle) drop();
  }

  return (
    <button
      class={`handle ${role} ${left === x && top === y ? "" : "away"}`}
      style={{ left: `${left}px`, top: `${top}px` }}
      aria-label={`${number === 0 ? "Start" : `Goal ${number}`}. Drag it, or use the arrow keys and Enter`}
      onPointerDown={press}
      onPointerMove={drag}
      onPointerUp={drop}
      onPointerCancel={() => (moved.value = undefined)}
      onKeyDown={key}
      onFocus={({ currentTarget }) => currentTarget.matches(":focus-visible") && follow(at)}
      onBlur={leave}
    />
  );
}

/** The start and the goals. A picture that shows no ends has those that were tapped so far. */
function endsOf(solved: Solved, { options }: Reading): (Point | undefined)[] {
  if (solved.ends.length > 0) return solved.ends.slice(0, MOST_HANDLES);
  return ["from", "to"].map((name) => {
    const [, x, y] = /^(\d+), *(\d+)$/.exec(valueOf(options, name) ?? "") ?? [];
    return x && y ? { x: Number(x), y: Number(y) } : undefined;
  });
}

export function Route({ solved, reading }: { solved: Solved; reading: Reading }) {
  const followed = useSignal<Point | undefined>(undefined);
  const follow = (point?: Point) => void (followed.value = point);
  function tap(at: Point): void {
    const isStart = placing.value === "start";
    moveEnd(isStart ? 0 : 1, at, !isStart);
    place(isStart ? "goal" : "start");
  }
  return (
    <Viewport
      picture={solved}
      label="The maze and its route"
      overlay={<g dangerouslySetInnerHTML={{ __html: solved.line ?? "" }} />}
      follows={followed.value}
      onTap={tap}
    >
      {(camera) =>
        endsOf(solved, reading).map(
          (at, number) => at && <Handle key={number} {...{ number, at, camera, follow }} />,
        )
      }
    </Viewport>
  );
}
