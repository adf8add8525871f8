// One algorithm's picture, and its workings.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Frame } from "../engine/protocol";
import { TAUGHT, type Words } from "./words";

/** By a tile's code: wall, finished, in play, head and backtracking. */
const INKS = ["#1f2937", "#ffffff", "#74b3fc", "#ffb703", "#e5383b"];
/** Then come the islands, which are dark like any wall. */
const ISLANDS = ["#8a4b16", "#5236ab", "#246b35", "#7d2a91", "#5f6d12", "#0d6a6e", "#96264f"];
const COLORS = [...INKS, ...ISLANDS];
const SIDES = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];
const TILES_TO_STEP = 2;
const CANVAS_SIDE = 1100;

function draw(canvas: HTMLCanvasElement, { width, height, codes, head, tried }: Frame): void {
  const tile = Math.floor(CANVAS_SIDE / Math.max(width, height));
  Object.assign(canvas, { width: width * tile, height: height * tile });
  const context = canvas.getContext("2d");
  if (!context) return;
  context.scale(tile, tile);
  codes.forEach((code, at) => {
    context.fillStyle = COLORS[code]!;
    context.fillRect(at % width, Math.floor(at / width), 1, 1);
  });
  for (const { side } of tried.filter(({ refusal }) => refusal && head)) {
    const [x, y] = [head![0] + SIDES[side]!.x, head![1] + SIDES[side]!.y];
    const cross = new Path2D(`M${x + 0.3} ${y + 0.3}l.4 .4m0 -.4l-.4 .4`);
    Object.assign(context, { strokeStyle: "white", lineWidth: 0.24, lineCap: "round" }).stroke(
      cross,
    );
    Object.assign(context, { strokeStyle: INKS.at(-1), lineWidth: 0.12 }).stroke(cross);
  }
}

export function Pane(props: {
  label: string;
  algorithm: string;
  frame?: Frame;
  isPlaying: boolean;
  onChoose(algorithm: string): void;
}) {
  const { algorithm, frame } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => void (frame && draw(canvas.current!, frame)), [frame]);
  return (
    <div class="pane">
      <select
        aria-label={props.label}
        value={algorithm}
        onChange={(event) => props.onChoose(event.currentTarget.value)}
      >
        {TAUGHT.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      <canvas ref={canvas} role="img" aria-label={`${algorithm} at work`} hidden={!frame} />
      <p class="sentence" aria-live={props.isPlaying ? "off" : "polite"}>
        {frame?.sentence}
      </p>
    </div>
  );
}

/** Also in tiles from the first to the last, which is how the figures measure it. */
function depthOf({ depth, unit }: Frame): string {
  const counted = (count: number, thing: string) => `${count} ${thing}${count === 1 ? "" : "s"}`;
  const tiles = (depth - 1) * (unit === "cell" ? TILES_TO_STEP : 1);
  return depth === 0 ? "empty" : `${counted(depth, unit)}; depth ${counted(tiles, "tile")}`;
}

export function Workings({
  algorithm,
  words,
  frame,
}: {
  algorithm: string;
  words: Words;
  frame: Frame;
}) {
  return (
    <section class="card workings" aria-label={`How ${algorithm} works`}>
      <h2>How {algorithm} works</h2>
      <p class="story">{words.story}</p>
      <p class="keys">
        {Object.entries(words.keys).map(([color, meaning]) => (
          <span key={color} class={`key ${color}`}>
            {meaning}
            {color === "island" && `s: ${frame.islands}`}
          </span>
        ))}
      </p>
      {words.list && (
        <div class="lists">
          <div>
            <h3>
              {words.list}: {depthOf(frame)}
            </h3>
            <ol class="stack">
              {frame.stack.map((place) => (
                <li key={place}>{place}</li>
              ))}
            </ol>
          </div>
          {words.triesSides && (
            <div>
              <h3>Tried from the head</h3>
              <ol class="tried">
                {frame.tried.map(({ direction, refusal }) => (
                  <li key={direction}>
                    <b>{direction}</b>: {refusal === null ? "carved" : `refused, ${refusal}`}
                  </li>
                ))}
              </ol>
            </div>
          )}
        </div>
      )}
    </section>
  );
}
