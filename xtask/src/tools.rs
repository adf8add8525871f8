//! The other programs that the tasks need.

use anyhow::{Result, bail};
use xshell::{Shell, cmd};

pub fn exists(program: &str) -> bool {
    let path = std::env::var_os("PATH").unwrap_or_default();
    std::env::split_paths(&path).any(|folder| folder.join(program).is_file())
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
