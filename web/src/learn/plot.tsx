// A frame's picture, with its axes and the key to its marks.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Frame } from "../engine/protocol";
import type { Words } from "./words";

/** In the order of the tiles' codes. */
const INKS = {
  wall: "#1f2937",
  open: "#ffffff",
  trail: "#74b3fc",
  head: "#ffb703",
  back: "#e5383b",
};
/** Then come the islands, which are dark like any wall. */
const ISLANDS = ["#8a4b16", "#5236ab", "#246b35", "#7d2a91", "#5f6d12", "#0d6a6e", "#96264f"];
const COLORS = [...Object.values(INKS), ...ISLANDS];
/** These two show on every ink. */
const DOT = "#7b8494";
const RULE = "#7b849440";
const SIDES = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];
const CANVAS_SIDE = 1100;
/** An axis numbers every place if there is room, and else every second, fifth and so on. */
const STRIDES = [1, 2, 5, 10, 20, 50];
/** The room that a number of two digits needs, in its font's size. */
const NUMBER_EMS = 1.6;

/** The tiles in which the places along one axis lie. Cells have a wall's tile between them. */
function placesAlong(tiles: number, { unit }: Frame): number[] {
  const all = Array.from({ length: tiles }, (_, tile) => tile);
  return unit === "cell" ? all.filter((tile) => tile % 2 === 1) : all;
}

function drawLattice(context: CanvasRenderingContext2D, frame: Frame): void {
  context.beginPath();
  for (const y of placesAlong(frame.height, frame)) {
    for (const x of placesAlong(frame.width, frame)) {
      context.moveTo(x + 0.5, y + 0.5);
      context.arc(x + 0.5, y + 0.5, 0.14, 0, 2 * Math.PI);
    }
  }
  context.fillStyle = DOT;
  context.fill();
}

function drawRules(context: CanvasRenderingContext2D, { width, height }: Frame): void {
  const thickness = 0.05;
  context.fillStyle = RULE;
  for (let x = 1; x < width; x++) context.fillRect(x - thickness / 2, 0, thickness, height);
  for (let y = 1; y < height; y++) context.fillRect(0, y - thickness / 2, width, thickness);
}

function drawCrosses(context: CanvasRenderingContext2D, { head, tried }: Frame): void {
  if (!head) return;
  context.lineCap = "round";
  for (const { side } of tried.filter(({ refusal }) => refusal)) {
    const [x, y] = [head[0] + SIDES[side]!.x, head[1] + SIDES[side]!.y];
    const cross = new Path2D(`M${x + 0.3} ${y + 0.3}l.4 .4m0 -.4l-.4 .4`);
    Object.assign(context, { strokeStyle: "white", lineWidth: 0.24 }).stroke(cross);
    Object.assign(context, { strokeStyle: INKS.back, lineWidth: 0.12 }).stroke(cross);
  }
}

function draw(canvas: HTMLCanvasElement, frame: Frame): void {
  const { width, height } = frame;
  const tile = Math.floor(CANVAS_SIDE / Math.max(width, height));
  Object.assign(canvas, { width: width * tile, height: height * tile });
  const context = canvas.getContext("2d");
  if (!context) return;
  context.scale(tile, tile);
  frame.codes.forEach((code, at) => {
    context.fillStyle = COLORS[code]!;
    context.fillRect(at % width, Math.floor(at / width), 1, 1);
  });
  drawRules(context, frame);
  if (frame.unit === "cell") drawLattice(context, frame);
  drawCrosses(context, frame);
}

function Axis(props: { name: "x" | "y"; tiles: number; frame: Frame; stride: number }) {
  const { name, tiles, frame, stride } = props;
  const edge = name === "x" ? "left" : "top";
  return (
    <div class={`axis ${name}`} aria-hidden="true">
      {placesAlong(tiles, frame).map(
        (tile, place) =>
          place % stride === 0 && (
            <span key={place} style={{ [edge]: `${(100 * (tile + 0.5)) / tiles}%` }}>
              {place}
            </span>
          ),
      )}
    </div>
  );
}

export function Plot({ frame }: { frame: Frame }) {
  const { width, height, unit } = frame;
  const canvas = useRef<HTMLCanvasElement>(null);
  const widthInEms = useSignal(0);
  useLayoutEffect(() => draw(canvas.current!, frame), [frame]);
  useLayoutEffect(() => {
    const element = canvas.current!;
    const measure = () =>
      (widthInEms.value = element.clientWidth / parseFloat(getComputedStyle(element).fontSize));
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  const emsToPlace = (widthInEms.value / width) * (unit === "cell" ? 2 : 1);
  const stride = STRIDES.find((one) => one * emsToPlace >= NUMBER_EMS) ?? Infinity;
  return (
    <div class="plot">
      <div class="chart" style={{ "--aspect": String(width / height) }}>
        <canvas ref={canvas} role="img" aria-label={`${frame.algorithm} at work`} />
        <Axis name="x" tiles={width} frame={frame} stride={stride} />
        <Axis name="y" tiles={height} frame={frame} stride={stride} />
      </div>
    </div>
  );
}

export function Key({ frame, words }: { frame: Frame; words: Words }) {
  const meanings = { wall: "wall", open: "open", ...words.keys };
  const inked = Object.entries(INKS).filter(([ink]) => ink in meanings);
  return (
    <ul class="keys" aria-label={`Key for ${frame.algorithm}`}>
      <li class="whose">{frame.algorithm}:</li>
      {inked.map(([ink, background]) => (
        <li key={ink}>
          <i class={`swatch ${ink}`} style={{ background }} />
          {meanings[ink as keyof typeof INKS]}
        </li>
      ))}
      {words.triesSides && (
        <li>
          <i class="swatch cross" />
          tried and refused
        </li>
      )}
      {words.hasIslands && (
        <li>
          <i class="swatch island" />
          wall islands: {frame.islands}
        </li>
      )}
      {frame.unit === "cell" && (
        <li>
          <i class="swatch dot" />
          lattice point: a cell
        </li>
      )}
      <li>x,y counts {frame.unit}s across, then down; north is up</li>
    </ul>
  );
}
