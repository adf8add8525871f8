// The shapes that crates/mazesmith-wasm sends.

/** Pairs of a flag's long name and its value. Values stay text, so a 64-bit seed stays whole. */
export type Options = [name: string, value: string][];

export type Choice = [name: string, summary: string];

/** A row of the engine's table of options. */
export interface Row {
  name: string;
  kind: "switch" | "whole" | "number" | "seed" | "choice" | "size" | "file" | "text";
  label: string;
  section: string;
  choices: Choice[];
  /** What holds without it, in words. */
  default: string | null;
  help: string;
}

export type Table = Record<"maze" | "reading", Row[]>;

export interface Download {
  files: { name: string; bytes: Uint8Array }[];
  warnings: string[];
}

export interface Picture {
  width: number;
  height: number;
  svg?: string;
  bitmap?: ImageBitmap;
  isPng?: boolean;
}

export interface Made extends Picture {
  digest: string;
  command: string;
  size: [number, number, number];
  places: number;
  unit: string;
  level: number | null;
  hasTiles: boolean;
  warnings: string[];
  ruledOut: Record<string, string>;
  milliseconds: number;
}

export interface Frame {
  width: number;
  height: number;
  codes: Uint8Array;
  steps: number;
  sentence: string;
  depth: number;
  stack: string[];
  head: [number, number] | null;
  tried: { side: number; direction: string; refusal: string | null }[];
  islands: number;
}

export interface Figures {
  rows: { label: string; summary: string; figures: string[] }[];
  verdict: string[];
}

export interface Board extends Picture {
  shortest: number;
}

export interface Point {
  x: number;
  y: number;
}

export interface Walk extends Point {
  radius: number;
  moves: number;
  isFinished: boolean;
  headings: number[];
  trail: string;
  hint: string;
  hintHeading: number | null;
}

export interface Solved extends Picture {
  summary: string;
  notes: string[];
  /** False for a picture that does not show its ends, whose `from` and `to` then mean nothing. */
  hasEnds: boolean;
  /** Whether it is a drawing, which is slow to read but quick to give other ends. */
  isDrawing: boolean;
  from: Point & { name: string };
  to: Point & { name: string };
}
