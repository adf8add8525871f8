// What a visitor with no link starts from.

import type { Options } from "../engine/protocol";
import { seeded } from "./options";

const LETTER_REGIONS = ["US", "CA", "MX", "PH"];

export function firstRecipe(): Options {
  return [
    ["algorithm", "lattice"],
    ["size", "15x15"],
  ];
}

export function firstBook(): Options {
  const region = navigator.language.split("-")[1] ?? "";
  return seeded([
    ["ages", "6-8"],
    ["count", "12"],
    ["paper", LETTER_REGIONS.includes(region) ? "letter" : "a4"],
  ]);
}
