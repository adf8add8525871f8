// What a maze can have beyond a way through: rules, a quiz, a dungeon's rooms.

import type { ComponentChildren } from "preact";
import { rowOf, table } from "../engine/table";
import { changed, has, isOn, valueOf, without } from "../state/options";
import { Field, FileButton } from "../ui/fields";
import { act } from "../ui/notices";
import { Picks } from "../ui/picker";
import { DUNGEONS, type Offer, SUMS, TWISTS } from "./choices";
import { SIDES } from "./edits";
import { maze, press, recipeForm, sideTexts } from "./maze";
import { asList, QuizField, sumsIn } from "./quiz";

const TWIST_LABELS = {
  locks: "Locked doors",
  collect: "Stars",
  "one-way": "Arrows",
  weave: "Bridges, from 0 to 1",
};
const DUNGEON_LABELS = {
  rooms: "Rooms",
  "room-size": "Their sides, such as 3-6",
  doors: "Most doors to a room",
  sparse: "Rock, from 0 to 1",
};
/** The options whose fields are here. */
export const OF_EXTRAS = [...Object.keys({ ...TWIST_LABELS, ...DUNGEON_LABELS }), "quiz"];

/** The engine reads no larger file of questions, and a link could not hold one. */
const MOST_BYTES = 2 ** 20;

/** It stays closed until it is wanted, and says whether the maze has anything from it. */
function Extra(props: { title: string; names: string[]; children: ComponentChildren }) {
  const isUsed = props.names.some((name) => isOn(maze.input.value.recipe, name));
  return (
    <details class="extra">
      <summary>
        {props.title} {isUsed && <span class="badge">on</span>}
      </summary>
      {props.children}
    </details>
  );
}

function Switches({ offers }: { offers: Offer[] }) {
  const chosen = offers.map(({ id }) => id).filter((id) => isOn(maze.input.value.recipe, id));
  function toggle({ id, options }: Offer): void {
    const own = Object.entries(options);
    press(id, (all) => {
      if (!chosen.includes(id)) {
        const lacking = own.filter(([name]) => !isOn(all, name));
        return changed(all, Object.fromEntries(lacking));
      }
      const added = own.filter(([name, value]) => valueOf(all, name) === value);
      return without(all, id, ...added.map(([name]) => name));
    });
  }
  return <Picks kind="extra" picks={offers} chosen={chosen} onPick={toggle} />;
}

function Fields({ labels }: { labels: Record<string, string> }) {
  const form = recipeForm();
  return Object.entries(labels).map(([name, label]) => (
    <Field key={name} form={form} row={{ ...rowOf(table.maze, name)!, label }} span="half" />
  ));
}

/** The control for one of the three parts of a size. */
export function SideField({ side }: { side: keyof typeof SIDES }) {
  const row = { ...rowOf(table.maze, "size")!, name: side, label: SIDES[side] };
  const value = sideTexts()[Object.keys(SIDES).indexOf(side)];
  const placeholder = side === "floors" ? "1" : "";
  return (
    <Field
      form={recipeForm()}
      row={{ ...row, kind: "whole" }}
      {...{ value, placeholder }}
      span="half"
    />
  );
}

const setQuiz = (quiz: string): void => press("quiz", (all) => changed(all, { quiz }));

async function openQuestions(file: File): Promise<void> {
  if (file.size > MOST_BYTES || /\.(xlsx?|ods|docx?|numbers|pdf)$/i.test(file.name)) {
    throw new Error(`Save the questions as CSV or plain text. ${file.name} is not such a list.`);
  }
  await maze.request(async (_, lane) => {
    const lines = (await lane.run("questionsIn", file)).replace(/\r\n?/g, "\n").trimEnd();
    if (!lines) throw new Error(`${file.name} is empty.`);
    return recipeForm().change("quiz", asList(lines));
  });
}

function Quiz() {
  const form = recipeForm();
  const row = rowOf(table.maze, "quiz")!;
  const quiz = valueOf(form.options, "quiz") ?? "";
  const sums = sumsIn(quiz);
  const chosen = has(maze.input.value.recipe, "quiz") ? sums : undefined;
  return (
    <Extra title="Quiz" names={["quiz"]}>
      <p class="caption">Each fork asks a question, and the right answer shows the way.</p>
      <div class="row chips">
        {SUMS.map((kind) => (
          <button
            key={kind.id}
            aria-pressed={kind === chosen}
            onClick={() =>
              setQuiz(kind === chosen ? "" : kind === sums ? quiz : `${kind.id}:${kind.usual}`)
            }
          >
            {kind.label}
          </button>
        ))}
      </div>
      <div class="fields">
        <QuizField
          form={form}
          row={{ ...row, label: "Or your own, with a question = its answer on each line" }}
        />
      </div>
      <div class="row own-shape">
        {sums && <button onClick={() => setQuiz("")}>Type my own</button>}
        <FileButton id="own-questions" onFiles={([file]) => act(() => openQuestions(file))}>
          From a file…
        </FileButton>
      </div>
    </Extra>
  );
}

export function Extras() {
  return (
    <>
      <Extra title="Keys, stars, bridges and floors" names={Object.keys(TWIST_LABELS)}>
        <Switches offers={TWISTS} />
        <div class="fields">
          <Fields labels={TWIST_LABELS} />
          <SideField side="floors" />
        </div>
      </Extra>
      <Quiz />
      <Extra title="Dungeon" names={DUNGEONS.map(({ id }) => id)}>
        <Switches offers={DUNGEONS} />
        <div class="fields">
          <Fields labels={DUNGEON_LABELS} />
        </div>
      </Extra>
    </>
  );
}
