// Play's maze, and how far the player has come in it.

import { computed } from "@preact/signals";
import type { Board, Options } from "../engine/protocol";
import { table } from "../engine/table";
import { known, withHardnessOf } from "../make/edits";
import { Derived } from "../state/derived";
import { isSame, seeded, without } from "../state/options";
import { go, state, withOwn } from "../state/store";
import { discarded } from "../state/undo";
import { type Game, games, isInHand, save } from "./saved";
import { begin, isFinished, type Walk } from "./walk";

export interface Played extends Board {
  recipe: Options;
  identity: string;
}

/** If a clock ticked more lately than this, another tab has counted this second. */
const TICK_MS = 900;

const playable = (recipe: Options) =>
  withHardnessOf(recipe, without(known(recipe), "solution", "heatmap"));

function identityOf({ digest, start, goal, keys, items, oneWay }: Board): string {
  const rules = [keys.map(({ cell }) => cell), items.map(({ cell }) => cell), oneWay];
  return [digest, start, goal, ...(rules.flat().length > 0 ? [rules.join("/")] : [])].join(" ");
}

/** With no options of its own, Play has Make's maze. */
export const game = new Derived<Options, Played>({
  page: "play",
  rows: table.maze,
  read: ({ own, recipe }) => playable(own.play.length > 0 ? own.play : recipe),
  write: (recipe) => withOwn("play", recipe),
  complete: async (recipe) => seeded(recipe),
  async work(recipe, lane) {
    const board = await lane.run("board", known(recipe));
    return { ...board, recipe, identity: identityOf(board) };
  },
});

/** What the link to Play holds, so that it leads back to the latest game if that is in hand. */
export const resumed = computed(() => {
  const latest = games.value.find(({ walk }) => walk.moves > 0);
  const { own, recipe } = state.value;
  const isOther = latest && isInHand(latest) && !isSame(latest.recipe, playable(recipe));
  return own.play.length === 0 && isOther ? latest.recipe : own.play;
});

function newGame(board: Played): Game {
  const { recipe, identity } = board;
  return { recipe, identity, walk: begin(board), seconds: 0, isFinished: false };
}

export function progressOn(board: Played): Game {
  const kept = games.value.find(({ identity }) => identity === board.identity);
  // Another seed may give the same maze, as it does for a labyrinth. That is still a new game.
  const isOver = kept?.isFinished && !isSame(kept.recipe, board.recipe);
  return kept && !isOver ? kept : newGame(board);
}

export function walkOn(board: Played, move: (walk: Walk) => Walk): void {
  const before = progressOn(board);
  const walk = move(before.walk);
  if (walk === before.walk) return;
  save({ ...before, recipe: board.recipe, walk, isFinished: isFinished(board, walk) });
}

/** The clock runs from the first move to the last. */
export function tick(board: Played): void {
  const now = progressOn(board);
  const isCounted = Math.abs(Date.now() - (now.ticked ?? 0)) < TICK_MS;
  if (isInHand(now) && !isCounted) save({ ...now, seconds: now.seconds + 1, ticked: Date.now() });
}

export const counted = (count: number, what: string): string =>
  `${count} ${what}${count === 1 ? "" : "s"}`;

export function restart(board: Played): void {
  const before = progressOn(board);
  if (before.walk.moves === 0) return;
  save(newGame(board));
  if (!isInHand(before)) return;
  const text = `Restarted after ${counted(before.walk.moves, "move")}.`;
  discarded.value = { text, undo: () => save(before) };
}

/** Does something that chooses another maze. */
export async function leave(choose: () => unknown): Promise<void> {
  const left = game.isCurrent.value ? progressOn(game.result.value!) : undefined;
  const [link, recipe] = [state.value.own.play, game.input.value];
  await choose();
  if (!left || !isInHand(left) || isSame(recipe, game.input.value)) return;
  // With no link of its own, it was Make's maze, which may have changed by the time of Undo.
  const undo = () => go({ page: "play", ...withOwn("play", link.length > 0 ? link : recipe) });
  discarded.value = { text: `You left a game after ${counted(left.walk.moves, "move")}.`, undo };
}
