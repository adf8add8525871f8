// Keeps the mazes of links and settings that an earlier release stored.

import type { Options } from "../engine/protocol";
import type { Page } from "./address";
import { has, valueOf, without } from "./options";

/**
 * In version 1, words and pictures were exact outlines, and a seed gave a book the first edition's
 * puzzles. Options with no version are of that.
 */
const VERSION = "2";

const isTraced = ([name, value]: Options[number]): boolean =>
  name === "mask-text" || (["mask", "reveal"].includes(name) && !/^(runs|rings):/.test(value));

/** What version 1 meant without saying it. */
function unsaid(page: Page, options: Options): Options {
  const added: Options = [];
  if (options.some(isTraced)) added.push(["exact-outline", "true"]);
  if (page === "book" && has(options, "seed")) added.push(["edition", "1"]);
  return added.filter(([name]) => !has(options, name));
}

/** A page's options to store. They name their version only where it matters, to keep links short. */
export const stamped = (options: Options, page: Page = "make"): Options =>
  unsaid(page, options).length > 0 ? [...options, ["version", VERSION]] : options;

/** A page's stored options, as this release says the same. */
export function migrated(stored: Options, page: Page = "make"): Options {
  if (valueOf(stored, "version") === VERSION) return without(stored, "version");
  return [...stored, ...unsaid(page, stored)];
}
