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

    /// The forced passages, [joined up](Self::join_up) in any way.
    pub fn finish(mut self, grid: &impl Topology, old: &Bits, rng: &mut Rng) -> Bits {
        self.join_up(grid, old, |_, _| true, rng);
        self.open
    }

    /// Adds the `old` passages in random order, then other walls, wherever they make no loop and
    /// `admit` agrees.
    pub fn join_up(
        &mut self,
        grid: &impl Topology,
        old: &Bits,
        mut admit: impl FnMut(usize, usize) -> bool,
        rng: &mut Rng,
    ) {
        for were_open in [true, false] {
            let wanted = grid.walls().filter(|&(cell, side, beside)| {
                old.get(grid.edge(cell, side)) == were_open
                    && self.parts.find(cell) != self.parts.find(beside)
            });
            let mut walls: Vec<_> =
                wanted.map(|(cell, side, _)| (cell as u32, side as u8)).collect();
            rng.shuffle(&mut walls);
            for (cell, side) in walls.into_iter().map(|(cell, side)| (cell as usize, side.into())) {
                if let Some(beside) = grid.neighbour(cell, side)
                    && self.parts.find(cell) != self.parts.find(beside)
                    && admit(cell, beside)
                {
                    self.force(grid, cell, side);
                }
            }
        }
    }

    pub fn is_whole(&mut self, cell_count: usize) -> bool {
        (1..cell_count).all(|cell| self.parts.find(cell) == self.parts.find(0))
    }

    pub fn into_passages(self) -> Bits {
        self.open
    }
}
