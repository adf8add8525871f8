// The address: Make's recipe as the query, and the page with its own options as the fragment.

import type { Options } from "../engine/protocol";

export const PAGES = ["make", "book", "solve", "play", "learn"] as const;

export type Page = (typeof PAGES)[number];

export interface Address {
  page: Page;
  recipe: Options;
  own: Options;
}

function toQuery(options: Options): string {
  const query = new URLSearchParams(options).toString();
  return query && `?${query.replaceAll("%3A", ":").replaceAll("%2C", ",")}`;
}

export const toFragment = (page: Page, own: Options): string => `#${page}${toQuery(own)}`;

export const format = ({ page, recipe, own }: Address): string =>
  toQuery(recipe) + (page === "make" ? "" : toFragment(page, own));

export function parse({ search, hash }: Pick<Location, "search" | "hash">): Address {
  const [, name, query] = /^#([a-z]*)(.*)/.exec(hash) ?? [];
  return {
    page: PAGES.find((page) => page === name) ?? "make",
    // Of an option that is given twice, the last counts.
    recipe: [...new Map(new URLSearchParams(search))],
    own: [...new URLSearchParams(query)],
  };
}
