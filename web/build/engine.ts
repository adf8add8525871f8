// The small build of the engine, made smaller still for the package and for the site.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import zstd from "@foxglove/wasm-zstd";

/** Only the studio calls these exports, so the package's module is without them. */
const OF_STUDIO = ["show", "shown_*", "board", "maze_hint", "settle"];
/** Only the package's users call these, so the page's first load is without them. */
const OF_PACKAGE = [
  ...["world_*", "region_*", "mask_text"],
  ...["maze_svg", "maze_text", "maze_walls", "maze_set_*", "maze_dead_ends", "maze_chokepoints"],
  ...["maze_load", "maze_save", "maze_tile_*", "maze_cheapest_route"],
  ...["maze_can_see", "maze_visible_from"],
];

/**
 * What counts is the size once it is compressed. Inlining a long function, or cutting the zeros out
 * of the data, saves a few bytes before that and costs more after.
 */
const OPTIMISE = [
  ...["--gufa", "-Oz", "--debuginfo"],
  ...["--one-caller-inline-max-function-size", "20", "--skip-pass=memory-packing"],
];
/** In the order of their names, the copies of a generic function are near enough to compress. */
const FINISH = [
  "--remove-unused-module-elements",
  "--reorder-functions-by-name",
  "--strip-producers",
];
/** Zstandard's best ordinary level. The module is then an eighth smaller than gzip makes it. */
const LEVEL = 19;
const TRIMMED = "generated/core_trimmed.wasm";
const OPTIMISED = "generated/core_optimised.wasm";

function wasmOpt(from: string, to: string, flags: string[]): void {
  execFileSync(process.execPath, ["node_modules/binaryen/bin/wasm-opt", from, ...flags, "-o", to]);
}

function compressedWithout(exports: string[]): Buffer {
  wasmOpt(OPTIMISED, TRIMMED, [...exports.map((name) => `--remove-exports=${name}`), ...FINISH]);
  return Buffer.from(zstd.compress(readFileSync(TRIMMED), LEVEL));
}

export async function shrinkEngine(): Promise<void> {
  await zstd.isLoaded;
  wasmOpt("generated/core_bg.wasm", OPTIMISED, OPTIMISE);
  writeFileSync("dist/core.bin", compressedWithout(OF_PACKAGE));
  const text = compressedWithout(OF_STUDIO).toString("base64");
  writeFileSync("generated/engine.ts", `export const COMPRESSED: string = "${text}";\n`);
}
