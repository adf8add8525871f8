//! Difficulty: what a maze costs a simulated person with a pencil, and mazes made to a level.
//!
//! The score decides mazes, so it is worked out in whole numbers and may not change between releases.

mod pencil;
mod rewire;
mod small;
mod tree;

use std::ops::RangeInclusive;

use self::pencil::{POINT, Pencil};
use self::tree::Tree;
use crate::error::refuse;
use crate::random::Stage;
use crate::{Maze, Place, Recipe, Result, Unit};

/// The most cells or tiles of a maze that is made to a level.
pub(crate) const MAX_CELLS: u64 = 1_000_000;
/// The score of each level, in hundredths of a point for each cell. The gaps keep levels apart.
const BANDS: [RangeInclusive<u64>; 5] = [0..=12, 20..=32, 40..=52, 60..=72, 85..=1000];

/// How hard a maze is for a simulated solver. It has not been validated on people.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Difficulty {
    score: u64,
    cells: u64,
}

impl Difficulty {
    /// The work that the solver is expected to waste: 2 for each cell of a wrong turn that it walks
    /// in and out of, 1 for each that it sees from there, and 1 for each fork on the route.
    pub fn score(self) -> f64 {
        self.score as f64 / POINT as f64
    }

    /// The level from 1 to 5 whose band is nearest. Bands grow with the number of cells.
    pub fn level(self) -> u8 {
        (1..=5).min_by_key(|&level| self.distance(level)).unwrap_or(1)
    }

    fn band(self, level: u8) -> [u64; 2] {
        let band = &BANDS[usize::from(level) - 1];
        [band.start(), band.end()].map(|share| share * self.cells * POINT / 100)
    }

    /// How far the score is from a level's band.
    fn distance(self, level: u8) -> u64 {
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
        let cells = (self.unit() == Unit::Tile).then(|| self.to_cells()).flatten();
        Some(Pencil::new(cells.as_ref().unwrap_or(self)).difficulty(&mut Tree::default())?.0)
    }

    /// A shortest route and the [difficulty](Self::difficulty), in one pass where that is possible.
    pub fn solve_and_rate(&self) -> Option<(Vec<usize>, Difficulty)> {
        if self.unit() == Unit::Tile {
            return self.solve().zip(self.difficulty());
        }
        if let Some(found) = small::solve_and_rate(self) {
            return Some(found);
        }
        let mut tree = Tree::default();
        let (difficulty, goal) = Pencil::new(self).difficulty(&mut tree)?;
        let mut route = Vec::with_capacity(tree.order.len().min(256));
        route.extend(tree.way_back(goal));
        route.reverse();
        Some((route, difficulty))
    }
}

impl Recipe {
    /// Rewiring would undo rooms and braiding, and move the farthest cell.
    fn can_rewire(&self) -> bool {
        let is_tree = self.rooms == 0 && self.loops == 0 && self.braid == 0.0;
        is_tree
            && !self.algorithm.carves_tiles()
            && ![self.start, self.goal].contains(&Some(Place::Farthest))
    }

    /// A maze of the level, and the attempt that it came from.
    pub(crate) fn search(&self, level: u8) -> Result<(Maze, u64)> {
        const CELLS_TO_TRY: u64 = 4_000_000;
        let can_rewire = self.can_rewire();
        let attempts = (CELLS_TO_TRY / self.places()).clamp(8, 3000).div_ceil(if can_rewire {
            100
        } else {
            1
        });
        let mut nearest: Option<Difficulty> = None;
        for attempt in 0..attempts {
            let recipe = Self { attempt, ..self.clone() };
            let mut maze = recipe.build_once(None::<&mut fn(_)>)?;
            let found = match can_rewire {
                true => rewire::toward(&mut maze, level, &mut recipe.key(Stage::Difficulty).rng()),
                false => maze.difficulty(),
            };
            nearest = nearest.into_iter().chain(found).min_by_key(|found| found.distance(level));
            if nearest.is_some_and(|found| found.distance(level) == 0) {
                return Ok((maze, attempt));
            }
        }
        let nearest = nearest.unwrap_or(Difficulty { score: 0, cells: 1 });
        let [least, most] = nearest.band(level).map(|score| score as f64 / POINT as f64);
        let band = if level == 5 {
            format!("at least {least:.1}")
        } else {
            format!("from {least:.1} to {most:.1}")
        };
        let advice =
            if can_rewire { "a larger size" } else { "a perfect maze of cells with fixed ends" };
        refuse!(
            "difficulty {level} cannot be reached with these options at size {}: it needs a score {band}, \
             and the nearest found was {:.1}; try {advice}, or another level",
            self.size(),
            nearest.score()
        )
    }
}
