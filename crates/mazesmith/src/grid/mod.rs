//! Topology: which cell neighbours which. Where cells are drawn is in [`crate::geometry`].

mod square;

pub(crate) use square::{EAST, NORTH, SOUTH, Square, WEST};

/// Cells numbered from 0, each with sides numbered clockwise from 0.
///
/// A side on the outline has no neighbour but keeps its number, so that a rotation through a
/// cell's sides means the same everywhere.
pub(crate) trait Topology {
    fn cell_count(&self) -> usize;

    fn side_count(&self, cell: usize) -> usize;

    fn neighbour(&self, cell: usize, side: usize) -> Option<usize>;

    /// The number of the edge through a side that has a neighbour; the same from both its ends.
    fn edge(&self, cell: usize, side: usize) -> usize;

    /// One more than the highest edge number. Some numbers are unused.
    fn edge_bound(&self) -> usize;

    /// The `(side, neighbour)` pairs of a cell.
    #[inline]
    fn links(&self, cell: usize) -> impl Iterator<Item = (usize, usize)> {
        (0..self.side_count(cell)).filter_map(move |side| Some((side, self.neighbour(cell, side)?)))
    }
}
