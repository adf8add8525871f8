// Learn: two algorithms side by side, step by step, with their figures.

import { useSignal } from "@preact/signals";
import { inLabels } from "../engine/table";
import { has } from "../state/options";
import { state } from "../state/store";
import { Trouble } from "../ui/trouble";
import { choose, figures, frames, RUNS, startAfresh } from "./lesson";
import { Pane, Workings } from "./pane";
import { Menu, Player, Setup } from "./player";
import { Key } from "./plot";
import { TAUGHT, wordsFor } from "./words";

const SIDES = [
  ["first", "First algorithm"],
  ["second", "Second algorithm"],
] as const;

function Measured() {
  const measured = figures.result.value;
  return (
    <section class="card figures" aria-label="Figures">
      <h2>Measured over many mazes</h2>
      {!frames.problem.value && <Trouble derived={figures} />}
      {measured && (
        <div class={figures.isCurrent.value ? undefined : "outdated"}>
          <div class="scroller" role="group" aria-label="Table of figures" tabindex={0}>
            <table id="figures">
              <thead>
                <tr>
                  {["Measure", measured.first, measured.second].map((name, column) => (
                    <th key={column} scope="col">
                      {name}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {measured.rows.map(({ label, summary, figures }) => (
                  <tr key={label}>
                    <th scope="row">
                      {label} <small>{summary}</small>
                    </th>
                    {figures.map((figure, column) => (
                      <td key={column}>{figure}</td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
          <p id="method" class="caption">
            Means of {RUNS} mazes of {measured.size} cells, ± 95% intervals. Lengths and shares
            count tiles, the small squares of the pictures. So does backtracking: a step from one
            cell to the next is two tiles.
          </p>
          <ul id="verdict">
            {[...measured.verdict, ...measured.warnings.map((one) => inLabels(one))].map(
              (sentence) => (
                <li key={sentence}>{sentence}</li>
              ),
            )}
          </ul>
        </div>
      )}
    </section>
  );
}

export function LearnPage() {
  // A link to a step is there to be looked at.
  const isStill =
    has(state.peek().own.learn, "step") || matchMedia("(prefers-reduced-motion: reduce)").matches;
  const isPlaying = useSignal(!isStill);
  const lesson = frames.input.value;
  const shown = frames.result.value ?? [];
  const taught = shown.map((frame) => ({ frame, words: wordsFor(frame.algorithm) }));
  const isStale = shown.length > 0 && !frames.isCurrent.value;
  return (
    <>
      <section
        class="card lesson"
        aria-label="Two algorithms at work"
        aria-busy={!frames.isIdle.value}
      >
        <Trouble derived={frames}>
          <button onClick={startAfresh}>Start afresh</button>
        </Trouble>
        {SIDES.map(([side, label], at) => (
          <div key={side} class={isStale ? "pane outdated" : "pane"}>
            <Menu
              label={label}
              choices={TAUGHT}
              chosen={lesson[side]}
              onChoose={(algorithm) => choose({ [side]: algorithm })}
            />
            <Pane frame={shown[at]} isPlaying={isPlaying.value} />
          </div>
        ))}
        <div class="deck">
          <Player isPlaying={isPlaying} />
          <Setup isPlaying={isPlaying} />
        </div>
        {taught.map(({ frame, words }, at) => words && <Key key={at} {...{ frame, words }} />)}
      </section>
      {taught.map(({ frame, words }, at) => words && <Workings key={at} {...{ frame, words }} />)}
      {shown.length > 0 && <Measured />}
    </>
  );
}
