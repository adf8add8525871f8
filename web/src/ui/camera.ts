// Which part of a picture a frame shows. The picture can never leave its frame.

import type { Box, Point } from "../engine/protocol";

/** However small its details, a picture can be magnified to this many pixels for each of its own. */
const CLOSEST = 24;

export interface Size {
  width: number;
  height: number;
}

/** A magnification, at 1 of which the picture just fits, and the point in the frame's middle. */
export interface Aim extends Point {
  zoom: number;
}

export const FITTED: Aim = { x: 0, y: 0, zoom: 1 };

const within = (number: number, least: number, most: number) =>
  Math.min(Math.max(number, least), most);

export class Camera {
  readonly aim: Aim;
  /** The frame's pixels to one of the picture's. */
  readonly scale: number;
  /** The part of the picture's plane that the frame shows. */
  readonly view: Box;

  constructor(
    readonly frame: Size,
    box: Box,
    aim: Aim,
  ) {
    const fitting = Math.min(frame.width / box.width, frame.height / box.height);
    const zoom = within(aim.zoom, 1, Math.max(4, CLOSEST / fitting));
    this.scale = fitting * zoom;
    const [width, height] = [frame.width / this.scale, frame.height / this.scale];
    const middle = (wanted: number, start: number, length: number, seen: number) => {
      const half = Math.min(seen, length) / 2;
      return within(wanted, start + half, start + length - half);
    };
    const x = middle(aim.x, box.x, box.width, width);
    const y = middle(aim.y, box.y, box.height, height);
    this.aim = { x, y, zoom };
    this.view = { x: x - width / 2, y: y - height / 2, width, height };
  }

  toPicture({ x, y }: Point): Point {
    return { x: this.view.x + x / this.scale, y: this.view.y + y / this.scale };
  }

  toFrame({ x, y }: Point): Point {
    return { x: (x - this.view.x) * this.scale, y: (y - this.view.y) * this.scale };
  }

  /** After the picture has been dragged by so many of the frame's pixels. */
  panned({ x, y }: Point): Aim {
    return { ...this.aim, x: this.aim.x - x / this.scale, y: this.aim.y - y / this.scale };
  }

  /** A point of the picture stays where it is. */
  zoomed(factor: number, about: Point = this.aim): Aim {
    const toward = (axis: "x" | "y") => about[axis] + (this.aim[axis] - about[axis]) / factor;
    return { x: toward("x"), y: toward("y"), zoom: this.aim.zoom * factor };
  }

  /** Moved as little as brings a point of the picture well into view. */
  revealing(point: Point): Aim {
    const near = (axis: "x" | "y", seen: number) =>
      within(this.aim[axis], point[axis] - seen / 4, point[axis] + seen / 4);
    return { ...this.aim, x: near("x", this.view.width), y: near("y", this.view.height) };
  }
}
