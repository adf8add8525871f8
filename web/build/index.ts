// Builds the site and the npm package, from the engine's modules in `generated`.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync } from "node:fs";
import * as files from "../generated/files.js";
import type { Table } from "../src/engine/protocol";
import { buildPackage } from "./package";
import { drawPictures } from "./pictures";
import { buildSite } from "./site";
import { writeTables } from "./tables";

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist/pictures", { recursive: true });
files.initSync({ module: readFileSync("generated/files_bg.wasm") });
const table: Table = JSON.parse(files.table());

writeTables(table);
execFileSync("npx", [
  "wasm-opt",
  "-Oz",
  "--strip-producers",
  "generated/core_bg.wasm",
  "-o",
  "dist/core.wasm",
]);
drawPictures(table);
await buildPackage();
await buildSite();
