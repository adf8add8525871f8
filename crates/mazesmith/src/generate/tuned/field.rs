//! The working grid of the tuned carvers: a byte per cell inside a ring of sentinels, which count as
//! visited and so replace bounds checks.

use std::hint::select_unpredictable;

use wide::u8x16;

use crate::grid::{Square, Topology};
use crate::support::bits::{Bits, bit_per_byte, low_bits, ones};
use crate::support::random::Rng;

pub(super) const FREE: u8 = 0;
/// Set in every byte that a walk may not enter.
pub(super) const TAKEN: u8 = 0x80;
/// How far a vector load may run past the last cell.
const OVERRUN: usize = 80;

pub(crate) struct Field {
    pub bytes: Vec<u8>,
    /// Three more than a multiple of 8, which gives each of the four steps a different [`code`].
    pub stride: usize,
    pub grid: Square,
    /// How many cells are to be carved.
    cell_count: usize,
    /// The one cell that is entered by no step.
    root: usize,
}

/// Two bits that identify a step between neighbours.
#[inline]
pub(super) fn code(step: isize) -> u8 {
    (step >> 1) as u8 & 3
}

/// The byte for a cell that was entered by `step`. It records the passage.
#[inline]
pub(super) fn entered_by(step: isize) -> u8 {
    code(step) | !3
}

/// Whether a byte is a cell of the maze, and neither free nor a sentinel.
#[inline]
pub(super) fn is_carved(byte: u8) -> bool {
    byte > TAKEN
}

/// The first of four steps that `allows` accepts, or else the last, found without a branch.
#[inline]
pub(super) fn first_allowed(steps: [isize; 4], mut allows: impl FnMut(isize) -> bool) -> isize {
    let [first, second, third, fourth] = steps;
    let step = select_unpredictable(allows(third), third, fourth);
    let step = select_unpredictable(allows(second), second, step);
    select_unpredictable(allows(first), first, step)
}

/// Packs a test of the first `len` bytes, up to 64, into a word. More bits may be set beyond them.
#[inline]
pub(super) fn gather(bytes: &[u8], len: usize, test: impl Fn(u8x16) -> u8x16) -> u64 {
    let (vectors, _) = bytes[..64].as_chunks::<16>();
    let mask = |index: usize| {
        u64::from(test(u8x16::from_array(vectors[index])).to_bitmask()) << (16 * index)
    };
    if len <= 16 { mask(0) } else { mask(0) | mask(1) | mask(2) | mask(3) }
}

impl Field {
    /// A field of free cells whose sentinels hold `sentinel`. Rows share their side sentinels.
    pub fn new(grid: Square, sentinel: u8) -> Self {
        let stride = (grid.width + 6).next_multiple_of(8) - 5;
        let mut bytes = vec![FREE; stride * (grid.height + 2) + 2 + OVERRUN];
        bytes[..=stride].fill(sentinel);
        // The gap between rows is at most eight bytes, so one word writes it.
        let gap =
            (u64::from_le_bytes([sentinel; 8]) & low_bits(8 * (stride - grid.width))).to_le_bytes();
        for y in 1..=grid.height {
            bytes[y * stride + grid.width + 1..][..8].copy_from_slice(&gap);
        }
        bytes[(grid.height + 1) * stride..].fill(sentinel);
        Self { bytes, stride, grid, cell_count: grid.cell_count(), root: 0 }
    }

    /// A field in which only the cells that are set in `inside` are free.
    pub fn within(grid: Square, inside: &Bits) -> Self {
        let mut field = Self { cell_count: inside.count_ones(), ..Self::new(grid, TAKEN) };
        for y in 0..grid.height {
            let row = field.index(0, y);
            for x in (0..grid.width).step_by(8) {
                let taken = bit_per_byte(!inside.word_at(grid.cell(x, y)) as u8) * u64::from(TAKEN);
                let len = (grid.width - x).min(8);
                field.bytes[row + x..][..len].copy_from_slice(&taken.to_le_bytes()[..len]);
            }
        }
        field
    }

    /// The index of the cell that a readable carver would start from.
    pub fn choose_root(&mut self, rng: &mut Rng) -> usize {
        self.root = self.nth_cell(rng.below(self.cell_count));
        self.root
    }

    fn nth_cell(&self, mut number: usize) -> usize {
        if self.cell_count == self.grid.cell_count() {
            let (x, y) = self.grid.position(number);
            return self.index(x, y);
        }
        let mut start = 0;
        loop {
            let free = self.free_from(start);
            if let Some(bit) = ones(free).nth(number) {
                return start + bit;
            }
            (start, number) = (start + 64, number - free.count_ones() as usize);
        }
    }

    #[inline]
    fn free_from(&self, start: usize) -> u64 {
        gather(&self.bytes[start..], 64, |vector| vector.simd_eq(u8x16::splat(FREE)))
    }

    /// The first free cell from `start` on.
    #[inline]
    pub fn next_free(&self, mut start: usize) -> Option<usize> {
        while start + OVERRUN < self.bytes.len() {
            match self.free_from(start) {
                0 => start += 64,
                free => return Some(start + free.trailing_zeros() as usize),
            }
        }
        None
    }

    /// The memory that a field for `width` by `height` cells takes.
    pub fn bytes_needed(width: u64, height: u64) -> u64 {
        (width + 8).saturating_mul(height + 2)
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

    /// Calls `pack` with the bytes from each run of 64 cells on, the run's first cell and the number
    /// left in the row. It works upwards and frees rows as it goes, so that the field and the
    /// packed result are never both whole.
    pub fn drain(mut self, mut pack: impl FnMut(&[u8], usize, usize)) {
        for y in (0..self.grid.height).rev() {
            for x in (0..self.grid.width).step_by(64) {
                pack(&self.bytes[self.index(x, y)..], self.grid.cell(x, y), self.grid.width - x);
            }
            let still_needed = self.index(0, y + 1) + OVERRUN;
            if self.bytes.len() > still_needed + (1 << 20) {
                self.bytes.truncate(still_needed);
                self.bytes.shrink_to_fit();
            }
        }
    }

    /// The open edges: each cell has a passage back along the step that it was [`entered_by`].
    pub fn into_passages(mut self) -> Bits {
        self.bytes[self.root] = TAKEN;
        let (stride, cells) = (self.stride, self.grid.cell_count());
        let mut open = Bits::new(self.grid.edge_bound());
        self.drain(|bytes, cell, len| {
            // A step of 3 has the stride's code, and is a constant.
            for (plane, distance, step) in [(0, 1, 1), (cells, stride, 3)] {
                let entered = |bytes: &[u8], step: isize| {
                    gather(bytes, len, |vector| {
                        // A sentinel looks like code 0, so give it another.
                        let sentinel = if code(step) == 0 {
                            vector.simd_eq(u8x16::splat(TAKEN))
                        } else {
                            u8x16::ZERO
                        };
                        ((vector | sentinel) & u8x16::splat(3)).simd_eq(u8x16::splat(code(step)))
                    })
                };
                let edges = entered(bytes, -step) | entered(&bytes[distance..], step);
                open.or_at(plane + cell, edges & low_bits(len));
            }
        });
        open
    }
}
