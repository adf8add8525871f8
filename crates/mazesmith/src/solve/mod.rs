//! Routes and distances.

mod breadth_first;

use crate::Maze;
use crate::maze::Layout;
use crate::network::{Cells, with_network};
use crate::tuned::Search;

/// The distance of a cell that cannot be reached.
pub const UNREACHABLE: u32 = u32::MAX;

impl Maze {
    /// A shortest route from the start to the nearest goal, both included, if there is one.
    ///
    /// Takes time linear in the cells, and a byte for each.
    pub fn solve(&self) -> Option<Vec<usize>> {
        let goals: Vec<_> = self.goals.iter().map(|goal| goal.cell).collect();
        let start = self.start.cell;
        match &self.layout {
            Layout::Square(grid) => Search::of_cells(*grid, &self.open).route(start, &goals),
            Layout::Tiles(grid) => Search::of_tiles(*grid, &self.open).route(start, &goals),
            Layout::Graph(graph) => {
                breadth_first::route(&Cells(&**graph, &self.open), start, &goals)
            }
        }
    }

    /// The number of steps from an open cell to every cell, or [`UNREACHABLE`].
    pub fn distances(&self, from: usize) -> Vec<u32> {
        with_network!(self, |network| breadth_first::distances(network, from))
    }
}
