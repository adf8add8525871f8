// What the book should be like.

import type { Choice, Row } from "../engine/protocol";
import { rowOf, table } from "../engine/table";
import { has, valueOf } from "../state/options";
import { Field, Sections } from "../ui/fields";
import { Picks, Question } from "../ui/picker";
import { book, bookForm, chooseKind, set, startAfresh } from "./book";
import { kindOf } from "./order";
import { Fonts, needsFont, Worksheets } from "./sheets";

const AGES = ["4-5", "6-8", "9-12", "13-17", "adults"];
const PAPERS = ["a4", "letter", "a5", "6x9in", "8x10in"];
/** Each in its own words. */
const LANGUAGES: Choice[] = [
  ["en", "English"],
  ["de", "Deutsch"],
  ["es", "Español"],
  ["fr", "Français"],
  ["it", "Italiano"],
  ["nl", "Nederlands"],
  ["pl", "Polski"],
  ["pt", "Português"],
  ["el", "Ελληνικά"],
  ["ru", "Русский"],
  ["uk", "Українська"],
  ["ja", "日本語"],
  ["zh", "中文"],
];
const INKS: Choice[] = [
  ["color", "Colour"],
  ["grey", "Grey"],
];
const COVER_COLOURS = {
  Red: "#d9453b",
  Orange: "#f29a2e",
  Green: "#3f9e5a",
  Blue: "#2f7fd0",
  Purple: "#7a4fb5",
};
/** The options that have a control outside “All settings”, or need none. */
const ASKED = [
  ...["title", "count", "ages", "paper", "language", "ink", "press"],
  ...["plan", "names", "name-column", "words", "quiz"],
];
const ASKED_OF_A_BOOK = ["author", "theme", "cover-color", "cover-image"];

const row = (name: string): Row => rowOf(table.book, name)!;
const given = (name: string) => valueOf(book.input.value.settings, name)?.toLowerCase();
const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
const THEMES = row("theme").choices.map(([id]) => ({ id, label: capitalised(id) }));

function Chips({ name, choices, chosen }: { name: string; choices: Choice[]; chosen?: string }) {
  return choices.map(([value, label]) => (
    <button
      key={value}
      aria-pressed={value === chosen}
      onClick={() => value !== chosen && set(name, value)}
    >
      {label}
    </button>
  ));
}

/** An option's usual values as buttons, over a control for any other. */
function Usual(props: { name: string; title: string; values: string[]; example: string }) {
  const { name, values } = props;
  const chosen = given(name) ?? row(name).default ?? undefined;
  const label = (value: string) => capitalised(value.replace("-", "–").replace("x", "×"));
  // On the way to `9-120`, the box must not empty itself at `9-12`.
  const isTypedIn = document.activeElement?.id === `option-${name}`;
  return (
    <Question title={props.title}>
      <div class="row chips">
        <Chips name={name} choices={values.map((one) => [one, label(one)])} chosen={chosen} />
      </div>
      <div class="fields">
        <Field
          form={bookForm()}
          row={{ ...row(name), label: `Other ${name}` }}
          value={values.includes(chosen ?? "") && !isTypedIn ? "" : undefined}
          placeholder={`Such as ${props.example}`}
          span="wide"
        />
      </div>
    </Question>
  );
}

function Themes() {
  // The first edition has no themes, so each is a change from it.
  const implied = given("edition") === "1" ? undefined : book.result.value?.theme;
  const chosen = given("theme") ?? implied;
  return (
    <Question title="Theme">
      <Picks
        kind="theme"
        picks={THEMES}
        chosen={chosen}
        onPick={({ id }) => id !== chosen && set("theme", id)}
      />
    </Question>
  );
}

