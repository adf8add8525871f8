//! Development tasks, run as `cargo xtask TASK`.

mod bench;
mod check;
mod dist;
mod gallery;
mod licences;
mod manual;
mod platforms;
mod python;
mod still_life;
mod style;
mod toolchain;
mod tools;
mod web;

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Parser;
use xshell::{Shell, cmd};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run every formatter, linter and test
    Test {
        /// Check only these parts. The last four run only if they are named
        parts: Vec<check::Part>,
    },
    /// Build the studio and the manual into web/dist, and serve them on this machine
    Web {
        /// Only build
        #[arg(long)]
        build: bool,
        /// The port to serve on
        #[arg(long, default_value_t = 8080)]
        port: u16,
    },
    /// Measure speed and memory beside the peers
    Bench {
        /// Run only the rows whose names contain one of these. `release` instead checks that
        /// nothing is slower than in the last release
        filters: Vec<String>,
    },
    /// Build this machine's release into target/dist
    Dist {
        /// Build only these parts
        parts: Vec<dist::Part>,
    },
    /// Set the version of every crate and package
    Version { version: String },
    /// Refuse a tag that cannot be released, or else print its part of the changelog
    ReleaseNotes {
        tag: String,
        /// Where the release is being made
        #[arg(long)]
        repository: Option<String>,
    },
    /// Redraw the pictures in docs/
    Gallery,
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask has a parent")
}

/// Builds the release program and returns its path.
fn build_program(shell: &Shell) -> Result<PathBuf> {
    // Naming the Python module gives the dependencies its features, so the wheel reuses them all.
    let program = ["--package=mazesmith-cli", "--package=mazesmith-python", "--bin=mazesmith"];
    cmd!(shell, "cargo build --release --locked --target-dir target {program...}").run()?;
    Ok(shell.current_dir().join("target/release").join(tools::executable("mazesmith")))
}

fn main() -> Result<()> {
    let shell = &Shell::new()?;
    shell.change_dir(root());
    match Task::parse() {
        Task::Test { parts } => check::run(shell, &parts),
        Task::Web { build: true, .. } => web::build(shell),
        Task::Web { port, .. } => web::build(shell).and_then(|()| web::serve(shell, port)),
        Task::Dist { parts } => dist::build(shell, &parts),
        Task::Version { version } => dist::version::set(shell, &version),
        Task::ReleaseNotes { tag, repository } => {
            println!("{}", dist::version::release_notes(shell, &tag, repository.as_deref())?);
            Ok(())
        }
        Task::Gallery => gallery::draw(shell),
        Task::Bench { filters } => bench::run(shell, &filters),
    }
}
