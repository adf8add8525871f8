//! Building the Python package, and environments to try it in.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::tools::executable;

/// The system's Python, and the folder of a virtual environment's programs.
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
const PROGRAMS: &str = if cfg!(windows) { "Scripts" } else { "bin" };

/// Makes a virtual environment unless there is one, installs packages, and returns its Python.
pub fn environment(shell: &Shell, folder: &Path, install: &[&str]) -> Result<PathBuf> {
    let python = folder.join(PROGRAMS).join(executable("python"));
    if !python.with_file_name(executable("pip")).exists() {
        if cmd!(shell, "{PYTHON} -c 'import ensurepip'").quiet().run().is_err() {
            crate::tools::install_packages(shell, &["python3-venv"])?;
        }
        cmd!(shell, "{PYTHON} -m venv {folder}").run()?;
    }
    // Most of what is installed is never imported, so compiling it all beforehand is a waste.
    let flags = ["--quiet", "--disable-pip-version-check", "--no-compile"];
    cmd!(shell, "{python} -m pip install {flags...} {install...}").run()?;
    Ok(python)
}

/// The Python of an environment that has ruff and maturin.
pub fn tools(shell: &Shell) -> Result<PathBuf> {
    environment(
        shell,
        &shell.current_dir().join("target/tools/python"),
        &["ruff", "maturin", "--constraint", "python/requirements-test.txt"],
    )
}

pub fn maturin(shell: &Shell) -> Result<PathBuf> {
    Ok(tools(shell)?.with_file_name(executable("maturin")))
}

/// This checkout, as Git names it.
pub fn clone_url() -> String {
    let path = crate::root().to_string_lossy().replace('\\', "/").replace(' ', "%20");
    format!("file:///{}", path.trim_start_matches('/'))
}

/// Flags that build a copy of the source on the dependencies that are already compiled. The profile
/// differs for the engine, or Cargo would later take the copy's crates for the working tree's.
pub fn quick_profile() -> String {
    let unoptimised = ["mazesmith", "mazesmith-draw", "mazesmith-vision"]
        .map(|name| format!("--config profile.dev.package.{name}.opt-level=0"));
    format!("--profile dev {}", unoptimised.join(" "))
}

pub fn build_wheel(shell: &Shell, profile: &str) -> Result<String> {
    let maturin = maturin(shell)?;
    let folder = shell.current_dir().join("target/wheels");
    shell.remove_path(&folder)?;
    cmd!(shell, "{maturin} build --quiet --profile {profile} --out {folder}").run()?;
    Ok(shell.read_dir(folder)?.pop().context("maturin made no wheel")?.display().to_string())
}

pub fn check(shell: &Shell) -> Result<()> {
    let tools = tools(shell)?;
    let root = shell.current_dir();
    let outside = shell.create_temp_dir()?;
    cmd!(shell, "{tools} -m ruff format --check").run()?;
    cmd!(shell, "{tools} -m ruff check").run()?;
    let wheel = format!("{}[dask,gym,networkx,parquet]", build_wheel(shell, "dev")?);
    let python = environment(
        shell,
        &outside.path().join("wheel"),
        &[&wheel, "-r", "python/requirements-test.txt"],
    )?;
    cmd!(shell, "{python} -m mypy --cache-dir target/mypy").run()?;

    let _folder = shell.push_dir(outside.path());
    let settings = root.join("pyproject.toml");
    cmd!(
        shell,
        "{python} -m mypy.stubtest --concise --mypy-config-file {settings} mazesmith._native"
    )
    .run()?;
    // The tests start many processes. They share their bytecode, and leave none in the checkout.
    cmd!(shell, "{python} -m pytest -q -p no:cacheprovider {root}/python/tests")
        .env("PYTHONPYCACHEPREFIX", outside.path().join("bytecode"))
        .run()?;

    // This installs the last commit.
    let _profile = shell.push_env("MATURIN_PEP517_ARGS", quick_profile());
    let python =
        environment(shell, &outside.path().join("git"), &[&format!("git+{}", clone_url())])?;
    let script = "import mazesmith; print(mazesmith.generate(seed=1), end='')";
    let program = python.with_file_name(executable("mazesmith"));
    let imported = cmd!(shell, "{python} -c {script}").read()?;
    anyhow::ensure!(
        cmd!(shell, "{program} generate --seed 1").read()? == imported,
        "the command and the package disagree"
    );
    Ok(())
}
