//! The other programs that the tasks need.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use xshell::{Shell, cmd};

/// Windows starts a program by its bare name only if it is an `.exe`.
pub const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

/// The name of a program's file on this system.
pub fn executable(name: &str) -> String {
    format!("{name}{}", std::env::consts::EXE_SUFFIX)
}

/// The first file on `PATH` that is this program.
pub fn find(program: &str) -> Option<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let names = [executable(program), program.to_owned()];
    let files = |folder: PathBuf| names.each_ref().map(|name| folder.join(name));
    std::env::split_paths(&path).flat_map(files).find(|file| file.is_file())
}

pub fn exists(program: &str) -> bool {
    find(program).is_some()
}

/// Windows' own `tar` knows zip files and drive letters. Git's, often first on `PATH`, does not.
pub fn tar() -> PathBuf {
    match std::env::var_os("SystemRoot") {
        Some(windows) if cfg!(windows) => Path::new(&windows).join("System32/tar.exe"),
        _ => "tar".into(),
    }
}

/// The folder of the programs in conda-forge's `packages`, which are installed once, under `name`.
pub fn conda(shell: &Shell, name: &str, packages: &[&str]) -> Result<PathBuf> {
    let folder = crate::root().join("target/tools").join(name);
    let programs = folder.join(if cfg!(windows) { "Library/bin" } else { "bin" });
    if !programs.exists() {
        cmd!(shell, "micromamba create -q -y -p {folder} -c conda-forge {packages...}").run()?;
    }
    Ok(programs)
}

/// A program that Debian lacks: the one on `PATH`, or else conda-forge's package of its name.
pub fn find_or_fetch(shell: &Shell, program: &str) -> Result<PathBuf> {
    if let Some(found) = find(program) {
        return Ok(found);
    }
    let folder = conda(shell, program, &[program])
        .with_context(|| format!("this needs {program} on PATH, or micromamba to fetch it"))?;
    Ok(folder.join(executable(program)))
}

/// Takes each program with the Debian package that has it, and sees to those that are missing.
pub fn install(shell: &Shell, programs: &[(&str, &str)]) -> Result<()> {
    let missing = programs.iter().filter(|(program, _)| !exists(program));
    let (programs, packages): (Vec<&str>, Vec<&str>) = missing.copied().unzip();
    if packages.is_empty() {
        return Ok(());
    }
    if !exists("apt-get") {
        bail!("this needs these programs on PATH: {}", programs.join(", "));
    }
    install_packages(shell, &packages)
}

/// Installs packages as root, as in a container. Anyone else is told the command, and never asked
/// for a password.
pub fn install_packages(shell: &Shell, packages: &[&str]) -> Result<()> {
    if cmd!(shell, "id -u").read()? != "0" {
        bail!(
            "install what this needs, and try again: sudo apt-get install {}",
            packages.join(" ")
        );
    }
    let _quiet = shell.push_env("DEBIAN_FRONTEND", "noninteractive");
    cmd!(shell, "apt-get -qq update").run()?;
    Ok(cmd!(shell, "apt-get -qq install -y --no-install-recommends {packages...}").run()?)
}
