// The board with the player on it, and all the ways to move them.

import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Board, Point, Way } from "../engine/protocol";
import { isNarrow, isTyping, usePageEvent } from "../ui/screen";
import { Viewport } from "../ui/viewport";
import { ARROWS, waysByArrow, wayToward } from "./arrows";
import { progressOn, restart, tick, walkOn } from "./progress";
import { enter, here, hintFor, isFinished, spotOf, toPath, trace, type Walk } from "./walk";

const HINT_STEPS = 8;
/** The dot leaves a third of its corridor clear. */
const DOT_SHARE = 0.62;
const DIAGONALS: Record<string, Point> = {
  KeyQ: { x: -1, y: -1 },
  KeyE: { x: 1, y: -1 },
  KeyZ: { x: -1, y: 1 },
  KeyC: { x: 1, y: 1 },
};
const RISES: Record<string, number> = { PageUp: 1, PageDown: -1 };

const clock = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

function stairsOf(board: Board, walk: Walk, rise?: number): Way | undefined {
  const { floor, ways } = spotOf(board, walk);
  return ways.find((way) => board.spots[way.to]!.floor - floor === rise);
}

/** Where it is not plain which key leads where, each door shows its key. */
function Signs(props: { board: Board; walk: Walk; ways: (Way | undefined)[] }) {
  const { radius, x, y } = spotOf(props.board, props.walk);
  const isPlain = (way: Way, at: number) =>
    way.heading && way.heading.x * ARROWS[at]!.x + way.heading.y * ARROWS[at]!.y > 0.9;
  return props.ways.map((way, at) => {
    if (!way || props.ways.some((other, key) => other === way && (key < at || isPlain(way, key))))
      return null;
    const place = way.heading
      ? way.leaves
      : { x: x + ARROWS[at]!.x * radius, y: y + ARROWS[at]!.y * radius };
    return (
      <g
        key={at}
        class="sign"
        transform={`translate(${place.x} ${place.y}) rotate(${90 * at}) scale(${radius / 10})`}
      >
        <circle r="4.5" />
        <path d="M0 2.5V-2.5M-2-.5 0-2.5 2-.5" />
      </g>
    );
  });
}

export function Field({ board, onNext }: { board: Board; onNext(): void }) {
  const { walk, seconds } = progressOn(board);
  /** The cells of the last hint. */
  const asked = useSignal<number[]>([]);
  const finger = useRef<Point>({ x: 0, y: 0 });
  const hintAt = (walk: Walk) => {
    const place = asked.value.indexOf(here(walk));
    return place < 0 ? [] : asked.value.slice(place);
  };
  const take = (choose: (walk: Walk) => Way | undefined) =>
    walkOn(board, (walk) => {
      const way = choose(walk);
      return way ? enter(board, walk, way.to) : walk;
    });
  const takeArrow = (at: number) => take((walk) => waysByArrow(board, walk, hintAt(walk)[1])[at]);
  const askHint = () => (asked.value = hintFor(board, progressOn(board).walk, HINT_STEPS));

  useEffect(() => {
    asked.value = [];
    const timer = setInterval(() => document.hidden || tick(board), 1000);
    return () => clearInterval(timer);
  }, [board]);
  usePageEvent("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
    const arrow = ARROWS.findIndex(({ codes }) => codes.includes(event.code));
    const [diagonal, rise] = [DIAGONALS[event.code], RISES[event.code]];
    if (arrow >= 0) takeArrow(arrow);
    else if (diagonal) take((walk) => wayToward(spotOf(board, walk).ways, diagonal));
    else if (rise) take((walk) => stairsOf(board, walk, rise));
    else if (event.code === "KeyH") askHint();
    else return;
    event.preventDefault();
  });

  function follow(point: Point, isFirst: boolean): void {
    walkOn(board, (walk) =>
      trace(board, walk, isFirst ? spotOf(board, walk) : finger.current, point),
    );
    finger.current = point;
  }

  const spot = spotOf(board, walk);
  const isOver = isFinished(board, walk);
  const hint = hintAt(walk);
  const ways = isOver ? [] : waysByArrow(board, walk, hint[1]);
  const hinted = hint.length > 1 ? ways.findIndex((way) => way?.to === hint[1]) : -1;
  const hasFloors = board.floors.length > 1;
  const overlay = (
    <g stroke-width={spot.radius / 2}>
      <path class="trail" d={toPath(board, walk.trail)} />
      <path class="hint" d={toPath(board, hint)} stroke-dasharray={`0 ${spot.radius}`} />
      <circle class="player" cx={spot.x} cy={spot.y} r={spot.radius * DOT_SHARE} />
      <Signs board={board} walk={walk} ways={ways} />
    </g>
  );
  return (
    <>
      <div class="toolbar">
        <button onClick={askHint}>Hint</button>
        <button onClick={restart}>Restart</button>
        <button onClick={onNext}>New maze</button>
        <p id="timer" role="timer">
          {clock(seconds)}
        </p>
      </div>
      <div class="frame">
        <Viewport
          picture={board}
          label="The maze. Walk with the arrow keys"
          box={hasFloors && isNarrow.value ? board.floors[spot.floor] : undefined}
          follows={spot}
          overlay={overlay}
          onTrace={follow}
        />
        {isOver && (
          <div id="finish" class="finish" role="status">
            <h2>You made it!</h2>
            <p>
              {walk.moves} moves in {clock(seconds)}. The shortest way takes{" "}
              {board.distances[board.start]}.
            </p>
            <button class="primary" onClick={onNext}>
              Next maze
            </button>
          </div>
        )}
      </div>
      <div class="under">
        <p id="score" aria-live="polite">
          <span>Moves: {walk.moves}</span>
          <span>{hasFloors && `On floor ${spot.floor}`}</span>
          <span>{hinted >= 0 && `Go ${ARROWS[hinted]!.name}`}</span>
        </p>
        <div class="pad" role="group" aria-label="Ways out">
          {ARROWS.map(({ name, sign }, at) => (
            <button
              key={name}
              class={at === hinted ? `${name} hinted` : name}
              aria-label={`Go ${name}`}
              aria-disabled={!ways[at]}
              onClick={() => takeArrow(at)}
            >
              {sign}
              {ways[at]?.heading === null && <small>stairs</small>}
            </button>
          ))}
        </div>
      </div>
    </>
  );
}
