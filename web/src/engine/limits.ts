// The visitor's files: what they are called, and what is too much for a page.

const MOST_BYTES = 200 * 2 ** 20;

/** A file's name, without its folder on the shelf. */
export const nameOf = (path: string): string => path.replace(/.*[/\\]/, "");

export function checkSize(file: Pick<File, "name" | "size">): void {
  if (file.size > MOST_BYTES) {
    throw new Error(`${file.name} is over this page’s limit of ${MOST_BYTES / 2 ** 20} MiB.`);
  }
}
