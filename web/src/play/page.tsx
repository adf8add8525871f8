// Play: walking a maze against the clock.

import type { Lane } from "../engine/lane";
import type { Options } from "../engine/protocol";
import { inLabels } from "../engine/table";
import { FIRST_SHAPES, LEVELS, type Level, levelOf, type Offer } from "../make/choices";
import { shapeOf, withCells, withShape } from "../make/edits";
import { firstRecipe } from "../state/first";
import { changed, newSeed, seeded } from "../state/options";
import { go, withOwn } from "../state/store";
import { act } from "../ui/notices";
import { Picks, Question } from "../ui/picker";
import { Notes, Trouble } from "../ui/trouble";
import { Field } from "./field";
import { game } from "./progress";

const another = () => game.enter((recipe) => changed(recipe, newSeed()));
const afresh = () => go(withOwn("play", seeded(firstRecipe())));

const choose = (ask: (recipe: Options, lane: Lane) => Promise<Options>) =>
  act(() =>
    game.request(async (recipe, lane) => {
      const chosen = await ask(recipe, lane);
      return () => chosen;
    }),
  );

export function PlayPage() {
  const board = game.isCurrent.value ? game.result.value : undefined;
  const level = levelOf(board?.cells ?? LEVELS[1]!.cells);
  const pickShape = (shape: Offer) =>
    choose((recipe, lane) => lane.run("settle", withShape(recipe, shape, level.cells), "grid"));
  const pickLevel = ({ cells }: Level) => choose((recipe, lane) => withCells(recipe, cells, lane));
  return (
    <>
      <section class="card stage" aria-label="The game" aria-busy={!game.isIdle.value}>
        {board ? (
          <Field board={board} onNext={another} />
        ) : (
          <div class="frame">
            <Trouble derived={game}>
              <button onClick={afresh}>New maze</button>
            </Trouble>
          </div>
        )}
        <Notes lines={board?.warnings.map((warning) => inLabels(warning)) ?? []} />
      </section>
      <section class="card controls" aria-label="Choose a maze">
        <Question title="Shape">
          <Picks
            kind="shape"
            picks={FIRST_SHAPES}
            chosen={shapeOf(game.input.value)}
            onPick={pickShape}
          />
        </Question>
        <Question title="Size">
          <Picks kind="level" picks={LEVELS} chosen={board && level.id} onPick={pickLevel} />
        </Question>
        <p>
          Get from the green mark to the red. Drag the dot, tap along a corridor, or use the arrow
          keys.
        </p>
        <p class="caption">
          Where a door is at a slant, it shows its key. <kbd>W</kbd> <kbd>A</kbd> <kbd>S</kbd>{" "}
          <kbd>D</kbd> work too, <kbd>Q</kbd> <kbd>E</kbd> <kbd>Z</kbd> <kbd>C</kbd> go diagonally,{" "}
          <kbd>Page Up</kbd> and <kbd>Page Down</kbd> take stairs, and <kbd>H</kbd> gives a hint.
        </p>
      </section>
    </>
  );
}
