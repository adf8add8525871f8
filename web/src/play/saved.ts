// The games that the browser keeps: one for each maze, each under a name of its own, so that two
// tabs never write over each other's. They are apart from the state, since Back must not undo them.

import { signal } from "@preact/signals";
import type { Options } from "../engine/protocol";
import { migrated, stamped } from "../state/migration";
import { forget, namesFrom, recall, remember } from "../state/storage";
import type { Walk } from "./walk";

/** The first release kept its one game under just this name. */
const NAME = "game";
const MOST_KEPT = 30;

export interface Game {
  recipe: Options;
  /** Which maze, ends and rules the walk is of. */
  identity: string;
  walk: Walk;
  seconds: number;
  isFinished: boolean;
  /** When it last changed. */
  stamp?: number;
  /** When its clock last ticked. */
  ticked?: number;
}

export const isInHand = ({ walk, isFinished }: Game): boolean => walk.moves > 0 && !isFinished;

const nameOf = ({ identity }: Game) => `${NAME} ${identity}`;

/** The newest first, and only the newest of each maze. */
function merged(all: Game[]): Game[] {
  const sorted = all.toSorted((one, other) => (other.stamp ?? 0) - (one.stamp ?? 0));
  const isNewest = (game: Game) => game === sorted.find((one) => one.identity === game.identity);
  return sorted.filter(isNewest);
}

function stored(): Game[] {
  const all = namesFrom(NAME).flatMap((name) => recall<Game>(name) ?? []);
  return all.map((game) => ({ ...game, recipe: migrated(game.recipe) }));
}

export const games = signal(merged(stored()));
addEventListener("storage", () => (games.value = merged([...games.value, ...stored()])));

export function save(game: Game): void {
  const saved = { ...game, stamp: Math.max(Date.now(), (games.value[0]?.stamp ?? 0) + 1) };
  const all = merged([saved, ...games.value]);
  // A game that is over makes room before one that is in hand.
  const spare = all.slice(1).findLast((one) => !isInHand(one)) ?? all.at(-1)!;
  const isFull = all.length > MOST_KEPT;
  if (isFull) forget(nameOf(spare));
  games.value = isFull ? all.filter((one) => one !== spare) : all;
  remember(nameOf(saved), { ...saved, recipe: stamped(saved.recipe) });
  if (recall<Game>(NAME)?.identity === saved.identity) forget(NAME);
}
