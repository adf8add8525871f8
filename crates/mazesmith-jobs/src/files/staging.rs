//! Files are written under hidden names, and take their places only when all are complete.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, OnceLock, TryLockError};

use mazesmith::Result;

use super::{failure, lock};

const PREFIX: &str = ".mazesmith-";

/// What each unfinished job has put on disk. It is shared so that a signal can clear it away.
static UNFINISHED: Mutex<BTreeMap<u64, Stage>> = Mutex::new(BTreeMap::new());

/// Removes what it still holds when it is dropped.
#[derive(Default)]
struct Stage {
    /// Each partial file, and the place that it is to take.
    files: Vec<(PathBuf, PathBuf)>,
    /// Files that are to go when the new ones take their places.
    outdated: Vec<PathBuf>,
    /// Outermost first.
    new_folders: Vec<PathBuf>,
}

impl Drop for Stage {
    fn drop(&mut self) {
        for (partial, _) in &self.files {
            let _ = fs::remove_file(partial);
        }
        for folder in self.new_folders.iter().rev() {
            let _ = fs::remove_dir(folder);
        }
    }
}

/// Removes the files of every unfinished job, just before the process exits. No job can write a
/// file afterwards. With `may_wait`, a job that is already renaming its files finishes first.
pub fn abandon_partial_files(may_wait: bool) {
    let mut unfinished = match UNFINISHED.try_lock() {
        Ok(unfinished) => unfinished,
        Err(TryLockError::WouldBlock) if !may_wait => return,
        Err(_) => lock(&UNFINISHED),
    };
    unfinished.clear();
    std::mem::forget(unfinished);
}

/// Makes an empty file with a new hidden name, beside `path`.
fn hidden_beside(path: &Path) -> io::Result<(File, PathBuf)> {
    let folder = path.parent().unwrap_or(path);
    // Made in this way, it has the permissions of any other new file.
    let file =
        tempfile::Builder::new().prefix(PREFIX).make_in(folder, |at| File::create_new(at))?;
    file.keep().map_err(|failure| failure.error)
}

/// Moves the file at `path` to a hidden name, if there is one.
fn set_aside(path: &Path) -> io::Result<Option<PathBuf>> {
    if !path.exists() {
        return Ok(None);
    }
    let (_, aside) = hidden_beside(path)?;
    fs::rename(path, &aside).inspect_err(|_| drop(fs::remove_file(&aside)))?;
    Ok(Some(aside))
}

/// Swaps two files' names in one step, if the file system can. Setting a file aside takes three,
/// and as long as making a small maze.
#[cfg(target_os = "linux")]
fn swap(one: &Path, other: &Path) -> bool {
    use rustix::fs::{CWD, RenameFlags, renameat_with};
    renameat_with(CWD, one, CWD, other, RenameFlags::EXCHANGE).is_ok()
}

#[cfg(not(target_os = "linux"))]
fn swap(_: &Path, _: &Path) -> bool {
    false
}

impl Stage {
    /// Replaces the files in turn. Until the last is in place, the old ones can be brought back.
    fn commit(&mut self) -> Result<()> {
        let mut replaced = Vec::new();
        let mut placed = 0;
        let mut replace_all = || -> Result<()> {
            for place in &self.outdated {
                let old = set_aside(place).map_err(|cause| failure("remove", place, cause))?;
                replaced.push((place, old));
            }
            for (number, (partial, place)) in self.files.iter().enumerate() {
                let fail = |cause| failure("write", place, cause);
                placed = number;
                if number + 1 < self.files.len() {
                    if place.is_file() && swap(partial, place) {
                        replaced.push((place, Some(partial.clone())));
                        continue;
                    }
                    replaced.push((place, set_aside(place).map_err(fail)?));
                }
                fs::rename(partial, place).map_err(fail)?;
            }
            Ok(())
        };
        let outcome = replace_all();
        for (place, old) in replaced.into_iter().rev() {
            let _ = match (&outcome, old) {
                (Ok(()), None) => Ok(()),
                (Ok(()), Some(old)) => fs::remove_file(old),
                (Err(_), None) => fs::remove_file(place),
                (Err(_), Some(old)) => fs::rename(old, place),
            };
        }
        // An old file that could not be brought back may have a partial one's name, and must stay.
        self.files.drain(..placed);
        outcome?;
        self.files.clear();
        self.new_folders.clear();
        Ok(())
    }
}

/// One job's entry among the unfinished, made when it first writes a file.
#[derive(Default)]
pub(super) struct Staging {
    key: OnceLock<u64>,
}

impl Staging {
    /// Cleaning up after a signal waits while `change` runs, so it never misses a new file.
    fn with_stage<T>(&self, change: impl FnOnce(&mut Stage) -> T) -> T {
        static NEXT_KEY: AtomicU64 = AtomicU64::new(0);
        let key = *self.key.get_or_init(|| NEXT_KEY.fetch_add(1, Ordering::Relaxed));
        change(lock(&UNFINISHED).entry(key).or_default())
    }

    /// A new file that is to take this `place`.
    pub fn add(&self, place: PathBuf) -> io::Result<File> {
        self.with_stage(|stage| {
            let (file, partial) = hidden_beside(&place)?;
            stage.files.push((partial, place));
            Ok(file)
        })
    }

    #[cfg(feature = "datasets")]
    pub fn remove(&self, path: PathBuf) {
        self.with_stage(|stage| stage.outdated.push(path));
    }

    pub fn make_folder(&self, path: &Path) -> io::Result<()> {
        let path = std::path::absolute(path)?;
        let missing: Vec<_> = path.ancestors().take_while(|folder| !folder.exists()).collect();
        self.with_stage(|stage| {
            stage.new_folders.extend(missing.into_iter().rev().map(PathBuf::from));
            fs::create_dir_all(&path)
        })
    }

    pub fn commit(self) -> Result<()> {
        self.key.get().map_or(Ok(()), |_| self.with_stage(Stage::commit))
    }
}

impl Drop for Staging {
    fn drop(&mut self) {
        if let Some(key) = self.key.get() {
            lock(&UNFINISHED).remove(key);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn a_file_that_cannot_take_its_place_brings_the_others_back() {
        let folder = tempfile::tempdir().unwrap();
        let [old, new, blocked] = ["old", "new", "blocked"].map(|name| folder.path().join(name));
        fs::write(&old, "precious").unwrap();
        let staging = Staging::default();
        for place in [&old, &new, &blocked] {
            staging.add(place.clone()).unwrap().write_all(b"fresh").unwrap();
        }
        fs::create_dir(&blocked).unwrap();
        assert!(staging.commit().is_err());
        assert_eq!(fs::read(&old).unwrap(), b"precious");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }
}
