// A control for a row of the engine's table. A control's name is its option's.

import { element } from "./dom";
import type { Row } from "./protocol";

export type Control = HTMLInputElement | HTMLSelectElement;

/** Where a control should look other than its row suggests. */
export interface Look {
  span?: "narrow" | "half" | "wide";
  /** What an empty control shows, in place of the option's default. */
  hint?: string;
  /** What stands under the control. */
  note?: string;
}

/** The controls that come first, in order. The others follow as the table has them. */
export type Layout = Record<string, Look>;

export const input = (type: string, attributes: Record<string, string> = {}) =>
  element("input", { type, ...attributes });

/** `none` is the text of the choice that leaves the option out. */
export function select(names: string[], none?: string): HTMLSelectElement {
  const options = names.map((name) => new Option(name));
  return element(
    "select",
    {},
    ...(none === undefined ? options : [new Option(none, ""), ...options]),
  );
}

/** The choice that holds when the option is left out, if one always does. */
export function defaultChoice(row: Row): string | undefined {
  return row.choices.find(([name]) => name === row.default)?.[0];
}

function controlFor(row: Row, hint?: string): Control {
  const placeholder = hint ?? row.default ?? "";
  switch (row.kind) {
    case "switch":
      return input("checkbox");
    case "file":
      return input("file");
    case "whole":
      return input("number", { placeholder, min: "0" });
    case "number":
      return input("number", { placeholder, min: "0", step: "0.1" });
    case "seed":
      return input("text", { inputmode: "numeric", autocomplete: "off" });
    case "size":
    case "text":
      return input("text", { placeholder, autocomplete: "off", spellcheck: "false" });
    case "choice": {
      const usual = defaultChoice(row);
      const control = select(
        row.choices.map(([name]) => name),
        usual ? undefined : placeholder || "none",
      );
      control.value = usual ?? "";
      return control;
    }
  }
}

export function field(
  row: Row,
  look: Look = {},
  control = controlFor(row, look.hint),
): HTMLElement {
  const id = `option-${row.name}`;
  Object.assign(control, { id, name: row.name });
  control.setAttribute("aria-describedby", `${id}-note`);
  const span = look.span ?? (row.kind === "file" ? "wide" : "half");
  const note = look.note ?? "";
  return element(
    "div",
    { class: `field ${span}`, title: row.help },
    element("label", { for: id }, row.label),
    control,
    element("small", { id: `${id}-note`, "data-usual": note }, note),
  );
}

export function arrange(rows: Row[], layout: Layout): Row[] {
  const first = Object.keys(layout).flatMap((name) => rows.filter((row) => row.name === name));
  return [...first, ...rows.filter((row) => !first.includes(row))];
}
