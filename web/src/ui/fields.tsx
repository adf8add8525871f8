// Controls for the rows of the engine's table. A new option gets one with no change here.

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Options, Row } from "../engine/protocol";
import type { Change, Derived } from "../state/derived";
import { has, isOn, valueOf } from "../state/options";
import { shelve } from "../state/shelf";
import { act, uncover } from "./notices";

/** How a page's controls reach its part of the state. */
export interface Form<Input> {
  derived: Derived<Input, unknown>;
  options: Options;
  /** An empty text leaves the option out. */
  change(name: string, text: string): Change<Input>;
  /** Why a control can have no effect now, if it cannot. */
  whyNot?(name: string): string | undefined;
}

export interface FieldProps<Input> {
  form: Form<Input>;
  row: Row;
  /** What it shows, if that is not the option's own text. */
  value?: string;
  span?: "narrow" | "half" | "wide";
  note?: string;
  /** The option's text for what was typed, if that is not the same. */
  toText?(typed: string): string;
  /** With this, it takes several lines, and keeps their spaces. */
  lines?: number;
  placeholder?: string;
}

const FILE_KINDS = ["file", "outline"];
const NUMERIC_KINDS = ["whole", "seed"];
/** A longer default would be cut off in its control. */
const LONGEST_HINT = 18;

export function FileButton(props: {
  children: ComponentChildren;
  onFiles(files: [File, ...File[]]): void;
  id?: string;
  accept?: string;
  capture?: "environment";
  multiple?: boolean;
  disabled?: boolean;
  class?: string;
}) {
  const { children, onFiles, class: look = "button", ...attributes } = props;
  function choose({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const [first, ...others] = currentTarget.files ?? [];
    // Else the same file, once edited, could not be chosen again.
    currentTarget.value = "";
    if (first) onFiles([first, ...others]);
  }
  return (
    <label class={look}>
      <input type="file" class="unseen" onChange={choose} {...attributes} />
      {children}
    </label>
  );
}

export function FontButton({ id, onFont }: { id?: string; onFont(file: File): void }) {
  return (
    <FileButton id={id} accept=".ttf,.otf,.ttc" onFiles={([file]) => onFont(file)}>
      Choose a font…
    </FileButton>
  );
}

export function enterFile<Input>(form: Form<Input>, name: string, file: File): void {
  act(() => form.derived.request(async () => form.change(name, await shelve(file)), name));
}

const isFocused = (name: string) => document.activeElement?.id === `option-${name}`;

function Control<Input>(props: FieldProps<Input>) {
  const { form, row, value, lines, toText = (typed) => typed } = props;
  const { name, kind } = row;
  const text = value ?? valueOf(form.options, name) ?? "";
  const enter = (text: string) => form.derived.enter(form.change(name, text), name);
  const shared = {
    id: `option-${name}`,
    name,
    // A control that was just emptied is still being typed in.
    disabled: Boolean(form.whyNot?.(name)) && !has(form.options, name) && !isFocused(name),
    "aria-invalid": Boolean(form.derived.problemWith(name)),
    "aria-describedby": `option-${name}-note`,
  };
  const chooser = (
    <FileButton
      id={kind === "picture" ? undefined : shared.id}
      disabled={shared.disabled}
      onFiles={([file]) => enterFile(form, name, file)}
    >
      {kind === "picture" ? "File…" : "Choose…"}
    </FileButton>
  );
  if (kind === "switch") {
    const checked = isOn(form.options, name);
    const toggle = () => enter(checked ? "" : "true");
    return <input type="checkbox" checked={checked} onChange={toggle} {...shared} />;
  }
  if (FILE_KINDS.includes(kind)) {
    const chosen = valueOf(form.options, name);
    const remove = `Remove ${kind === "outline" ? "it" : chosen}`;
    return (
      <div class="row">
        {chooser}
        {chosen && <button onClick={() => enter("")}>{remove}</button>}
      </div>
    );
  }
  if (row.choices.length > 0) {
    const names = row.choices.map(([choice]) => choice);
    const usual = names.find((choice) => choice === row.default) ?? "";
    const chosen = names.find((choice) => choice === text.toLowerCase()) ?? (text || usual);
    const menu = (
      <select value={chosen} onChange={(event) => enter(event.currentTarget.value)} {...shared}>
        {!usual && <option value="">{row.default ? "automatic" : "none"}</option>}
        {[...new Set([...names, chosen])].filter(Boolean).map((choice) => (
          <option key={choice}>{choice}</option>
        ))}
      </select>
    );
    return <div class="row">{[menu, kind === "picture" && chooser]}</div>;
  }
  const type = (typed: string) => form.derived.type(name, form.change(name, toText(typed)));
  const usual = (row.default ?? "").length <= LONGEST_HINT ? (row.default ?? "") : "automatic";
  const typing = {
    placeholder: props.placeholder ?? usual,
    autocomplete: "off",
    spellcheck: false,
    onChange: () => form.derived.finishTyping(),
    ...shared,
  };
  if (lines) {
    return (
      <textarea
        rows={lines}
        value={text}
        onInput={(event) => type(event.currentTarget.value)}
        {...typing}
      />
    );
  }
  return (
    <input
      type="text"
      // Spaces round the text are not in the state, but must stay while more is typed.
      value={keepingSpaces(shared.id, text)}
      inputmode={NUMERIC_KINDS.includes(kind) ? "numeric" : undefined}
      onInput={(event) => type(event.currentTarget.value.trim())}
      {...typing}
    />
  );
}

/** What the visitor is typing, if it means the same as `text`. */
function keepingSpaces(id: string, text: string): string {
  const focused = document.activeElement;
  const isTyped = focused instanceof HTMLInputElement && focused.id === id;
  return isTyped && focused.value.trim() === text ? focused.value : text;
}

export function Field<Input>(props: FieldProps<Input>) {
  const { form, row } = props;
  const refusal = form.derived.problemWith(row.name);
  const reason = form.whyNot?.(row.name);
  const isWide = refusal || reason || [...FILE_KINDS, "picture"].includes(row.kind);
  useEffect(() => void (refusal && uncover(row.name)), [refusal]);
  return (
    <div class={`field ${row.kind} ${props.span ?? (isWide ? "wide" : "")}`} title={row.help}>
      <label for={`option-${row.name}`}>{row.label}</label>
      <Control {...props} />
      <small id={`option-${row.name}-note`} class={refusal && "refusal"} aria-live="polite">
        {/* A reason ends with every way out, which is too much to read under a control. */}
        {refusal ?? reason?.split(";")[0] ?? props.note}
      </small>
    </div>
  );
}

export function Group(props: { title: string; isOpen?: boolean; children: ComponentChildren }) {
  return (
    <details class="group" open={props.isOpen}>
      <summary>{props.title}</summary>
      <div class="fields">{props.children}</div>
    </details>
  );
}

const TITLES: Record<string, string> = { Batch: "Tiles and batches", Book: "Pages" };

/** A group for each of the table's sections. */
export function Sections<Input>({ form, rows }: { form: Form<Input>; rows: Row[] }) {
  return [...new Set(rows.map((row) => row.section))].map((section) => (
    <Group key={section} title={TITLES[section] ?? section}>
      {rows
        .filter((row) => row.section === section)
        .map((row) => (
          <Field key={row.name} form={form} row={row} span="wide" note={row.help} />
        ))}
    </Group>
  ));
}
