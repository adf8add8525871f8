// The visitor's files: what they are called, and what is too much for a page.

import { MazeError } from "../../package/src/errors.js";

const MOST_BYTES = 200 * 2 ** 20;

/** A file's name, without its folder on the shelf. */
export const nameOf = (path: string): string => path.replace(/.*[/\\]/, "");

export function checkSize(file: Pick<File, "name" | "size">): void {
  if (file.size > MOST_BYTES) {
    const text = `${file.name} is over this page’s limit of ${MOST_BYTES / 2 ** 20} MiB.`;
    throw new MazeError({ kind: "too-large", options: [], parts: [text] });
  }
}
