// Messages that float over the page: of work that takes long, and of what a button has done.

import { computed, signal, useSignal, useSignalEffect } from "@preact/signals";
import { Cancelled, Lane } from "../engine/lane";
import type { Message } from "../engine/protocol";
import { explain, inLabels } from "../engine/table";
import { Refused } from "../state/derived";
import { departed } from "../state/store";
import { discarded } from "../state/undo";

/** Work that ends sooner is not worth a notice. */
const PATIENCE_MS = 500;
const BRIEF_MS = 3000;

interface Notice {
  lines: string[];
  isProblem?: boolean;
}

const notice = signal<Notice | undefined>(undefined);
const isWorking = computed(() => Lane.all.value.some((lane) => lane.isBusy.value));

export function clearNotice(): void {
  notice.value = undefined;
}

// A refusal is about what was on the page then.
departed.subscribe(() => notice.peek()?.isProblem && clearNotice());

export function tell(lines: (Message | string)[]): void {
  notice.value = lines.length > 0 ? { lines: lines.map((line) => inLabels(line)) } : undefined;
}

export function tellBriefly(line: string): void {
  const brief = (notice.value = { lines: [line] });
  setTimeout(() => notice.value === brief && clearNotice(), BRIEF_MS);
}

/** Opens the sections that a control is in, and gives the control. */
export function uncover(control?: string): HTMLElement | null {
  const element = document.getElementById(`option-${control}`);
  for (let around = element; around; around = around.parentElement) {
    if (around instanceof HTMLDetailsElement) around.open = true;
  }
  return element;
}

/** Does what a button asks, and shows why if it cannot. */
export async function act(action: () => Promise<unknown>): Promise<void> {
  clearNotice();
  try {
    await action();
  } catch (error) {
    if (error instanceof Cancelled) return;
    if (error instanceof Refused) uncover(error.problem.options[0])?.focus();
    notice.value = { lines: [explain(error)], isProblem: true };
  }
}

function Working() {
  const isShown = useSignal(false);
  useSignalEffect(() => {
    isShown.value = false;
    const timer = isWorking.value ? setTimeout(() => (isShown.value = true), PATIENCE_MS) : 0;
    return () => clearTimeout(timer);
  });
  if (!isShown.value) return null;
  return (
    <div id="busy" class="notice">
      <p role="status">Working…</p>
      <button onClick={() => Lane.all.value.forEach((lane) => lane.cancel())}>Cancel</button>
    </div>
  );
}

function Discarded() {
  const discard = discarded.value;
  if (!discard) return null;
  const dismiss = () => (discarded.value = undefined);
  function undo(): void {
    dismiss();
    discard?.undo();
  }
  return (
    <div id="discarded" class="notice">
      <p role="status">{discard.text}</p>
      <button onClick={undo}>Undo</button>
      <button onClick={dismiss}>Dismiss</button>
    </div>
  );
}

export function Notices() {
  const { lines, isProblem } = notice.value ?? {};
  return (
    <div class="notices">
      {lines && (
        <div id="notice" class={isProblem ? "notice problem" : "notice"}>
          <p role={isProblem ? "alert" : "status"} tabindex={0}>
            {lines.join("\n")}
          </p>
          <button onClick={clearNotice}>Dismiss</button>
        </div>
      )}
      <Discarded />
      <Working />
    </div>
  );
}
