// The engine's messages hold their options as values, so that each front end can spell them.

import { toKey } from "./options.js";

/** An option that a message names, perhaps with a value for it. */
export interface Mention {
  option: string;
  value?: string | null;
}

export type Message = readonly (string | Mention)[];

/** The message with each option as `spelling` gives it. */
export const spell = (message: Message, spelling: (mention: Mention) => string): string =>
  message.map((part) => (typeof part === "string" ? part : spelling(part))).join("");

export const inKeys = (message: Message): string =>
  spell(message, ({ option, value }) => (value ? `${toKey(option)}: "${value}"` : toKey(option)));

export type ErrorKind = "invalid" | "unreadable" | "too-large" | "unsupported" | "io";

/** An error as the engine throws it. */
export interface Refusal {
  kind: ErrorKind;
  options: string[];
  /** The items of a list that are at fault, such as pupils whose names no font can set. */
  subjects?: string[];
  parts: Message;
}

const NOT_IN_PACKAGE = "fonts, picture files and PDF are not in this package; the command has them";

/** A request that cannot be met. Its message names the cause. */
export class MazeError extends Error {
  override name = "MazeError";
  /** What kind of failure it is. */
  readonly kind: ErrorKind;
  /** The keys of the options that it is about. */
  readonly options: readonly string[];

  /** @internal */
  constructor(/** @internal */ readonly refusal: Refusal) {
    super(refusal.kind === "unsupported" ? NOT_IN_PACKAGE : inKeys(refusal.parts));
    this.kind = refusal.kind;
    this.options = refusal.options.map(toKey);
  }
}

/** @internal A refusal of the package's own. */
export const refusal = (words: string): MazeError =>
  new MazeError({ kind: "invalid", options: [], parts: [words] });

/** The engine throws its refusals as JSON. */
export const caught = (error: unknown): unknown =>
  typeof error === "string" ? new MazeError(JSON.parse(error)) : error;

/** Calls the engine. */
export function attempt<T>(call: () => T): T {
  try {
    return call();
  } catch (error) {
    throw caught(error);
  }
}
