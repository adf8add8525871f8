// One algorithm at a step: its picture, stack and sentence, and its workings.

import type { Frame } from "../engine/protocol";
import { Plot } from "./plot";
import { type Words, wordsFor } from "./words";

const TILES_TO_STEP = 2;

function Stack({ name, frame }: { name: string; frame: Frame }) {
  const { stack, depth, algorithm } = frame;
  return (
    <div class="stack">
      <b>
        {name}: {depth}
      </b>
      <ol aria-label={`${name} of ${algorithm}, newest first`}>
        {stack.map((place) => (
          <li key={place}>{place}</li>
        ))}
      </ol>
      {depth > stack.length && `+${depth - stack.length} more`}
    </div>
  );
}

export function Pane({ frame, isPlaying }: { frame?: Frame; isPlaying: boolean }) {
  const list = frame && wordsFor(frame.algorithm)?.list;
  return (
    <>
      <div class="scene">
        {frame && <Plot frame={frame} />}
        {list && <Stack name={list} frame={frame} />}
      </div>
      <p class="sentence" aria-live={isPlaying ? "off" : "polite"}>
        {frame?.sentence}
      </p>
    </>
  );
}

/** Also in tiles from the first to the last, which is how the figures measure it. */
function depthOf({ depth, unit }: Frame): string {
  const counted = (count: number, thing: string) => `${count} ${thing}${count === 1 ? "" : "s"}`;
  const tiles = (depth - 1) * (unit === "cell" ? TILES_TO_STEP : 1);
  return depth === 0 ? "empty" : `${counted(depth, unit)}; depth ${counted(tiles, "tile")}`;
}

export function Workings({ words, frame }: { words: Words; frame: Frame }) {
  return (
    <div class="card workings">
      <h2>How {frame.algorithm} works</h2>
      <p class="story">{words.story}</p>
      {words.list && (
        <h3>
          {words.list}: {depthOf(frame)}
        </h3>
      )}
      {words.triesSides && (
        <>
          <h3>Tried from the head</h3>
          <ol class="tried">
            {frame.tried.map(({ direction, refusal }) => (
              <li key={direction}>
                <b>{direction}</b>: {refusal === null ? "carved" : `refused, ${refusal}`}
              </li>
            ))}
          </ol>
        </>
      )}
    </div>
  );
}
