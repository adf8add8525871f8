// A row of pictures to choose from.

import type { ComponentChildren } from "preact";

export interface Pick {
  id: string;
  label: string;
}

export function Picks<T extends Pick>(props: {
  /** It starts the names of the pictures' files. */
  kind: string;
  picks: T[];
  /** The id of the one that is chosen, or of each. */
  chosen?: string | string[];
  onPick(pick: T): void;
}) {
  return (
    <div class={`picks ${props.kind}`}>
      {props.picks.map((pick) => (
        <button
          key={pick.id}
          aria-pressed={[props.chosen].flat().includes(pick.id)}
          onClick={() => props.onPick(pick)}
        >
          <img src={`pictures/${props.kind}-${pick.id}.svg`} alt="" loading="lazy" />
          {pick.label}
        </button>
      ))}
    </div>
  );
}

export function Question({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <fieldset class="question">
      <legend>{title}</legend>
      {children}
    </fieldset>
  );
}
