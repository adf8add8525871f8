//! Installs what `cargo xtask dist` built, outside the checkout, and puts it to work.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;
use xshell::{Shell, cmd};

use super::{VERSION, archive};
use crate::python;
use crate::tools::{self, NPM, executable};

/// Every package must give the digest that `golden.tsv` pins for this recipe.
const RECIPE: &str = "size=17x9 seed=42";
const PYTHON: &str = "import mazesmith; print(mazesmith.generate(size='17x9', seed=42).digest)";
const PYTHON_LICENCES: &str = "from importlib.resources import files
print((files('mazesmith') / 'THIRD-PARTY').read_text())";
const JAVASCRIPT: &str = "import { generate } from 'mazesmith';
    console.log(generate({ size: '17x9', seed: 42 }).digest)";

/// One file of each kind that the site needs.
const SITE_FILES: [&str; 8] = [
    "index.html",
    "main.js",
    "core.bin",
    "files.wasm",
    "offline.js",
    "NOTICE.txt",
    "THIRD-PARTY.txt",
    "manual/index.html",
];

/// Checks each thing in `target/dist` that needs no compiler, with no Rust on `PATH`.
pub fn check_built(shell: &Shell) -> Result<()> {
    let built = shell.read_dir(super::folder()).unwrap_or_default();
    let path = shell.var_os("PATH").unwrap_or_default();
    let has_no_rust = |folder: &PathBuf| !folder.join(executable("cargo")).exists();
    let path = std::env::join_paths(std::env::split_paths(&path).filter(has_no_rust))?;
    let _path = shell.push_env("PATH", path);
    let mut count = 0;
    for file in built {
        let name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let check = match name.as_str() {
            "site" => site_is_whole,
            _ if name.ends_with(".whl") => wheel_works,
            _ if name.ends_with(".tgz") => npm_package_works,
            _ if is_archive(&name) => archive_works,
            _ => continue,
        };
        let outside = shell.create_temp_dir()?;
        let _folder = shell.push_dir(outside.path());
        check(shell, &file).with_context(|| format!("{name} does not work"))?;
        println!("{name} works.");
        count += 1;
    }
    ensure!(count > 0, "target/dist has nothing to install; run `cargo xtask dist` first");
    Ok(())
}

/// Checks the ways to install that compile: the Python package's source, and Cargo's Git install.
/// The source holds every published crate as Cargo packs it, so it shows that they lack no file.
pub fn check_sources(shell: &Shell) -> Result<()> {
    let outside = shell.create_temp_dir()?;
    let folder = outside.path();
    super::maturin(shell, &["sdist"], folder)?;
    let unpublished = ["xtask", "mazesmith-python", "mazesmith-wasm"];
    let others = unpublished.map(|name| format!("--exclude={name}"));
    cmd!(shell, "cargo package --locked --allow-dirty --no-verify --workspace {others...}")
        .run()?;

    let _folder = shell.push_dir(folder);
    let _profile = shell.push_env("MATURIN_PEP517_ARGS", python::quick_profile());
    python_package_works(shell, &folder.join(format!("mazesmith-{VERSION}.tar.gz")))?;

    let (clone, quick) = (python::clone_url(), ["--debug", "--no-default-features"]);
    cmd!(shell, "cargo install --locked --git {clone} mazesmith-cli {quick...} --root cargo")
        // Cargo would take away the program that the other parts run.
        .env("CARGO_TARGET_DIR", crate::root().join("target/install"))
        .run()?;
    generates(shell, &folder.join("cargo/bin/mazesmith"))
}

fn is_archive(name: &str) -> bool {
    name.starts_with(&format!("mazesmith-{VERSION}-")) && name.ends_with(archive::EXTENSION)
}

fn ensure_pinned(digest: &str) -> Result<()> {
    let rows =
        std::fs::read_to_string(crate::root().join("crates/mazesmith/tests/data/golden.tsv"))?;
    let is_pinned = rows.lines().any(|row| row.split('\t').take(2).eq([RECIPE, digest]));
    ensure!(is_pinned, "`{RECIPE}` gave the digest {digest}, which is not the pinned one");
    Ok(())
}

fn ensure_licences(third_party: &str) -> Result<()> {
    ensure!(third_party.contains("rand_xoshiro v"), "the licences lack those of the dependencies");
    Ok(())
}

fn generates(shell: &Shell, program: &Path) -> Result<()> {
    let flags = RECIPE.split(' ').map(|option| format!("--{option}"));
    let maze: Value = cmd!(shell, "{program} generate {flags...} -f json").read()?.parse()?;
    ensure_pinned(maze["digest"].as_str().unwrap_or_default())
}

/// A book needs the fonts, the themes and the labels, which are all built in.
fn command_works(shell: &Shell, program: &Path) -> Result<()> {
    generates(shell, program)?;
    cmd!(shell, "{program} generate --shape cat --seed 1 -o cat.png").run()?;
    cmd!(shell, "{program} solve cat.png -o solved.png").run()?;
    cmd!(shell, "{program} book --count 2 --seed 1 -o book.pdf").run()?;
    ensure!(shell.read_binary_file("book.pdf")?.starts_with(b"%PDF"), "the book is not a PDF");
    Ok(())
}

fn archive_works(shell: &Shell, file: &Path) -> Result<()> {
    let tar = tools::tar();
    cmd!(shell, "{tar} -xf {file} --strip-components 1").run()?;
    let page = shell.read_file("share/man/man1/mazesmith-generate.1")?;
    ensure!(page.contains(r"\-\-algorithm"), "the man page lacks the options");
    let completions = shell.read_file("share/bash-completion/completions/mazesmith")?;
    ensure!(completions.contains("--algorithm"), "the completions lack the options");
    ensure_licences(&shell.read_file("share/doc/mazesmith/THIRD-PARTY")?)?;
    command_works(shell, &shell.current_dir().join("bin").join(executable("mazesmith")))
}

/// Returns the Python that it is installed in.
fn python_package_works(shell: &Shell, file: &Path) -> Result<PathBuf> {
    let folder = shell.current_dir().join("python");
    let python = python::environment(shell, &folder, &[&file.to_string_lossy()])?;
    ensure_pinned(&cmd!(shell, "{python} -c {PYTHON}").read()?)?;
    command_works(shell, &python.with_file_name(executable("mazesmith")))?;
    Ok(python)
}

fn wheel_works(shell: &Shell, file: &Path) -> Result<()> {
    let python = python_package_works(shell, file)?;
    ensure_licences(&cmd!(shell, "{python} -X utf8 -c {PYTHON_LICENCES}").read()?)
}

fn npm_package_works(shell: &Shell, file: &Path) -> Result<()> {
    shell.write_file("package.json", "{}")?;
    cmd!(shell, "{NPM} install --silent --offline --no-audit {file}").run()?;
    ensure_licences(&shell.read_file("node_modules/mazesmith/THIRD-PARTY")?)?;
    shell.write_file("maze.mjs", JAVASCRIPT)?;
    ensure_pinned(&cmd!(shell, "node maze.mjs").read()?)
}

/// The part `web` opens the same files in browsers.
fn site_is_whole(shell: &Shell, site: &Path) -> Result<()> {
    match SITE_FILES.iter().find(|name| !shell.path_exists(site.join(name))) {
        Some(name) => bail!("it lacks {name}"),
        None => Ok(()),
    }
}
