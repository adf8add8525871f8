// A class list may have birth dates or medical notes. Until its names have been taken from it, the
// state holds only a ticket for it, since nothing can be erased from the entries of the history.

import type { Lane } from "../engine/lane";
import type { BookOrder } from "../engine/protocol";
import { valueOf, without } from "../state/options";
import { classOf } from "./order";

/** No list begins with it. */
const TICKET = "\0";
const KEY = "mazesmith-1-class";

const unread = new Map<string, string>();

/** What a ticket gives once its list is forgotten, or after a reload: the latest list. */
let latest = "";
try {
  latest = sessionStorage.getItem(KEY) ?? "";
} catch {
  // Where storage is forbidden, only a list that has been read outlasts a reload.
}

function keepLatest(list: string): void {
  latest = list;
  try {
    sessionStorage.setItem(KEY, list);
  } catch {
    return;
  }
}

type List = Pick<BookOrder, "names" | "isUnread">;

export const fromState = (names: string): List =>
  names.startsWith(TICKET) ? { names: unread.get(names) ?? latest, isUnread: true } : { names };

export function toState({ names, isUnread }: List): string {
  keepLatest(names);
  if (!isUnread) return names;
  const ticket = [...unread].find(([, list]) => list === names)?.[0] ?? TICKET + Math.random();
  unread.set(ticket, names);
  return ticket;
}

const wordsIn = (text: string): string[] => text.match(/[\p{L}\p{N}]+/gu) ?? [];

/** Takes the names from the list, and forgets the rest. */
export async function withOnlyNames(order: BookOrder, lane: Lane): Promise<BookOrder> {
  const list = classOf(order);
  if (!list || !order.isUnread) return order;
  const column = valueOf(order.settings, "name-column");
  const names = await lane.run("namesIn", list, column);
  unread.clear();
  // A list of nothing but names stays as it is, so that it does not change while it is being typed.
  const kept = new Set(wordsIn(names));
  const isOnlyNames = !column && wordsIn(list).every((word) => kept.has(word));
  const settings = without(order.settings, "name-column");
  return { settings, plan: order.plan, names: isOnlyNames ? list : names };
}
