// Solve: a photograph, a file or typed text, and the way through it.

import type { Message, Solved } from "../engine/protocol";
import { inLabels, table } from "../engine/table";
import { Field, FileButton, Group } from "../ui/fields";
import { act } from "../ui/notices";
import { save, toStem } from "../ui/save";
import { isTyping, useDroppedFiles, usePageEvent } from "../ui/screen";
import { Notes, Trouble } from "../ui/trouble";
import { goalsIn, isEmpty, puzzle, readingForm, swapWall, takeFiles, takeText } from "./puzzle";
import { pointedIn, Route } from "./route";

const ENDS = table.reading.filter((row) => row.kind === "place");
const ROWS = [...ENDS, ...table.reading.filter((row) => !["file", "place"].includes(row.kind))];
const FORMAT_NAMES: Record<string, string> = { ascii: "Text", route: "Steps" };
const EXAMPLE = "#######\n#S  # #\n# #   #\n#   #E#\n#######";

const take = (files: File[]) => act(() => takeFiles(files));
const spell = (message: Message | string) => inLabels(message, table.reading);

async function download(format: string): Promise<void> {
  const [reading] = await puzzle.settled();
  const stem = toStem(reading.files[0]?.replace(/\.[^.]*$/, "") ?? "maze", "solved");
  save(await puzzle.lane.run("solvedFile", reading, format, stem));
}

function paste(event: ClipboardEvent): void {
  const files = [...(event.clipboardData?.files ?? [])];
  const text = event.clipboardData?.getData("text/plain");
  // A spreadsheet offers its cells both as text and as a picture, and the text is surer.
  const isText = text && (files.length === 0 || text.trim().includes("\n"));
  if (isText ? isTyping(event) : files.length === 0) return;
  event.preventDefault();
  if (isText) takeText(text);
  else take(files);
}

function verdict(solved: Solved): string {
  if (solved.ends.length > 0) return spell(solved.summary);
  return pointedIn(solved)
    ? "Now tap the goal."
    : `${spell(solved.summary)} Tap the start, and then the goal.`;
}

function Result({ solved }: { solved: Solved }) {
  const { swappedWall, formats, hasRoute } = solved;
  return (
    <div class="toolbar">
      {swappedWall !== null && (
        <button onClick={() => swapWall(swappedWall)}>Swap wall and floor</button>
      )}
      {hasRoute && (
        <span class="row onward" role="group" aria-label="Save">
          <span class="caption">Save</span>
          {formats.map((format) => (
            <button key={format} onClick={() => act(() => download(format))}>
              {FORMAT_NAMES[format] ?? format.toUpperCase()}
            </button>
          ))}
        </span>
      )}
    </div>
  );
}

export function SolvePage() {
  const reading = puzzle.input.value;
  const form = readingForm();
  const solved = puzzle.isCurrent.value ? puzzle.result.value : undefined;
  useDroppedFiles(take);
  usePageEvent("paste", paste);
  return (
    <>
      <section class="card stage" aria-label="The maze" aria-busy={!puzzle.isIdle.value}>
        <div class="toolbar">
          <FileButton
            id="camera"
            class="button primary"
            accept="image/*"
            capture="environment"
            onFiles={take}
          >
            Take a photo
          </FileButton>
          <FileButton id="maze-file" multiple onFiles={take}>
            Choose a file…
          </FileButton>
          <p id="route" role="status">
            {solved && verdict(solved)}
          </p>
        </div>
        <div class="frame">
          {solved && <Route solved={solved} />}
          {isEmpty(reading) && (
            <FileButton class="drop" multiple onFiles={take}>
              <b>Drop, paste or choose a maze</b>A photograph, a drawing, text, CSV, NumPy, Tiled,
              Moving AI or micromouse. It never leaves this device.
            </FileButton>
          )}
          <Trouble derived={puzzle} />
        </div>
        {solved && <Result solved={solved} />}
      </section>
      <section class="card controls" aria-label="How it is read">
        <Notes
          lines={
            solved ? [...(solved.readAs ? [solved.readAs] : []), ...solved.notes].map(spell) : []
          }
        />
        <div class="fields">
          <div class="field wide">
            <label for="typed">Or type or paste a maze</label>
            <textarea
              id="typed"
              class="typed"
              rows={7}
              wrap="off"
              spellcheck={false}
              autocapitalize="off"
              placeholder={EXAMPLE}
              value={reading.typed}
              onInput={(event) => takeText(event.currentTarget.value)}
            />
          </div>
        </div>
        <Group title="Ends, walls and kind of file" isOpen>
          {ROWS.map((row) => (
            <Field
              key={row.name}
              form={form}
              row={row}
              value={row.name === "to" ? goalsIn(reading.options) : undefined}
            />
          ))}
        </Group>
        <p class="caption">
          Drag a ring to move an end, or type it as X,Y. Put a semicolon between goals.
        </p>
      </section>
    </>
  );
}
