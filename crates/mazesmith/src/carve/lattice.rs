//! `lattice`: a depth-first walk from cell to cell, which tries a cell's sides by rotating from a
//! random first one, clockwise or anticlockwise.

use super::{Order, Sink, depth_first};
use crate::grid::Topology;
use crate::random::Rng;

/// Carves a spanning tree of a connected `grid`.
pub(super) fn carve(grid: &impl Topology, rng: &mut Rng, sink: &mut impl Sink) {
    let start = rng.below(grid.cell_count());
    let rotation = |cell| {
        let sides = grid.side_count(cell);
        Order::rotation(sides, rng.small(2 * sides))
    };
    depth_first::walk(grid, start, rotation, |_, _, _| None, sink);
}
