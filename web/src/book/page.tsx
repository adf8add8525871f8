// Book: puzzles for an age, or worksheets for a class.

import { inLabels, table } from "../engine/table";
import { valueOf } from "../state/options";
import { enterFile, FileButton, FontButton } from "../ui/fields";
import { act } from "../ui/notices";
import { save, toStem } from "../ui/save";
import { useDroppedFiles } from "../ui/screen";
import { Notes, Trouble } from "../ui/trouble";
import { addFont, book, bookForm, openList, openPlan, otherPuzzles, startAfresh } from "./book";
import type { Shown } from "./book";
import { shareBook } from "./link";
import { kindOf } from "./order";
import { hasCover, Pages } from "./pages";
import { Questions } from "./questions";
import { needsFont } from "./sheets";

const INVITATIONS = {
  book: "",
  names: "Paste a class list, and each pupil’s sheet appears here.",
  words: "Type some words, and a sheet for each appears here.",
  quiz: "Type some questions, and the sheets appear here.",
};
const FIRST_EDITION =
  "These are the puzzles of an earlier release. “New puzzles”, other ages or a theme bring today’s.";

async function download(part: string): Promise<void> {
  const [order, { pages }] = await book.settled();
  if (pages.length === 0) throw new Error(INVITATIONS[kindOf(order)]);
  const ages = valueOf(order.settings, "ages");
  const usual =
    kindOf(order) === "book" ? `maze book ${ages ? `ages ${ages}` : ""}` : "maze worksheets";
  const isWhole = part === "interior" || part === "plan";
  const stem = toStem(valueOf(order.settings, "title") ?? usual, !isWhole && part) || "maze-book";
  save(await book.lane.run("bookFile", order, part, `${stem}.${part === "plan" ? "toml" : "pdf"}`));
}

function takeFile(file: File): void {
  const kind = kindOf(book.input.value);
  if (/\.toml$/i.test(file.name)) openPlan(file);
  else if (/\.(ttf|otf|ttc)$/i.test(file.name)) addFont(file);
  else if (kind === "book" && file.type.startsWith("image/"))
    enterFile(bookForm(), "cover-image", file);
  else openList(kind === "book" ? "names" : kind, file);
}

function describe({ pages, order }: Shown): string {
  const count = pages.flat().length;
  const noun = kindOf(order) === "book" ? "puzzle" : "sheet";
  if (count === 0) return "";
  return `${count} ${noun}${count === 1 ? "" : "s"}, ${pages.length} page${pages.length === 1 ? "" : "s"} in all`;
}

function notesOn({ notes, order }: Shown): string[] {
  const isFirstEdition = valueOf(order.settings, "edition") === "1";
  return [
    ...notes.map((note) => inLabels(note, table.book)),
    ...(isFirstEdition ? [FIRST_EDITION] : []),
  ];
}

export function BookPage() {
  const shown = book.result.value;
  const saver = (part: string) => () => act(() => download(part));
  useDroppedFiles(([file]) => takeFile(file));
  return (
    <>
      <section class="card stage" aria-label="The book" aria-busy={!book.isIdle.value}>
        <div class="toolbar">
          <button class="primary" onClick={saver("interior")}>
            Download PDF
          </button>
          {hasCover(book.input.value) && <button onClick={saver("cover")}>Cover</button>}
          <button onClick={saver("answers")}>Answers</button>
          <button onClick={otherPuzzles}>New puzzles</button>
          <button onClick={() => act(async () => shareBook((await book.settled())[0]))}>
            Share
          </button>
          <button onClick={saver("plan")}>Save plan</button>
          <FileButton id="open-plan" onFiles={([file]) => openPlan(file)}>
            Open plan…
          </FileButton>
          <p id="extent" class="caption" role="status">
            {shown && !book.problem.value && describe(shown)}
          </p>
        </div>
        <Notes lines={shown && !book.problem.value ? notesOn(shown) : []} />
        <div class={book.isCurrent.value ? "frame" : "frame stale"}>
          {shown && shown.pages.length > 0 && <Pages shown={shown} />}
          {shown?.pages.length === 0 && !book.problem.value && (
            <p class="invitation">{INVITATIONS[kindOf(shown.order)]}</p>
          )}
          <Trouble derived={book}>
            {needsFont() && <FontButton onFont={addFont} />}
            {!shown && <button onClick={startAfresh}>Start afresh</button>}
          </Trouble>
        </div>
      </section>
      <section class="card controls" aria-label="What it is like">
        <Questions />
      </section>
    </>
  );
}
