// Handing a page's link to someone else.

import type { Options } from "../engine/protocol";
import { type Page, toFragment } from "../state/address";
import { filesIn } from "../state/shelf";
import { tell } from "./notices";
import { copy } from "./save";

/**
 * Offers the link to a phone's apps, or else copies it. `remarks` say what else it leaves out.
 * It is made from `options`, since the address bar may be a moment behind the state.
 */
export async function share(page: Page, options: Options, ...remarks: string[]): Promise<void> {
  const url = location.origin + location.pathname + toFragment(page, options);
  const files = filesIn(JSON.stringify(options)).map(([name]) => name);
  const ofFiles = `The link names ${files.join(", ")}, but cannot hold a file. Send that too.`;
  const lacks = files.length > 0 ? [ofFiles, ...remarks] : remarks;
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) {
    return copy(url, "link", ...lacks);
  }
  // Closing the sheet of apps rejects, and is no fault.
  await navigator.share({ url }).catch(() => undefined);
  tell(lacks);
}
