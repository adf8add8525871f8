// Runs the engine off the page's thread.

import startCore, * as core from "../generated/core.js";
import type * as Files from "../generated/files.js";
import type {
  Board,
  Download,
  Figures,
  Frame,
  Made,
  Options,
  Picture,
  Point,
  Row,
  Solved,
  Table,
  Walk,
} from "./protocol";

const wasm = (name: string) => ({ module_or_path: new URL(`${name}.wasm`, location.href) });
const started = startCore(wasm("core"));
let loadedFiles: Promise<typeof Files> | undefined;

/** The larger module, with fonts, images, PDF, other tools' formats and the lessons. */
function files(): Promise<typeof Files> {
  const load = async () => {
    const module = await import("../generated/files.js");
    await module.default(wasm("files"));
    return module;
  };
  return (loadedFiles ??= load());
}

const json = JSON.stringify;
/** The options that need the larger module's fonts or pictures. */
const ILLUSTRATED = ["mask-text", "shape", "letters"];
const moduleFor = async (options: Options) =>
  options.some(([name]) => ILLUSTRATED.includes(name)) ? files() : core;

async function picture<T extends Picture>(shown: core.Shown): Promise<T> {
  const facts: T = JSON.parse(shown.facts());
  const { buffer } = shown.into_bytes() as Uint8Array<ArrayBuffer>;
  if (facts.svg === undefined) {
    const source = facts.isPng
      ? new Blob([buffer])
      : new ImageData(new Uint8ClampedArray(buffer), facts.width);
    facts.bitmap = await createImageBitmap(source);
  }
  return facts;
}

function download(written: Files.Download): Download {
  const files = written.names().map((name, number) => ({ name, bytes: written.take(number) }));
  const warnings = written.warnings();
  written.free();
  return { files, warnings };
}

/** Holds one of the engine's objects, and frees it once the next has been made. */
class Slot<T extends { free(): void }> {
  private held?: T;

  set(next: T): T {
    this.held?.free();
    return (this.held = next);
  }

  get isEmpty(): boolean {
    return !this.held;
  }

  get(): T {
    if (!this.held) throw new Error("That was cancelled; start it again.");
    return this.held;
  }
}

const lessons = [new Slot<Files.Lesson>(), new Slot<Files.Lesson>()];
const game = new Slot<core.Game>();
const puzzle = new Slot<Files.Puzzle>();
const bytes = async (file?: Blob) =>
  new Uint8Array((await file?.arrayBuffer()) ?? new ArrayBuffer(0));

const jobs = {
  table: (): Table => JSON.parse(core.table()),
  bookTable: async (): Promise<Row[]> => JSON.parse((await files()).book_table()),
  settle: (options: Options, changed: string): { options: Options; dropped: string[] } =>
    JSON.parse(core.settle(json(options), changed)),
  async make(options: Options): Promise<Made> {
    const { Made } = await moduleFor(options);
    const before = performance.now();
    const made = new Made(json(options));
    const milliseconds = performance.now() - before;
    return { ...(await picture<Made>(made.show())), milliseconds };
  },
  async outline(
    options: Options,
    role: string,
    file: Blob,
    words: string,
    invert: boolean,
  ): Promise<Options> {
    return JSON.parse(
      (await files()).outline(json(options), role, await bytes(file), words, invert),
    );
  },
  write: async (options: Options, format: string) =>
    download((await files()).write(json(options), format)),
  book: async (options: Options, settings: Options, font?: Blob) =>
    download((await files()).book(json(options), json(settings), await bytes(font))),

  async record(recipes: Options[]): Promise<void> {
    const { Lesson } = await files();
    recipes.forEach((options, side) => lessons[side]?.set(new Lesson(json(options))));
  },
  async frames(position: number): Promise<Frame[]> {
    // A step taken while the module loads waits behind the recording.
    await files();
    const shown = lessons.map((lesson) => lesson.get().frame(position));
    return shown.map((frame) => ({ ...JSON.parse(frame.facts()), codes: frame.into_bytes() }));
  },
  compare: async (options: Options): Promise<Figures> =>
    JSON.parse((await files()).compare(json(options))),

  async board(options: Options): Promise<Board> {
    const { Game } = await moduleFor(options);
    return picture(game.set(new Game(json(options))).board());
  },
  walk(move: number | Point | "stay" | "hint"): Walk {
    if (typeof move === "number") game.get().step(move);
    if (typeof move === "object") game.get().walk_to(move.x, move.y);
    return JSON.parse(game.get().state(move === "hint"));
  },

  async solve(file: Blob, options: Options): Promise<Solved> {
    const { Puzzle } = await files();
    return picture(puzzle.set(new Puzzle(await bytes(file), json(options))).show());
  },
  /** Gives nothing if the puzzle was lost with a cancelled worker. */
  async moveEnds(options: Options): Promise<Solved | undefined> {
    if (puzzle.isEmpty) return undefined;
    puzzle.get().move_ends(json(options));
    return picture<Solved>(puzzle.get().show());
  },
  placeAt: ({ x, y }: Point): string => puzzle.get().place_at(x, y),
};

export type Jobs = typeof jobs;

onmessage = async ({ data }: MessageEvent<{ id: number; job: keyof Jobs; inputs: unknown[] }>) => {
  try {
    await started;
    const result = await (jobs[data.job] as (...inputs: unknown[]) => Partial<Picture>)(
      ...data.inputs,
    );
    postMessage({ id: data.id, result }, { transfer: result?.bitmap ? [result.bitmap] : [] });
  } catch (error) {
    // After a trap, or a module that failed to load, only a new worker will do.
    const isFatal = error instanceof WebAssembly.RuntimeError || error instanceof TypeError;
    const cause = error instanceof Error ? error.message : String(error);
    const problem =
      error instanceof WebAssembly.RuntimeError
        ? "That is too much for this browser's memory."
        : cause;
    postMessage({ id: data.id, problem, isFatal });
  }
};
