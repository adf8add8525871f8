// Why there is no result for what was entered.

import type { ComponentChildren } from "preact";
import type { Derived } from "../state/derived";
import { uncover } from "./notices";

export function Trouble<Input>(props: {
  derived: Derived<Input, unknown>;
  /** Whether the last result is out of view, as when it is of another file. */
  isAlone?: boolean;
  children?: ComponentChildren;
}) {
  const problem = props.derived.problem.value;
  if (!problem) return null;
  const [control] = problem.options;
  return (
    <div id="problem" class="trouble">
      <p role="alert">{problem.text}</p>
      {!props.isAlone && props.derived.result.value !== undefined && (
        <small>The faded picture is the last that worked.</small>
      )}
      <div class="row">
        {problem.isPassing && <button onClick={() => props.derived.retry()}>Try again</button>}
        {document.getElementById(`option-${control}`) && (
          <button onClick={() => uncover(control)?.focus()}>Show me where</button>
        )}
        {props.children}
      </div>
    </div>
  );
}

export function Notes({ lines }: { lines: string[] }) {
  return (
    <ul id="notes" class="notes" aria-live="polite">
      {[...new Set(lines)].map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}
