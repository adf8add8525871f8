// Saving the maze, or a book of its kind.

import { element, find } from "../dom";
import { Engine } from "../engine";
import type { Recipe } from "../link";
import { attempt } from "../notices";
import type { Options } from "../protocol";
import { bookFields } from "./fields";

const KEEP_URL_MS = 60_000;

function save(name: string, bytes: Uint8Array): void {
  const href = URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>]));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}

export function offerDownloads(recipe: () => Recipe, font: () => File | undefined): void {
  const [engine, book] = [new Engine(), find<HTMLFormElement>("#book")];
  book.append(bookFields());

  async function download(format: string): Promise<void> {
    const options = [...recipe()].filter(([name]) => name !== "corridor-width" || format === "tmx");
    if (format === "book") {
      const shared = options.filter(([name]) =>
        ["paper", "wall-color", "solution-color"].includes(name),
      );
      const settings = ([...new FormData(book)] as Options).filter(([, value]) => value !== "");
      return save(
        "maze-book.pdf",
        await engine.run("book", options, [...settings, ...shared], font()),
      );
    }
    save(`maze.${format}`, await engine.run("write", options, format));
    if (format === "tmx") save("maze-tiles.png", await engine.run("write", options, "tileset"));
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
