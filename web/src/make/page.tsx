// Make: a maze, and what it should be like.

import type { Made, Options } from "../engine/protocol";
import { inLabels, rowOf, table } from "../engine/table";
import { GOOD_PUZZLE } from "../state/first";
import { has, isOn, isSame, without } from "../state/options";
import { enterFile, FontButton } from "../ui/fields";
import { useDroppedFiles } from "../ui/screen";
import { Notes, Trouble } from "../ui/trouble";
import { Viewport } from "../ui/viewport";
import { Actions, Downloads } from "./actions";
import { HARDNESS, newsAmong, SIDES } from "./edits";
import { Extras } from "./extras";
import { maze, recipeForm, startAfresh } from "./maze";
import { ForGames, MakeItReal } from "./object";
import { Questions, takePicture } from "./questions";
import { Settings } from "./settings";

/** Sites add these to a link that is shared. */
const TRACKER = /^utm_|clid$|^ref$/;

/** A maze that is only a little wider than it is tall gains too little by turning the page. */
const WIDE = 1.2;

/** A picture shows these only as a battle map. */
const OF_TILES = ["corridor-width", "wall-tiles"];

function notesOn(made?: Made): string[] {
  const { recipe, aside } = maze.input.value;
  const own = without(recipe, HARDNESS, ...Object.keys(SIDES));
  const strangers = own.filter(([name]) => !rowOf(table.maze, name) && !TRACKER.test(name));
  // The visitor did not choose these, or sees what has taken their place.
  const isMissed = (option: Options[number]) =>
    option[0] !== "size" && !GOOD_PUZZLE.some((usual) => isSame(usual, option));
  const unseen = OF_TILES.filter((name) => has(recipe, name) && !isOn(recipe, "battle-map"));
  return [
    ...newsAmong(made?.warnings ?? [], recipe),
    ...aside
      .filter(isMissed)
      .map(([option]) => [{ option }, " does not apply to this maze, and is set aside"]),
    ...unseen.map((option) => [
      { option },
      " shows only in a tile map, in text or on a battle map",
    ]),
    ...strangers.map(([name]) => `the link’s “${name}” is no option, and is passed over`),
  ].map((note) => inLabels(note));
}

/** Only a printer shows these: the puzzle, and on the next page its answer. */
function Sheets({ made }: { made: Made }) {
  return (
    <div class={made.width > WIDE * made.height ? "sheets sideways" : "sheets"}>
      {made.sheets?.map((svg, number) => (
        <figure key={number}>
          <figcaption>{number === 1 && "Answer"}</figcaption>
          <div dangerouslySetInnerHTML={{ __html: svg }} />
        </figure>
      ))}
    </div>
  );
}

export function MakePage() {
  const made = maze.result.value;
  useDroppedFiles(([file]) => takePicture(file));
  return (
    <>
      <section class="card stage" aria-label="The maze" aria-busy={!maze.isIdle.value}>
        <Actions />
        <div class={maze.isCurrent.value ? "frame" : "frame stale"}>
          {made && <Viewport picture={made} label="The maze" />}
          <Trouble derived={maze}>
            {maze.problem.value?.options.includes("font") && (
              <FontButton onFont={(file) => enterFile(recipeForm(), "font", file)} />
            )}
            <button onClick={startAfresh}>Start afresh</button>
          </Trouble>
        </div>
        <Notes lines={notesOn(maze.problem.value ? undefined : made)} />
      </section>
      <section class="card controls" aria-label="What it is like">
        <Questions />
        <Extras />
        <ForGames />
        <MakeItReal />
        <Settings />
        <button class="afresh" onClick={startAfresh}>
          Start afresh
        </button>
      </section>
      <section class="card outputs" aria-label="Take it further">
        <Downloads />
      </section>
      {made?.sheets && !maze.problem.value && <Sheets made={made} />}
    </>
  );
}
