// The package for browsers and bundlers.

import start from "../../generated/core.js";

await start({ module_or_path: new URL("./core.wasm", import.meta.url) });

export * from "./api.js";
