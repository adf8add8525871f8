// Play's maze, and how far the player has come. Progress is kept apart from the state, since Back
// must not undo it.

import { computed, effect, signal } from "@preact/signals";
import type { Board, Options } from "../engine/protocol";
import { table } from "../engine/table";
import { known } from "../make/edits";
import { Derived } from "../state/derived";
import { isSame, without } from "../state/options";
import { recall, remember } from "../state/storage";
import { state, withOwn } from "../state/store";
import { begin, isFinished, type Walk } from "./walk";

interface Progress {
  recipe: Options;
  /** Which maze and ends the walk is of. */
  identity: string;
  walk: Walk;
  seconds: number;
  isFinished: boolean;
}

const playable = (recipe: Options) => without(known(recipe), "solution", "heatmap");
const identityOf = ({ digest, start, goal }: Board) => [digest, start, goal].join(" ");

/** With no options of its own, Play has Make's maze. */
export const game = new Derived<Options, Board>({
  page: "play",
  rows: table.maze,
  read: ({ own, recipe }) => playable(own.play.length > 0 ? own.play : recipe),
  write: (recipe) => withOwn("play", recipe),
  work: (recipe, lane) => lane.run("board", recipe),
});

const progress = signal(recall<Progress>("game"));
effect(() => progress.value && remember("game", progress.value));

/** What the link to Play holds, so that it leads back to a game in hand. */
export const resumed = computed(() => {
  const { recipe, isFinished } = progress.value ?? { isFinished: true };
  const isInHand = recipe && !isFinished && !isSame(recipe, playable(state.value.recipe));
  const { play } = state.value.own;
  return play.length === 0 && isInHand ? recipe : play;
});

export function progressOn(board: Board): Progress {
  const identity = identityOf(board);
  if (progress.value?.identity === identity) return progress.value;
  return { recipe: game.input.value, identity, walk: begin(board), seconds: 0, isFinished: false };
}

export function walkOn(board: Board, move: (walk: Walk) => Walk): void {
  const before = progressOn(board);
  const walk = move(before.walk);
  if (walk !== before.walk)
    progress.value = { ...before, walk, isFinished: isFinished(board, walk) };
}

/** The clock runs from the first move to the last. */
export function tick(board: Board): void {
  const now = progressOn(board);
  if (now.walk.moves > 0 && !now.isFinished) progress.value = { ...now, seconds: now.seconds + 1 };
}

export function restart(): void {
  progress.value = undefined;
  remember("game", null);
}
