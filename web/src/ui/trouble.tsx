// Why there is no result for what was entered.

import type { ComponentChildren } from "preact";
import type { Derived } from "../state/derived";

export function Trouble<Input>(props: {
  derived: Derived<Input, unknown>;
  children?: ComponentChildren;
}) {
  const problem = props.derived.problem.value;
  if (!problem) return null;
  return (
    <div id="problem" class="trouble">
      <p role="alert">{problem.text}</p>
      <div class="row">
        <button onClick={() => props.derived.retry()}>Try again</button>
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
