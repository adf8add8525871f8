// Make's first questions, in pictures and plain words.

import { useSignal } from "@preact/signals";
import { rowOf, table } from "../engine/table";
import { changed, isOn, valueOf } from "../state/options";
import { Field, FileButton, enterFile } from "../ui/fields";
import { Picks, Question } from "../ui/picker";
import * as choices from "./choices";
import { levelIn, shapeOf, withLevel, withShape } from "./edits";
import { maze, press, recipeForm } from "./maze";

const { FIRST_SHAPES, OTHER_GRIDS, LEVELS, LOOKS, STORIES, TINTS } = choices;
const BUILT_IN = rowOf(table.maze, "shape")!.choices.map(([name]) => choices.builtIn(name));
const OTHER_SHAPES = [...OTHER_GRIDS, ...BUILT_IN].filter(
  (other) => !FIRST_SHAPES.some((first) => first.id === other.id),
);
const WORD = { ...rowOf(table.maze, "mask-text")!, label: "A word as the shape" };
const TITLE = { ...rowOf(table.maze, "title")!, label: "A title over it" };
/** The ground between paths, unless it has a tint. */
const GRASS = "#9fd699";

function level(): choices.Level {
  const made = maze.result.value;
  const cells = made ? made.cells / made.size[2] : LEVELS[2]!.cells;
  return levelIn(maze.input.value.recipe) ?? choices.levelOf(cells);
}

export function takePicture(file: File): void {
  enterFile(recipeForm(), "mask", file);
}

function Shape() {
  const areAllShown = useSignal(false);
  const pick = (shape: choices.Offer) =>
    press("grid", (recipe) => withShape(recipe, shape, level().cells));
  return (
    <Question title="Shape">
      <Picks
        kind="shape"
        picks={areAllShown.value ? [...FIRST_SHAPES, ...OTHER_SHAPES] : FIRST_SHAPES}
        chosen={shapeOf(maze.input.value.recipe)}
        onPick={pick}
      />
      <div class="row own-shape">
        <button
          aria-expanded={areAllShown.value}
          onClick={() => (areAllShown.value = !areAllShown.value)}
        >
          {areAllShown.value ? "Fewer shapes" : "More shapes"}
        </button>
        <FileButton id="own-picture" onFiles={([file]) => takePicture(file)}>
          Your picture…
        </FileButton>
      </div>
    </Question>
  );
}

function Hardness() {
  const pick = (chosen: choices.Level) => press("size", (recipe) => withLevel(recipe, chosen));
  return (
    <Question title="How hard">
      <Picks kind="level" picks={LEVELS} chosen={maze.result.value && level().id} onPick={pick} />
    </Question>
  );
}

function Look() {
  const { recipe } = maze.input.value;
  const usual = maze.result.value?.grid === "organic" ? "curved" : "sharp";
  const set = (options: choices.Offer["options"]) =>
    press(Object.keys(options)[0]!, (recipe) => changed(recipe, options));
  return (
    <Question title="Look">
      <Picks
        kind="look"
        picks={LOOKS}
        chosen={isOn(recipe, "battle-map") ? [] : (valueOf(recipe, "walls") ?? usual)}
        onPick={({ options }) => set(options)}
      />
      <div class="tints">
        {Object.entries(TINTS).map(([name, fill]) => (
          <button
            key={name}
            title={name}
            aria-label={name}
            aria-pressed={fill === (valueOf(recipe, "fill") ?? "")}
            style={{ background: fill || (valueOf(recipe, "walls") === "paths" ? GRASS : "white") }}
            onClick={() => set({ fill })}
          />
        ))}
      </div>
      <Picks
        kind="story"
        picks={STORIES}
        chosen={valueOf(recipe, "start-icon") ?? "none"}
        onPick={({ options }) => set(options)}
      />
    </Question>
  );
}

export function Questions() {
  return (
    <>
      <Shape />
      <Hardness />
      <Look />
      <div class="fields">
        <Field form={recipeForm()} row={WORD} />
        <Field form={recipeForm()} row={TITLE} />
      </div>
    </>
  );
}
