//! What the caller's own algorithm sees of a grid.

use std::fmt;

use crate::grid::geometry::Point;
use crate::grid::{Layout, Topology};
use crate::maze::Maze;
use crate::refuse;
use crate::support::error::Result;
use crate::support::random::Rng;

/// An algorithm of your own. Every `FnMut(&mut Board) -> Result<()>` is one.
pub trait Carver {
    /// Opens passages until every cell can be reached from every other. It may make loops, though
    /// a recipe's rooms would close them again.
    ///
    /// # Errors
    ///
    /// An error ends the job, and is returned as it is.
    fn carve(&mut self, board: &mut Board<'_>) -> Result<()>;
}

impl<F: FnMut(&mut Board<'_>) -> Result<()>> Carver for F {
    fn carve(&mut self, board: &mut Board<'_>) -> Result<()> {
        self(board)
    }
}

/// A connected grid that is being carved, and a random stream that the recipe's seed decides.
///
/// Cells are numbered as in the finished [`Maze`]. A method that takes a cell panics if there is no
/// such cell, except for [`open`](Self::open).
pub struct Board<'a> {
    /// The same grid as the maze's, borrowed apart so that it can be read while walls are opened.
    pub(super) layout: &'a Layout,
    pub(super) maze: &'a mut Maze,
    pub(super) rng: Rng,
}

impl fmt::Debug for Board<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Board").field("cell_count", &self.cell_count()).finish_non_exhaustive()
    }
}

impl<'a> Board<'a> {
    /// The number of cells, which is at least 1.
    pub fn cell_count(&self) -> usize {
        self.maze.cell_count()
    }

    /// The cell beyond each side of `cell` that has one, clockwise and then up and down any stairs.
    /// Walls may be opened while this is read.
    #[track_caller]
    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> + use<'a> {
        self.maze.check_cell(cell);
        self.layout.links(cell).map(|(_, beside)| beside)
    }

    /// Where the middle of a cell is drawn.
    #[track_caller]
    pub fn center(&self, cell: usize) -> Point {
        self.maze.check_cell(cell);
        self.maze.center(cell)
    }

    /// Whether a passage joins two cells.
    #[track_caller]
    pub fn is_open(&self, one: usize, other: usize) -> bool {
        self.maze.check_cell(one.max(other));
        self.edge_between(one, other).is_some_and(|edge| self.maze.open.get(edge))
    }

    /// Opens a passage between two neighbours, unless they have one.
    ///
    /// # Errors
    ///
    /// `ErrorKind::Invalid` if they are not neighbours.
    pub fn open(&mut self, one: usize, other: usize) -> Result<()> {
        let Some(edge) = self.edge_between(one, other) else {
            refuse!("cells {one} and {other} are not neighbours")
        };
        self.maze.open.set(edge);
        Ok(())
    }

    /// A random number from 0 to `bound - 1`.
    ///
    /// # Panics
    ///
    /// If `bound` is 0.
    #[track_caller]
    pub fn random_below(&mut self, bound: usize) -> usize {
        assert!(bound > 0, "the bound must be at least 1");
        self.rng.below(bound)
    }

    /// Puts items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.rng.shuffle(items);
    }

    /// Of several sides that two cells share, it is the same one whichever cell is named first.
    fn edge_between(&self, one: usize, other: usize) -> Option<usize> {
        if one == other || one.max(other) >= self.cell_count() {
            return None;
        }
        let shared = self.layout.links(one).filter(|&(_, beside)| beside == other);
        shared.map(|(side, _)| self.layout.edge(one, side)).min()
    }
}
