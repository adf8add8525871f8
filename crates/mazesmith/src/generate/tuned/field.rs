//! The working grid of the fast carvers: one byte for each cell, inside a border of sentinels.
//! Sentinels count as visited, so no bounds checks are needed.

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

/// Finished rows are freed once they add up to this many bytes.
const SPENT_BYTES: usize = 1 << 20;

/// A grid that no walk has touched.
///
/// The unchecked walks rely on this: each cell's eight neighbours lie in the field, and every byte
/// that is not a cell holds `SENTINEL`. The constructors make it so, and nothing can change a field
/// afterwards. To write to one is to turn it into a [`Carving`], which no walk accepts.
pub(crate) struct Field<const SENTINEL: u8 = TAKEN> {
    bytes: Vec<u8>,
    /// Three more than a multiple of 8, which gives each of the four steps a different [`code`].
    stride: usize,
    grid: Square,
    /// How many cells are to be carved.
    cell_count: usize,
}

/// A field that one walk is carving.
pub(super) struct Carving {
    bytes: Vec<u8>,
    stride: usize,
    grid: Square,
    /// The start cell, which no step enters.
    root: usize,
}

/// The memory that a field for `width` by `height` cells takes, with its sentinels.
pub(super) fn bytes_needed(width: u64, height: u64) -> u64 {
    (width + 8).saturating_mul(height + 2)
}

#[inline]
fn index(stride: usize, x: usize, y: usize) -> usize {
    (y + 1) * stride + x + 1
}

/// Which of the 64 bytes from `start` on are free.
#[inline]
fn free_from(bytes: &[u8], start: usize) -> u64 {
    gather(&bytes[start..], 64, |vector| vector.simd_eq(u8x16::splat(FREE)))
}

/// Two bits that identify a step between neighbours.
#[inline(always)]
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
#[inline(always)]
pub(super) fn gather(bytes: &[u8], len: usize, test: impl Fn(u8x16) -> u8x16) -> u64 {
    let block = bytes.first_chunk::<64>().expect("a field has room to overrun");
    let (vectors, _) = block.as_chunks::<16>();
    let first = u64::from(test(u8x16::from_array(vectors[0])).to_bitmask());
    if len <= 16 {
        return first;
    }
    // A closure here would not be inlined in a build for size.
    first
        | u64::from(test(u8x16::from_array(vectors[1])).to_bitmask()) << 16
        | u64::from(test(u8x16::from_array(vectors[2])).to_bitmask()) << 32
        | u64::from(test(u8x16::from_array(vectors[3])).to_bitmask()) << 48
}

/// Which of the first `len` bytes, up to 64, are of cells that were [`entered_by`] a step.
#[inline(always)]
fn entered(bytes: &[u8], len: usize, step: isize) -> u64 {
    gather(
        bytes,
        len,
        #[inline(always)]
        |vector| {
            // A sentinel looks like code 0, so give it another.
            let sentinel =
                if code(step) == 0 { vector.simd_eq(u8x16::splat(TAKEN)) } else { u8x16::ZERO };
            ((vector | sentinel) & u8x16::splat(3)).simd_eq(u8x16::splat(code(step)))
        },
    )
}

/// The first free cell of a carving's `bytes`, from `start` on.
#[inline]
pub(super) fn next_free(bytes: &[u8], mut start: usize) -> Option<usize> {
    while start + OVERRUN < bytes.len() {
        match free_from(bytes, start) {
            0 => start += 64,
            free => return Some(start + free.trailing_zeros() as usize),
        }
    }
    None
}

impl<const SENTINEL: u8> Field<SENTINEL> {
    /// A field of free cells. Rows share their side sentinels.
    pub fn new(grid: Square) -> Self {
        let cell_count = grid.width.saturating_mul(grid.height);
        assert!(cell_count > 0 && cell_count < u32::MAX as usize, "cell numbers fit in 32 bits");
        let stride = (grid.width.strict_add(6)).next_multiple_of(8) - 5;
        let len = stride.strict_mul(grid.height.strict_add(2)).strict_add(2 + OVERRUN);
        let mut bytes = vec![FREE; len];
        bytes[..=stride].fill(SENTINEL);
        // The gap between rows is at most eight bytes, so one word writes it.
        let gap = u64::from_le_bytes([SENTINEL; 8]) & low_bits(8 * (stride - grid.width));
        for y in 1..=grid.height {
            bytes[y * stride + grid.width + 1..][..8].copy_from_slice(&gap.to_le_bytes());
        }
        bytes[(grid.height + 1) * stride..].fill(SENTINEL);
        Self { bytes, stride, grid, cell_count }
    }

