//! Reading the files that users name.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use mazesmith_formats::MAX_FILE_BYTES;

fn read(path: &Path) -> Result<Vec<u8>> {
    let check = |bytes: u64| {
        ensure!(bytes <= MAX_FILE_BYTES, "it is over the limit of {} MiB", MAX_FILE_BYTES >> 20);
        Ok(())
    };
    let mut bytes = Vec::new();
    if path == "-" {
        io::stdin().take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    } else {
        let file = File::open(path)?;
        check(file.metadata()?.len())?;
        bytes.reserve_exact(file.metadata()?.len() as usize + 1);
        file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    }
    check(bytes.len() as u64)?;
    Ok(bytes)
}

/// Reads a file, or standard input for `-`, and parses it. Any error names the file.
pub fn parse<T>(
    path: &Path,
    parse: impl FnOnce(Vec<u8>) -> mazesmith_formats::Result<T>,
) -> Result<T> {
    let name = if path == "-" { "standard input".into() } else { path.display().to_string() };
    let bytes = read(path).with_context(|| format!("cannot read {name}"))?;
    parse(bytes).context(name)
}
