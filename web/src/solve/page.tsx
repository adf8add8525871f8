// Solve: a photograph, a file or typed text, and the way through it.

import { nameOf } from "../engine/limits";
import type { Message, Solved } from "../engine/protocol";
import { inLabels, table } from "../engine/table";
import { Field, FileButton, Group } from "../ui/fields";
import { act } from "../ui/notices";
import { save, toStem } from "../ui/save";
import { isTyping, useDroppedFiles, usePageEvent } from "../ui/screen";
import { Notes, Trouble } from "../ui/trouble";
import * as solving from "./puzzle";
import { goalsAsText, hasEnds, isEmpty, splitGoals } from "./reading";
import { place, placing, Route } from "./route";

const { puzzle, shown, takeFiles } = solving;
const ENDS = table.reading.flatMap((row) =>
  row.kind === "place" ? { ...row, default: "automatic" } : [],
);
const ROWS = [...ENDS, ...table.reading.filter((row) => !["file", "place"].includes(row.kind))];
const FORMAT_NAMES: Record<string, string> = { ascii: "Text", route: "Steps" };
const EXAMPLE = "#######\n#S  # #\n# #   #\n#   #E#\n#######";

const spell = (message: Message | string) => inLabels(message, table.reading);

async function download(format: string): Promise<void> {
  const [reading] = await puzzle.settled();
  const stem = toStem(nameOf(reading.files[0] ?? "maze").replace(/\.[^.]*$/, ""), "solved");
  save(await puzzle.lane.run("solvedFile", reading, format, stem));
}

function paste(event: ClipboardEvent): void {
  const files = [...(event.clipboardData?.files ?? [])];
  const text = event.clipboardData?.getData("text/plain");
  // A spreadsheet offers its cells both as text and as a picture, and the text is surer.
  const isText = text && (files.length === 0 || text.trim().includes("\n"));
  if (isText ? isTyping(event) : files.length === 0) return;
  event.preventDefault();
  if (isText) solving.pasteText(text);
  else takeFiles(files);
}

function verdict({ ends, summary }: Solved): string {
  if (ends.length > 0) return spell(summary);
  if (placing.value === "goal") return "Now tap the goal.";
  return `${spell(summary)} Tap the start, and then the goal.`;
}

/** The goals as they are being typed, with a semicolon that has no goal after it yet. */
function typedGoals(goals: string): string {
  const focused = document.activeElement;
  const typed = focused instanceof HTMLInputElement && focused.name === "to" && focused.value;
  return typed && String(splitGoals(typed)) === String(splitGoals(goals)) ? typed : goals;
}

function Placing() {
  const isShown = Boolean(shown.value);
  return (
    <div class="toolbar placing" role="group" aria-label="What a tap on the maze places">
      <span class="caption">Tap to place</span>
      {(["start", "goal"] as const).map((role) => (
        <button
          key={role}
          class={role}
          disabled={!isShown}
          aria-pressed={isShown && placing.value === role}
          onClick={() => place(role)}
        >
          {role === "start" ? "Start" : "Goal"}
        </button>
      ))}
      <button
        class="onward"
        aria-label="Reset ends"
        disabled={!hasEnds(puzzle.input.value)}
        onClick={solving.resetEnds}
      >
        Reset
      </button>
    </div>
  );
}

function Outcome() {
  const solved = shown.value?.solved;
  const answer = puzzle.problem.value ? undefined : solved;
  const swappedWall = solved?.swappedWall;
  // Where no ends are shown, the engine's account would name its guesses at them.
  const readAs = answer?.readAs && answer.ends.length > 0 ? [answer.readAs] : [];
  return (
    <div class="outcome">
      <p id="route" role="status">
        {answer && verdict(answer)}
      </p>
      {solved && <Trouble derived={puzzle} />}
      {solved?.hasRoute && (
        <div class="toolbar" role="group" aria-label="Save">
          <span class="caption">Save</span>
          {solved.formats.map((format) => (
            <button key={format} onClick={() => act(() => download(format))}>
              {FORMAT_NAMES[format] ?? format.toUpperCase()}
            </button>
          ))}
        </div>
      )}
      <Notes lines={[...readAs, ...(answer?.notes ?? [])].map(spell)} />
      {typeof swappedWall === "string" && (
        <button onClick={() => solving.swapWall(swappedWall)}>Swap wall and floor</button>
      )}
    </div>
  );
}

export function SolvePage() {
  const reading = puzzle.input.value;
  const form = solving.readingForm();
  const picture = shown.value;
  useDroppedFiles(takeFiles);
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
            onFiles={takeFiles}
          >
            Take a photo
          </FileButton>
          <FileButton id="maze-file" multiple onFiles={takeFiles}>
            Choose a file…
          </FileButton>
          <span class="caption source">{nameOf(reading.files[0] ?? "")}</span>
        </div>
        <Placing />
        <div class={picture && !puzzle.isCurrent.value ? "frame stale" : "frame"}>
          {picture ? <Route key={reading.id} {...picture} /> : <Trouble derived={puzzle} isAlone />}
          {isEmpty(reading) && (
            <FileButton class="drop" multiple onFiles={takeFiles}>
              <b>Drop, paste or choose a maze</b>A photograph, a drawing, text, CSV, NumPy, Tiled,
              Moving AI or micromouse. It never leaves this device.
            </FileButton>
          )}
        </div>
      </section>
      <section class="card controls" aria-label="The route, and how the maze is read">
        <Outcome />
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
              onInput={(event) => solving.typeText(event.currentTarget.value)}
            />
          </div>
        </div>
        <Group title="Ends, walls and kind of file" isOpen>
          {ROWS.map((row) => (
            <Field
              key={row.name}
              form={form}
              row={row}
              value={row.name === "to" ? typedGoals(goalsAsText(reading.options)) : undefined}
            />
          ))}
        </Group>
        <p class="caption">
          You can also drag an end’s ring, or type its place as X,Y. Put a semicolon between goals.
        </p>
      </section>
    </>
  );
}
