// What a visitor with no link starts from.

import type { Options } from "../engine/protocol";
import { seeded } from "./options";

const LETTER_REGIONS = ["US", "CA", "MX", "PH"];

/** These make a good puzzle. They are written out, so links without them keep their mazes. */
export const GOOD_PUZZLE: Options = [
  ["algorithm", "route-first"],
  ["walls", "paths"],
];

export const firstRecipe = (): Options => [...GOOD_PUZZLE, ["size", "15x15"]];

export const localPaper = (): string =>
  LETTER_REGIONS.includes(navigator.language.split("-")[1] ?? "") ? "letter" : "a4";

export function firstBook(): Options {
  return seeded([
    ["ages", "6-8"],
    ["count", "12"],
    ["paper", localPaper()],
  ]);
}
