//! The simulated solver. It walks depth first. At a fork it picks at random, favouring ways that
//! head toward the goal, and it never enters a dead end that is short enough to see into.

use super::Difficulty;
use super::tree::Tree;
use crate::grid::geometry::Point;
use crate::grid::{Layout, Topology};
use crate::maze::network::with_network;
use crate::maze::{Maze, Unit};
use crate::support::bits::Bits;

/// Scores are fixed-point numbers, with this many units in one point.
pub(crate) const POINT: u64 = 256;
/// The solver can see this many cells into a dead end.
pub(crate) const SIGHT: u32 = 2;
/// The cost of a wrong cell that is walked in and out of, and of one that is only seen.
pub(crate) const WALKED: u64 = 2;
pub(crate) const SEEN: u64 = 1;

/// How much a step is favoured: 9 straight toward the goal, 4 across, and 1 straight away.
pub(crate) fn appeal(maze: &Maze, from: usize, to: usize, goal: Point) -> u64 {
    let here = maze.center(from);
    appeal_at((maze.center(to) - here).unit().dot((goal - here).unit()))
}

/// The same, given the cosine of the angle between the step and the goal.
pub(crate) fn appeal_at(cosine: f64) -> u64 {
    /// Appeal is counted in sixteenths.
    const ONE: u64 = 16;
    /// Keeps the commonest values away from a boundary of the rounding.
    const OFFSET: f64 = 0.37;
    (((2.0 + cosine) * (2.0 + cosine) * ONE as f64 + OFFSET) as u64).max(ONE)
}

/// The chance that a solver at `fork`, on the way to `end`, takes the `wrong` cell before the
/// `right` one. It is in parts of a point.
pub(crate) fn temptation(maze: &Maze, fork: usize, [wrong, right]: [usize; 2], end: usize) -> u64 {
    let [own, rival] = [wrong, right].map(|next| appeal(maze, fork, next, maze.center(end)));
    POINT * own / (own + rival)
}

pub(crate) struct Pencil<'a> {
    pub maze: &'a Maze,
    pub start: usize,
    pub is_goal: Bits,
    /// The walks stop once the score is known to be above this.
    pub ceiling: Option<u64>,
    /// Two tiles span one cell.
    places_per_cell: u64,
}

impl<'a> Pencil<'a> {
    pub fn new(maze: &'a Maze) -> Self {
        let mut is_goal = Bits::new(maze.cell_count());
        for goal in &maze.goals {
            is_goal.set(goal.cell);
        }
        let places_per_cell = if maze.unit() == Unit::Tile { 2 } else { 1 };
        Self { maze, start: maze.start.cell, is_goal, ceiling: None, places_per_cell }
    }

    /// The same solver, working from `goal` back to the start. `tree` is as
    /// [`difficulty`](Self::difficulty) left it.
    pub fn backwards(mut self, tree: &mut Tree, goal: usize) -> Difficulty {
        let start = std::mem::replace(&mut self.start, goal);
        self.is_goal = Bits::new(self.maze.cell_count());
        self.is_goal.set(start);
        if !tree.is_whole_maze {
            return self.simulated(tree, start);
        }
        tree.hang_from(goal);
        with_network!(self.maze, |network| tree.expected(network, &self, start))
    }

    pub fn sight(&self) -> u32 {
        SIGHT * self.places_per_cell as u32
    }

    /// `wasted` and `forks` are in parts of a point.
    pub fn total(&self, wasted: u64, forks: u64, places: usize) -> Difficulty {
        Difficulty {
            score: wasted / self.places_per_cell + forks,
            cells: (places as u64).div_ceil(self.places_per_cell),
        }
    }

    /// Also returns the goal that is nearest, and leaves the ways to it in `tree`.
    pub fn difficulty(&self, tree: &mut Tree) -> Option<(Difficulty, usize)> {
        let maze = self.maze;
        let is_grown = match (&maze.layout, &maze.goals[..]) {
            (Layout::Square(grid), [_]) if maze.open.count_ones() < grid.cell_count() => {
                tree.grow_perfect(*grid, &maze.open, self.start)
            }
            _ => false,
        };
        with_network!(maze, |network| {
            let goal = if is_grown { maze.goal().cell } else { tree.grow(network, self)? };
            let found = if tree.is_whole_maze {
                tree.expected(network, self, goal)
            } else {
                self.simulated(tree, goal)
            };
            Some((found, goal))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Algorithm, Grid, Recipe};

    #[test]
    fn the_exact_mean_agrees_with_walking() {
        for grid in [Grid::Square, Grid::Hex, Grid::Polar] {
            let [exact, walked] = (0..60).fold([0.0; 2], |sums, seed| {
                let maze = Recipe::new(Algorithm::Wilson)
                    .with_grid(grid)
                    .with_size(10)
                    .with_seed(seed)
                    .generate()
                    .unwrap();
                let pencil = Pencil::new(&maze);
                let mut tree = Tree::default();
                with_network!(maze, |network| {
                    let goal = tree.grow(network, &pencil).unwrap();
                    [
                        sums[0] + tree.expected(network, &pencil, goal).score(),
                        sums[1] + pencil.simulated(&tree, goal).score(),
                    ]
                })
            });
            assert!((exact / walked - 1.0).abs() < 0.05, "{grid}: {exact} and {walked}");
        }
    }
}
