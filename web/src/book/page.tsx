// Book: puzzles for an age, or a worksheet for each pupil.

import type { Choice, Proof, Row } from "../engine/protocol";
import { inLabels, rowOf, table } from "../engine/table";
import { firstBook } from "../state/first";
import { valueOf } from "../state/options";
import { go, withOwn } from "../state/store";
import { Field, FileButton, Sections } from "../ui/fields";
import { act } from "../ui/notices";
import { Question } from "../ui/picker";
import { save, toStem } from "../ui/save";
import { useDroppedFiles } from "../ui/screen";
import { Notes, Trouble } from "../ui/trouble";
import { book, bookForm, openNames, openPlan, otherPuzzles, typeNames } from "./book";
import { Pages } from "./pages";

const AGES = ["4-5", "6-8", "9-12", "13-17", "adults"];
const PAPERS = ["a4", "letter", "a5", "6x9in", "8x10in"];
const FIRST = ["title", "author", "count", "ages", "paper", "plan", "names", "name-column"];
const REST = table.book.filter((row) => !FIRST.includes(row.name));
const row = (name: string): Row => rowOf(table.book, name)!;
const PARTS: Choice[] = [
  ["cover", "Cover"],
  ["answers", "Answers"],
];

async function download(part: string): Promise<void> {
  const [order] = await book.settled();
  const ages = valueOf(order.settings, "ages");
  const usual = order.names.trim() ? "maze worksheets" : `maze book ${ages ? `ages ${ages}` : ""}`;
  const isWhole = part === "interior" || part === "plan";
  const stem = toStem(valueOf(order.settings, "title") ?? usual, !isWhole && part) || "maze-book";
  save(await book.lane.run("bookFile", order, part, `${stem}.${part === "plan" ? "toml" : "pdf"}`));
}

/** An option's usual values as buttons, over a control for any other. */
function Usual({ name, title, values }: { name: string; title: string; values: string[] }) {
  const form = bookForm();
  const chosen = valueOf(form.options, name)?.toLowerCase();
  return (
    <Question title={title}>
      <div class="row chips">
        {values.map((value) => (
          <button
            key={value}
            aria-pressed={value === chosen}
            onClick={() => book.enter(form.change(name, value))}
          >
            {value
              .replace("-", "–")
              .replace("x", "×")
              .replace(/^./, (first) => first.toUpperCase())}
          </button>
        ))}
      </div>
      <div class="fields">
        <Field
          form={form}
          row={{ ...row(name), label: `Other ${name}`, default: "" }}
          value={values.includes(chosen ?? "") ? "" : undefined}
          span="wide"
        />
      </div>
    </Question>
  );
}

function ClassList() {
  const refusal = book.problemWith("names");
  return (
    <div class="field wide">
      <label for="option-names">Class list, for a worksheet in the shape of each name</label>
      <textarea
        id="option-names"
        rows={4}
        placeholder="Paste names, one to a line, or a spreadsheet’s rows"
        value={book.input.value.names}
        aria-invalid={Boolean(refusal)}
        aria-describedby="option-names-note"
        onInput={(event) => typeNames(event.currentTarget.value)}
        onChange={() => book.finishTyping()}
      />
      <small id="option-names-note" class={refusal && "refusal"} aria-live="polite">
        {refusal ?? "Only the names are kept, and only in this tab. They are not in the link."}
      </small>
    </div>
  );
}

function describe({ pages }: Proof): string {
  const puzzles = pages.flat().length;
  return `${puzzles} ${puzzles === 1 ? "puzzle" : "puzzles"} on ${pages.length} pages`;
}

export function BookPage() {
  const form = bookForm();
  const proof = book.result.value;
  const afresh = () => go({ ...withOwn("book", firstBook()), names: "", plan: "" });
  useDroppedFiles(([file]) =>
    file.name.endsWith(".toml") ? openPlan(file) : act(() => openNames(file)),
  );
  return (
    <>
      <section class="card controls" aria-label="What it is like">
        <div class="fields">
          <Field form={form} row={row("title")} span="wide" />
          <Field form={form} row={row("author")} />
          <Field form={form} row={row("count")} />
        </div>
        <Usual name="ages" title="Ages" values={AGES} />
        <Usual name="paper" title="Paper" values={PAPERS} />
        <div class="fields">
          <ClassList />
          {!form.whyNot?.("name-column") && (
            <Field form={form} row={row("name-column")} span="wide" />
          )}
        </div>
        <details class="settings">
          <summary>All settings</summary>
          <Sections form={form} rows={REST} />
        </details>
      </section>
      <section class="card stage" aria-label="The book" aria-busy={!book.isIdle.value}>
        <div class="toolbar">
          <button class="primary" onClick={() => act(() => download("interior"))}>
            Download PDF
          </button>
          {PARTS.map(([part, label]) => (
            <button key={part} onClick={() => act(() => download(part))}>
              {label}
            </button>
          ))}
          <button onClick={otherPuzzles}>New puzzles</button>
          <button onClick={() => act(() => download("plan"))}>Save plan</button>
          <FileButton id="open-plan" onFiles={([file]) => openPlan(file)}>
            Open plan…
          </FileButton>
          <p id="extent" class="caption" role="status">
            {proof && describe(proof)}
          </p>
        </div>
        <Notes lines={proof?.notes.map((note) => inLabels(note, table.book)) ?? []} />
        <div class="frame">
          {proof && <Pages proof={proof} />}
          <Trouble derived={book}>
            <button onClick={afresh}>Start afresh</button>
          </Trouble>
        </div>
      </section>
    </>
  );
}
