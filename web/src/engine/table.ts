// The engine's table of options, as it stood when the site was built.

import { spell } from "../../package/src/errors.js";
import generated from "../../generated/table.json";
import type { Options, Row, Table } from "./protocol";

export const table = generated as unknown as Table;

export const rowOf = (rows: Row[], name: string): Row | undefined =>
  rows.find((row) => row.name === name);

/** Those of the options that these rows describe. */
export const among = (rows: Row[], options: Options): Options =>
  options.filter(([name]) => rowOf(rows, name));

/** A message with each option named by its control. A page's own rows come first. */
export function inLabels(message: string, own: Row[] = []): string {
  const rows = [...own, ...table.maze, ...table.reading, ...table.book];
  const spelt = spell(message, (name, value) => {
    const label = rowOf(rows, name)?.label;
    return label && (value ? `“${label}: ${value}”` : `“${label}”`);
  });
  return spelt.charAt(0).toUpperCase() + spelt.slice(1);
}
