// Make: a maze, and what it should be like.

import type { Made } from "../engine/protocol";
import { inLabels, rowOf, table } from "../engine/table";
import { firstRecipe } from "../state/first";
import { seeded } from "../state/options";
import { go } from "../state/store";
import { useDroppedFiles } from "../ui/screen";
import { Notes, Trouble } from "../ui/trouble";
import { Viewport } from "../ui/viewport";
import { Actions, Downloads } from "./actions";
import { maze } from "./maze";
import { MakeItReal } from "./object";
import { Questions, takePicture } from "./questions";
import { Settings } from "./settings";

/** Sites add these to a link that is shared. */
const TRACKER = /^utm_|clid$|^ref$/;

/** A maze that is only a little wider than it is tall gains too little by turning the page. */
const WIDE = 1.2;

function notesOn(made?: Made): string[] {
  const { recipe, aside } = maze.input.value;
  const strangers = recipe.filter(([name]) => !rowOf(table.maze, name) && !TRACKER.test(name));
  return [
    ...(made?.warnings ?? []),
    ...aside.map(([name]) => [{ option: name }, " does not apply to this maze, and is set aside"]),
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
  const afresh = () => go({ recipe: seeded(firstRecipe()), aside: [] });
  useDroppedFiles(([file]) => takePicture(file));
  return (
    <>
      <section class="card stage" aria-label="The maze" aria-busy={!maze.isIdle.value}>
        <Actions />
        <div class={maze.isCurrent.value ? "frame" : "frame stale"}>
          {made && <Viewport picture={made} label="The maze" />}
          <Trouble derived={maze}>
            <button onClick={afresh}>Start afresh</button>
          </Trouble>
        </div>
        <Notes lines={notesOn(made)} />
      </section>
      <section class="card controls" aria-label="What it is like">
        <Questions />
        <MakeItReal />
        <Settings />
      </section>
      <section class="card outputs" aria-label="Take it further">
        <Downloads />
      </section>
      {made?.sheets && <Sheets made={made} />}
    </>
  );
}
