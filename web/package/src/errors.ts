// The engine's messages name options between backticks, so that each front end can spell them.

import { toKey } from "./options.js";

type Speller = (name: string, value?: string) => string | undefined;

/** The message with each option as `speller` gives it. */
export function spell(message: string, speller: Speller): string {
  const mention = /`([a-z-]+)(?:=([^`]*))?`/g;
  return message.replace(mention, (all, name, value) => speller(name, value) ?? all);
}

export const inKeys = (message: string): string =>
  spell(message, (name, value) => (value ? `${toKey(name)}: "${value}"` : toKey(name)));

/** How the engine refuses what only its whole build can do. */
export const LEFT_OUT = /is left out of this build.*/;

/** A request that cannot be met. Its message names the cause. */
export class MazeError extends Error {
  override name = "MazeError";

  /** @internal */
  constructor(/** @internal */ readonly unspelt: string) {
    super(inKeys(unspelt).replace(LEFT_OUT, "is not in this package; the command line has it"));
  }
}

/** Calls the engine, which throws its refusals as text. */
export function attempt<T>(call: () => T): T {
  try {
    return call();
  } catch (error) {
    throw typeof error === "string" ? new MazeError(error) : error;
  }
}
