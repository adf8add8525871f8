//! `cargo xtask bench`.

use anyhow::Result;
use xshell::{Shell, cmd};

pub fn run(shell: &Shell, filters: &[String]) -> Result<()> {
    let _program = shell.push_env("MAZESMITH", crate::build_program(shell)?);
    let wanted = |name: &str| filters.is_empty() || filters.iter().any(|filter| filter == name);
    if filters.is_empty()
        || filters.iter().any(|filter| !["browser", "python"].contains(&filter.as_str()))
    {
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
    }
    Ok(())
}
