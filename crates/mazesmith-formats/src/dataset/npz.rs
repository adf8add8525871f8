//! Writes a dataset as it is made. A zip file takes one array at a time, so the largest goes
//! straight in, and the others wait in temporary files.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, Read, Seek, Write};
use std::path::Path;

use zip::write::{SimpleFileOptions, StreamWriter};
use zip::{CompressionMethod, ZipWriter};

use super::rows::PADDING;
use super::{Array, Dataset, Progress, Rows};
use crate::codec::npy::write_npy_header;
use crate::support::error::Result;

/// Checksums are much faster on large blocks.
const BLOCK: usize = 1 << 18;

/// A low level of compression keeps up with the carving.
const QUICK_LEVEL: i64 = 2;

struct Npz<'a> {
    zip: ZipWriter<StreamWriter<&'a mut dyn Write>>,
    options: SimpleFileOptions,
    count: u64,
    /// One for each array after the first, and then one for the solutions, each after its length.
    waiting: Vec<BufWriter<File>>,
    longest: usize,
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
        let (solutions, others) = self.waiting.split_last_mut().expect("solutions have a file");
        for (file, array) in others.iter_mut().zip(&rows.arrays[1..]) {
            file.write_all(&array.bytes)?;
        }
        for solution in (0..rows.len()).map(|row| rows.solution(row)) {
            solutions.write_all(&(solution.len() as u32).to_le_bytes())?;
            solutions.write_all(solution)?;
        }
        self.longest = self.longest.max(rows.longest());
        rows.clear();
        Ok(())
    }

    fn finish(mut self, shapes: &Rows, description: &str, progress: Progress) -> Result<()> {
        let mut files = std::mem::take(&mut self.waiting).into_iter();
        for (array, file) in shapes.arrays[1..].iter().zip(&mut files) {
            self.start_array(array)?;
            io::copy(&mut reread(file)?, &mut self.zip)?;
            progress(0)?;
        }
        self.start_array(&shapes.padded(self.longest))?;
        let mut solutions = reread(files.next().expect("solutions have a file"))?;
        let mut block = Vec::new();
        for row in 1..=self.count {
            let first = block.len();
            let mut length = [0; 4];
            solutions.read_exact(&mut length)?;
            block.resize(first + self.longest, PADDING);
            solutions.read_exact(&mut block[first..][..u32::from_le_bytes(length) as usize])?;
            if block.len() >= BLOCK || row == self.count {
                self.zip.write_all(&block)?;
                block.clear();
                progress(0)?;
            }
        }
        self.start("recipe", &format!("<U{}", description.chars().count()), &[])?;
        let utf32 = description.chars().flat_map(|character| u32::from(character).to_le_bytes());
        self.zip.write_all(&utf32.collect::<Vec<_>>())?;
        self.zip.finish().map_err(io::Error::from)?;
        Ok(())
    }
}

impl Dataset {
    /// Writes a `.npz` file for each of the [parts](Self::parts), in memory that grows only by the
    /// digests kept. `scratch` is a folder for temporary files, which leave no trace.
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
        let empty = self.no_rows()?;
        let options = SimpleFileOptions::DEFAULT.large_file(true);
        let options = match self.is_compressed {
            true => options
                .compression_method(CompressionMethod::Deflated)
                .compression_level(Some(QUICK_LEVEL)),
            false => options.compression_method(CompressionMethod::Stored),
        };
        let mut archives = Vec::new();
        for (file, (_, count)) in files.into_iter().zip(self.parts()) {
            let buffered = |file| BufWriter::with_capacity(BLOCK, file);
            let waiting = empty.arrays.iter().map(|_| tempfile::tempfile_in(scratch).map(buffered));
            let waiting = waiting.collect::<io::Result<_>>()?;
            let mut archive =
                Npz { zip: ZipWriter::new_stream(file), options, count, waiting, longest: 0 };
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
