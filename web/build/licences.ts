// The licences of other people's code in a bundle and in the engine that goes with it.

import { readdirSync, readFileSync } from "node:fs";
import type { Metafile } from "esbuild";

const PACKAGE = /^node_modules\/((?:@[^/]+\/)?[^/]+)/;

function licenceOf(name: string): string {
  const folder = `node_modules/${name}`;
  const file = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (!file) throw new Error(`${name} is bundled, and has no licence file`);
  return `==== ${name} ====\n\n${readFileSync(`${folder}/${file}`, "utf8").trimEnd()}\n\n`;
}

export function thirdPartyLicences(bundle: Metafile, engine: "core" | "files"): string {
  const names = new Set(
    Object.keys(bundle.inputs).flatMap((path) => PACKAGE.exec(path)?.[1] ?? []),
  );
  const crates = readFileSync(`generated/${engine}-licences.txt`, "utf8");
  return [...names].sort().map(licenceOf).join("") + crates;
}
