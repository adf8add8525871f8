//! Development tasks, run as `cargo xtask TASK`.

mod check;
mod gallery;
mod tools;

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Parser;
use xshell::{Shell, cmd};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run every formatter, linter and test
    Test,
    /// Measure speed and memory beside the peers
    Bench {
        /// Run only the rows whose names contain one of these
        filters: Vec<String>,
    },
    /// Redraw the pictures in docs/
    Gallery,
}

/// Builds the release program and returns its path.
fn build_program(shell: &Shell) -> Result<PathBuf> {
    cmd!(shell, "cargo build --release --locked --target-dir target").run()?;
    Ok(shell.current_dir().join("target/release/mazesmith"))
}

fn main() -> Result<()> {
    let shell = &Shell::new()?;
    shell.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask has a parent"));
    match Task::parse() {
        Task::Test => check::all(shell),
        Task::Gallery => gallery::draw(shell),
        Task::Bench { filters } => {
            let _program = shell.push_env("MAZESMITH", build_program(shell)?);
            let manifest = "--manifest-path=benches/Cargo.toml";
            Ok(cmd!(shell, "cargo bench --locked {manifest} -- {filters...}").run()?)
        }
    }
}
