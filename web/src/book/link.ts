// A book's link. It holds the edits as a list, and an opened plan compressed.

import type { BookOrder, Options } from "../engine/protocol";
import { valueOf, without } from "../state/options";
import { share } from "../ui/share";
import { inForce, withoutPlainBasis } from "./edits";
import { classOf, kindOf, whyUnused } from "./order";

/** Mail and chat programs cut longer links short. */
const LONGEST = 8000;
const PACKED = "puzzles";
const PACKING = "deflate-raw";
const BY_FILE = "Press “Save plan”, and send that file instead.";

async function pack(plan: string): Promise<string> {
  const bare = plan.replace(/^#.*\n/gm, "");
  const stream = new Blob([bare]).stream().pipeThrough(new CompressionStream(PACKING));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

async function unpack(packed: string): Promise<string> {
  try {
    const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream(PACKING));
    return await new Response(stream).text();
  } catch {
    throw new Error("This link is cut short or damaged. Ask for it again, or for the book’s plan.");
  }
}

/** The order, with any plan taken out of its link. */
export async function unpacked(order: BookOrder): Promise<BookOrder> {
  const packed = valueOf(order.settings, PACKED);
  if (packed === undefined) return order;
  return { ...order, settings: without(order.settings, PACKED), plan: await unpack(packed) };
}

export async function shareBook(given: BookOrder): Promise<void> {
  const order = inForce(given);
  if (/^\s*name\s*=/m.test(order.plan)) {
    throw new Error(`This plan has pupils’ names, which never go into a link. ${BY_FILE}`);
  }
  const hasClass = Boolean(classOf(order));
  const unnamed = { ...order, names: "" };
  const settings = hasClass
    ? without(order.settings, "edits", "basis")
    : withoutPlainBasis(order).filter(([name]) => !whyUnused(order, name));
  const bare = without(settings, "kind");
  const isKindPlain = kindOf({ ...unnamed, settings: bare }) === kindOf(order);
  const options: Options = isKindPlain ? bare : [...bare, ["kind", kindOf(order)]];
  if (order.plan) options.push([PACKED, await pack(order.plan)]);
  if (new URLSearchParams(options).toString().length > LONGEST) {
    throw new Error(`This book is too long for a link. ${BY_FILE}`);
  }
  const ofClass =
    "It has the settings, but not the pupils’ names. To share their sheets, send the PDF or the plan.";
  await share("book", options, ...(hasClass ? [ofClass] : []));
}
