// The board with the player on it, and all the ways to move them.

import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Point, Way } from "../engine/protocol";
import { isNarrow, isTyping, usePageEvent } from "../ui/screen";
import { Viewport } from "../ui/viewport";
import { ARROWS, waysByArrow, wayToward } from "./arrows";
import { tap, trace } from "./finger";
import { askHint, forgetHint, hintAt } from "./hint";
import { Marks } from "./marks";
import { type Played, progressOn, restart, tick, walkOn } from "./progress";
import { BUTTONS, STAIRS, Status } from "./status";
import { enter, spotOf, stairsOf, type Walk } from "./walk";

const DIAGONALS: Record<string, Point> = {
  KeyQ: { x: -1, y: -1 },
  KeyE: { x: 1, y: -1 },
  KeyZ: { x: -1, y: 1 },
  KeyC: { x: 1, y: 1 },
};

/** A phone on its side. The styles change at the same height. */
const short = matchMedia("(max-height: 500px)");
const isShort = signal(short.matches);
short.addEventListener("change", () => (isShort.value = short.matches));

/** The way for each of the pad's buttons. */
const waysOut = (board: Played, walk: Walk): (Way | undefined)[] => [
  ...waysByArrow(board, walk, hintAt(board, walk)?.[1]),
  ...STAIRS.map(({ rise }) => stairsOf(board, walk, rise)),
];

/** What a key does to a walk, if it is one that moves the player. */
function wayByKey(board: Played, { code, repeat }: KeyboardEvent) {
  const arrow = ARROWS.findIndex(({ codes }) => codes.includes(code));
  const stairs = STAIRS.find((stairs) => stairs.code === code);
  const diagonal = DIAGONALS[code];
  if (stairs) return (walk: Walk) => stairsOf(board, walk, stairs.rise);
  if (diagonal) return (walk: Walk) => wayToward(spotOf(board, walk).ways, diagonal);
  if (arrow < 0) return undefined;
  // Up and down take stairs where they have no door, but not while the key is held to run.
  const rise = repeat ? 0 : -ARROWS[arrow]!.y;
  return (walk: Walk) =>
    waysOut(board, walk)[arrow] ?? (rise ? stairsOf(board, walk, rise) : undefined);
}

/** It takes the focus, so that Enter presses it, whichever button made the last move. */
function Next({ onNext }: { onNext(): void }) {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus({ preventScroll: true }), []);
  return (
    <div class="pad">
      <button ref={button} class="primary next" onClick={onNext}>
        Next maze
      </button>
    </div>
  );
}

export function Field(props: { board: Played; isStale: boolean; onNext(): void }) {
  const { board, isStale, onNext } = props;
  const game = progressOn(board);
  const { walk, isFinished } = game;
  const touch = useRef({ point: { x: 0, y: 0 }, moves: 0 }).current;
  const move = (change: (walk: Walk) => Walk) => isStale || walkOn(board, change);
  const take = (choose: (walk: Walk) => Way | undefined) =>
    move((walk) => enter(board, walk, choose(walk)?.to));
  const hintNow = () => isStale || askHint(board);

  useEffect(() => {
    if (isStale) return;
    const timer = setInterval(() => document.hidden || tick(board), 1000);
    return () => clearInterval(timer);
  }, [board, isStale]);
  usePageEvent("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
    const way = wayByKey(board, event);
    const isOnControl = event.target instanceof Element && event.target.matches("a, button");
    if (way) take(way);
    else if (event.code === "KeyH") hintNow();
    else if (event.key === "Enter" && progressOn(board).isFinished && !isOnControl) onNext();
    else return;
    event.preventDefault();
  });

  function follow(point: Point, isFirst: boolean): void {
    if (isFirst) touch.moves = progressOn(board).walk.moves;
    else move((walk) => trace(board, walk, touch.point, point));
    touch.point = point;
  }

  function startAgain(): void {
    forgetHint();
    restart(board);
  }

  const spot = spotOf(board, walk);
  const hint = hintAt(board, walk);
  const ways = isFinished ? [] : waysOut(board, walk);
  const hinted = ways.findIndex((way) => way && way.to === hint?.[1]);
  const hasFloors = board.floors.length > 1;
  return (
    <>
      <div class="toolbar">
        <button onClick={hintNow}>Hint</button>
        <button onClick={startAgain}>Restart</button>
        <button onClick={onNext}>New maze</button>
      </div>
      <Viewport
        picture={board}
        label="The maze. Walk with the arrow keys"
        box={hasFloors && (isNarrow.value || isShort.value) ? board.floors[spot.floor] : undefined}
        follows={spot}
        overlay={
          <Marks board={board} walk={walk} ways={ways.slice(0, ARROWS.length)} hint={hint ?? []} />
        }
        onTrace={follow}
        onTap={(point) =>
          move((walk) => (walk.moves === touch.moves ? tap(board, walk, point) : walk))
        }
      />
      <Status
        {...{ board, game, ways, hint }}
        onGo={(cell) => move((walk) => enter(board, walk, cell))}
      />
      {isFinished ? (
        <Next onNext={onNext} />
      ) : (
        <div class="pad" role="group" aria-label="Ways out">
          {(hasFloors ? BUTTONS : ARROWS).map(({ name, sign }, at) => (
            <button
              key={name}
              class={at === hinted ? `${name} hinted` : name}
              aria-label={`Go ${name}`}
              aria-disabled={!ways[at]}
              onClick={() => take((walk) => waysOut(board, walk)[at])}
            >
              {sign}
              {at >= ARROWS.length && <small>stairs</small>}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
