//! Where results go. A file is replaced only once the new one is complete.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use mazesmith_formats::Format;

use crate::interrupt;

const BUFFER: usize = 1 << 16;

/// The `-o` flag.
#[derive(clap::Args, Clone, Default)]
pub struct Output {
    /// Write to this file, not to standard output; its extension picks the format
    #[arg(short = 'o', long = "output", value_name = "FILE", help_heading = "Output")]
    path: Option<PathBuf>,
}

impl Output {
    pub fn to(path: PathBuf) -> Self {
        Self { path: Some(path) }
    }

    /// The same destination with `suffix` before its extension.
    pub fn with_suffix(&self, suffix: &str) -> Self {
        let renamed = |path: &Path| {
            let mut name = path.file_stem().unwrap_or_default().to_owned();
            name.push(suffix);
            path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
        };
        Self { path: self.path().map(renamed) }
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref().filter(|&path| path != "-")
    }

    pub fn extension(&self) -> Option<String> {
        Some(self.path()?.extension()?.to_string_lossy().to_lowercase())
    }

    pub fn is_terminal(&self) -> bool {
        self.path().is_none() && io::stdout().is_terminal()
    }

    /// How wide a line of text may be.
    pub fn columns(&self) -> usize {
        let size = self.is_terminal().then(|| crossterm::terminal::size().ok()).flatten();
        size.map_or(100, |(columns, _)| columns.into())
    }

    /// The format asked for, else the extension's, else text.
    pub fn format(&self, asked: Option<Format>) -> Result<Format> {
        let format = match (asked, self.extension()) {
            (Some(format), _) => format,
            (None, Some(extension)) => Format::from_extension(&extension)
                .with_context(|| format!("'.{extension}' picks no format, so name one with -f"))?,
            (None, None) => Format::default(),
        };
        if format.is_binary() && self.is_terminal() {
            bail!("{format} would garble the terminal; give a file with -o, or use a pipe");
        }
        Ok(format)
    }

    /// Opens the destination, runs `job`, and puts the result in place if it succeeds.
    pub fn write<T>(&self, job: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
        let result = match self.path() {
            None => buffered(io::stdout(), job),
            Some(path) => write_file(path, job),
        };
        result.map_err(|error| match (crate::io_cause(&error), self.path()) {
            (None, _) => error,
            (_, None) => error.context("cannot write to standard output"),
            (_, Some(path)) => error.context(format!("cannot write {}", path.display())),
        })
    }
}

/// Keeps the first failure, since encoders hide whether it was a closed pipe or a full disk.
struct Watched<W> {
    out: W,
    failure: Option<io::Error>,
}

impl<W: Write> Write for Watched<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes).map_err(|error| match error.kind() {
            io::ErrorKind::Interrupted => error,
            _ => self.failure.get_or_insert(error).kind().into(),
        })
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

fn buffered<T>(out: impl Write, job: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    let mut out = BufWriter::with_capacity(BUFFER, Watched { out, failure: None });
    let result = job(&mut out).and_then(|result| Ok(out.flush().map(|()| result)?));
    out.into_parts().0.failure.map_or(result, |failure| Err(failure.into()))
}

fn write_file<T>(path: &Path, job: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    let existing = fs::metadata(path).ok();
    if existing.is_some() {
        // Renaming would replace even a file that the user may not write, so try opening it.
        let file = File::options().append(true).open(path)?;
        let is_descriptor = path.starts_with("/dev/fd") || path == "/dev/stdout";
        if is_descriptor || !file.metadata()?.is_file() {
            return buffered(file, job);
        }
    }
    // A symbolic link stays, and the file that it points to is replaced.
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().unwrap_or(&target);
    let mut partial_files = interrupt::partial_files();
    let create = |path: &Path| File::create_new(path);
    let partial = tempfile::Builder::new().prefix(".mazesmith-").make_in(folder, create)?;
    let partial_path = partial.path().to_owned();
    partial_files.push(partial_path.clone());
    drop(partial_files);

    let result = buffered(partial.as_file(), job).and_then(|result| {
        if let Some(existing) = existing {
            partial.as_file().set_permissions(existing.permissions())?;
        }
        partial.persist(&target).map_err(|failure| failure.error)?;
        Ok(result)
    });
    interrupt::forget_file(&partial_path);
    result
}
