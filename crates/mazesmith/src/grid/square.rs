//! The plain rectangle of square cells, which needs no stored adjacency.

use super::Topology;
use crate::support::bits::{Bits, ones};

pub(crate) const NORTH: usize = 0;
pub(crate) const EAST: usize = 1;
pub(crate) const SOUTH: usize = 2;
pub(crate) const WEST: usize = 3;

/// Cells are numbered in reading order. Each owns its east and south edge: all the east edges come
/// first and then all the south ones, so that a row of either is a run of bits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Square {
    pub width: usize,
    pub height: usize,
}

impl Square {
    #[inline]
    pub fn position(self, cell: usize) -> (usize, usize) {
        // Cell numbers fit in 32 bits, and 32-bit division is several times faster.
        let (cell, width) = (cell as u32, self.width as u32);
        ((cell % width) as usize, (cell / width) as usize)
    }

    #[inline]
    pub fn cell(self, x: usize, y: usize) -> usize {
        y * self.width + x
    }

    /// The size of this grid's tile picture.
    pub fn picture(self) -> Self {
        Self { width: 2 * self.width + 1, height: 2 * self.height + 1 }
    }
}

impl Topology for Square {
    #[inline]
    fn cell_count(&self) -> usize {
        self.width * self.height
    }

    #[inline]
    fn side_count(&self, _: usize) -> usize {
        4
    }

    #[inline]
    fn neighbour(&self, cell: usize, side: usize) -> Option<usize> {
        match side {
            NORTH => cell.checked_sub(self.width),
            EAST => (self.position(cell).0 + 1 < self.width).then_some(cell + 1),
            SOUTH => Some(cell + self.width).filter(|&below| below < self.cell_count()),
            _ => (self.position(cell).0 > 0).then(|| cell - 1),
        }
    }

    #[inline]
    fn edge(&self, cell: usize, side: usize) -> usize {
        match side {
            NORTH => self.cell_count() + cell - self.width,
            EAST => cell,
            SOUTH => self.cell_count() + cell,
            _ => cell - 1,
        }
    }

    fn edge_bound(&self) -> usize {
        2 * self.cell_count()
    }

    /// Whether a side is open cannot be predicted, so this tests all four without a branch.
    #[inline]
    fn open_links(&self, cell: usize, open: &Bits) -> impl Iterator<Item = (usize, usize)> {
        let Self { width, height } = *self;
        let (x, y) = self.position(cell);
        let south = self.cell_count() + cell;
        let sides = u64::from((y > 0) & open.get(south - width)) << NORTH
            | u64::from((x + 1 < width) & open.get(cell)) << EAST
            | u64::from((y + 1 < height) & open.get(south)) << SOUTH
            | u64::from((x > 0) & open.get(cell.saturating_sub(1))) << WEST;
        let beside = [cell.wrapping_sub(width), cell + 1, cell + width, cell.wrapping_sub(1)];
        ones(sides).map(move |side| (side, beside[side % 4]))
    }

    #[inline]
    fn for_each_wall(&self, mut visit: impl FnMut(usize, usize, usize)) {
        for y in 0..self.height {
            for x in 0..self.width {
                let cell = self.cell(x, y);
                if x + 1 < self.width {
                    visit(cell, EAST, cell + 1);
                }
                if y + 1 < self.height {
                    visit(cell, SOUTH, cell + self.width);
                }
            }
        }
    }
}
