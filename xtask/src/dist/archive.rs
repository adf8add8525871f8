//! The archive of the command. Its folders are those of a Unix prefix, such as `~/.local`.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Shell, cmd};

use super::VERSION;
use crate::tools;

pub const EXTENSION: &str = if cfg!(windows) { "zip" } else { "tar.gz" };

/// Each shell, and where under `share` it looks. Elvish and PowerShell look nowhere.
const COMPLETIONS: [(&str, &str); 5] = [
    ("bash", "bash-completion/completions/mazesmith"),
    ("elvish", "mazesmith/completions.elv"),
    ("fish", "fish/vendor_completions.d/mazesmith.fish"),
    ("powershell", "mazesmith/completions.ps1"),
    ("zsh", "zsh/site-functions/_mazesmith"),
];

const NOTICES: [&str; 3] = ["LICENSE-MIT", "LICENSE-APACHE", "crates/mazesmith-draw/fonts/NOTICE"];

/// How the names of a crate's licence files begin.
const LICENCE_NAMES: [&str; 4] = ["LICENSE", "LICENCE", "COPYRIGHT", "NOTICE"];

fn host(shell: &Shell) -> Result<String> {
    Ok(cmd!(shell, "rustc --print host-tuple").read()?)
}

pub fn build(shell: &Shell, folder: &Path) -> Result<()> {
    let program = crate::build_program(shell)?;
    let name = format!("mazesmith-{VERSION}-{}", host(shell)?);
    let prefix = folder.join(&name);
    shell.copy_file(&program, shell.create_dir(prefix.join("bin"))?)?;

    let share = prefix.join("share");
    cmd!(shell, "{program} man {share}/man/man1").run()?;
    for (kind, file) in COMPLETIONS {
        let script = cmd!(shell, "{program} completions {kind}").output()?.stdout;
        shell.write_file(share.join(file), script)?;
    }
    let documents = shell.create_dir(share.join("doc/mazesmith"))?;
    NOTICES.iter().try_for_each(|notice| shell.copy_file(notice, &documents))?;
    shell.write_file(documents.join("THIRD-PARTY"), third_party_licences(shell)?)?;

    let _folder = shell.push_dir(folder);
    let tar = tools::tar();
    // macOS would add a hidden file of attributes for each real one.
    cmd!(shell, "{tar} -caf {name}.{EXTENSION} {name}").env("COPYFILE_DISABLE", "1").run()?;
    Ok(shell.remove_path(prefix)?)
}

/// The licences of the crates in the command. Each text stands once, under the crates that have it.
fn third_party_licences(shell: &Shell) -> Result<String> {
    let tree = "tree --locked --package mazesmith-cli --edges normal,no-proc-macro --prefix none";
    let linked = shell.cmd("cargo").args(tree.split(' ')).read()?;
    let host = host(shell)?;
    let metadata: Value =
        cmd!(shell, "cargo metadata --locked --format-version 1 --filter-platform {host}")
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
