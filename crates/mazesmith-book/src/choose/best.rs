//! Picks the best of several mazes: one that offers real choices from either end.

use mazesmith::options::{SIZE, TILES};
use mazesmith::{Algorithm, Maze, Message, Recipe, Result};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::is_final;
use crate::Book;

/// Together, these give both long wrong turns and many wrong turns.
const ALGORITHMS: [Algorithm; 3] = [Algorithm::GrowingTree, Algorithm::Lattice, Algorithm::Wilson];
/// How many mazes are tried. Fewer on a fitted grid, because fitting cells to a shape costs far
/// more than carving them.
const CANDIDATES: u64 = 12;
const FITTED_CANDIDATES: u64 = 3;
/// `route-first` compares tries itself, and its first maze is nearly always good. But it has no
/// room for its rules in fewer cells than this, so there the best of a few is kept.
const CELLS_FOR_DESIGN: u64 = 36;
const SMALL_DESIGNS: u64 = 2;
/// If no maze is good enough, the number of cells grows by this factor, for a limited number of
/// rounds.
const GROWTH: f64 = 1.25;
const MOST_GROWTHS: u64 = 10;
/// A long book uses up the smallest mazes. So a puzzle also grows after this many repeats.
const REPEATS_BEFORE_GROWTH: u64 = 4;
/// A puzzle's seed is short enough to read in a plan.
const SEEDS: u64 = 1_000_000;

/// A sort key: whether the route has at least `least` cells, whether there is a wrong turn, and the
/// effort with wrong turns counted twice.
fn merit(maze: &Maze, least: usize) -> Option<(bool, bool, u64)> {
    let mut effort = maze.effort()?;
    effort.wrong_steps *= 2.0;
    Some((effort.cells >= least as f64, effort.wrong_steps > 0.0, effort.total().to_bits()))
}

/// What a puzzle must be.
pub(super) struct Requirements<'a> {
    /// Its place in the book, and the number of the attempt.
    pub key: [u64; 2],
    /// Its recipe, given the factor by which its cells have had to grow.
    pub recipe: &'a dyn Fn(f64) -> Result<Recipe>,
    /// The least cells on its route.
    pub route: usize,
}

impl Book {
    fn candidates(&self, recipe: &Recipe) -> u64 {
        let is_designed = recipe.algorithm() == Algorithm::RouteFirst && !self.is_first_edition();
        match (is_designed, recipe.grid().is_fitted()) {
            (true, false) if recipe.places() < CELLS_FOR_DESIGN => SMALL_DESIGNS,
            (true, _) => 1,
            (false, true) => FITTED_CANDIDATES,
            (false, false) => CANDIDATES,
        }
    }

    /// What a maze warns of. `route-first` advises a larger size for any small maze, which is news
    /// only to whoever asked for that algorithm.
    pub(crate) fn warnings_of(&self, maze: &Maze) -> Vec<Message> {
        let is_designed = maze.origin().is_some_and(|own| own.algorithm() == Algorithm::RouteFirst);
        let is_books_choice = is_designed && !self.has_own_algorithm;
        let is_news = |warning: &&Message| !(is_books_choice && warning.mentions(SIZE));
        maze.warnings().iter().filter(is_news).cloned().collect()
    }

    fn candidate(&self, recipe: &Recipe, key: [u64; 4]) -> mazesmith::Result<Maze> {
        let seed = xxh3_64_with_seed(key.map(u64::to_le_bytes).as_flattened(), self.recipe.seed());
        let recipe = recipe.clone().with_seed(seed % SEEDS);
        let other = recipe.clone().with_algorithm(ALGORITHMS[key[3] as usize % ALGORITHMS.len()]);
        let is_kept = self.has_own_algorithm
            || recipe.algorithm() == Algorithm::RouteFirst
            || other.check().is_err();
        if is_kept { recipe.generate() } else { other.generate() }
    }

    /// If no size gives a good enough maze, this returns the last one. Drawing it then reports the
    /// cause.
    pub(super) fn best(&self, wanted: &Requirements) -> Result<Maze> {
        let [number, attempt] = wanted.key;
        let can_grow = !self.recipe.has(SIZE) && !self.recipe.has(TILES);
        let is_growing = can_grow && !self.is_first_edition();
        let growths = if is_growing { attempt / REPEATS_BEFORE_GROWTH } else { 0 };
        let mut factor = (0..growths).fold(1.0, |factor, _| factor * GROWTH);
        let mut growth = 0;
        loop {
            let recipe = (wanted.recipe)(factor)?;
            recipe.check()?;
            let mut made = Vec::new();
            for one in 0..self.candidates(&recipe) {
                match self.candidate(&recipe, [number, attempt, growth, one]) {
                    Err(error) if is_final(&recipe, &error) => return Err(error),
                    maze => made.push(maze),
                }
            }
            let rate = |made: &mazesmith::Result<Maze>| merit(made.as_ref().ok()?, wanted.route);
            let (rating, best) = made
                .into_iter()
                .map(|one| (rate(&one), one))
                .max_by_key(|one| one.0)
                .expect("some are tried");
            if matches!(rating, Some((true, true, _))) || growth == MOST_GROWTHS || !can_grow {
                return best;
            }
            // Fresh seeds are tried before a larger size.
            factor *= if growth % 2 == 1 || rating.is_none() { GROWTH } else { 1.0 };
            growth += 1;
        }
    }
}
