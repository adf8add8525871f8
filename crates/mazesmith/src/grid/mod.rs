//! Grids: which cell neighbours which, and where each is drawn. They know no recipe and no maze.

pub(crate) mod areas;
pub(crate) mod buckets;
mod direction;
pub(crate) mod geometry;
mod graph;
mod kinds;
mod layout;
pub(crate) mod organic;
mod polar;
pub(crate) mod polygon;
mod regular;
mod square;
pub(crate) mod tiling;
mod voronoi;
mod voronoi_cell;

pub use areas::Areas;
pub(crate) use areas::bridge_squares;
pub use direction::Dir;
pub(crate) use graph::Graph;
pub use graph::TileStack;
pub use kinds::{Grid, Spacing};
pub(crate) use layout::{Layout, with_topology};
pub(crate) use square::{EAST, NORTH, SOUTH, Square, WEST};

use crate::support::bits::Bits;

crate::named_enum! {
    /// Which borders are joined, so that a passage can leave by one and come in by the other.
    Wrap, "wrap" {
        Cylinder = "cylinder" | "cylindrical": "The left border meets the right",
        Torus = "torus" | "toroidal":
            "The left border meets the right, and the top meets the bottom",
    }
}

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

    /// The same for the sides whose edges are set in `open`.
    #[inline]
    fn open_links(&self, cell: usize, open: &Bits) -> impl Iterator<Item = (usize, usize)> {
        self.links(cell).filter(move |&(side, _)| open.get(self.edge(cell, side)))
    }

    /// Every edge once, as `(cell, side, neighbour)`, in the order of cells and then of sides.
    #[inline]
    fn walls(&self) -> impl Iterator<Item = (usize, usize, usize)> {
        (0..self.cell_count()).flat_map(move |cell| {
            self.links(cell)
                .filter(move |link| link.1 > cell)
                .map(move |(side, to)| (cell, side, to))
        })
    }

    /// Calls `visit` with each of the [`walls`](Self::walls), which a grid may do faster.
    #[inline]
    fn for_each_wall(&self, mut visit: impl FnMut(usize, usize, usize)) {
        self.walls().for_each(|(cell, side, beside)| visit(cell, side, beside));
    }
}
