//! `cargo xtask bench`.

use std::path::PathBuf;

use anyhow::Result;
use xshell::{Shell, cmd};

/// The released program, which is built once.
fn release(shell: &Shell) -> Result<PathBuf> {
    let program = shell.current_dir().join(format!("target/tools/{}", crate::api::RELEASE));
    if !program.exists() {
        let source = shell.create_temp_dir()?;
        crate::api::unpack_release(shell, source.path())?;
        shell.create_dir("target/tools")?;
        let _folder = shell.push_dir(source.path());
        shell.copy_file(crate::build_program(shell)?, &program)?;
    }
    Ok(program)
}

pub fn run(shell: &Shell, filters: &[String]) -> Result<()> {
    let _program = shell.push_env("MAZESMITH", crate::build_program(shell)?);
    let wanted = |name: &str| filters.is_empty() || filters.iter().any(|filter| filter == name);
    if filters.is_empty()
        || filters.iter().any(|filter| !["browser", "python"].contains(&filter.as_str()))
    {
        crate::tools::install(shell, &[("rsvg-convert", "librsvg2-bin")])?;
        let _release = shell.push_env("MAZESMITH_RELEASE", release(shell)?);
        cmd!(shell, "cargo bench --locked --manifest-path=benches/Cargo.toml -- {filters...}")
            .run()?;
    }
    if wanted("browser") {
        crate::tools::install(shell, &[("chromium", "chromium")])?;
        crate::web::build(shell)?;
        cmd!(shell, "npm run --silent --prefix web bench").run()?;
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
