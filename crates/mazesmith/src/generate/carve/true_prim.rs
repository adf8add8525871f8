//! Prim's algorithm proper: give every wall a random weight, and always open the lightest one that
//! leads out of the maze. The result is a minimum spanning tree, as Kruskal's is.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::kruskal::weighted_walls;
use super::{Compass, Event, Sink};
use crate::grid::Topology;
use crate::support::bits::Bits;
use crate::support::random::Rng;

/// Carves a spanning tree of a connected `grid`.
pub(super) fn carve(grid: &impl Topology, compass: Compass, rng: &mut Rng, sink: &mut impl Sink) {
    let mut cell = first_cell(grid, rng);
    let mut ranks = vec![0; grid.edge_bound()];
    for (number, (weight, cell, side)) in weighted_walls(grid, compass, rng).enumerate() {
        ranks[grid.edge(cell as usize, side as usize)] = u64::from(weight) << 32 | number as u64;
    }
    let mut inside = Bits::new(grid.cell_count());
    let mut walls = BinaryHeap::new();
    sink.report(Event::Start { cell });
    loop {
        inside.set(cell);
        for (side, to) in grid.links(cell).filter(|&(_, to)| !inside.get(to)) {
            walls.push(Reverse((ranks[grid.edge(cell, side)], cell, side, to)));
            sink.report(Event::Frontier { cell: to });
        }
        let mut lightest = std::iter::from_fn(|| walls.pop()).map(|Reverse(wall)| wall);
        let Some((_, from, side, to)) = lightest.find(|wall| !inside.get(wall.3)) else { return };
        sink.report(Event::Carve { from, side, to });
        cell = to;
    }
}

/// Where it starts makes no difference to the tree. Drawing it first gives the walls other weights
/// than Kruskal's, so that one seed does not make the same maze twice.
pub(crate) fn first_cell(grid: &impl Topology, rng: &mut Rng) -> usize {
    rng.below(grid.cell_count())
}
