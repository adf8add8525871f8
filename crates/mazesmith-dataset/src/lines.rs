//! A dataset as JSON lines of tokens.

use std::io::Write;
use std::sync::{Mutex, PoisonError};

use mazesmith::{Result, refuse};
use mazesmith_codecs::codec::{searchformer, tokens};
use mazesmith_codecs::file::format::Format;

use super::rows::is_planar;
use super::selection::Selection;
use super::{AcceptedMaze, Dataset, Progress};

fn encode(found: &AcceptedMaze, format: Format, text: &mut Vec<u8>) -> Result<()> {
    let AcceptedMaze { maze, route, candidate, digest, .. } = found;
    write!(text, r#"{{"index":{},"digest":"{digest:032x}","#, candidate.index())?;
    if format == Format::Tokens {
        text.extend_from_slice(br#""tokens":""#);
        let shortest = route.is_empty().then(|| maze.solve()).flatten();
        tokens::encode(maze, Some(shortest.as_ref().unwrap_or(route)), text)?;
    } else {
        text.extend_from_slice(br#""prompt":""#);
        searchformer::encode(maze, [r#"","trace":""#, r#"","plan":""#], text)?;
    }
    text.extend_from_slice(b"\"}\n");
    Ok(())
}

/// The lines of one task, and where each ends.
#[derive(Default)]
struct TaskLines {
    text: Vec<u8>,
    ends: Vec<usize>,
}

#[warn(clippy::missing_errors_doc)]
impl Dataset {
    /// Writes a line of JSON for each maze, and a file for each of the [parts](Self::parts). A line
    /// has the `index` and the `digest`, and then [`Format::Tokens`] gives `tokens`, and
    /// [`Format::Searchformer`] gives `prompt`, `trace` and `plan`.
    /// The mazes are those of the arrays.
    ///
    /// # Errors
    ///
    /// Those of [`sample`](Self::sample), and:
    ///
    /// - `ErrorKind::Invalid` if the format is another one, the mazes are not plain squares on one
    ///   floor, or too few distinct mazes pass the filters.
    /// - `ErrorKind::TooLarge` if a maze is too large for `searchformer`.
    /// - `ErrorKind::Io` if a file cannot be written, or `progress` returns an error.
    ///
    /// # Panics
    ///
    /// If there is not one writer for each part.
    pub fn write_lines(
        &self,
        format: Format,
        mut files: Vec<&mut dyn Write>,
        progress: Progress,
    ) -> Result<()> {
        assert_eq!(files.len(), self.parts().len(), "each part needs a file");
        if !matches!(format, Format::Tokens | Format::Searchformer) {
            refuse!("a dataset's lines are tokens or searchformer, not {format}");
        }
        let sample = self.sample()?;
        let mazes = self.given.as_ref().map_or(std::slice::from_ref(&sample), |given| &given.mazes);
        if !mazes.iter().all(is_planar) {
            refuse!("{format} needs square cells on one floor, with no wrap or weave");
        }
        let add = |lines: &mut TaskLines, found: &AcceptedMaze| {
            encode(found, format, &mut lines.text)?;
            lines.ends.push(lines.text.len());
            Ok(())
        };
        // Buffers are reused, because allocating one for each task costs more than the search.
        let spare = Mutex::new(Vec::<TaskLines>::new());
        let spare = || spare.lock().unwrap_or_else(PoisonError::into_inner);
        let start = |_| spare().pop().unwrap_or_default();
        let mut selection = Selection::new(self)?;
        while selection.missing() > 0 {
            let missing = selection.missing();
            for (mut lines, kept) in self.round(&mut selection, false, start, add)? {
                for run in kept.chunk_by(|&(row, part), &next| next == (row + 1, part)) {
                    let (row, part) = run[0];
                    let first = row.checked_sub(1).map_or(0, |before| lines.ends[before]);
                    files[part].write_all(&lines.text[first..lines.ends[row + run.len() - 1]])?;
                }
                lines.text.clear();
                lines.ends.clear();
                spare().push(lines);
            }
            progress((missing - selection.missing()) as usize)?;
        }
        Ok(())
    }
}
