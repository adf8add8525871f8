// The shapes that crates/mazesmith-wasm sends.

import type { Message } from "../../package/src/errors.js";
import type { Pairs } from "../../package/src/options.js";
import type { Point, Question } from "../../package/src/types.js";

export type { Message, Point };
export type Options = Pairs;
export type Choice = [name: string, summary: string];

/** A row of the engine's table of options. */
export interface Row {
  name: string;
  kind:
    | ("switch" | "whole" | "number" | "seed" | "choice" | "size" | "place" | "text" | "length")
    | ("file" | "outline" | "picture");
  label: string;
  section: string;
  choices: Choice[];
  /** What holds without it, in words. */
  default: string | null;
  /** What help calls its value, such as `WxH`. */
  value: string;
  help: string;
  /** Whether it decides which puzzles a book has, and so has no place beside a plan. */
  picksPuzzles: boolean;
}

export interface Format {
  name: string;
  summary: string;
  needsTiles: boolean;
}

export interface Table extends Record<"maze" | "reading" | "book", Row[]> {
  formats: Format[];
}

/** A part of a picture that is too large for one canvas. */
export interface Tile extends Point {
  bitmap: ImageBitmap;
}

export interface Picture {
  width: number;
  height: number;
  svg?: string;
  tiles?: Tile[];
}

export interface Saved {
  name: string;
  bytes: Uint8Array;
  warnings: Message[];
}

export interface Made extends Picture {
  digest: string;
  command: string;
  size: [width: number, height: number, floors: number];
  /** Its places as cells, of which a tile is a quarter. */
  cells: number;
  places: number;
  unit: string;
  grid: string;
  level: number | null;
  hasTiles: boolean;
  warnings: Message[];
  ruledOut: Record<string, Message>;
  milliseconds: number;
  /** The puzzle and its answer, to print. */
  sheets: [puzzle: string, answer: string] | null;
}

export interface Frame {
  /** Its main name, whichever the link has. */
  algorithm: string;
  width: number;
  height: number;
  codes: Uint8Array;
  steps: number;
  sentence: string;
  unit: string;
  depth: number;
  stack: string[];
  head: [number, number] | null;
  tried: { side: number; direction: string; refusal: string | null }[];
  islands: number;
}

export interface Figures {
  rows: { label: string; summary: string; figures: string[] }[];
  verdict: string[];
  warnings: Message[];
}

/** A step out of a cell. Across a wrap, under a bridge or on stairs, it leaves and arrives apart. */
export interface Way {
  to: number;
  leaves: Point;
  arrives: Point;
  /** Where it points, with a length of 1. Stairs point nowhere. */
  heading: Point | null;
  /** The control point of the curve from its cell's spot to where it leaves. */
  bend: Point;
  /** The index of the lock on its door, if it has one. */
  lock: number | null;
  isAgainstArrow: boolean;
}

/** Where a player stands in a cell. */
export interface Spot extends Point {
  floor: number;
  /** From its middle to its nearest side. */
  radius: number;
  ways: Way[];
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** A key or an item. Its picture is apart from the board's, so that it can leave. */
export interface Thing {
  cell: number;
  svg: string;
}

export interface Board extends Picture {
  digest: string;
  cells: number;
  grid: string;
  /** How far apart neighbours are. */
  pitch: number;
  /** By the cell's number. */
  spots: Spot[];
  floors: Box[];
  start: number;
  goal: number;
  /** The steps of a shortest walk that obeys the rules. */
  shortest: number;
  /** By the index of the lock, each with the picture of its door. */
  keys: (Thing & { door: string })[];
  items: Thing[];
  oneWay: [number, number][];
  questions: Question[];
  warnings: Message[];
}

export interface End extends Point {
  /** As `from` and `to` take it. */
  name: string;
}

export interface Solved extends Picture {
  summary: Message;
  hasRoute: boolean;
  readAs: string | null;
  notes: Message[];
  /** The value of `wall` that swaps wall and floor, if the file leaves that open. */
  swappedWall: string | null;
  /** The start and then each goal; none for a picture that does not show them. */
  ends: End[];
  /** The route alone, as SVG to lay over the tiles. */
  line: string | null;
  formats: string[];
}

export interface BookOrder {
  settings: Options;
  /** A class list. */
  names: string;
  /** Whether the list is as it was pasted, and so may hold more than names. */
  isUnread?: boolean;
  /** The plan that was opened, as TOML. */
  plan: string;
}

export interface Proof {
  /** The numbers of the puzzles on each page. */
  pages: number[][];
  notes: Message[];
  theme: string;
  ink: string;
}

/** A book's page or cover. */
export interface Drawn {
  svg: string;
  notes: Message[];
}

export type BookEdit = { replace: number; seed: number } | { move: number; to: number };

export interface Reading {
  /** It changes with each new maze, but not while one is edited. */
  id?: number;
  /** The maze's file and then those that it names, all on the shelf; or none, if it is typed. */
  files: string[];
  typed: string;
  options: Options;
}
