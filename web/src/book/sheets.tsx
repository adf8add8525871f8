// What worksheets are made from: a class list, words to spell, or a quiz.

import { rowOf, table } from "../engine/table";
import { SUMS } from "../make/choices";
import { QuizField, sumsIn } from "../make/quiz";
import { valueOf } from "../state/options";
import { Field, FileButton, FontButton } from "../ui/fields";
import { Picks } from "../ui/picker";
import { addFont, book, bookForm, chooseKind, openList, set, typeNames, withoutFont } from "./book";
import type { Kind } from "./order";

type Sort = Exclude<Kind, "book">;

const SORTS: { id: Sort; label: string; caption: string }[] = [
  { id: "names", label: "Names", caption: "Each pupil gets a maze in the shape of their name." },
  { id: "words", label: "Spelling", caption: "The way through each maze spells a hidden word." },
  { id: "quiz", label: "Quiz", caption: "At each fork, the right answer shows the way." },
];
/** Among a plan's fonts, it only sets their order. */
const BUILT_IN = "built-in";

const row = (name: string, label: string) => ({ ...rowOf(table.book, name)!, label });

function FromFile({ list, children }: { list: Sort; children: string }) {
  return (
    <FileButton id={`open-${list}`} onFiles={([file]) => openList(list, file)}>
      {children}
    </FileButton>
  );
}

export const needsFont = (): boolean => Boolean(book.problem.value?.options.includes("font"));

export function Fonts() {
  const fonts = book.input.value.settings.filter(
    ([name, is]) => name === "font" && is !== BUILT_IN,
  );
  const refusal = needsFont() && book.problem.value?.text;
  return (
    <div class="fonts">
      <small id="option-font-note" class="refusal" aria-live="polite">
        {refusal}
      </small>
      <div class="row chips">
        <FontButton id="option-font" onFont={addFont} />
        {fonts.map(([, font]) => (
          <button key={font} onClick={() => book.enter((order) => withoutFont(order, font))}>
            Remove {font}
          </button>
        ))}
      </div>
    </div>
  );
}

function ClassList({ label, lines }: { label: string; lines: number }) {
  const form = bookForm();
  const { names, isUnread } = book.input.value;
  const options = book.problem.value?.options ?? [];
  const refusal = needsFont() ? undefined : book.problemWith("names");
  const asksColumn = valueOf(form.options, "name-column") || options.includes("name-column");
  return (
    <>
      <div class="fields">
        <div class="field wide">
          <label for="option-names">{label}</label>
          <textarea
            id="option-names"
            rows={lines}
            placeholder="Paste names, one to a line, or a spreadsheet’s rows"
            autocomplete="off"
            spellcheck={false}
            value={names}
            aria-invalid={Boolean(refusal)}
            aria-describedby="option-names-note"
            onInput={(event) => typeNames(event.currentTarget.value)}
            onChange={() => book.finishTyping()}
          />
          <small id="option-names-note" class={refusal && "refusal"} aria-live="polite">
            {refusal ?? "Only the names are kept, and only in this tab. They are not in the link."}
          </small>
        </div>
        {isUnread && asksColumn && (
          <Field form={form} row={rowOf(table.book, "name-column")!} span="wide" />
        )}
      </div>
      <div class="row chips">
        <FromFile list="names">Class list from a file…</FromFile>
      </div>
    </>
  );
}

function Words() {
  const form = bookForm();
  return (
    <>
      <div class="fields">
        <Field
          form={form}
          row={{ ...row("words", "Words to spell, one to a line"), kind: "text" }}
          lines={4}
          placeholder={"because\nfriend\nice cream"}
          span="wide"
        />
        {valueOf(form.options, "letters") && (
          <Field form={form} row={row("letters", "A word, sounds or numbers")} span="wide" />
        )}
      </div>
      <div class="row chips">
        <FromFile list="words">Words from a file…</FromFile>
      </div>
    </>
  );
}

function Quiz() {
  const form = bookForm();
  const quiz = valueOf(form.options, "quiz") ?? "";
  const sums = sumsIn(quiz);
  return (
    <>
      <div class="row chips">
        {SUMS.map((sort) => (
          <button
            key={sort.id}
            aria-pressed={sort === sums}
            onClick={() => sort !== sums && set("quiz", `${sort.id}:${sort.usual}`)}
          >
            {sort.label}
          </button>
        ))}
        <button aria-pressed={!sums} onClick={() => sums && set("quiz", "")}>
          My own
        </button>
      </div>
      <div class="fields">
        <QuizField form={form} row={row("quiz", "A question = its answer, on each line")} />
      </div>
      {!sums && (
        <div class="row chips">
          <FromFile list="quiz">Questions from a file…</FromFile>
        </div>
      )}
    </>
  );
}

export function Worksheets({ sort }: { sort: Sort }) {
  return (
    <div class="worksheets">
      <Picks kind="sheet" picks={SORTS} chosen={sort} onPick={({ id }) => chooseKind(id)} />
      <p class="caption">{SORTS.find(({ id }) => id === sort)!.caption}</p>
      {sort === "words" && <Words />}
      {sort === "quiz" && <Quiz />}
      {sort === "names" ? (
        <ClassList label="Class list" lines={5} />
      ) : (
        <ClassList label="Class list, if each pupil is to have their own sheet" lines={2} />
      )}
    </div>
  );
}
