//! Building the Python package, and environments to try it in.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

/// Makes a virtual environment unless there is one, installs packages, and returns its Python.
pub fn environment(shell: &Shell, folder: &Path, install: &[&str]) -> Result<PathBuf> {
    let python = folder.join("bin/python");
    if !folder.join("bin/pip").exists() {
        if cmd!(shell, "python3 -c 'import ensurepip'").quiet().run().is_err() {
            crate::tools::install_packages(shell, &["python3-venv"])?;
        }
        cmd!(shell, "python3 -m venv {folder}").run()?;
    }
    cmd!(shell, "{python} -m pip install --quiet --disable-pip-version-check {install...}")
        .run()?;
    Ok(python)
}

/// The Python of an environment that has the linters and maturin.
pub fn tools(shell: &Shell) -> Result<PathBuf> {
    environment(
        shell,
        &shell.current_dir().join("target/tools/python"),
        &["-r", "python/requirements-test.txt"],
    )
}

pub fn build_wheel(shell: &Shell, profile: &str) -> Result<String> {
    let (maturin, folder) =
        (tools(shell)?.with_file_name("maturin"), shell.current_dir().join("target/wheels"));
    shell.remove_path(&folder)?;
    cmd!(shell, "{maturin} build --quiet --profile {profile} --out {folder}").run()?;
    Ok(shell.read_dir(folder)?.pop().context("maturin made no wheel")?.display().to_string())
}

pub fn check(shell: &Shell) -> Result<()> {
    let (tools, root, outside) = (tools(shell)?, shell.current_dir(), shell.create_temp_dir()?);
    cmd!(shell, "{tools} -m ruff format --check").run()?;
    cmd!(shell, "{tools} -m ruff check").run()?;
    let wheel = format!("{}[dask,networkx]", build_wheel(shell, "dev")?);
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
    cmd!(shell, "{python} -B -m pytest -q -p no:cacheprovider {root}/python/tests").run()?;

    // This installs the last commit. A quick build shows as well as a slow one that it can be done.
    let _profile = shell.push_env("MATURIN_PEP517_ARGS", "--profile dev");
    let _cache = shell.push_env("CARGO_TARGET_DIR", root.join("target"));
    let python = environment(
        shell,
        &outside.path().join("git"),
        &[&format!("git+file://{}", root.display())],
    )?;
    let script = "import mazesmith; print(mazesmith.generate(seed=1), end='')";
    let (program, imported) =
        (python.with_file_name("mazesmith"), cmd!(shell, "{python} -c {script}").read()?);
    anyhow::ensure!(
        cmd!(shell, "{program} generate --seed 1").read()? == imported,
        "the command and the package disagree"
    );
    Ok(())
}
