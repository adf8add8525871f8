// Handing things to the visitor: files, and text for the clipboard.

import type { Saved } from "../engine/protocol";
import { tell, tellBriefly } from "./notices";

const KEEP_URL_MS = 60_000;
const LONGEST_WORD = 40;

export function save({ name, bytes, warnings }: Saved): void {
  const href = URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
  tell(warnings);
}

/** A file's name without its extension, from words in any script. */
export function toStem(...words: (string | undefined | false)[]): string {
  const parts = words.filter(Boolean).map((word) => [...String(word)].slice(0, LONGEST_WORD));
  const joined = parts.map((letters) => letters.join("")).join(" ");
  return (joined.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join("-");
}

/** Only a secure page has a clipboard, and the visitor may forbid it. */
export async function copy(text: string, what: string, ...remarks: string[]): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    if (remarks.length > 0) tell([`The ${what} is copied.`, ...remarks]);
    else tellBriefly(`The ${what} is copied.`);
  } catch {
    tell([`Copy the ${what} from here:`, ` ${text}`, ...remarks]);
  }
}
