//! `cargo xtask bench`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::tools::NPM;

/// The commit of the last release.
const RELEASE: &str = "786284412239000397f51c39029f9a629143f06e";

/// The released program, which is built once.
fn release(shell: &Shell) -> Result<PathBuf> {
    let program = shell.current_dir().join(format!("target/tools/{RELEASE}"));
    if !program.exists() {
        let archive = cmd!(shell, "git archive {RELEASE}").output().with_context(|| {
            format!("this checkout lacks the release, {RELEASE}; run `git fetch --unshallow`")
        })?;
        shell.create_dir("target/tools")?;
        let source = shell.create_temp_dir()?;
        let _folder = shell.push_dir(source.path());
        let tar = crate::tools::tar();
        cmd!(shell, "{tar} -xf -").stdin(archive.stdout).run()?;
        shell.copy_file(crate::build_program(shell)?, &program)?;
    }
    Ok(program)
}

fn run_rust_benchmark(shell: &Shell, filters: &[String]) -> Result<()> {
    Ok(cmd!(shell, "cargo bench --locked --manifest-path=benches/Cargo.toml -- {filters...}")
        .run()?)
}

pub fn run(shell: &Shell, filters: &[String]) -> Result<()> {
    let is_against_release = filters.iter().any(|filter| filter == "release");
    ensure!(!is_against_release || filters.len() == 1, "run `cargo xtask bench release` alone");
    let _program = shell.push_env("MAZESMITH", crate::build_program(shell)?);
    let wanted = |name: &str| filters.is_empty() || filters.iter().any(|filter| filter == name);
    if ["release", "peers", "waits"].into_iter().any(wanted) {
        shell.set_var("MAZESMITH_RELEASE", release(shell)?);
    }
    if is_against_release {
        return run_rust_benchmark(shell, filters);
    }
    if filters.is_empty()
        || filters.iter().any(|filter| !["browser", "python"].contains(&filter.as_str()))
    {
        crate::tools::install(shell, &[("rsvg-convert", "librsvg2-bin")])?;
        run_rust_benchmark(shell, filters)?;
    }
    if wanted("browser") {
        crate::tools::install(shell, &[("chromium", "chromium")])?;
        crate::web::build(shell)?;
        cmd!(shell, "{NPM} run --silent --prefix web bench").run()?;
    }
    if wanted("python") {
        let wheel = crate::python::build_wheel(shell, "release")?;
        let folder = shell.current_dir().join("target/tools/python-peers");
        let python = crate::python::environment(
            shell,
            &folder,
            &[&wheel, "-r", "benches/python/requirements.txt"],
        )?;
        // Every build's wheel has the same version, so pip would keep an older one.
        crate::python::environment(shell, &folder, &["--force-reinstall", "--no-deps", &wheel])?;
        cmd!(shell, "{python} benches/python/check_maze_dataset.py").run()?;
        cmd!(shell, "{python} benches/python/peers.py").run()?;
        cmd!(shell, "{python} benches/python/research.py").run()?;
    }
    Ok(())
}
