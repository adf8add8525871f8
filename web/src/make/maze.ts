// Make's part of the state, and its maze.

import type { Lane } from "../engine/lane";
import type { Made, Options } from "../engine/protocol";
import { inLabels, table } from "../engine/table";
import { type Change, Derived } from "../state/derived";
import { changed, has, newSeed, seeded, valueOf, without } from "../state/options";
import type { Form } from "../ui/fields";
import * as edits from "./edits";

interface Input {
  recipe: Options;
  aside: Options;
  latest: string;
}

const USUAL_SIZE = [11, 11, 1];

/** What the latest change rules out is set aside, and what it allows again comes back. */
async function complete(input: Input, lane: Lane): Promise<Input> {
  const { recipe, aside, latest } = input;
  if (!latest) return input;
  const returning = aside.filter(([name]) => !has(recipe, name));
  const wanted = seeded([...recipe, ...returning]);
  const role = latest !== "reveal" && edits.OUTLINES.includes(latest) ? "mask" : latest;
  const kept = await lane.run("settle", edits.known(wanted), role);
  const dropped = edits.known(wanted).filter(([name]) => !has(kept, name));
  const rest = without(wanted, ...dropped.map(([name]) => name));
  const settled = changed(rest, Object.fromEntries(kept));
  return { recipe: await edits.traced(settled, lane), aside: dropped, latest: "" };
}

export const maze = new Derived<Input, Made>({
  page: "make",
  rows: table.maze,
  read: ({ recipe, aside, latest }) => ({ recipe, aside, latest }),
  write: (input) => input,
  complete,
  work: ({ recipe }, lane) => lane.run("make", edits.known(recipe)),
});

type Edit = (recipe: Options) => Options;

export const editing =
  (option: string, edit: Edit): Change<Input> =>
  ({ recipe, aside }) => ({ recipe: edit(recipe), aside, latest: option });

/** For a control that is a button. */
export const press = (option: string, edit: Edit): void => maze.enter(editing(option, edit));

export const anotherMaze = (): void => press("seed", (recipe) => changed(recipe, newSeed()));

/** The width, the height and the floors, also of a recipe that could not be made. */
export function sizeOf(recipe: Options): number[] {
  const made = maze.isCurrent.value ? maze.result.value : undefined;
  const [width, height = width, floors = 1] =
    valueOf(recipe, "size")?.split(/x/i).map(Number) ?? [];
  return made?.size ?? (width && height ? [width, height, floors] : USUAL_SIZE);
}

function editOf(name: string, text: string): Edit {
  if (name in edits.SIDES) {
    return (recipe) => edits.withSide(recipe, sizeOf(recipe), name as edits.Side, text);
  }
  if (edits.OUTLINES.includes(name)) {
    return (recipe) => edits.withOutline(recipe, name, text);
  }
  if (name === "grid") return (recipe) => edits.withGrid(recipe, text, maze.result.value?.cells);
  if (edits.FITTING.includes(name)) return (recipe) => edits.refitted(recipe, name, text);
  if (name === "tiles" && text) return (recipe) => changed(recipe, { tiles: text, size: "" });
  return (recipe) => changed(recipe, { [name]: text });
}

export function recipeForm(): Form<Input> {
  const ruledOut = maze.result.value?.ruledOut ?? {};
  const { recipe } = maze.input.value;
  const isRound = maze.result.value?.grid === "polar";
  return {
    derived: maze,
    options: recipe,
    change: (name, text) =>
      editing(name === "columns" || name === "rows" ? "size" : name, editOf(name, text)),
    whyNot(name) {
      if (name === "rows" && isRound) return "The width is the rings";
      if (name === "invert-mask" && !has(recipe, ...edits.OUTLINES)) return "It needs an outline";
      // An outline makes way for itself.
      const reason = edits.OUTLINES.includes(name) ? undefined : ruledOut[name];
      return reason && inLabels(reason);
    },
  };
}
