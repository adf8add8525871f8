// Play: walking a maze against the clock.

import type { Lane } from "../engine/lane";
import type { Options } from "../engine/protocol";
import { inLabels } from "../engine/table";
import { FIRST_SHAPES, LEVELS, levelOf } from "../make/choices";
import { levelIn, newsAmong, shapeOf } from "../make/edits";
import { firstRecipe } from "../state/first";
import { changed, newSeed, seeded } from "../state/options";
import { act } from "../ui/notices";
import { Picks, Question } from "../ui/picker";
import { Notes, Trouble } from "../ui/trouble";
import { Field } from "./field";
import { inShape, kindOf, KINDS, withKind, withLevel } from "./kinds";
import { counted, game, leave } from "./progress";
import { type Game, games, isInHand } from "./saved";
import { clock } from "./status";

const MOST_LISTED = 4;

const another = () => leave(() => game.enter((recipe) => changed(recipe, newSeed())));
const afresh = () => game.enter(() => seeded(firstRecipe()));

function choose(ask: (recipe: Options, lane: Lane) => Promise<Options>): void {
  const request = () =>
    game.request(async (recipe, lane) => {
      const chosen = await ask(recipe, lane);
      return () => chosen;
    });
  void act(() => leave(request));
}

function titleOf({ recipe, walk, seconds }: Game): string {
  const shape = FIRST_SHAPES.find(({ id }) => id === shapeOf(recipe));
  const name = [shape?.label ?? "Maze", kindOf(recipe)?.label.toLowerCase()].filter(Boolean);
  return `${name.join(", ")}: ${counted(walk.moves, "move")} in ${clock(seconds)}`;
}

function OtherGames() {
  const isOther = (one: Game) => isInHand(one) && one.identity !== game.result.value?.identity;
  const others = games.value.filter(isOther).slice(0, MOST_LISTED);
  if (others.length === 0) return null;
  return (
    <Question title="Carry on with a game">
      <div id="games">
        {others.map((other) => (
          <button key={other.identity} onClick={() => leave(() => game.enter(() => other.recipe))}>
            {titleOf(other)}
          </button>
        ))}
      </div>
    </Question>
  );
}

export function PlayPage() {
  const [board, recipe] = [game.result.value, game.input.value];
  const isStale = !game.isCurrent.value;
  const level =
    levelIn(recipe) ?? (board ? levelOf(board.cells / board.floors.length) : LEVELS[1]!);
  const [shape, kind] = [shapeOf(recipe), kindOf(recipe)];
  return (
    <>
      <section
        class={isStale ? "card stage waiting" : "card stage"}
        aria-label="The game"
        aria-busy={!game.isIdle.value}
      >
        {board && <Field board={board} isStale={isStale} onNext={another} />}
        <Trouble derived={game}>
          <button onClick={afresh}>Play another maze</button>
        </Trouble>
      </section>
      <section class="card controls" aria-label="Choose a maze">
        <Question title="Game">
          <Picks
            kind="kind"
            picks={KINDS}
            chosen={kind?.id}
            onPick={(pick) =>
              pick === kind || choose((recipe, lane) => withKind(recipe, pick, level, lane))
            }
          />
        </Question>
        <Question title="Shape">
          <Picks
            kind="shape"
            picks={FIRST_SHAPES}
            chosen={shape}
            onPick={(pick) =>
              pick.id === shape || choose((recipe, lane) => inShape(recipe, pick, level, lane))
            }
          />
        </Question>
        <Question title="Size">
          <Picks
            kind="level"
            picks={LEVELS}
            chosen={board && level.id}
            onPick={(pick) =>
              (pick === level && !isStale) ||
              choose((recipe, lane) => withLevel(recipe, pick, lane))
            }
          />
        </Question>
        <OtherGames />
        <p>Drag the dot, tap further along its path, or use the arrow keys.</p>
        <p class="caption">
          A slanting path shows which arrow takes it. <kbd>W</kbd> <kbd>A</kbd> <kbd>S</kbd>{" "}
          <kbd>D</kbd> work too, <kbd>Q</kbd> <kbd>E</kbd> <kbd>Z</kbd> <kbd>C</kbd> go diagonally,{" "}
          <kbd>Page Up</kbd> and <kbd>Page Down</kbd> take stairs, <kbd>H</kbd> gives a hint, and{" "}
          <kbd>Enter</kbd> gives the next maze when you finish.
        </p>
        <Notes
          lines={newsAmong(board?.warnings ?? [], recipe).map((warning) => inLabels(warning))}
        />
      </section>
    </>
  );
}
