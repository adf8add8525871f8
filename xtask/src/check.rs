//! `cargo xtask test`.

use anyhow::Result;
use xshell::{Shell, cmd};

pub fn all(shell: &Shell) -> Result<()> {
    crate::tools::install_programs(shell)?;
    rust(shell)
}

fn rust(shell: &Shell) -> Result<()> {
    cmd!(shell, "cargo fmt --all --check").run()?;
    cmd!(shell, "cargo fmt --check --manifest-path benches/Cargo.toml").run()?;
    cmd!(shell, "cargo clippy --workspace --all-targets --locked -- -D warnings").run()?;
    cmd!(shell, "cargo doc --no-deps --locked").env("RUSTDOCFLAGS", "-D warnings").run()?;
    Ok(cmd!(shell, "cargo test --locked").run()?)
}
