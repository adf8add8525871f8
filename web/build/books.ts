// The pictures that Book offers, drawn by the engine.

import { writeFileSync } from "node:fs";
import { write } from "../generated/files.js";
import type { Changes } from "../src/state/options";

/** With no openings, a story's two pictures stand in the cells, and so are as large as can be. */
function story(start: string, goal: string, fill: string): Changes {
  const icons = { "start-icon": start, "goal-icon": goal };
  return { size: "2x1", closed: "true", walls: "round", "wall-width": "1", fill, ...icons };
}

const PICTURES: Record<string, Changes> = {
  "theme-adventure": story("ghost", "castle", "#ffe8d1"),
  "theme-animals": story("cat", "dog", "#dff3d5"),
  "theme-space": story("rocket", "planet", "#dcd6ff"),
  "theme-sea": story("whale", "boat", "#cdeefc"),
  "theme-vehicles": story("car", "train", "#fff5c4"),
  "theme-classic": { size: "12x6", closed: "true", "wall-width": "6" },
  "sheet-names": { "mask-text": "Jo", size: "8", closed: "true", fill: "#dcefff" },
  "sheet-words": { size: "5x1", letters: "CAT", closed: "true" },
  "sheet-quiz": { size: "4x3", quiz: "2+3 = 5\n4+4 = 8\n" },
};

/** The quiz's maze, in pixels. The line under it could not be read at this size. */
const [QUIZ_WIDTH, QUIZ_HEIGHT] = [170, 126];

function withoutLegend(svg: string): string {
  return svg.replace(/width="[^"]*" height="[^"]*" viewBox="0 0 (\S+) [^"]+"/, (_, width) => {
    const box = `${(width - QUIZ_WIDTH) / 2} 0 ${QUIZ_WIDTH} ${QUIZ_HEIGHT}`;
    return `width="${QUIZ_WIDTH}" height="${QUIZ_HEIGHT}" viewBox="${box}"`;
  });
}

export function drawBookPictures(): void {
  for (const [name, options] of Object.entries(PICTURES)) {
    const all = { seed: "3", margin: "2", "cell-size": "40", "wall-width": "4", ...options };
    const svg = new TextDecoder().decode(write(Object.entries(all).flat(), "svg", name).take(0));
    const bare = svg.replace(/<metadata>.*<\/metadata>/s, "");
    writeFileSync(`dist/pictures/${name}.svg`, options.quiz ? withoutLegend(bare) : bare);
  }
}
