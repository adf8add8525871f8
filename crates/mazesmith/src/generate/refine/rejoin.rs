//! Forces passages into a tree, and makes it a tree again with as few changes as possible.
//! This is what lets rooms, crossings and masks work with any algorithm.

use crate::grid::Topology;
use crate::support::bits::Bits;
use crate::support::disjoint_sets::DisjointSets;
use crate::support::random::Rng;

pub(crate) struct Rejoin {
    pub parts: DisjointSets,
    open: Bits,
}

impl Rejoin {
    pub fn new(grid: &impl Topology) -> Self {
        Self { parts: DisjointSets::new(grid.cell_count()), open: Bits::new(grid.edge_bound()) }
    }

    /// Opens a side, even if that makes a loop.
    pub fn force(&mut self, grid: &impl Topology, cell: usize, side: usize) {
        if let Some(beside) = grid.neighbour(cell, side) {
            self.parts.join(cell, beside);
            self.open.set(grid.edge(cell, side));
        }
    }

    /// Adds the `old` passages in random order, then other walls, wherever they make no loop.
    pub fn finish(mut self, grid: &impl Topology, old: &Bits, rng: &mut Rng) -> Bits {
        for were_open in [true, false] {
            let wanted = grid.walls().filter(|&(cell, side, beside)| {
                old.get(grid.edge(cell, side)) == were_open
                    && self.parts.find(cell) != self.parts.find(beside)
            });
            let mut walls: Vec<_> =
                wanted.map(|(cell, side, _)| (cell as u32, side as u8)).collect();
            rng.shuffle(&mut walls);
            for (cell, side) in walls.into_iter().map(|(cell, side)| (cell as usize, side.into())) {
                if grid.neighbour(cell, side).is_some_and(|beside| self.parts.join(cell, beside)) {
                    self.open.set(grid.edge(cell, side));
                }
            }
        }
        self.open
    }
}
