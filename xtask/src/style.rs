//! The checks that compile nothing.

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

const PUBLISHED_CRATES: [&str; 3] = ["mazesmith", "mazesmith-formats", "mazesmith-cli"];

pub const LICENCES: [&str; 2] = ["LICENSE-MIT", "LICENSE-APACHE"];

pub fn check(shell: &Shell) -> Result<()> {
    cmd!(shell, "cargo fmt --all --check").run()?;
    cmd!(shell, "cargo fmt --check --manifest-path benches/Cargo.toml").run()?;
    crates_carry_their_licences(shell)
}

/// The licences are copies, since Git on Windows checks a link out as a file that holds its path.
fn crates_carry_their_licences(shell: &Shell) -> Result<()> {
    for name in PUBLISHED_CRATES {
        let packed = cmd!(shell, "cargo package -q --list --allow-dirty -p {name}").read()?;
        for file in LICENCES.into_iter().chain(["README.md"]) {
            ensure!(packed.lines().any(|line| line == file), "{name} is packed without {file}");
        }
        for file in LICENCES {
            let copy = format!("crates/{name}/{file}");
            ensure!(shell.read_file(&copy)? == shell.read_file(file)?, "{copy} is not {file}");
        }
    }
    Ok(())
}
