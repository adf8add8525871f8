//! Mazes made to a level of difficulty.

mod rewire;

use crate::maze::Maze;
use crate::measure::difficulty::Difficulty;
use crate::measure::difficulty::pencil::POINT;
use crate::recipe::{Place, Recipe};
use crate::support::error::{Result, refuse};
use crate::support::message::Mention;
use crate::support::random::Stage;

// These bound the time that the search takes. They also decide which recipes are refused.
/// The search makes about this many cells in all.
const CELLS_TO_TRY: u64 = 4_000_000;
/// Even the largest maze gets a few tries, and a tiny one soon runs out of new layouts.
const FEWEST_ATTEMPTS: u64 = 8;
const MOST_ATTEMPTS: u64 = 3000;
/// Rewiring scores a maze many times over, so it counts as this many fresh mazes.
const ATTEMPTS_PER_REWIRING: u64 = 100;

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
        let can_rewire = self.can_rewire();
        let fresh = (CELLS_TO_TRY / self.places()).clamp(FEWEST_ATTEMPTS, MOST_ATTEMPTS);
        let attempts = if can_rewire { fresh.div_ceil(ATTEMPTS_PER_REWIRING) } else { fresh };
        let mut nearest: Option<Difficulty> = None;
        let layout = self.layout()?;
        for attempt in 0..attempts {
            let recipe = Self { attempt, ..self.clone() };
            let mut maze = recipe.build_on(layout.clone(), None::<&mut fn(_)>)?;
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
        let level = level.to_string();
        let asked = Mention::of("difficulty").with(&level);
        refuse!(
            "{asked} cannot be reached with these options at size {}: it needs a score {band}, \
             and the nearest found was {:.1}; try {advice}, or another level",
            self.size(),
            nearest.score()
        )
    }
}
