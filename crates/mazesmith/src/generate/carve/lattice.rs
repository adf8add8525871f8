//! `lattice`: a depth-first walk from cell to cell, which tries a cell's sides by rotating from a
//! random first one, clockwise or anticlockwise.

use super::{Order, Sink, depth_first};
use crate::grid::Topology;
use crate::support::random::Rng;

#[inline]
pub(crate) fn rotation(sides: usize, rng: &mut Rng) -> Order {
    Order::rotation(sides, rng.small(2 * sides))
}

/// Carves a spanning tree of a connected `grid`.
pub(super) fn carve(grid: &impl Topology, rng: &mut Rng, sink: &mut impl Sink) {
    let start = rng.below(grid.cell_count());
    depth_first::walk(
        grid,
        start,
        |cell| rotation(grid.side_count(cell), rng),
        |_, _, _| None,
        sink,
    );
}
