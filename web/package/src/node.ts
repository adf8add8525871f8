// The package for Node, whose `fetch` reads no files.

import { readFileSync } from "node:fs";
import { initSync } from "../../generated/core.js";

initSync({ module: readFileSync(new URL("./core.wasm", import.meta.url)) });

export * from "./api.js";
