//! Writes a dataset as it is made. A zip file takes one array at a time, so the first goes
//! straight in, and the others wait in temporary files.
//!
//! Each array's size and checksum are put in its header afterwards. Java's streaming reader refuses
//! a file in which they follow the data.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, Read, Seek, Write};
use std::path::Path;

use mazesmith::Result;
use mazesmith_codecs::codec::npy::write_npy_header;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::rows::{PADDING, Ragged};
use super::{Array, Dataset, Progress, Rows};

/// Checksums are much faster on large blocks.
const BLOCK: usize = 1 << 18;

/// An array that is mapped from the file starts on a multiple of this, as in a `.npy` file.
const ALIGNMENT: u16 = 64;

/// A low level of compression keeps up with the carving.
const QUICK_LEVEL: i64 = 2;

/// A writer that can also seek.
pub trait Seekable: Write + Seek {}

impl<T: Write + Seek> Seekable for T {}

struct Npz<'a> {
    zip: ZipWriter<&'a mut dyn Seekable>,
    options: SimpleFileOptions,
    count: u64,
    /// One for each array after the first, and then for each ragged one, with its rows' lengths.
    waiting: Vec<BufWriter<File>>,
    /// The bytes in the longest row of each ragged array.
    longest: Vec<usize>,
}

fn temporary(folder: &Path) -> io::Result<BufWriter<File>> {
    Ok(BufWriter::with_capacity(BLOCK, tempfile::tempfile_in(folder)?))
}

fn reread(file: BufWriter<File>) -> io::Result<BufReader<File>> {
    let mut file = file.into_inner()?;
    file.rewind()?;
    Ok(BufReader::with_capacity(BLOCK, file))
}

impl Npz<'_> {
    fn start(&mut self, name: &str, dtype: &str, shape: &[u64]) -> Result<()> {
        self.zip.start_file(format!("{name}.npy"), self.options).map_err(io::Error::from)?;
        write_npy_header(dtype, shape, &mut self.zip)
    }

    fn start_array(&mut self, array: &Array) -> Result<()> {
        let mut shape = vec![self.count];
        shape.extend(array.shape.iter().map(|&length| length as u64));
        self.start(array.name, array.dtype, &shape)
    }

    fn take(&mut self, rows: &mut Rows) -> io::Result<()> {
        self.zip.write_all(&rows.arrays[0].bytes)?;
        let (plain, lists) = self.waiting.split_at_mut(rows.arrays.len() - 1);
        for (file, array) in plain.iter_mut().zip(&rows.arrays[1..]) {
            file.write_all(&array.bytes)?;
        }
        for ((file, ragged), longest) in lists.iter_mut().zip(&rows.ragged).zip(&mut self.longest) {
            for bytes in (0..rows.len()).map(|row| ragged.row(row)) {
                file.write_all(&(bytes.len() as u32).to_le_bytes())?;
                file.write_all(bytes)?;
            }
            *longest = ragged.longest().max(*longest);
        }
        rows.clear();
        Ok(())
    }

    fn pad(
        &mut self,
        ragged: &Ragged,
        longest: usize,
        mut file: BufReader<File>,
        progress: Progress,
    ) -> Result<()> {
        self.start_array(&ragged.empty(longest))?;
        let mut block = Vec::new();
        for row in 1..=self.count {
            let first = block.len();
            let mut length = [0; 4];
            file.read_exact(&mut length)?;
            block.resize(first + longest, PADDING);
            file.read_exact(&mut block[first..][..u32::from_le_bytes(length) as usize])?;
            if block.len() >= BLOCK || row == self.count {
                self.zip.write_all(&block)?;
                block.clear();
                progress(0)?;
            }
        }
        Ok(())
    }

    fn finish(mut self, shapes: &Rows, description: &str, progress: Progress) -> Result<()> {
        let mut files = std::mem::take(&mut self.waiting).into_iter();
        for (array, file) in shapes.arrays[1..].iter().zip(&mut files) {
            self.start_array(array)?;
            io::copy(&mut reread(file)?, &mut self.zip)?;
            progress(0)?;
        }
        for (number, (ragged, file)) in shapes.ragged.iter().zip(files).enumerate() {
            self.pad(ragged, self.longest[number], reread(file)?, progress)?;
        }
        self.start("recipe", &format!("<U{}", description.chars().count()), &[])?;
        let utf32 = description.chars().flat_map(|character| u32::from(character).to_le_bytes());
        self.zip.write_all(&utf32.collect::<Vec<_>>())?;
        self.zip.finish().map_err(io::Error::from)?;
        Ok(())
    }
}

#[warn(clippy::missing_errors_doc)]
impl Dataset {
    /// Writes a `.npz` file for each of the [parts](Self::parts). Only the mazes' digests stay in
    /// memory. `scratch` is a folder for temporary files, which are deleted automatically.
    ///
    /// # Errors
    ///
    /// Those of [`sample`](Self::sample), and:
    ///
    /// - `ErrorKind::Invalid` if too few distinct mazes pass the filters.
    /// - `ErrorKind::Io` if a file or `scratch` cannot be written, or `progress` returns an error.
    ///
    /// # Panics
    ///
    /// If there is not one writer for each part.
    pub fn write_npz(
        &self,
        files: Vec<&mut dyn Write>,
        scratch: &Path,
        progress: Progress,
    ) -> Result<()> {
        assert_eq!(files.len(), self.parts().len(), "each part needs a file");
        let whole = files.iter().map(|_| temporary(scratch));
        let mut whole = whole.collect::<io::Result<Vec<_>>>()?;
        self.write_npz_in_place(
            whole.iter_mut().map(|file| file as _).collect(),
            scratch,
            progress,
        )?;
        for (made, file) in whole.into_iter().zip(files) {
            io::copy(&mut reread(made)?, file)?;
        }
        Ok(())
    }

    /// Like [`write_npz`](Self::write_npz), but writes straight into files that can seek.
    #[doc(hidden)]
    pub fn write_npz_in_place(
        &self,
        files: Vec<&mut dyn Seekable>,
        scratch: &Path,
        progress: Progress,
    ) -> Result<()> {
        let empty = self.no_rows()?;
        let options = SimpleFileOptions::DEFAULT.large_file(true).with_alignment(ALIGNMENT);
        let options = match self.is_compressed {
            true => options
                .compression_method(CompressionMethod::Deflated)
                .compression_level(Some(QUICK_LEVEL)),
            false => options.compression_method(CompressionMethod::Stored),
        };
        let mut archives = Vec::new();
        for (file, (_, count)) in files.into_iter().zip(self.parts()) {
            let waiting = (1..empty.arrays.len() + empty.ragged.len()).map(|_| temporary(scratch));
            let waiting = waiting.collect::<io::Result<_>>()?;
            let longest = vec![0; empty.ragged.len()];
            let mut archive = Npz { zip: ZipWriter::new(file), options, count, waiting, longest };
            archive.start_array(&empty.arrays[0])?;
            archives.push(archive);
        }
        self.run(&mut vec![empty.clone(); archives.len()], &mut |parts, added| {
            archives.iter_mut().zip(parts).try_for_each(|(archive, rows)| archive.take(rows))?;
            Ok(progress(added)?)
        })?;
        archives
            .into_iter()
            .try_for_each(|archive| archive.finish(&empty, &self.describe(), progress))
    }
}
