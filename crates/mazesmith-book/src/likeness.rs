//! Whether a reader would take two mazes for the same puzzle.

use std::collections::HashSet;

use mazesmith::{Digest, Maze};

/// Fitted cells settle in nearly the same places for every seed, if there are at most this many.
/// Two such mazes can look the same, though their digests differ.
const FEW_CELLS: usize = 64;

/// Whether each passage of one maze lies where the other has a passage.
fn overlaps(one: &Maze, other: &Maze) -> bool {
    let nearest = |cell: usize| {
        let place = one.center(cell);
        let distance = |&own: &usize| (other.center(own) - place).length().to_bits();
        other.cells().min_by_key(distance).unwrap_or_default()
    };
    let is_shared = |(from, to)| other.has_passage(nearest(from), nearest(to));
    one.cell_count() == other.cell_count() && one.passages().all(is_shared)
}

/// The mazes that a book already has.
#[derive(Default)]
pub struct Seen {
    digests: HashSet<Digest>,
    small: Vec<Maze>,
    is_exact: bool,
}

impl Seen {
    /// Tells mazes apart by their digests alone, as the first release did.
    pub(crate) fn exact() -> Self {
        Self { is_exact: true, ..Self::default() }
    }

    fn is_small(&self, maze: &Maze) -> bool {
        !self.is_exact && maze.grid().is_fitted() && maze.cell_count() <= FEW_CELLS
    }

    pub fn has(&self, maze: &Maze) -> bool {
        let has_twin = || self.small.iter().any(|other| overlaps(maze, other));
        self.digests.contains(&maze.digest()) || self.is_small(maze) && has_twin()
    }

    pub fn add(&mut self, maze: &Maze) {
        self.digests.insert(maze.digest());
        if self.is_small(maze) {
            self.small.push(maze.clone());
        }
    }
}

#[cfg(test)]
mod tests {
    use mazesmith::{Algorithm, Grid, Recipe};

    use super::*;

    #[test]
    fn small_fitted_mazes_are_told_apart_by_their_look() {
        let recipe = Recipe::default().with_algorithm(Algorithm::RouteFirst);
        let recipe = recipe.with_grid(Grid::Organic).with_size(4);
        let made = |seed| recipe.clone().with_seed(seed).generate().unwrap();
        let mazes = Vec::from_iter((0..40).map(made));
        let shape = |maze: &Maze| (maze.dead_ends().count(), maze.solve().unwrap().len());
        let mut twins = 0;
        for one in &mazes {
            let (mut exact, mut by_look) = (Seen::exact(), Seen::default());
            exact.add(one);
            by_look.add(one);
            for twin in mazes.iter().filter(|other| by_look.has(other)) {
                assert_eq!(shape(twin), shape(one));
                twins += usize::from(!exact.has(twin));
            }
        }
        assert!(twins > 0);
    }
}
