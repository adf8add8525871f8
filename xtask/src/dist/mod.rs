//! `cargo xtask dist`.

mod archive;
pub mod installs;
pub mod version;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::ValueEnum;
use xshell::{Shell, cmd};

const VERSION: &str = env!("CARGO_PKG_VERSION");
/// Empty until the project has an address.
const REPOSITORY: &str = env!("CARGO_PKG_REPOSITORY");

const INSTALLERS: [(&str, &str); 2] =
    [("install.sh", include_str!("install.sh")), ("install.ps1", include_str!("install.ps1"))];

/// In the order that they are built, with the quickest first.
#[derive(ValueEnum, Clone, Copy, PartialEq)]
pub enum Part {
    /// The scripts that download and install the command, if the repository has an address
    Installers,
    /// The Python package's source
    Sdist,
    /// The npm package
    Npm,
    /// The studio and the manual
    Site,
    /// The command, with its man pages, completions and licences
    Archive,
    /// The Python package
    Wheel,
}

fn folder() -> PathBuf {
    crate::root().join("target/dist")
}

/// Empties `target/dist`, and builds there the parts that are named, or all if none is.
pub fn build(shell: &Shell, parts: &[Part]) -> Result<()> {
    let _target = shell.push_env("CARGO_TARGET_DIR", crate::root().join("target"));
    let folder = folder();
    shell.remove_path(&folder)?;
    shell.create_dir(&folder)?;
    let is_wanted = |part: &&Part| parts.is_empty() || parts.contains(part);
    Part::value_variants().iter().filter(is_wanted).try_for_each(|part| match part {
        Part::Installers if parts.is_empty() && REPOSITORY.is_empty() => {
            println!("No installers are made, since `repository` in Cargo.toml is empty.");
            Ok(())
        }
        Part::Installers => installers(shell, &folder),
        Part::Sdist => maturin(shell, &["sdist"], &folder),
        Part::Npm => npm(shell, &folder),
        Part::Site => site(shell, &folder),
        Part::Archive => archive::build(shell, &folder),
        Part::Wheel => wheel(shell, &folder),
    })?;
    shell.read_dir(folder)?.iter().for_each(|made| println!("Made {}", made.display()));
    Ok(())
}

fn ensure_address() -> Result<()> {
    ensure!(
        REPOSITORY.starts_with("https://"),
        "a release needs the repository's address; set `repository` in Cargo.toml to its https URL"
    );
    Ok(())
}

fn installers(shell: &Shell, folder: &Path) -> Result<()> {
    ensure_address()?;
    let downloads = format!("{REPOSITORY}/releases/download/v{VERSION}");
    for (name, script) in INSTALLERS {
        let script = script.replace("@DOWNLOADS@", &downloads).replace("@VERSION@", VERSION);
        shell.write_file(folder.join(name), script)?;
    }
    Ok(())
}

fn maturin(shell: &Shell, task: &[&str], folder: &Path) -> Result<()> {
    let maturin = crate::python::maturin(shell)?;
    Ok(cmd!(shell, "{maturin} {task...} --out {folder}").run()?)
}

fn host(shell: &Shell) -> Result<String> {
    Ok(cmd!(shell, "rustc --print host-tuple").read()?)
}

/// Maturin packs what is in the package's folder, so the licences stand there during the build.
fn wheel(shell: &Shell, folder: &Path) -> Result<()> {
    const LICENCES: &str = "python/mazesmith/THIRD-PARTY";
    let third_party = crate::licences::third_party(shell, "mazesmith-python", "", &host(shell)?)?;
    shell.write_file(LICENCES, third_party)?;
    let built = maturin(shell, &["build", "--release"], folder);
    shell.remove_path(LICENCES)?;
    built
}

fn npm(shell: &Shell, folder: &Path) -> Result<()> {
    crate::web::build_unless_fresh(shell)?;
    Ok(shell.copy_file("web/mazesmith.tgz", folder.join(format!("mazesmith-{VERSION}.tgz")))?)
}

fn site(shell: &Shell, folder: &Path) -> Result<()> {
    crate::web::build_unless_fresh(shell)?;
    copy_folder(shell, Path::new("web/dist"), &folder.join("site"))
}

fn copy_folder(shell: &Shell, from: &Path, to: &Path) -> Result<()> {
    shell.create_dir(to)?;
    for entry in shell.read_dir(from)? {
        let copy = to.join(entry.file_name().unwrap_or_default());
        if entry.is_dir() {
            copy_folder(shell, &entry, &copy)?;
        } else {
            shell.copy_file(entry, copy)?;
        }
    }
    Ok(())
}
