// One algorithm's picture and workings.

import { element } from "../dom";
import { select } from "../fields";
import type { Choice, Frame } from "../protocol";

/** By a tile's code: wall, finished, on the stack, head, backtracking, and then the islands, which are dark like any wall. */
const COLORS = [
  "#1f2937",
  "#ffffff",
  "#74b3fc",
  "#ffb703",
  "#e5383b",
  "#8a4b16",
  "#5236ab",
  "#246b35",
  "#7d2a91",
  "#5f6d12",
  "#0d6a6e",
  "#96264f",
];
const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;
const CANVAS_WIDTH = 1100;

export class Pane {
  readonly algorithm: HTMLSelectElement;
  readonly card: HTMLElement;
  private canvas = element("canvas", { role: "img" });
  private sentence = element("p", { class: "sentence" });
  private depth = element("h3");
  private stack = element("ol", { class: "stack" });
  private tried = element("ol", { class: "tried" });
  private islands = element("p", { class: "caption" });

  constructor(
    private algorithms: Choice[],
    label: string,
    first: string,
  ) {
    this.algorithm = select(algorithms.map(([name]) => name));
    this.algorithm.ariaLabel = label;
    this.algorithm.value = first;
    const workings = element(
      "div",
      { class: "workings" },
      element("div", {}, this.depth, this.stack),
      element("div", {}, element("h3", {}, "Tried from the head"), this.tried),
    );
    this.card = element(
      "div",
      { class: "card lesson" },
      this.algorithm,
      this.canvas,
      this.islands,
      this.sentence,
      workings,
    );
  }

  show(frame: Frame, isPlaying: boolean): void {
    const summary = this.algorithms.find(([name]) => name === this.algorithm.value)?.[1];
    this.draw(frame);
    this.canvas.ariaLabel = `${this.algorithm.value} at work`;
    this.islands.textContent = `${summary}. Wall islands: ${frame.islands}.`;
    this.sentence.ariaLive = isPlaying ? "off" : "polite";
    this.sentence.textContent = frame.sentence;
    this.depth.textContent = frame.depth === 0 ? "No stack" : `Stack: ${frame.depth} deep`;
    this.stack.replaceChildren(...frame.stack.map((place) => element("li", {}, place)));
    const outcome = (refusal: string | null) =>
      refusal === null ? ": carved" : `: refused, ${refusal}`;
    this.tried.replaceChildren(
      ...frame.tried.map(({ direction, refusal }) =>
        element("li", {}, element("b", {}, direction), outcome(refusal)),
      ),
    );
  }

  private draw({ width, height, codes, head, tried }: Frame): void {
    const tile = Math.floor(CANVAS_WIDTH / width);
    const context = Object.assign(this.canvas, {
      width: width * tile,
      height: height * tile,
    }).getContext("2d");
    if (!context) return;
    context.scale(tile, tile);
    codes.forEach((code, at) => {
      context.fillStyle = COLORS[code] ?? "";
      context.fillRect(at % width, Math.floor(at / width), 1, 1);
    });
    for (const { side, refusal } of tried) {
      const step = SIDES[side];
      if (!head || !step || refusal === null) continue;
      const [x, y] = [head[0] + step[0] + 0.5, head[1] + step[1] + 0.5];
      const cross = new Path2D(`M${x - 0.2} ${y - 0.2}l.4 .4m0 -.4l-.4 .4`);
      for (const [strokeStyle, lineWidth] of [
        ["#ffffff", 0.24],
        ["#e5383b", 0.12],
      ] as const) {
        Object.assign(context, { strokeStyle, lineWidth, lineCap: "round" }).stroke(cross);
      }
    }
  }
}
