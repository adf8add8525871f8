//! `cargo xtask test`.

use anyhow::{Result, ensure};
use clap::ValueEnum;
use xshell::{Shell, cmd};

use crate::tools::{NPM, executable};

/// The packages of every build of tests. Cargo chooses a dependency's features by the packages that
/// are named, so naming the same ones each time, the Python module among them, compiles it once.
const PRODUCT: [&str; 4] = ["--locked", "--workspace", "--exclude", "xtask"];

/// Crates that a program which writes only text must not have to compile.
const HEAVY_CRATES: [&str; 11] = [
    "i_overlay",
    "krilla",
    "pdf-writer",
    "image",
    "png",
    "gif",
    "tiny-skia",
    "skrifa",
    "harfrust",
    "zip",
    "npyz",
];

/// Fonts of other scripts, which the tests of text set, each with its Debian package.
const FONTS: [(&str, &str); 2] = [
    ("/usr/share/fonts/truetype/noto/NotoSansArabic-Bold.ttf", "fonts-noto-core"),
    ("/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf", "fonts-droid-fallback"),
];

/// In the order that they run, with the quickest to fail first.
#[derive(ValueEnum, Clone, Copy, PartialEq)]
pub enum Part {
    /// Rust's formatting and the crates' licence files; compiles nothing
    Style,
    /// Clippy, the reference, and the build without features
    Lint,
    /// Rust's tests
    Rust,
    /// The studio's linters and tests
    Web,
    /// The Python package's linters and tests
    Python,
    /// GitHub's workflows, with actionlint
    Workflows,
    /// The pinned mazes on Arm, under QEMU, and that all compiles for Windows and macOS
    Platforms,
    /// What `cargo xtask dist` has built installs and works where there is no Rust
    Dist,
    /// The source packages and `cargo install --git` compile and work
    Sources,
}

const USUAL_PARTS: [Part; 5] = [Part::Style, Part::Lint, Part::Rust, Part::Web, Part::Python];

/// Checks the parts that are named, or the usual ones if none is.
pub fn run(shell: &Shell, parts: &[Part]) -> Result<()> {
    let root = shell.current_dir();
    let _target = shell.push_env("CARGO_TARGET_DIR", root.join("target"));
    let _program =
        shell.push_env("MAZESMITH", root.join("target/debug").join(executable("mazesmith")));
    let parts = if parts.is_empty() { &USUAL_PARTS } else { parts };
    let is_wanted = |part: &&Part| parts.contains(part);
    Part::value_variants().iter().filter(is_wanted).try_for_each(|part| match part {
        Part::Style => crate::style::check(shell),
        Part::Lint => lint(shell),
        Part::Rust => rust(shell),
        Part::Web => web(shell),
        Part::Python => python(shell),
        Part::Workflows => workflows(shell),
        Part::Platforms => crate::platforms::check(shell),
        Part::Dist => crate::dist::installs::check_built(shell),
        Part::Sources => crate::dist::installs::check_sources(shell),
    })
}

fn workflows(shell: &Shell) -> Result<()> {
    let actionlint = crate::tools::find_or_fetch(shell, "actionlint")?;
    let shellcheck = crate::tools::find_or_fetch(shell, "shellcheck")?;
    cmd!(shell, "{actionlint} -shellcheck {shellcheck}").run()?;
    Ok(cmd!(shell, "{shellcheck} xtask/src/dist/install.sh").run()?)
}

fn lint(shell: &Shell) -> Result<()> {
    // One set of packages and features, so that each dependency is checked once.
    let all = ["--locked", "--workspace", "--all-features"];
    cmd!(shell, "cargo clippy {all...} --all-targets -- -D warnings").run()?;
    cmd!(shell, "cargo doc --no-deps {all...}").env("RUSTDOCFLAGS", "-D warnings").run()?;
    // The benchmark is too slow to build here, but it cannot run if its lock file is out of date.
    cmd!(shell, "cargo update --locked --workspace --manifest-path benches/Cargo.toml").run()?;
    text_needs_no_heavy_crate(shell)
}

fn text_needs_no_heavy_crate(shell: &Shell) -> Result<()> {
    let bare = ["--locked", "--package", "mazesmith-formats", "--no-default-features"];
    cmd!(shell, "cargo clippy {bare...} -- -D warnings").run()?;
    let tree = cmd!(shell, "cargo tree {bare...} --edges normal,build --prefix none").read()?;
    let is_in_tree = |name: &&str| tree.lines().any(|line| line.split(' ').next() == Some(name));
    let found: Vec<_> = HEAVY_CRATES.into_iter().filter(is_in_tree).collect();
    ensure!(found.is_empty(), "mazesmith-formats needs {} with no feature on", found.join(", "));
    Ok(())
}

fn rust(shell: &Shell) -> Result<()> {
    let checkers = [
        ("admesh", "admesh"),
        ("pngcheck", "pngcheck"),
        ("rsvg-convert", "librsvg2-bin"),
        // Programs other than ImageMagick's are called `convert` too.
        ("montage", "imagemagick"),
        ("tmxrasterizer", "tiled"),
        ("qpdf", "qpdf"),
        ("pdftoppm", "poppler-utils"),
    ];
    crate::tools::install(shell, &checkers)?;
    if crate::tools::exists("apt-get") && !FONTS.iter().all(|font| shell.path_exists(font.0)) {
        crate::tools::install_packages(shell, &FONTS.map(|font| font.1))?;
    }
    Ok(cmd!(shell, "cargo test {PRODUCT...} --no-fail-fast").run()?)
}

/// The program that the other front ends are compared with. It is built as its tests build it,
/// since their dependencies turn on more features than `cargo build` does.
fn build_debug_program(shell: &Shell) -> Result<()> {
    Ok(cmd!(shell, "cargo test {PRODUCT...} --test cli --no-run --quiet").run()?)
}

fn python(shell: &Shell) -> Result<()> {
    build_debug_program(shell)?;
    crate::python::check(shell)
}

fn web(shell: &Shell) -> Result<()> {
    let checkers = [
        ("chromium", "chromium"),
        ("firefox-esr", "firefox-esr"),
        ("qpdf", "qpdf"),
        ("pdftotext", "poppler-utils"),
        ("pngcheck", "pngcheck"),
    ];
    crate::tools::install(shell, &checkers)?;
    build_debug_program(shell)?;
    crate::web::build(shell)?;
    let _folder = shell.push_dir("web");
    cmd!(shell, "{NPM} run --silent check").run()?;
    Ok(cmd!(shell, "{NPM} test --silent").run()?)
}
