//! Difficulty: what a maze costs a simulated person with a pencil.
//!
//! The score decides mazes, so it must be the same in every release and on every platform. It is
//! summed in integers. Only the direction of each step uses floats, with correctly rounded IEEE
//! operations and `libm`'s sines, and it is converted to an integer at once.

pub(crate) mod pencil;
mod small;
pub(crate) mod tree;
mod walks;

use std::ops::RangeInclusive;

use self::pencil::{POINT, Pencil};
use self::tree::Tree;
use crate::maze::{Maze, Unit};

/// The score of each level, in hundredths of a point for each cell. The gaps keep levels apart.
const BANDS: [RangeInclusive<u64>; 5] = [0..=12, 20..=32, 40..=52, 60..=72, 85..=1000];

/// How hard a maze is for a simulated solver. It has not been validated on people.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Difficulty {
    pub(crate) score: u64,
    pub(crate) cells: u64,
}

impl Difficulty {
    /// The work that the solver is expected to waste. It counts 2 for each wrong cell that the
    /// solver walks into and out of, 1 for each wrong cell that it only sees, and 1 for each fork
    /// on the route.
    pub fn score(self) -> f64 {
        self.score as f64 / POINT as f64
    }

    /// The level, from 1 to 5, whose band of scores is nearest. Bands grow with the number of
    /// cells.
    pub fn level(self) -> u8 {
        (1..=5).min_by_key(|&level| self.distance(level)).unwrap_or(1)
    }

    pub(crate) fn band(self, level: u8) -> [u64; 2] {
        let band = &BANDS[usize::from(level) - 1];
        [band.start(), band.end()].map(|share| share * self.cells * POINT / 100)
    }

    /// The highest score that is no farther from a level's band than this score.
    pub(crate) fn ceiling(self, level: u8) -> u64 {
        self.band(level)[1] + self.distance(level)
    }

    /// How far the score is from a level's band.
    pub(crate) fn distance(self, level: u8) -> u64 {
        let [least, most] = self.band(level);
        self.score.abs_diff(self.score.clamp(least, most))
    }
}

impl Maze {
    /// How hard it is, if it has a route. Takes time linear in its size.
    ///
    /// ```
    /// let recipe = mazesmith::Recipe::default().with_size(20).with_difficulty(4);
    /// assert_eq!(recipe.generate()?.difficulty().map(|found| found.level()), Some(4));
    /// # Ok::<(), mazesmith::Error>(())
    /// ```
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.difficulty_below(None)
    }

    /// The same, but a score above the `ceiling` may be only partly summed.
    pub(crate) fn difficulty_below(&self, ceiling: Option<u64>) -> Option<Difficulty> {
        let cells = (self.unit() == Unit::Tile).then(|| self.to_cells()).flatten();
        let mut pencil = Pencil::new(cells.as_ref().unwrap_or(self));
        // The bands of a maze of tiles differ from one attempt to the next.
        pencil.ceiling = ceiling.filter(|_| self.unit() == Unit::Cell);
        Some(pencil.difficulty(&mut Tree::default())?.0)
    }

    /// A shortest route and the [difficulty](Self::difficulty), in one pass where that is possible.
    pub fn solve_and_rate(&self) -> Option<(Vec<usize>, Difficulty)> {
        if self.unit() == Unit::Tile {
            return self.direct_route().zip(self.difficulty());
        }
        if let Some(found) = small::solve_and_rate(self) {
            return Some(found);
        }
        let mut tree = Tree::default();
        let (difficulty, goal) = Pencil::new(self).difficulty(&mut tree)?;
        /// Enough that a dataset's routes seldom grow.
        const USUAL_ROUTE: usize = 256;
        let mut route = Vec::with_capacity(tree.order.len().min(USUAL_ROUTE));
        route.extend(tree.way_back(goal));
        route.reverse();
        Some((route, difficulty))
    }
}
