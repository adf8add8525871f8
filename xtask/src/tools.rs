//! The independent programs that the tests check the product against.

use anyhow::{Result, bail};
use xshell::{Shell, cmd};

/// Each program, and the Debian package that has it.
const PROGRAMS: &[(&str, &str)] = &[
    ("pngcheck", "pngcheck"),
    ("rsvg-convert", "librsvg2-bin"),
    ("tmxrasterizer", "tiled"),
    ("qpdf", "qpdf"),
    ("pdftoppm", "poppler-utils"),
];

fn exists(program: &str) -> bool {
    let path = std::env::var_os("PATH").unwrap_or_default();
    std::env::split_paths(&path).any(|folder| folder.join(program).is_file())
}

/// Installs the missing programs with apt, or says which to install.
pub fn install_programs(shell: &Shell) -> Result<()> {
    let missing = PROGRAMS.iter().filter(|(program, _)| !exists(program));
    let (programs, packages): (Vec<&str>, Vec<&str>) = missing.copied().unzip();
    if packages.is_empty() {
        return Ok(());
    }
    if !exists("apt-get") {
        bail!("the tests need these programs on PATH: {}", programs.join(", "));
    }
    let elevate = if cmd!(shell, "id -u").read()? == "0" { "env" } else { "sudo" };
    let apt = ["DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"];
    cmd!(shell, "{elevate} {apt...} update").run()?;
    Ok(cmd!(shell, "{elevate} {apt...} install -y --no-install-recommends {packages...}").run()?)
}
