// The worker's two builds of the engine: the npm package's, and a larger one with fonts, images,
// PDF, other tools' formats and the lessons, which is fetched when it is needed.

import { decompress } from "fzstd";
import startCore, * as core from "../../generated/core.js";
import type * as FilesModule from "../../generated/files.js";
import { MazeError } from "../../package/src/errors.js";
import { checkSize, nameOf } from "./limits";
import type { Options } from "./protocol";

export type Core = typeof core;
export type Files = typeof FilesModule;
/** The visitor's own files, by name. */
export type Shelf = Record<string, { blob: Blob; stamp: number }>;

export class NotFetched extends Error {}

const beside = (name: string) => new URL(name, location.href);

function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loaded: Promise<T> | undefined;
  return () => (loaded ??= load().catch(() => Promise.reject(new NotFetched())));
}

/** It comes compressed with Zstandard, which keeps the first load small on any host. */
export const loadCore = once(async () => {
  const compressed = await (await fetch(beside("core.bin"))).arrayBuffer();
  await startCore({ module_or_path: decompress(new Uint8Array(compressed)) });
  return core;
});

const loadFiles = once(async () => {
  const module = await import("../../generated/files.js");
  await module.default({ module_or_path: beside("files.wasm") });
  return module;
});

let shelf: Shelf = {};

export function offer(files: Shelf): void {
  shelf = files;
}

/** Changes whenever one of these files does. */
export const stamps = (names: string[]): unknown[] => names.map((name) => shelf[name]?.stamp);

/** The files that options or a plan may name. */
export const namedIn = (text: string): string[] =>
  Object.keys(shelf).filter((name) => text.includes(JSON.stringify(name).slice(1, -1)));

/** The larger module, holding just these files. */
export async function withFiles(paths: string[] = []): Promise<Files> {
  const module = await loadFiles();
  module.drop_files();
  for (const path of paths) {
    const blob = shelf[path]?.blob;
    if (!blob) continue;
    const name = nameOf(path);
    checkSize({ name, size: blob.size });
    const unreadable = () => Promise.reject(new Error(`${name} could not be read as a file.`));
    module.hold_file(name, new Uint8Array(await blob.arrayBuffer().catch(unreadable)));
  }
  return module;
}

const filesIn = (options: Options): string[] =>
  options.map(([, value]) => value).filter((value) => Object.hasOwn(shelf, value));

export const filesFor = (options: Options): Promise<Files> => withFiles(filesIn(options));

/** Uses the smaller module, unless that lacks what the options ask for. It holds no files. */
export async function inEither<T>(options: Options, use: (module: Core) => T): Promise<T> {
  if (filesIn(options).length > 0) return use(await filesFor(options));
  try {
    return use(await loadCore());
  } catch (error) {
    if (!(error instanceof MazeError && error.kind === "unsupported")) throw error;
    return use(await filesFor(options));
  }
}