    /// Starts a walk at a cell of the grid.
    #[inline]
    pub(super) fn start_at(self, x: usize, y: usize) -> Carving {
        assert!(x < self.grid.width && y < self.grid.height, "a walk starts inside the sentinels");
        let root = index(self.stride, x, y);
        Carving { bytes: self.bytes, stride: self.stride, grid: self.grid, root }
    }
}

impl Field {
    /// A field in which only the cells that are set in `inside` are free.
    pub fn within(grid: Square, inside: &Bits) -> Self {
        let mut field = Self { cell_count: inside.count_ones(), ..Self::new(grid) };
        for y in 0..grid.height {
            let row = index(field.stride, 0, y);
            for x in (0..grid.width).step_by(8) {
                let taken = bit_per_byte(!inside.word_at(grid.cell(x, y)) as u8) * u64::from(TAKEN);
                let len = (grid.width - x).min(8);
                field.bytes[row + x..][..len].copy_from_slice(&taken.to_le_bytes()[..len]);
            }
        }
        field
    }

    /// Starts a walk at the cell that a readable carver would start from.
    #[inline]
    pub(super) fn start(self, rng: &mut Rng) -> Carving {
        let root = self.nth_cell(rng.below(self.cell_count));
        Carving { bytes: self.bytes, stride: self.stride, grid: self.grid, root }
    }

    fn nth_cell(&self, mut number: usize) -> usize {
        if self.cell_count == self.grid.cell_count() {
            let (x, y) = self.grid.position(number);
            return index(self.stride, x, y);
        }
        let mut start = 0;
        loop {
            let free = free_from(&self.bytes, start);
            if let Some(bit) = ones(free).nth(number) {
                return start + bit;
            }
            start += 64;
            number -= free.count_ones() as usize;
        }
    }
}

impl Carving {
    /// The index of the cell that the walk starts from.
    #[inline]
    pub fn root(&self) -> usize {
        self.root
    }

    /// How far it is from a cell to the one below.
    #[inline]
    pub fn stride(&self) -> usize {
        self.stride
    }

    #[inline]
    pub fn bytes(&mut self) -> &mut [u8] {
        &mut self.bytes
    }

    #[inline]
    pub fn index(&self, x: usize, y: usize) -> usize {
        index(self.stride, x, y)
    }

    /// The step through each side.
    #[inline]
    pub fn steps(&self) -> [isize; 4] {
        [-(self.stride as isize), 1, self.stride as isize, -1]
    }

    /// Calls `pack` for each run of 64 cells, with the bytes from that run on, its first cell, and
    /// the number of cells left in the row. It frees rows from the bottom up, so that the whole
    /// field and the whole result are never in memory together.
    pub fn drain(mut self, mut pack: impl FnMut(&[u8], usize, usize)) {
        for y in (0..self.grid.height).rev() {
            for x in (0..self.grid.width).step_by(64) {
                pack(&self.bytes[self.index(x, y)..], self.grid.cell(x, y), self.grid.width - x);
            }
            let still_needed = self.index(0, y + 1) + OVERRUN;
            if self.bytes.len() > still_needed + SPENT_BYTES {
                self.bytes.truncate(still_needed);
                self.bytes.shrink_to_fit();
            }
        }
    }

    /// The open edges: each cell has a passage back along the step that it was [`entered_by`].
    pub fn into_passages(mut self) -> Bits {
        self.bytes[self.root] = TAKEN;
        let stride = self.stride;
        let cells = self.grid.cell_count();
        let mut open = Bits::new(self.grid.edge_bound());
        self.drain(|bytes, cell, len| {
            // A step of 3 has the stride's code, and is a constant.
            let south = entered(bytes, len, -3) | entered(&bytes[stride..], len, 3);
            let east = entered(bytes, len, -1) | entered(&bytes[1..], len, 1);
            open.or_at(cell, east & low_bits(len));
            open.or_at(cells + cell, south & low_bits(len));
        });
        open
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_cells_are_free_and_all_their_neighbours_are_in_the_field() {
        for (width, height) in (1..20).flat_map(|width| [(width, 1), (width, 2), (width, 5)]) {
            let field: Field = Field::new(Square { width, height });
            let mut expected = vec![TAKEN; field.bytes.len()];
            for y in 0..height {
                expected[index(field.stride, 0, y)..][..width].fill(FREE);
            }
            assert_eq!(field.bytes, expected, "{width}x{height}");
            assert!(field.stride > width && index(field.stride, width, height) < expected.len());
        }
    }

    #[test]
    #[should_panic(expected = "inside the sentinels")]
    fn a_walk_cannot_start_on_a_sentinel() {
        Field::<TAKEN>::new(Square { width: 3, height: 3 }).start_at(3, 0);
    }
}
