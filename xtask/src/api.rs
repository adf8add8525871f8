//! Holds the libraries to the release's interface, with `cargo-semver-checks`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

/// Release 0.1.0.
pub const RELEASE: &str = "85fd04e9836423201402a9f21adb013f6d6e8289";
const LIBRARIES: [&str; 2] = ["mazesmith", "mazesmith-formats"];

/// It reads only some versions of rustdoc's JSON, so a much later Rust may need a later one.
const CHECKER_VERSION: &str = "0.51.0";

/// The checker's own profiles optimise everything, which takes far longer than it ever runs.
const QUICK_BUILD: [&str; 5] = [
    "--config=profile.dev.debug=false",
    "--config=profile.dev.incremental=false",
    "--config=profile.dev.package.'*'.opt-level=0",
    "--config=profile.dev.package.'*'.debug-assertions=false",
    "--config=profile.dev.package.'*'.overflow-checks=false",
];

pub fn check(shell: &Shell) -> Result<()> {
    let released = release_interface(shell)?;
    let current = shell.current_dir().join("target/api/current");
    describe(shell, &shell.current_dir(), &crate::check::PRODUCT, &current)?;
    let checker = checker(shell)?;
    for name in LIBRARIES {
        let (old, new) = (released.join(json_name(name)), current.join(json_name(name)));
        // Left to itself it would take 0.1 to 0.2 as leave to break anything.
        cmd!(shell, "{checker} semver-checks --release-type minor")
            .arg("--baseline-rustdoc")
            .arg(old)
            .arg("--current-rustdoc")
            .arg(new)
            .run()
            .with_context(|| format!("{name} did not pass the check against the release"))?;
    }
    Ok(())
}

fn json_name(library: &str) -> String {
    format!("{}.json", library.replace('-', "_"))
}

/// The checker on `PATH` if there is one, and otherwise one that is built into `target/tools`.
fn checker(shell: &Shell) -> Result<PathBuf> {
    const NAME: &str = "cargo-semver-checks";
    if crate::tools::exists(NAME) {
        return Ok(NAME.into());
    }
    let folder = shell.current_dir().join(format!("target/tools/{NAME}-{CHECKER_VERSION}"));
    let program = folder.join("bin").join(NAME);
    if !program.exists() {
        cmd!(shell, "cargo install {NAME}@{CHECKER_VERSION} --locked --debug --root {folder}")
            .args(QUICK_BUILD)
            .env_remove("CARGO_TARGET_DIR")
            .run()?;
    }
    Ok(program)
}

pub fn unpack_release(shell: &Shell, folder: &Path) -> Result<()> {
    let archive = cmd!(shell, "git archive {RELEASE}").output().with_context(|| {
        format!("this checkout lacks the release, commit {RELEASE}; run `git fetch --unshallow`")
    })?;
    Ok(cmd!(shell, "tar -x -C {folder}").stdin(archive.stdout).run()?)
}

/// The folder of the release's JSON, which is kept for as long as Rust stays the same.
fn release_interface(shell: &Shell) -> Result<PathBuf> {
    let rust = cmd!(shell, "rustdoc --version").read()?.replace(' ', "-");
    let folder = shell.current_dir().join(format!("target/api/{RELEASE}-{rust}"));
    if LIBRARIES.iter().all(|name| folder.join(json_name(name)).exists()) {
        return Ok(folder);
    }
    // It has a target folder of its own, where Cargo cannot take its crates for today's.
    let source = shell.create_temp_dir()?;
    let source = source.path();
    unpack_release(shell, source)?;
    let _profile = shell.push_env("CARGO_PROFILE_DEV_OPT_LEVEL", "0");
    let packages = ["--locked", "--package", LIBRARIES[0], "--package", LIBRARIES[1]];
    describe(shell, source, &packages, &folder)?;
    Ok(folder)
}

/// Puts rustdoc's JSON for a workspace's libraries in `folder`. The checker could make it, but
/// would compile every dependency again for each library, and not at its locked version.
fn describe(shell: &Shell, workspace: &Path, packages: &[&str], folder: &Path) -> Result<()> {
    let rustdoc = shell.current_dir().join("xtask/rustdoc-json");
    let target = workspace.join("target");
    let _folder = shell.push_dir(workspace);
    // Cargo looks only at the HTML to tell whether rustdoc needs to run.
    cmd!(shell, "cargo clean --doc --quiet --target-dir {target}").run()?;
    cmd!(shell, "cargo doc --no-deps --lib --quiet {packages...} --target-dir {target}")
        .env("RUSTDOC", rustdoc)
        .run()?;
    shell.create_dir(folder)?;
    for name in LIBRARIES {
        shell.copy_file(target.join("doc").join(json_name(name)), folder)?;
    }
    Ok(())
}
