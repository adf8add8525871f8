//! A PNG's compressed rows, in pieces that threads can share. Where a piece ends depends only on
//! the rows, so the bytes never depend on the number of threads.

use std::borrow::Cow;
use std::io::Write;

use mazesmith::Result;

use super::deflate::{self, LAST_BLOCK};

/// Eight times the window of matches, so that starting afresh in each piece costs little.
const PIECE: usize = 1 << 18;
/// Enough pieces are gathered to keep eight threads busy.
const ROUND: usize = 8 * PIECE;
/// Deflate with a 32 KiB window.
const ZLIB_HEADER: [u8; 2] = [0x78, 0x01];

/// Whole rows, each after its filter's byte. A repeated row is all zeros, which are left out until
/// the piece is compressed, so that pieces take little memory while they wait.
#[derive(Default)]
struct Piece {
    bytes: Vec<u8>,
    /// Where zeros are left out of the bytes, and how many.
    gaps: Vec<(usize, usize)>,
    /// Of the bytes and the zeros together.
    length: usize,
}

impl Piece {
    fn whole(&self) -> Cow<'_, [u8]> {
        if self.gaps.is_empty() {
            return Cow::Borrowed(&self.bytes);
        }
        let mut whole = Vec::with_capacity(self.length);
        let mut done = 0;
        for &(at, zeros) in &self.gaps {
            whole.extend(&self.bytes[done..at]);
            whole.resize(whole.len() + zeros, 0);
            done = at;
        }
        whole.extend(&self.bytes[done..]);
        Cow::Owned(whole)
    }
}

/// The Adler-32 checksum of two runs of bytes, from that of each and the second's length.
fn joined_checksum(first: u32, second: u32, length: usize) -> u32 {
    const MODULUS: u64 = 65521;
    let halves = |checksum: u32| (u64::from(checksum & 0xffff), u64::from(checksum >> 16));
    let ((first_sum, first_total), (second_sum, second_total)) = (halves(first), halves(second));
    // Every sum in the second run started from 1, and should have started from the first's.
    let raise = first_sum + MODULUS - 1;
    let total = (first_total + second_total + raise * length as u64) % MODULUS;
    (total << 16 | ((second_sum + raise) % MODULUS)) as u32
}

pub(super) struct ImageData<W: Write> {
    writer: W,
    has_repeats: bool,
    full: Vec<Piece>,
    piece: Piece,
    checksum: u32,
}

impl<W: Write> ImageData<W> {
    /// `has_repeats` says whether the pixels do. A maze at one pixel a tile has few, so searching
    /// for them would waste time.
    pub fn new(mut writer: W, has_repeats: bool) -> Result<Self> {
        writer.write_all(&ZLIB_HEADER)?;
        Ok(Self { writer, has_repeats, full: Vec::new(), piece: Piece::default(), checksum: 1 })
    }

    pub fn add_row(&mut self, row: &[u8]) -> Result<()> {
        const NO_FILTER: u8 = 0;
        self.piece.bytes.push(NO_FILTER);
        self.piece.bytes.extend(row);
        self.end_row(row.len())
    }

    /// Adds a copy of the previous row, which has `length` bytes.
    pub fn repeat_row(&mut self, length: usize) -> Result<()> {
        const UP_FILTER: u8 = 2;
        self.piece.bytes.push(UP_FILTER);
        self.piece.gaps.push((self.piece.bytes.len(), length));
        self.end_row(length)
    }

    fn end_row(&mut self, length: usize) -> Result<()> {
        self.piece.length += 1 + length;
        if self.piece.length < PIECE {
            return Ok(());
        }
        self.full.push(std::mem::take(&mut self.piece));
        let waiting: usize = self.full.iter().map(|piece| piece.length).sum();
        if waiting >= ROUND { self.flush() } else { Ok(()) }
    }

    fn flush(&mut self) -> Result<()> {
        let has_repeats = self.has_repeats;
        let compress = |piece: &Piece| {
            let whole = piece.whole();
            (deflate::compress(&whole, has_repeats), simd_adler32::adler32(&&*whole))
        };
        let compressed = mazesmith::map_in_parallel(&self.full, compress);
        for (piece, (bytes, checksum)) in self.full.drain(..).zip(compressed) {
            self.writer.write_all(&bytes)?;
            self.checksum = joined_checksum(self.checksum, checksum, piece.length);
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<W> {
        self.full.push(std::mem::take(&mut self.piece));
        self.flush()?;
        let ending = [&LAST_BLOCK[..], &self.checksum.to_be_bytes()].concat();
        self.writer.write_all(&ending)?;
        Ok(self.writer)
    }
}
