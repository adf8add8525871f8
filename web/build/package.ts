// The npm package, as `mazesmith.tgz`.

import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import { thirdPartyLicences } from "./licences";

const FOLDER = "generated/package";
const COPIED = ["package/README.md", "../LICENSE-MIT"];

/** Runs a tool's script with Node, since Windows cannot start `npm` or `npx` without a shell. */
function run(script: string, words: string[], cwd = "."): void {
  execFileSync(process.execPath, [script, ...words], { cwd, stdio: "inherit" });
}

/** The version and the repository's address are those of the Rust workspace. */
function writeManifest(): string {
  const workspace = readFileSync("../Cargo.toml", "utf8");
  const field = (name: string) => workspace.match(new RegExp(`^${name} = "(.*)"`, "m"))![1]!;
  const [version, address] = [field("version"), field("repository")];
  const repository = address ? { type: "git", url: `git+${address}.git` } : undefined;
  const manifest = JSON.parse(readFileSync("package/package.json", "utf8"));
  const text = JSON.stringify({ ...manifest, version, repository }, null, 2);
  writeFileSync(`${FOLDER}/package.json`, text);
  return version;
}

export async function buildPackage(): Promise<void> {
  rmSync(FOLDER, { recursive: true, force: true });
  const { metafile } = await build({
    entryPoints: ["package/src/index.ts"],
    outdir: FOLDER,
    bundle: true,
    minify: true,
    keepNames: true,
    format: "esm",
    target: "es2022",
    metafile: true,
  });
  run("node_modules/typescript/bin/tsc", ["-p", "package", "--outDir", `${FOLDER}/types`]);
  writeFileSync(`${FOLDER}/THIRD-PARTY`, thirdPartyLicences(metafile, "core"));
  COPIED.forEach((file) => copyFileSync(file, `${FOLDER}/${basename(file)}`));
  const version = writeManifest();
  run(process.env.npm_execpath!, ["pack", "--silent"], FOLDER);
  renameSync(`${FOLDER}/mazesmith-${version}.tgz`, "mazesmith.tgz");
}
