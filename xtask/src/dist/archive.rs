//! The archive of the command. Its folders are those of a Unix prefix, such as `~/.local`.

use std::path::Path;

use anyhow::Result;
use xshell::{Shell, cmd};

use super::{VERSION, host};
use crate::{licences, tools};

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
    let third_party = licences::third_party(shell, "mazesmith-cli", "", &host(shell)?)?;
    shell.write_file(documents.join("THIRD-PARTY"), third_party)?;

    let _folder = shell.push_dir(folder);
    let tar = tools::tar();
    // macOS would add a hidden file of attributes for each real one.
    cmd!(shell, "{tar} -caf {name}.{EXTENSION} {name}").env("COPYFILE_DISABLE", "1").run()?;
    Ok(shell.remove_path(prefix)?)
}
