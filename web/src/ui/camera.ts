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

export const apart = (one: Point, other: Point): number =>
  Math.hypot(one.x - other.x, one.y - other.y);

export const within = (number: number, least: number, most: number) =>
  Math.min(Math.max(number, least), most);

/** The frame's pixels to one of the picture's, when it just fits. */
const fitting = (frame: Size, box: Size) =>
  Math.min(frame.width / box.width, frame.height / box.height);

/** The frame in which the whole picture is largest, and clear of a button in the room's corner. */
export function clearOf(button: number, { width, height }: Size, box: Size): Size {
  const scale = fitting({ width, height }, box);
  const margin = Math.max(width - box.width * scale, height - box.height * scale) / 2;
  if (margin >= button) return { width, height };
  const narrower = { width: Math.max(width - button, 1), height };
  const lower = { width, height: Math.max(height - button, 1) };
  return fitting(narrower, box) > fitting(lower, box) ? narrower : lower;
}

export class Camera {
  readonly aim: Aim;
  /** The frame's pixels to one of the picture's. */
  readonly scale: number;
  /** The part of the picture's plane that the frame shows. */
  readonly view: Box;
  /** The picture's size in the frame, when it is not magnified. */
  readonly fitted: Size;

  constructor(
    readonly frame: Size,
    private box: Box,
    aim: Aim,
  ) {
    const least = fitting(frame, box);
    this.fitted = { width: box.width * least, height: box.height * least };
    const zoom = within(aim.zoom, 1, Math.max(4, CLOSEST / least));
    this.scale = least * zoom;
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

  /** The same, but no farther out than the picture's edge. */
  inPicture(point: Point): Point {
    const { x, y } = this.toPicture(point);
    const { box } = this;
    return { x: within(x, box.x, box.x + box.width), y: within(y, box.y, box.y + box.height) };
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
