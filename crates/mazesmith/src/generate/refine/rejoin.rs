//! Forces some passages open, then makes the maze a tree again with as few changes as possible.
//! This lets rooms, crossings and masks work with any algorithm.
//!
//! Most of the time goes on cache misses while joining sets. The joins cannot be sorted to avoid
//! those, because the seed fixes their order.

use crate::grid::Topology;
use crate::support::bits::Bits;
use crate::support::disjoint_sets::DisjointSets;
use crate::support::random::Rng;

/// A wall, with all that is needed to join its cells. Walls come in random order, so looking that
/// up in the grid would miss the cache.
struct Wall {
    cells: [u32; 2],
    edge: usize,
}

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

    pub fn is_forced(&self, edge: usize) -> bool {
        self.open.get(edge)
    }

    /// Returns the forced passages, [joined](Self::join_up) into a tree with no restriction.
    pub fn finish(mut self, grid: &impl Topology, old: &Bits, rng: &mut Rng) -> Bits {
        self.join_up(grid, old, |_, _| true, rng);
        self.open
    }

    /// Adds the `old` passages in random order, and then other walls. Skips any that would make a
    /// loop or that `admit` rejects.
    pub fn join_up(
        &mut self,
        grid: &impl Topology,
        old: &Bits,
        mut admit: impl FnMut(usize, usize) -> bool,
        rng: &mut Rng,
    ) {
        for were_open in [true, false] {
            if self.is_whole() {
                return;
            }
            let mut walls = self.walls_between_parts(grid, |edge| old.get(edge) == were_open);
            rng.shuffle(&mut walls);
            for Wall { cells, edge } in walls {
                let [cell, beside] = cells.map(|cell| cell as usize);
                let parts = [cell, beside].map(|cell| self.parts.find(cell));
                if parts[0] != parts[1] && admit(cell, beside) {
                    self.parts.join(parts[0], parts[1]);
                    self.open.set(edge);
                }
            }
        }
    }

    fn walls_between_parts(
        &mut self,
        grid: &impl Topology,
        is_wanted: impl Fn(usize) -> bool,
    ) -> Vec<Wall> {
        self.parts.flatten();
        // To avoid a branch, write each wall, and keep only a wanted one.
        let mut walls = Vec::new();
        grid.for_each_wall(|cell, side, beside| {
            let edge = grid.edge(cell, side);
            let is_kept = is_wanted(edge) & (self.parts.parent(cell) != self.parts.parent(beside));
            walls.push(Wall { cells: [cell as u32, beside as u32], edge });
            walls.truncate(walls.len() - usize::from(!is_kept));
        });
        walls
    }

    pub fn is_whole(&self) -> bool {
        self.parts.count() <= 1
    }

    pub fn into_passages(self) -> Bits {
        self.open
    }
}
