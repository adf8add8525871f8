//! The manual as a site, in `web/dist/manual`.
//!
//! mdBook gets a copy of the pages and of the files that they link to, laid out as in the
//! repository. So the same relative links work in both. `web/tests/manual.test.js` checks them.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::tools;

/// `web/manual` styles this version's pages.
const MDBOOK_VERSION: &str = "0.5.2";
const FRONT_PAGE: &str = "README.md";
const STAGE: &str = "target/manual";
const SITE: &str = "web/dist/manual";
/// Pictures, text, and plans to save. Any other file gets `.txt`, so that every host shows it.
const KEPT_EXTENSIONS: [&str; 5] = ["png", "svg", "gif", "txt", "toml"];

/// A row of the README's table of pages.
struct Page<'a> {
    /// Empty unless the page is the first of a group.
    readers: &'a str,
    title: &'a str,
    path: &'a str,
}

impl<'a> Page<'a> {
    fn from_row(row: &'a str) -> Option<Self> {
        let mut cells = row.strip_prefix('|')?.split('|').map(str::trim);
        let readers = cells.next()?.trim_matches('*');
        let (title, path) = cells.next()?.strip_prefix('[')?.strip_suffix(')')?.split_once("](")?;
        Some(Self { readers, title, path })
    }
}

/// Builds the site. The studio's build empties `web/dist`, so that must come first.
pub fn build(shell: &Shell) -> Result<()> {
    let readme = shell.read_file(FRONT_PAGE)?;
    let (_, table) = readme.split_once("\n## Manual").context("the README lists no pages")?;
    let pages: Vec<_> = table.lines().filter_map(Page::from_row).collect();
    all_are_listed(shell, &pages)?;

    let stage = Path::new(STAGE);
    shell.remove_path(stage)?;
    shell.write_file(stage.join("src/SUMMARY.md"), summary(&pages)?)?;
    for page in pages.iter().map(|page| page.path).chain([FRONT_PAGE]) {
        copy_page(shell, Path::new(page), &stage.join("src"))?;
    }
    for file in shell.read_dir("web/manual")? {
        shell.copy_file(file, stage)?;
    }
    shell.write_file(stage.join("theme/favicon.svg"), shell.read_file("web/icon.svg")?)?;

    let mdbook = mdbook(shell)?;
    let site = shell.current_dir().join(SITE);
    Ok(cmd!(shell, "{mdbook} build {stage} --dest-dir {site}").env("MDBOOK_LOG", "warn").run()?)
}

fn all_are_listed(shell: &Shell, pages: &[Page]) -> Result<()> {
    for file in shell.read_dir("docs")? {
        let is_page = file.extension().is_some_and(|extension| extension == "md");
        let is_listed = pages.iter().any(|page| file.ends_with(page.path));
        ensure!(is_listed || !is_page, "add {} to the README's table of pages", file.display());
    }
    Ok(())
}

/// mdBook's table of contents.
fn summary(pages: &[Page]) -> Result<String> {
    let mut text = format!("# Summary\n\n[Mazesmith]({FRONT_PAGE})\n");
    for Page { readers, title, path } in pages {
        if !readers.is_empty() {
            writeln!(text, "\n# {readers}\n")?;
        }
        writeln!(text, "- [{title}]({path})")?;
    }
    Ok(text)
}

/// Copies a page, and the files that it shows or links to.
fn copy_page(shell: &Shell, page: &Path, to: &Path) -> Result<()> {
    let original = shell.read_file(page)?;
    let mut text = original.clone();
    let targets = original.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
    for target in targets.filter(|target| !target.ends_with(".md")) {
        let file = page.parent().unwrap_or(Path::new("")).join(target);
        // It is another site, or a broken link, which the test reports.
        if !shell.current_dir().join(&file).is_file() {
            continue;
        }
        let mut copy = to.join(&file);
        if !file.extension().is_some_and(|own| KEPT_EXTENSIONS.iter().any(|kept| own == *kept)) {
            copy.add_extension("txt");
            text = text.replace(&format!("]({target})"), &format!("]({target}.txt)"));
        }
        shell.write_file(copy, shell.read_binary_file(file)?)?;
    }
    Ok(shell.write_file(to.join(page), text)?)
}

/// The pinned mdBook: from `PATH`, or ready built from conda-forge, or else compiled once.
fn mdbook(shell: &Shell) -> Result<PathBuf> {
    let on_path = cmd!(shell, "mdbook --version").quiet().read().unwrap_or_default();
    if on_path.ends_with(&format!("v{MDBOOK_VERSION}")) {
        return Ok("mdbook".into());
    }
    let name = format!("mdbook-{MDBOOK_VERSION}");
    let program = tools::executable("mdbook");
    let root = shell.current_dir().join("target/tools").join(&name);
    let installed = root.join("bin").join(&program);
    if installed.exists() {
        return Ok(installed);
    }
    if tools::exists("micromamba")
        && let Ok(folder) = tools::conda(shell, &name, &[&format!("mdbook={MDBOOK_VERSION}")])
    {
        return Ok(folder.join(program));
    }
    let features = ["--no-default-features", "--features", "search"];
    cmd!(shell, "cargo install --locked mdbook@{MDBOOK_VERSION} {features...} --root {root}")
        .run()?;
    Ok(installed)
}
