//! The working grid of the tuned carvers: a byte per cell inside a ring of sentinels, which count as
//! visited and so replace bounds checks.

use wide::u8x16;

use crate::bits::{Bits, low_bits};
use crate::grid::{Square, Topology};

pub(super) const FREE: u8 = 0;
/// Set in every byte that a walk may not enter.
pub(super) const TAKEN: u8 = 0x80;
/// How far a vector load may run past the last cell.
const OVERRUN: usize = 80;

pub(super) struct Field {
    pub bytes: Vec<u8>,
    /// Twice an odd number, which gives each of the four steps a different [`code`].
    pub stride: usize,
    pub grid: Square,
}

/// Three bits that identify a step between neighbours.
#[inline]
pub(super) fn code(step: isize) -> u8 {
    step as u8 & 7
}

/// The byte for a cell that was entered by `step`. It records the passage.
#[inline]
pub(super) fn entered_by(step: isize) -> u8 {
    step as u8 | TAKEN | 0x78
}

/// Packs a test of 64 bytes into a word.
#[inline]
pub(super) fn gather(bytes: &[u8], test: impl Fn(u8x16) -> u8x16) -> u64 {
    let (vectors, _) = bytes[..64].as_chunks::<16>();
    let masks =
        vectors.iter().map(|&vector| u64::from(test(u8x16::from_array(vector)).to_bitmask()));
    masks.enumerate().fold(0, |word, (index, mask)| word | mask << (16 * index))
}

impl Field {
    /// A field of free cells whose sentinels hold `sentinel`. Rows share their side sentinels.
    pub fn new(grid: Square, sentinel: u8) -> Self {
        let stride = (grid.width + 3).next_multiple_of(4) - 2;
        let mut bytes = vec![FREE; stride * (grid.height + 2) + 2 + OVERRUN];
        bytes[..=stride].fill(sentinel);
        for y in 1..=grid.height {
            bytes[y * stride + grid.width + 1..=(y + 1) * stride].fill(sentinel);
        }
        bytes[(grid.height + 1) * stride..].fill(sentinel);
        Self { bytes, stride, grid }
    }

    /// The memory that a field for `width` by `height` cells takes.
    pub fn bytes_needed(width: u64, height: u64) -> u64 {
        (width + 4).saturating_mul(height + 2)
    }

    #[inline]
    pub fn index(&self, x: usize, y: usize) -> usize {
        (y + 1) * self.stride + x + 1
    }

    /// The step through each side.
    #[inline]
    pub fn steps(&self) -> [isize; 4] {
        [-(self.stride as isize), 1, self.stride as isize, -1]
    }

    /// Calls `pack` with the bytes from each run of 64 cells on, the run's first cell and a mask of
    /// those in the row. It works upwards and frees rows as it goes, so that the field and the
    /// packed result are never both whole.
    pub fn drain(mut self, mut pack: impl FnMut(&[u8], usize, u64)) {
        for y in (0..self.grid.height).rev() {
            for x in (0..self.grid.width).step_by(64) {
                let in_row = low_bits(self.grid.width - x);
                pack(&self.bytes[self.index(x, y)..], self.grid.cell(x, y), in_row);
            }
            let still_needed = self.index(0, y + 1) + OVERRUN;
            if self.bytes.len() > still_needed + (1 << 20) {
                self.bytes.truncate(still_needed);
                self.bytes.shrink_to_fit();
            }
        }
    }

    /// The open edges: each cell has a passage back along the step that it was [`entered_by`].
    pub fn into_passages(self) -> Bits {
        let (stride, cells) = (self.stride, self.grid.cell_count());
        let mut open = Bits::new(self.grid.edge_bound());
        self.drain(|bytes, cell, in_row| {
            for (plane, distance) in [(0, 1), (cells, stride)] {
                let entered = |bytes: &[u8], step: isize| {
                    gather(bytes, |vector| vector.simd_eq(u8x16::splat(entered_by(step))))
                };
                let step = distance as isize;
                let edges = entered(bytes, -step) | entered(&bytes[distance..], step);
                open.or_at(plane + cell, edges & in_row);
            }
        });
        open
    }
}
