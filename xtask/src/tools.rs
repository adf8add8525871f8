//! The other programs that the tasks need.

use anyhow::{Result, bail};
use xshell::{Shell, cmd};

fn exists(program: &str) -> bool {
    let path = std::env::var_os("PATH").unwrap_or_default();
    std::env::split_paths(&path).any(|folder| folder.join(program).is_file())
}

/// Takes each program with the Debian package that has it. Installs those that are missing with apt,
/// or says which to install.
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

pub fn install_packages(shell: &Shell, packages: &[&str]) -> Result<()> {
    let elevate = if cmd!(shell, "id -u").read()? == "0" { "env" } else { "sudo" };
    let apt = ["DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"];
    cmd!(shell, "{elevate} {apt...} update").run()?;
    Ok(cmd!(shell, "{elevate} {apt...} install -y --no-install-recommends {packages...}").run()?)
}
