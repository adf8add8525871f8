// The recipe in the address bar.

import type { Options } from "./protocol";

export type Recipe = Map<string, string>;

export function randomSeed(): string {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}

export function firstRecipe(): Recipe {
  const size = innerWidth < 700 ? "14x13" : "28x17";
  return new Map([
    ["algorithm", "lattice"],
    ["size", size],
    ["seed", randomSeed()],
  ]);
}

export function readLink(): Recipe {
  // Sites add these to a link that is shared.
  const given = [...new URLSearchParams(location.search)].filter(
    ([name]) => !/^utm_|clid$/.test(name),
  );
  if (given.length === 0) return firstRecipe();
  const recipe = new Map(given);
  return recipe.has("seed") ? recipe : recipe.set("seed", randomSeed());
}

export function writeLink(options: Options): void {
  const query = new URLSearchParams(options)
    .toString()
    .replaceAll("%3A", ":")
    .replaceAll("%2C", ",");
  history.replaceState(null, "", `?${query}${location.hash}`);
}

export function isOn(recipe: Recipe, name: string): boolean {
  return !["false", "0"].includes(recipe.get(name) ?? "false");
}

/** Whether the maze may take the page's colours, and not keep its own. */
export function followsTheme(recipe: Recipe): boolean {
  return !["wall-color", "background", "solution-color"].some((name) => recipe.has(name));
}
