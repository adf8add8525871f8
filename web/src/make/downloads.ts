// Saving the maze, or a book of its kind.

import { element, find } from "../dom";
import { Engine } from "../engine";
import type { Recipe } from "../link";
import { attempt, showProblem, showWarnings } from "../notices";
import type { Options, Row } from "../protocol";
import { bookFields, group } from "./fields";

const KEEP_URL_MS = 60_000;

function save(name: string, bytes: Uint8Array): void {
  const href = URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>]));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}

/** A book's options are in the larger module, so its controls are drawn when they are first seen. */
function offerBook(form: HTMLFormElement, engine: Engine, shared: Row[]): void {
  const details = group("Book");
  form.append(details);
  details.ontoggle = async () => {
    const fields = find("#book .fields");
    if (!details.open || fields.hasChildNodes()) return;
    try {
      const rows = await engine.run("bookTable");
      const own = rows.filter((row) => !shared.some(({ name }) => name === row.name));
      if (!fields.hasChildNodes()) fields.append(...bookFields(own));
    } catch (error) {
      details.open = false;
      showProblem(error);
    }
  };
}

/** `rows` are the options of the recipe's form, some of which a book takes too. */
export function offerDownloads(
  rows: Row[],
  recipe: () => Recipe,
  font: () => File | undefined,
): void {
  const engine = new Engine();
  const book = find<HTMLFormElement>("#book");
  offerBook(book, engine, rows);

  async function download(format: string): Promise<void> {
    const settings = ([...new FormData(book)] as Options).filter(([, value]) => value !== "");
    const { files, warnings } = await (format === "book"
      ? engine.run("book", [...recipe()], settings, font())
      : engine.run("write", [...recipe()], format));
    for (const { name, bytes } of files) save(name, bytes);
    showWarnings(warnings);
  }

  for (const button of find("#downloads").querySelectorAll("button")) {
    button.onclick = () => attempt(() => download(button.value));
  }
  find("#copy").onclick = () =>
    attempt(async () => {
      getSelection()?.selectAllChildren(find("#command"));
      // Only a secure page has a clipboard; elsewhere the selection is left to be copied.
      await navigator.clipboard?.writeText(find("#command").textContent ?? "");
    });
}
