// Every option of the table, and what identifies the maze: one step further in.

import type { Made, Row } from "../engine/protocol";
import { table } from "../engine/table";
import { valueOf } from "../state/options";
import { Field, Sections } from "../ui/fields";
import { act } from "../ui/notices";
import { copy } from "../ui/save";
import { OF_EXTRAS, SideField } from "./extras";
import { maze, recipeForm } from "./maze";
import { OF_OBJECT } from "./object";
import { usualPaper } from "./paper";

/** These have their controls among the first questions, or over the maze. */
const ELSEWHERE = ["mask-text", "title", "solution", ...OF_EXTRAS, ...OF_OBJECT];
const REST = table.maze.filter((row) => row.section !== "Maze" && !ELSEWHERE.includes(row.name));
const FIRST = table.maze.filter((row) => row.section === "Maze");

const withPaper = (row: Row): Row =>
  row.name === "paper" ? { ...row, default: usualPaper() } : row;

function describe({ places, unit, milliseconds, level }: Made): string {
  const made = `${places.toLocaleString("en")} ${unit}s in ${milliseconds.toFixed(1)} ms`;
  return level === null ? made : `${made}, at level ${level} of 5 for its size`;
}

function Identity({ made }: { made: Made }) {
  const copyCommand = () => act(async () => copy((await maze.settled())[1].command, "command"));
  return (
    <div class="identity">
      <p id="facts">{describe(made)}</p>
      <p>
        Digest <code id="digest">{made.digest}</code>
      </p>
      <code id="command" tabindex={0}>
        {made.command}
      </code>
      <button onClick={copyCommand}>Copy command</button>
    </div>
  );
}

export function Settings() {
  const form = recipeForm();
  const made = maze.isCurrent.value && maze.result.value;
  const algorithm = valueOf(form.options, "algorithm") ?? "lattice";
  function fieldsOf(row: Row) {
    if (row.name === "size") return [<SideField side="columns" />, <SideField side="rows" />];
    const summary = row.choices.find(([name]) => name === algorithm)?.[1];
    return <Field key={row.name} form={form} row={row} note={summary ?? row.help} span="wide" />;
  }
  return (
    <details class="settings">
      <summary>All settings</summary>
      <div class="fields">{FIRST.map(fieldsOf)}</div>
      <Sections form={form} rows={REST.map(withPaper)} />
      {made && <Identity made={made} />}
    </details>
  );
}
