// The address. Its fragment has the page and that page's options. A browser never sends a fragment
// to the host, so what a visitor types stays private.

import type { Options } from "../engine/protocol";
import { migrated, stamped } from "./migration";

export const PAGES = ["make", "book", "solve", "play", "learn"] as const;

export type Page = (typeof PAGES)[number];

export interface Address {
  page: Page;
  own: Options;
  /** Stored links of the first version have Make's recipe here, whichever page they open. */
  query: Options;
}

function toQuery(options: Options): string {
  const query = new URLSearchParams(options).toString();
  return query && `?${query.replaceAll("%3A", ":").replaceAll("%2C", ",")}`;
}

export const toFragment = (page: Page, own: Options): string =>
  `#${page}${toQuery(stamped(own, page))}`;

export function parse({ search, hash }: Pick<Location, "search" | "hash">): Address {
  const [, name, own] = /^#([a-z]*)(.*)/.exec(hash) ?? [];
  const page = PAGES.find((page) => page === name) ?? "make";
  return {
    page,
    own: migrated([...new URLSearchParams(own)], page),
    query: migrated([...new URLSearchParams(search)]),
  };
}
