//! Routes and distances.

mod breadth_first;

use crate::Maze;
use crate::network::with_network;

/// The distance of a cell that cannot be reached.
pub const UNREACHABLE: u32 = u32::MAX;

impl Maze {
    /// A shortest route from the start to the nearest goal, both included, if there is one.
    ///
    /// Takes time linear in the cells, and a byte for each.
    pub fn solve(&self) -> Option<Vec<usize>> {
        let goals: Vec<_> = self.goals.iter().map(|goal| goal.cell).collect();
        with_network!(self, |network| breadth_first::route(network, self.start.cell, &goals))
    }

    /// The number of steps from an open cell to every cell, or [`UNREACHABLE`].
    pub fn distances(&self, from: usize) -> Vec<u32> {
        with_network!(self, |network| breadth_first::distances(network, from))
    }
}
