//! A Rust that can build for another target.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, cmd};

use crate::tools::{self, executable};

/// For a Rust that cannot add a target. Its standard library must be of the same version.
const CONDA_RUST: &str = "1.96.0";

/// The folder of another Rust's programs, unless this one has the target or can be given it.
fn other_rust(shell: &Shell, target: &str) -> Result<Option<PathBuf>> {
    let library = cmd!(shell, "rustc --print target-libdir --target {target}").read()?;
    let name = format!("rust-{target}");
    let was_fetched = shell.path_exists(format!("target/tools/{name}"));
    if Path::new(&library).exists()
        || (!was_fetched && cmd!(shell, "rustup target add {target}").run().is_ok())
    {
        return Ok(None);
    }
    let (rust, library) = (format!("rust={CONDA_RUST}"), format!("rust-std-{target}={CONDA_RUST}"));
    let folder = tools::conda(shell, &name, &[&rust, &library])
        .with_context(|| format!("this needs Rust's {target}, from rustup or micromamba"))?;
    Ok(Some(folder))
}

/// `cargo TASK --locked --target TARGET`, to which more flags can be added.
pub fn cargo<'a>(shell: &'a Shell, task: &str, target: &str) -> Result<Cmd<'a>> {
    let cargo = match other_rust(shell, target)? {
        Some(folder) => {
            let rustc = folder.join(executable("rustc"));
            shell.cmd(folder.join(executable("cargo"))).env("RUSTC", rustc)
        }
        None => cmd!(shell, "cargo"),
    };
    Ok(cargo.args([task, "--locked", "--target", target]))
}
