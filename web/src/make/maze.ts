// Make's part of the state, and its maze.

import { MazeError } from "../../package/src/errors.js";
import type { Lane } from "../engine/lane";
import type { Made, Options } from "../engine/protocol";
import { inLabels, table } from "../engine/table";
import { type Change, Derived } from "../state/derived";
import { firstRecipe } from "../state/first";
import { changed, differing, has, newSeed, seeded, valueOf, without } from "../state/options";
import { go, type State } from "../state/store";
import { discarding } from "../state/undo";
import type { Form } from "../ui/fields";
import { admitting, isFitted, makingWay, OUTLINES, wouldWin } from "./aside";
import * as edits from "./edits";
import { lossBetween } from "./loss";
import { sharingPaper } from "./paper";

type Input = Pick<State, "recipe" | "aside" | "latest">;

const USUAL_SIZE = [11, 11];
const SIDES = Object.keys(edits.SIDES);
/** A word's or a picture's size at a level depends on these. */
const SIZING = [...OUTLINES, edits.HARDNESS, "size", "grid", "font", "lettering", "invert-mask"];

const namesOf = (options: Options): string[] => options.map(([name]) => name);

/** All that the visitor has entered, whether it applies or not. */
export const entered = ({ recipe, aside }: Input): Options => [...recipe, ...aside];

/** What the latest change rules out is set aside, and what it allows again comes back. */
async function rearranged(input: Input, lane: Lane): Promise<Input> {
  const wanted = admitting(input.recipe, input.aside);
  const newest = input.latest.at(-1)!;
  const role = newest !== "reveal" && OUTLINES.includes(newest) ? "mask" : newest;
  try {
    const kept = await lane.run("settle", edits.known(wanted), role);
    const recipe = without(wanted, ...namesOf(without(edits.known(wanted), ...namesOf(kept))));
    return { recipe, aside: without(entered(input), ...namesOf(recipe)), latest: [] };
  } catch (error) {
    // The maze is refused for the same reason.
    if (error instanceof MazeError) return { ...input, latest: [] };
    throw error;
  }
}

async function complete(input: Input, lane: Lane): Promise<Input> {
  if (input.latest.length === 0) return input;
  const hasChanged = (names: string[]) => input.latest.some((name) => names.includes(name));
  let recipe = await edits.traced(seeded(input.recipe), lane);
  const isNewPicture = valueOf(recipe, "mask") !== valueOf(input.recipe, "mask");
  if (hasChanged(["invert-mask"]) || (isNewPicture && has(recipe, "invert-mask"))) {
    recipe = await edits.framed(recipe, lane);
  }
  if (isFitted(recipe) && !has(input.recipe, "size")) recipe = without(recipe, "size");
  else if (hasChanged(SIZING)) {
    // What is about to come back may bear on the size.
    const size = valueOf(await edits.sized(admitting(recipe, input.aside), lane), "size");
    recipe = changed(recipe, { size: size ?? "" });
  }
  return rearranged({ ...input, recipe }, lane);
}

function checkSides(recipe: Options): void {
  for (const [side, label] of Object.entries(edits.SIDES)) {
    const text = valueOf(recipe, side);
    if (text === undefined) continue;
    const parts = [`${label} must be a whole number${text && `, not '${text}'`}`];
    throw new MazeError({ kind: "invalid", options: [side], parts });
  }
}

export const maze = new Derived<Input, Made>({
  page: "make",
  rows: table.maze,
  controls: { size: SIDES },
  read: ({ recipe, aside, latest }) => ({ recipe, aside, latest }),
  write: (input) => ({ ...input, ...sharingPaper(input.recipe) }),
  loss: (before, after, control) => lossBetween(entered(before), entered(after), control),
  complete,
  async work({ recipe }, lane) {
    checkSides(recipe);
    return lane.run("make", edits.known(recipe));
  },
});

type Edit = (options: Options) => Options;

/** An edit sees what is set aside too. What it does not change of that stays aside. */
function editing(option: string, edit: Edit): Change<Input> {
  return (input) => {
    const next = edit(entered(input));
    const names = [...differing(entered(input), next), option];
    const waiting = without(input.aside, ...names);
    const wanted = without(next, ...namesOf(waiting));
    const losers = makingWay(wanted, names);
    return {
      recipe: without(wanted, ...namesOf(losers)),
      aside: [...waiting, ...losers],
      latest: [...input.latest.filter((name) => !names.includes(name)), ...names],
    };
  };
}

/** For a control that is a button. */
export const press = (option: string, edit: Edit): void => maze.enter(editing(option, edit));

export const anotherMaze = (): void => press("seed", (recipe) => changed(recipe, newSeed()));

export function startAfresh(): void {
  const first = { recipe: seeded(firstRecipe()), aside: [], latest: [] };
  discarding("That put every setting back to how it began.", () => go(first));
}

/** The size of a maze that was given none. */
const usualSize = (): number[] => maze.result.value?.size ?? USUAL_SIZE;

/** What the controls for the width, the height and the floors show. */
export function sideTexts(): string[] {
  const { recipe } = maze.input.value;
  const texts = edits.sideTexts(recipe, usualSize());
  return SIDES.map((side, at) => valueOf(recipe, side) ?? texts[at]!);
}

function changeOf(name: string, text: string): Change<Input> {
  if (SIDES.includes(name)) {
    return (input) => {
      // A size that is set aside is not the one that the controls show.
      const hidden = namesOf(input.aside).filter((name) => name === "size" && /^\d+$/.test(text));
      const edit: Edit = (all) => edits.withSide(without(all, ...hidden), usualSize(), name, text);
      return editing(hidden[0] ?? name, edit)(input);
    };
  }
  return editing(name, (all) => {
    if (OUTLINES.includes(name)) return edits.withOutline(all, name, text);
    if (name === "grid") return edits.withGrid(all, text, maze.result.value?.cells);
    if (name === "tiles" && text) return changed(all, { tiles: text, size: "", hardness: "" });
    return changed(all, { [name]: text });
  });
}

export function recipeForm(): Form<Input> {
  const { recipe, aside } = maze.input.value;
  // The last maze's reasons could bar the way out of a refusal.
  const made = maze.problem.value ? undefined : maze.result.value;
  return {
    derived: maze,
    options: entered(maze.input.value),
    change: changeOf,
    whyNot(name) {
      if (has(aside, name)) return "Set aside, for it does not go with the other choices";
      if (name === "rows" && made?.grid === "polar") return "The width is the rings";
      if (name === "invert-mask" && !has(recipe, ...OUTLINES)) return "It needs an outline";
      // An outline makes way for itself.
      const reason = OUTLINES.includes(name) || wouldWin(recipe, name) ? "" : made?.ruledOut[name];
      return reason ? inLabels(reason) : undefined;
    },
  };
}
