// The engine's table of options, as it stood when the site was built.

import { MazeError, type Message, spell } from "../../package/src/errors.js";
import generated from "../../generated/table.json";
import type { Options, Row, Table } from "./protocol";

export const table = generated as unknown as Table;

/** Options for which the page has a button or a control of its own. */
const OTHER_LABELS: Record<string, string> = { floors: "Floors", cover: "Cover", runs: "Runs" };

/** The range of 64 bits says nothing to someone who has typed no number at all. */
const IDLE_RANGE = / from 0 to 18446744073709551615(?=, not '(?!-?\d+'))/;

export const rowOf = (rows: Row[], name: string): Row | undefined =>
  rows.find((row) => row.name === name);

/** Those of the options that these rows describe. */
export const among = (rows: Row[], options: Options): Options =>
  options.filter(([name]) => rowOf(rows, name));

/** A message with each option named by its control. A page's own rows come first. */
function withLabels(message: Message | string, own: Row[] = []): string {
  const rows = [...own, ...table.maze, ...table.reading, ...table.book];
  return spell([message].flat(), ({ option, value }) => {
    const label = rowOf(rows, option)?.label ?? OTHER_LABELS[option] ?? option;
    return value ? `“${label}: ${value}”` : `“${label}”`;
  });
}

/** The same, to stand alone. A file's or an algorithm's name at its start is left as it is. */
export function inLabels(message: Message | string, own: Row[] = []): string {
  const spelt = withLabels(message, own).replace(IDLE_RANGE, "");
  const first = /^[a-z]+(?= )/.exec(spelt)?.[0];
  const isName = rowOf(table.maze, "algorithm")?.choices.some(([name]) => name === first);
  return first && !isName ? spelt.charAt(0).toUpperCase() + spelt.slice(1) : spelt;
}

/** What went wrong, to stand alone. */
export function explain(error: unknown, own: Row[] = []): string {
  if (error instanceof MazeError) return inLabels(error.refusal.parts, own);
  return inLabels(error instanceof Error ? error.message : String(error), own);
}
