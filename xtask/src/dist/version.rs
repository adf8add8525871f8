//! The version: setting it, and checking that a tag may release it.

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use super::VERSION;

/// Cargo needs the version again in each dependency on the workspace's own crates.
pub fn set(shell: &Shell, version: &str) -> Result<()> {
    let is_number = |part: &str| part.parse::<u64>().is_ok_and(|number| number.to_string() == part);
    let is_version = version.split('.').count() == 3 && version.split('.').all(is_number);
    ensure!(is_version, "{version} is not a version; write three numbers, such as 1.2.0");
    let with_version = |line: &str| {
        let is_ours = line.starts_with("version = ") || line.contains("path = \"crates/");
        if is_ours { line.replace(VERSION, version) + "\n" } else { format!("{line}\n") }
    };
    let manifest: String = shell.read_file("Cargo.toml")?.lines().map(with_version).collect();
    shell.write_file("Cargo.toml", manifest)?;
    for manifest in ["Cargo.toml", "benches/Cargo.toml"] {
        cmd!(shell, "cargo update --quiet --workspace --manifest-path {manifest}").run()?;
    }
    Ok(())
}

/// The changelog's section on this version, if `tag` may release it from `address`.
pub fn release_notes(shell: &Shell, tag: &str, address: Option<&str>) -> Result<String> {
    ensure!(tag == format!("v{VERSION}"), "the tag is {tag}, but this version's is v{VERSION}");
    super::ensure_address()?;
    if let Some(address) = address {
        ensure!(address == super::REPOSITORY, "`repository` in Cargo.toml must be {address}");
    }
    let changelog = shell.read_file("CHANGELOG.md")?;
    let is_heading = |line: &str| line.split(' ').take(2).eq(["##", VERSION]);
    let section = changelog.lines().skip_while(|line| !is_heading(line)).skip(1);
    let notes = Vec::from_iter(section.take_while(|line| !line.starts_with("## ")));
    ensure!(!notes.is_empty(), "CHANGELOG.md needs a section with the heading `## {VERSION}`");
    Ok(notes.join("\n"))
}
