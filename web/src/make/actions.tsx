// What can be done with the maze: print, save, share, play, or make a book of its kind.

import { Lane } from "../engine/lane";
import type { Made, Options } from "../engine/protocol";
import { table } from "../engine/table";
import { changed, has, valueOf } from "../state/options";
import { go, withOwn } from "../state/store";
import { Field } from "../ui/fields";
import { act, tell } from "../ui/notices";
import { save, toStem } from "../ui/save";
import { share } from "../ui/share";
import { isFitted } from "./aside";
import { toBook } from "./book";
import { known } from "./edits";
import { anotherMaze, maze, recipeForm } from "./maze";
import { usualPaper } from "./paper";

const FIRST_FORMATS = ["png", "svg", "pdf"];
const FORMAT_NAMES: Record<string, string> = {
  tmx: "Tiled",
  tmj: "Tiled JSON",
  uvtt: "Universal VTT",
};
const ANSWER = { ...table.maze.find((row) => row.name === "solution")!, label: "Solution" };
const REAL_SIZES = ["width", "cell-size", "ball"];
const downloads = new Lane();

function stemOf(recipe: Options, { grid, size }: Made): string {
  const outline = valueOf(recipe, "shape") ?? valueOf(recipe, "mask-text");
  const sides = size.slice(0, size[2] > 1 ? 3 : 2).join("x");
  const solved = has(recipe, "solution") && "solved";
  return toStem(
    "maze",
    outline ?? (grid !== "square" && grid),
    sides,
    valueOf(recipe, "seed"),
    solved,
  );
}

/** Saves the maze on the screen, with a switch that is only for this file. */
export async function download(format: string, kind?: "cut" | "plot"): Promise<void> {
  const [{ recipe }, made] = await maze.settled();
  const options = changed(known(recipe), {
    // Left to themselves, a shape's grid and a ball's cells could differ in another format.
    ...(has(recipe, "shape", "mask", "mask-text") && { grid: made.grid }),
    ...(isFitted(recipe) && !has(recipe, "size", "tiles") && { size: made.size.join("x") }),
    ...(format === "pdf" && !has(recipe, "paper") && { paper: usualPaper() }),
    // That format is a battle map already.
    ...(format === "uvtt" && { "battle-map": "" }),
    ...(kind && { [kind]: "true" }),
  });
  save(await downloads.run("write", options, format, toStem(stemOf(recipe, made), kind)));
}

async function printSheets(): Promise<void> {
  const [{ recipe }, { sheets }] = await maze.settled();
  if (REAL_SIZES.some((name) => /[a-z]/i.test(valueOf(recipe, name) ?? "")))
    tell(["This print fills the page. Download the PDF to print it true to size."]);
  if (!sheets) throw new Error("This maze is too fine to print from here. Download it as a PDF.");
  // The sheets are drawn from the state, which may have changed just now.
  await new Promise(requestAnimationFrame);
  print();
}

async function shareMaze(): Promise<void> {
  const [{ recipe }] = await maze.settled();
  await share("make", recipe);
}

async function toPlay(): Promise<void> {
  await maze.settled();
  go({ page: "play", ...withOwn("play", []) });
}

export function Actions() {
  return (
    <div class="toolbar">
      <button class="primary" onClick={() => act(printSheets)}>
        Print
      </button>
      <button onClick={anotherMaze}>New maze</button>
      <button onClick={() => act(shareMaze)}>Share</button>
      <Field form={recipeForm()} row={ANSWER} />
    </div>
  );
}

export function Downloads() {
  const others = table.formats.filter(({ name }) => !FIRST_FORMATS.includes(name));
  function chooseOther({ currentTarget }: { currentTarget: HTMLSelectElement }): void {
    const format = currentTarget.value;
    currentTarget.value = "";
    act(() => download(format));
  }
  return (
    <div class="toolbar downloads" role="group" aria-label="Download">
      <span class="caption">Download</span>
      {FIRST_FORMATS.map((format) => (
        <button key={format} onClick={() => act(() => download(format))}>
          {format.toUpperCase()}
        </button>
      ))}
      <select aria-label="Download in another format" onChange={chooseOther}>
        <option value="">Other…</option>
        {others.map(({ name, summary, needsTiles }) => (
          <option
            key={name}
            value={name}
            title={summary}
            disabled={needsTiles && !name.startsWith("tm") && !maze.result.value?.hasTiles}
          >
            {FORMAT_NAMES[name] ?? name.toUpperCase()}
          </option>
        ))}
      </select>
      <span class="row onward">
        <button onClick={() => act(toPlay)}>Play this maze</button>
        <button onClick={() => act(toBook)}>A book of these</button>
      </span>
    </div>
  );
}
