//! The files of one job. Those that it writes are replaced together or not at all, and never one
//! that it has read.

mod input;
mod sink;
mod staging;
mod target;

use std::collections::BTreeMap;
use std::fmt;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use mazesmith::{Error, Result, refuse};

use self::staging::Staging;
use super::Host;

pub(crate) use self::sink::Sink;
pub use self::staging::abandon_partial_files;
pub(crate) use self::target::Target;

/// What [`Error::io`] holds when a job could not read or write a file.
#[derive(Debug)]
pub struct FileError {
    action: &'static str,
    /// The file, as the user named it.
    pub path: PathBuf,
    /// What the system said.
    pub cause: io::Error,
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cannot {} {}: {}", self.action, self.path.display(), self.cause)
    }
}

impl std::error::Error for FileError {}

fn failure(action: &'static str, path: &Path, cause: io::Error) -> Error {
    io::Error::new(cause.kind(), FileError { action, path: path.into(), cause }).into()
}

/// No lock here guards anything that a panic could leave half changed.
fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

#[derive(Clone, Copy, PartialEq)]
enum Use {
    Read,
    Written,
}

#[derive(Default)]
pub(crate) struct Files {
    /// What the job does with each file that was there before it, by the file's real path.
    uses: Mutex<BTreeMap<PathBuf, Use>>,
    staging: Staging,
    /// Each file's name and bytes, for a host with no disk.
    held: Mutex<Vec<(String, Vec<u8>)>>,
}

/// Appends to one of the files that are held in memory.
struct Held<'a> {
    files: &'a Files,
    number: usize,
}

impl Write for Held<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        lock(&self.files.held)[self.number].1.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The file that writing to `path` would change. A symbolic link stays, even one that dangles.
fn real_path(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    // The caller has found that the links do not form a loop.
    while let Ok(pointed_at) = fs::read_link(&path) {
        path.pop();
        path.push(pointed_at);
    }
    Ok(path)
}

fn refuse_folder(path: &Path) -> Result<()> {
    if Target::File(path.into()).is_folder() {
        refuse!("{} is a folder; name a file in it", path.display());
    }
    Ok(())
}

pub(crate) fn check_writable(path: &Path) -> Result<()> {
    refuse_folder(path)?;
    let attempt = || match path.metadata() {
        Ok(found) if found.is_file() => File::options().append(true).open(path).map(drop),
        // Opening a pipe would wait for its reader, and closing it would end what that reads.
        Ok(_) => Ok(()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            let real = real_path(path)?;
            let folder = real.parent().unwrap_or(&real);
            // The error from `tempfile` would name a file that the user never gave.
            folder.metadata()?;
            tempfile::tempfile_in(folder).map(drop)
        }
        Err(error) => Err(error),
    };
    attempt().map_err(|cause| failure("write", path, cause))
}

impl Files {
    /// Refuses to both read and write one file, by whatever names and in whichever order.
    fn claim(&self, path: &Path, wanted: Use) -> Result<()> {
        let Some(Ok(real)) = path.is_file().then(|| fs::canonicalize(path)) else { return Ok(()) };
        if *lock(&self.uses).entry(real).or_insert(wanted) != wanted {
            let name = path.display();
            refuse!("writing {name} would destroy it, and this job reads it; choose another name");
        }
        Ok(())
    }

    /// Lets the job write over a file that it has read whole.
    #[cfg(feature = "pdf")]
    pub fn release(&self, path: &Path) {
        if let Ok(real) = fs::canonicalize(path) {
            lock(&self.uses).remove(&real);
        }
    }

    pub fn open<'a>(&'a self, target: &Target, host: &'a dyn Host) -> Result<Sink<'a>> {
        let Some(path) = target.path() else { return Ok(Sink::new(host.stream(), None)) };
        if !host.has_disk() {
            let mut held = lock(&self.held);
            held.push((path.display().to_string(), Vec::new()));
            let file = Held { files: self, number: held.len() - 1 };
            return Ok(Sink::new(Box::new(file), Some(path)));
        }
        refuse_folder(path)?;
        self.claim(path, Use::Written)?;
        self.open_on_disk(path).map_err(|cause| failure("write", path, cause))
    }

    fn open_on_disk(&self, path: &Path) -> io::Result<Sink<'static>> {
        // Renaming would replace even a file that the user may not write, so try opening it.
        let permissions = match File::options().append(true).open(path) {
            Ok(file) => {
                let metadata = file.metadata()?;
                let is_descriptor = path.starts_with("/dev/fd") || path == "/dev/stdout";
                if is_descriptor || !metadata.is_file() {
                    return Ok(Sink::new(Box::new(file), Some(path)));
                }
                Some(metadata.permissions())
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let file = self.staging.add(real_path(path)?)?;
        if let Some(permissions) = permissions
            && permissions != file.metadata()?.permissions()
        {
            file.set_permissions(permissions)?;
        }
        Ok(Sink::staged(file, path))
    }

    /// Removes a file when the job's own take their places.
    #[cfg(feature = "datasets")]
    pub fn remove(&self, path: &Path) -> Result<()> {
        self.claim(path, Use::Written)?;
        check_writable(path)?;
        self.staging.remove(path.into());
        Ok(())
    }

    /// Makes a folder and its parents. They are removed if the job fails.
    pub fn make_folder(&self, path: &Path) -> Result<()> {
        self.staging.make_folder(path).map_err(|cause| failure("make the folder", path, cause))
    }

    /// Puts every file in its place.
    pub fn commit(self, host: &dyn Host) -> Result<()> {
        for (name, bytes) in std::mem::take(&mut *lock(&self.held)) {
            host.receive(&name, bytes);
        }
        self.staging.commit()
    }
}
