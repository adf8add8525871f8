//! A maze as solving and measuring see it: places, and the steps that can be taken between them.

use crate::grid::{Square, Topology};
use crate::support::bits::Bits;

pub(crate) trait Network {
    fn len(&self) -> usize;

    /// Whether a place is walkable.
    fn is_open(&self, place: usize) -> bool;

    /// The `(side, neighbour)` pairs that can be walked from an open place.
    fn exits(&self, place: usize) -> impl Iterator<Item = (usize, usize)>;
}

/// Cells, with a bit for each edge.
pub(crate) struct Cells<'a, T>(pub &'a T, pub &'a Bits);

impl<T: Topology> Network for Cells<'_, T> {
    fn len(&self) -> usize {
        self.0.cell_count()
    }

    fn is_open(&self, _: usize) -> bool {
        true
    }

    #[inline]
    fn exits(&self, cell: usize) -> impl Iterator<Item = (usize, usize)> {
        self.0.open_links(cell, self.1)
    }
}

/// Tiles, with a bit for each.
pub(crate) struct Tiles<'a>(pub &'a Square, pub &'a Bits);

impl Network for Tiles<'_> {
    fn len(&self) -> usize {
        self.0.cell_count()
    }

    fn is_open(&self, tile: usize) -> bool {
        self.1.get(tile)
    }

    #[inline]
    fn exits(&self, tile: usize) -> impl Iterator<Item = (usize, usize)> {
        self.0.links(tile).filter(|&(_, beside)| self.1.get(beside))
    }
}

/// Evaluates `$body` with the maze's concrete [`Network`], so that it dispatches once for each maze
/// and not for each cell.
macro_rules! with_network {
    ($maze:expr, |$network:ident| $body:expr) => {
        match &$maze.layout {
            $crate::grid::Layout::Square(grid) => {
                let $network = &$crate::maze::network::Cells(grid, &$maze.open);
                $body
            }
            $crate::grid::Layout::Graph(graph) => {
                let $network = &$crate::maze::network::Cells(&**graph, &$maze.open);
                $body
            }
            $crate::grid::Layout::Tiles(grid) => {
                let $network = &$crate::maze::network::Tiles(grid, &$maze.open);
                $body
            }
        }
    };
}
pub(crate) use with_network;
