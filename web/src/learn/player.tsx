// The controls that move through a lesson, and those that choose it.

import type { Signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { newSeed } from "../state/options";
import { act } from "../ui/notices";
import {
  choose,
  frames,
  lastStep,
  seek,
  setSpeed,
  shareLesson,
  SIZES,
  speed,
  SPEEDS,
  step,
} from "./lesson";

/** A page that was hidden or held up does not make up for more than this. */
const LONGEST_GAP_MS = 500;

/** The one loop that advances the step. */
function usePlayback(isPlaying: Signal<boolean>): void {
  useEffect(() => {
    if (!isPlaying.value) return;
    let [before, owed] = [performance.now(), 0];
    let request = requestAnimationFrame(function advance(now) {
      request = requestAnimationFrame(advance);
      const seconds = Math.min(now - before, LONGEST_GAP_MS) / 1000;
      const pace = SPEEDS.get(speed.value)!;
      before = now;
      owed = Math.min(owed + seconds * pace, 1 + pace / 4);
      if (owed < 1 || !frames.isIdle.value || !isPlaying.value) return;
      // Another step would start a cancelled lesson again.
      if (frames.problem.value || step() >= lastStep()) isPlaying.value = false;
      else seek(step() + Math.floor(owed));
      owed %= 1;
    });
    return () => cancelAnimationFrame(request);
  }, [isPlaying.value]);
}

export function Player({ isPlaying }: { isPlaying: Signal<boolean> }) {
  usePlayback(isPlaying);
  function goTo(wanted: number): void {
    isPlaying.value = false;
    seek(wanted);
  }
  function toggle(): void {
    if (!isPlaying.value && step() >= lastStep()) seek(0);
    isPlaying.value = !isPlaying.value;
  }
  const isOff = !frames.result.value || Boolean(frames.problem.value);
  return (
    <div class="toolbar player">
      <button aria-label="Step back" disabled={isOff} onClick={() => goTo(step() - 1)}>
        ‹ Back
      </button>
      <button class="primary run" disabled={isOff} onClick={toggle}>
        {isPlaying.value ? "Pause" : "Play"}
      </button>
      <button aria-label="Step forward" disabled={isOff} onClick={() => goTo(step() + 1)}>
        Forward ›
      </button>
      <label class="scrub">
        Step
        <input
          type="range"
          min={0}
          max={lastStep()}
          value={step()}
          disabled={isOff}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
        <span id="step">{step()}</span>
      </label>
    </div>
  );
}

/** It offers what was entered too, if a link has brought something else. */
export function Menu(props: {
  label?: string;
  choices: string[];
  chosen: string;
  onChoose(choice: string): void;
}) {
  return (
    <select
      aria-label={props.label}
      value={props.chosen}
      onChange={(event) => props.onChoose(event.currentTarget.value)}
    >
      {[...new Set([...props.choices, props.chosen])].map((choice) => (
        <option key={choice}>{choice}</option>
      ))}
    </select>
  );
}

export function Setup({ isPlaying }: { isPlaying: Signal<boolean> }) {
  const { size } = frames.input.value;
  function share(): void {
    isPlaying.value = false;
    act(shareLesson);
  }
  return (
    <div class="toolbar setup">
      <label>
        Speed
        <Menu choices={[...SPEEDS.keys()]} chosen={speed.value} onChoose={setSpeed} />
      </label>
      <label>
        Cells
        <Menu choices={SIZES} chosen={size} onChoose={(size) => choose({ size })} />
      </label>
      <button onClick={() => choose(newSeed())}>New seed</button>
      <button onClick={share}>Share</button>
    </div>
  );
}
