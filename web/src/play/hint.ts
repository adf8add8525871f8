// Hints: the next steps of a shortest walk that obeys the rules, as the engine finds it.

import { signal } from "@preact/signals";
import { known } from "../make/edits";
import { act } from "../ui/notices";
import { game, type Played, progressOn } from "./progress";
import { enter, here, holds, taken, type Walk } from "./walk";

const STEPS = 8;

interface Hint {
  /** The cells from the player's on. There are none if the goal cannot be reached. */
  cells: number[];
  /** The situation in which it was asked, and then that after each of its steps. */
  situations: string[];
}

const asked = signal<Hint | undefined>(undefined);

/** A walk may come to a cell again, but then holds more. */
const situation = (board: Played, walk: Walk) =>
  [board.identity, here(walk), taken(board, walk)].join(" ");

export function askHint(board: Played): void {
  void act(async () => {
    let { walk } = progressOn(board);
    const all = await game.lane.run("hint", known(board.recipe), here(walk), taken(board, walk));
    // It ends at a thing to pick up, where the walk may turn back over itself.
    const things = [...board.keys, ...board.items].filter((thing) => !holds(walk, thing));
    const pickUp = all.findIndex((cell) => things.some((thing) => thing.cell === cell));
    const cells = all.slice(0, 1 + (pickUp > 0 ? Math.min(pickUp, STEPS) : STEPS));
    const situations = [situation(board, walk)];
    for (const cell of cells.slice(1)) {
      walk = enter(board, walk, cell);
      situations.push(situation(board, walk));
    }
    asked.value = { cells, situations };
  });
}

export function forgetHint(): void {
  asked.value = undefined;
}

/** What is left of the last hint, if the player is on it. */
export function hintAt(board: Played, walk: Walk): number[] | undefined {
  const place = asked.value?.situations.indexOf(situation(board, walk)) ?? -1;
  return place < 0 ? undefined : asked.value?.cells.slice(place);
}
