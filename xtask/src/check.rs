//! `cargo xtask test`.

use anyhow::Result;
use xshell::{Shell, cmd};

#[derive(clap::ValueEnum, Clone, Copy, PartialEq)]
pub enum Part {
    Rust,
    Web,
    Python,
}

/// Checks the parts that are named, or all if none is.
pub fn run(shell: &Shell, parts: &[Part]) -> Result<()> {
    let all =
        [(Part::Rust, rust as fn(&Shell) -> Result<()>), (Part::Web, web), (Part::Python, python)];
    let _program = shell.push_env("MAZESMITH", shell.current_dir().join("target/debug/mazesmith"));
    let mut wanted = all.into_iter().filter(|(part, _)| parts.is_empty() || parts.contains(part));
    wanted.try_for_each(|(_, check)| check(shell))
}

fn rust(shell: &Shell) -> Result<()> {
    let checkers = [
        ("pngcheck", "pngcheck"),
        ("rsvg-convert", "librsvg2-bin"),
        ("tmxrasterizer", "tiled"),
        ("qpdf", "qpdf"),
        ("pdftoppm", "poppler-utils"),
    ];
    crate::tools::install(shell, &checkers)?;
    cmd!(shell, "cargo fmt --all --check").run()?;
    cmd!(shell, "cargo fmt --check --manifest-path benches/Cargo.toml").run()?;
    cmd!(shell, "cargo clippy --workspace --all-targets --all-features --locked -- -D warnings")
        .run()?;
    cmd!(shell, "cargo doc --no-deps --locked").env("RUSTDOCFLAGS", "-D warnings").run()?;
    Ok(cmd!(shell, "cargo test --locked --target-dir target").run()?)
}

/// The program that the other front ends are compared with.
fn build_debug_program(shell: &Shell) -> Result<()> {
    Ok(cmd!(shell, "cargo test --locked --no-run --quiet --target-dir target").run()?)
}

fn python(shell: &Shell) -> Result<()> {
    build_debug_program(shell)?;
    crate::python::check(shell)
}

fn web(shell: &Shell) -> Result<()> {
    crate::tools::install(
        shell,
        &[("chromium", "chromium"), ("qpdf", "qpdf"), ("pngcheck", "pngcheck")],
    )?;
    build_debug_program(shell)?;
    crate::web::build(shell)?;
    let _folder = shell.push_dir("web");
    cmd!(shell, "npm run --silent check").run()?;
    Ok(cmd!(shell, "npm test --silent").run()?)
}
