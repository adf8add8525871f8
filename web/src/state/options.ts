// Options are pairs of a flag's long name and its value, and are never changed in place.

import { randomSeed } from "../../package/src/options.js";
import type { Options } from "../engine/protocol";

/** An empty value leaves its option out. */
export type Changes = Record<string, string>;

export const valueOf = (options: Options, name: string): string | undefined =>
  options.find((option) => option[0] === name)?.[1];

export const has = (options: Options, ...names: string[]): boolean =>
  options.some(([name]) => names.includes(name));

/** In a link, a switch is on if it is there at all, unless it says that it is off. */
export const isOn = (options: Options, name: string): boolean =>
  !["false", "0"].includes(valueOf(options, name) ?? "false");

export const without = (options: Options, ...names: string[]): Options =>
  options.filter(([name]) => !names.includes(name));

export function changed(options: Options, changes: Changes): Options {
  const kept = options.map(([name, value]): Options[number] => [name, changes[name] ?? value]);
  const added = Object.entries(changes).filter(([name]) => !has(options, name));
  return [...kept, ...added].filter(([name]) => changes[name] !== "");
}

/** The names of the options that are not the same in both. */
export function differing(one: Options, other: Options): string[] {
  const names = new Set([...one, ...other].map(([name]) => name));
  return [...names].filter((name) => valueOf(one, name) !== valueOf(other, name));
}

export const emptied = (...names: string[]): Changes =>
  Object.fromEntries(names.map((name) => [name, ""]));

export const newSeed = (): Changes => ({ seed: String(randomSeed()) });

export const seeded = (options: Options): Options =>
  has(options, "seed") ? options : changed(options, newSeed());

export const isSame = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);