function Cover() {
  const form = bookForm();
  const colour = given("cover-color") ?? "";
  return (
    <Question title="Cover">
      <div class="tints">
        <button aria-pressed={!colour} onClick={() => set("cover-color", "")}>
          Automatic
        </button>
        {Object.entries(COVER_COLOURS).map(([name, value]) => (
          <button
            key={name}
            title={name}
            aria-label={`${name} cover`}
            aria-pressed={value === colour}
            style={{ background: value }}
            onClick={() => set("cover-color", value)}
          />
        ))}
      </div>
      <div class="fields">
        <Field
          form={form}
          row={{ ...row("cover-color"), label: "Any colour" }}
          placeholder="teal or #ffcc00"
        />
        <Field form={form} row={{ ...row("cover-image"), label: "Your own picture" }} span="half" />
      </div>
    </Question>
  );
}

function Language() {
  const chosen = given("language") ?? "en";
  const isListed = LANGUAGES.some(([code]) => code === chosen);
  return (
    <div class="field">
      <label for="option-language">Language</label>
      <div class="row">
        <select
          id="option-language"
          value={chosen}
          onChange={(event) => set("language", event.currentTarget.value)}
        >
          {LANGUAGES.map(([code, name]) => (
            <option key={code} value={code} lang={code}>
              {name}
            </option>
          ))}
          {!isListed && <option>{chosen}</option>}
        </select>
      </div>
      {chosen !== "en" && <small>A language model translated it.</small>}
    </div>
  );
}

function Printing() {
  const hasPress = (given("press") ?? "none") !== "none";
  return (
    <Question title="Printing">
      <div class="row chips">
        <Chips name="ink" choices={INKS} chosen={given("ink") ?? book.result.value?.ink} />
      </div>
      <div class="fields">
        <div class="field switch wide">
          <label for="option-press">For Amazon KDP</label>
          <input
            id="option-press"
            type="checkbox"
            checked={hasPress}
            aria-describedby="option-press-note"
            onChange={() => set("press", hasPress ? "" : "kdp")}
          />
          <small id="option-press-note" class={book.problemWith("press") && "refusal"}>
            {book.problemWith("press") ?? "Follows its rules for margins, lines and pages."}
          </small>
        </div>
      </div>
    </Question>
  );
}

export function Questions() {
  const form = bookForm();
  const kind = kindOf(book.input.value);
  const isBook = kind === "book";
  const hasFonts = needsFont() || has(form.options, "font");
  const asked = [
    ...ASKED,
    ...(isBook ? ASKED_OF_A_BOOK : []),
    ...(hasFonts ? ["font"] : []),
    ...(kind === "words" && has(form.options, "letters") ? ["letters"] : []),
  ];
  const hasCount = !form.whyNot?.("count") && (isBook || kind === "quiz" || given("letters"));
  return (
    <>
      <div class="row chips kinds" role="group" aria-label="What to make">
        <button aria-pressed={isBook} onClick={() => chooseKind("book")}>
          A puzzle book
        </button>
        <button aria-pressed={!isBook} onClick={() => isBook && chooseKind(lastSort())}>
          Worksheets
        </button>
      </div>
      {!isBook && <Worksheets sort={kind} />}
      {hasFonts && <Fonts />}
      <div class="fields">
        <Field form={form} row={row("title")} span={isBook ? "half" : "wide"} />
        {isBook && <Field form={form} row={row("author")} />}
        {hasCount && (
          <Field form={form} row={{ ...row("count"), label: isBook ? "Puzzles" : "Sheets" }} />
        )}
        <Language />
      </div>
      <Usual name="ages" title="Ages" values={AGES} example="7, 4-8 or 12+" />
      {isBook && <Themes />}
      {isBook && <Cover />}
      <Usual name="paper" title="Paper" values={PAPERS} example="8.5x11in or 170x240mm" />
      <Printing />
      <details class="settings">
        <summary>All settings</summary>
        <Sections form={form} rows={table.book.filter(({ name }) => !asked.includes(name))} />
      </details>
      <button class="afresh" onClick={startAfresh}>
        Start afresh
      </button>
    </>
  );
}

/** The sort of worksheet that has something entered, if any has. */
function lastSort() {
  const order = book.input.value;
  const kind = kindOf({ ...order, settings: order.settings.filter(([name]) => name !== "kind") });
  return kind === "book" || order.names.trim() ? "names" : kind;
}
