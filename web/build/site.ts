// The site, in `dist`.

import { createHash } from "node:crypto";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build, type BuildOptions } from "esbuild";
import { thirdPartyLicences } from "./licences";

/** The licences are named `.txt`, so that any host serves them as text. */
const COPIED = {
  "index.html": "index.html",
  "icon.svg": "icon.svg",
  "files.wasm": "generated/files_bg.wasm",
  "LICENSE-MIT.txt": "../LICENSE-MIT",
  "LICENSE-APACHE.txt": "../LICENSE-APACHE",
  "NOTICE.txt": "../crates/mazesmith-draw/fonts/NOTICE",
};
/** The service worker keeps neither itself nor the manual, which is a site of its own. */
const NOT_KEPT = /^(offline\.js$|manual[/\\])/;
const SHARED: BuildOptions = { outdir: "dist", bundle: true, minify: true, target: "es2022" };

export async function buildSite(): Promise<void> {
  Object.entries(COPIED).forEach(([name, source]) => copyFileSync(source, `dist/${name}`));
  const entryPoints = {
    main: "src/main.tsx",
    worker: "src/engine/worker.ts",
    style: "src/styles/index.css",
  };
  const modules = { splitting: true, format: "esm", metafile: true } as const;
  const { metafile } = await build({ ...SHARED, ...modules, entryPoints });
  writeFileSync("dist/THIRD-PARTY.txt", thirdPartyLicences(metafile, "files"));

  const all = readdirSync("dist", { recursive: true, encoding: "utf8" });
  const files = all
    .filter((name) => name.includes(".") && !NOT_KEPT.test(name))
    .map((name) => name.replaceAll("\\", "/"))
    .sort();
  const digest = createHash("sha256");
  files.forEach((name) => digest.update(readFileSync(`dist/${name}`)));
  const define = { FILES: JSON.stringify(files), VERSION: `"${digest.digest("hex")}"` };
  await build({ ...SHARED, entryPoints: ["src/offline.ts"], define });
}
