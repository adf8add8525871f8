//! The licences of the crates that are linked into what we ship.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Shell, cmd};

/// How the names of a crate's licence files begin.
const LICENCE_NAMES: [&str; 4] = ["LICENSE", "LICENCE", "COPYRIGHT", "NOTICE"];

/// The licences of one of our crates' dependencies. Each text stands once, under the crates that
/// have it.
pub fn third_party(shell: &Shell, package: &str, features: &str, target: &str) -> Result<String> {
    let linked = cmd!(shell, "cargo tree --locked --edges normal,no-proc-macro --prefix none")
        .args(["--package", package, "--features", features, "--target", target])
        .read()?;
    let metadata: Value = cmd!(shell, "cargo metadata --locked --format-version 1 --all-features")
        .args(["--filter-platform", target])
        .read()?
        .parse()?;
    let mut users = BTreeMap::<String, Vec<String>>::new();
    for package in metadata["packages"].as_array().context("Cargo listed no packages")? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        if package["source"].is_null() || !linked.lines().any(|line| line == name) {
            continue;
        }
        let mut texts =
            licence_files(shell, &Path::new(field("manifest_path")).with_file_name(""))?;
        if texts.is_empty() {
            texts.push(format!("Licensed under {}. See {}", field("license"), field("repository")));
        }
        texts.into_iter().for_each(|text| users.entry(text).or_default().push(name.clone()));
    }
    let entry = |(text, crates): (String, Vec<String>)| {
        format!("==== {} ====\n\n{}\n\n", crates.join(", "), text.trim_end())
    };
    Ok(users.into_iter().map(entry).collect())
}

fn licence_files(shell: &Shell, folder: &Path) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for file in shell.read_dir(folder)? {
        let name = file.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        if file.is_file() && LICENCE_NAMES.iter().any(|start| name.starts_with(start)) {
            texts.push(String::from_utf8_lossy(&shell.read_binary_file(file)?).into_owned());
        }
    }
    Ok(texts)
}
