//! Checks of other systems and processors, made from Linux.

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::toolchain::cargo;

const EMULATED: &str = "aarch64-unknown-linux-gnu";
const ONLY_COMPILED: [&str; 2] = ["x86_64-pc-windows-msvc", "aarch64-apple-darwin"];

/// The tests of `golden.tsv` and `golden-rules.tsv`.
const GOLDEN_TESTS: [&str; 2] =
    ["golden::every_pinned_recipe_gives_its_maze", "rules::pinned_recipes_keep_their_rules"];

/// Two dependencies hold a little C and assembly, which need the other system's own compiler.
/// Checking links nothing, so this takes the compiler's place, and leaves an empty library.
const NO_C_COMPILER: &str = r#"#!/bin/sh
for word; do
    case $word in -out:*) : > "${word#-out:}" ;; esac
done
"#;

pub fn check(shell: &Shell) -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "the part `platforms` runs only on Linux");
    let _target = shell.push_env("CARGO_TARGET_DIR", crate::root().join("target/platforms"));
    seeds_keep_their_mazes_on_arm(shell)?;
    ONLY_COMPILED.iter().try_for_each(|target| workspace_compiles(shell, target))
}

fn seeds_keep_their_mazes_on_arm(shell: &Shell) -> Result<()> {
    let (linker, emulator) = ("aarch64-linux-gnu-gcc", "qemu-aarch64");
    crate::tools::install(
        shell,
        &[(linker, "crossbuild-essential-arm64"), (emulator, "qemu-user")],
    )?;
    let settings = [
        format!("--config=target.{EMULATED}.linker='{linker}'"),
        format!("--config=target.{EMULATED}.runner='{emulator} -L /usr/aarch64-linux-gnu'"),
    ];
    let report = cargo(shell, "test", EMULATED)?
        .args(settings)
        .args(["--package", "mazesmith", "--test", "engine", "--", "--exact"])
        .args(GOLDEN_TESTS)
        .ignore_status()
        .read()?;
    println!("{report}");
    // Cargo succeeds if a test has been renamed, and so is not run.
    let passed = format!("ok. {} passed", GOLDEN_TESTS.len());
    ensure!(report.contains(&passed), "the golden tests did not all pass on {EMULATED}");
    Ok(())
}

fn workspace_compiles(shell: &Shell, target: &str) -> Result<()> {
    let stand_in = crate::root().join("target/platforms/no-c-compiler");
    shell.write_file(&stand_in, NO_C_COMPILER)?;
    cmd!(shell, "chmod +x {stand_in}").quiet().run()?;
    let all_but_tests = ["--workspace", "--lib", "--bins", "--example=xtask"];
    let check = cargo(shell, "check", target)?.args(all_but_tests);
    Ok(check.envs(["CC", "AR"].map(|tool| (format!("{tool}_{target}"), &stand_in))).run()?)
}
