// The pictures that Book offers, drawn by the engine.

import { writeFileSync } from "node:fs";
import { Book, write } from "../generated/files.js";
import type { Table } from "../src/engine/protocol";
import type { Changes } from "../src/state/options";

/** A small maze of each sort of worksheet. */
const SHEETS: Record<string, Changes> = {
  names: { "mask-text": "Jo", fill: "#dcefff", "wall-width": "7" },
  words: { size: "4x2", letters: "CAT" },
  quiz: { size: "4x3", quiz: "2+3 = 5\n4+4 = 8\n" },
};
/** Of a cover's sheet, the share of its width that is the front. */
const FRONT = 0.48;

const flat = (options: Changes) => Object.entries(options).flat();

/** The front of a theme's cover, without its words. */
function front(theme: string): string {
  const options = { theme, count: "1", seed: "3", paper: "8x8in", "no-cover-text": "true" };
  const svg: string = JSON.parse(new Book(flat(options)).cover()).svg;
  return svg.replace(/viewBox="0 0 (\S+) ([^"]+)"/, (_, width, height) => {
    return `viewBox="${width * (1 - FRONT)} 0 ${width * FRONT} ${height}"`;
  });
}

export function drawBookPictures(table: Table): void {
  for (const [theme] of table.book.find((row) => row.name === "theme")!.choices) {
    writeFileSync(`dist/pictures/theme-${theme}.svg`, front(theme));
  }
  for (const [id, options] of Object.entries(SHEETS)) {
    const all = { seed: "3", margin: "2", "cell-size": "40", "wall-width": "4", ...options };
    const svg = new TextDecoder().decode(write(flat(all), "svg", id).take(0));
    writeFileSync(`dist/pictures/sheet-${id}.svg`, svg.replace(/<metadata>.*<\/metadata>/s, ""));
  }
}
