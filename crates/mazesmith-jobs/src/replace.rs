//! Gives some of a book's puzzles other mazes of the same kind.

use std::collections::BTreeSet;

use mazesmith::options::{JobKind, Kind, Opt, Section};
use mazesmith::{Maze, Recipe, Result, refuse};
use mazesmith_book::contents::Puzzle;
use mazesmith_book::likeness::Seen;
use mazesmith_draw::canvas::letters;

use crate::Request;

/// The numbers of the puzzles to choose anew.
pub const REPLACE: Opt = Opt::new("replace", Kind::Text)
    .label(Section::Book, "Replace")
    .value("LIST")
    .repeated()
    .help("Give these puzzles other mazes, by their printed numbers, such as 4,17 or 10-12")
    .jobs(&[JobKind::Book]);

/// A replacement is the best of this many mazes. Fewer are compared if they are large.
const MOST_COMPARED: u64 = 24;
const MOST_CELLS_COMPARED: u64 = 6000;
/// A maze is as hard as another if its effort is within this share. Always taking the nearest would
/// go back and forth between two small mazes.
const AS_HARD: f64 = 0.15;
/// Fitting cells to a shape costs about as much as carving this many.
const CELLS_OF_A_FIT: u64 = 800;
/// The search ends after this many seeds, as when a tiny size has no other maze.
const MOST_TRIED: u64 = 100;
/// A puzzle's seed is short enough to read in a plan.
const SEEDS: u64 = 1_000_000;

/// The places, from 0, of the puzzles that a request replaces in a book of `count`.
pub(crate) fn places(request: &Request, count: usize) -> Result<BTreeSet<usize>> {
    let mut places = BTreeSet::new();
    for list in request.texts(REPLACE) {
        let list = list.replace('–', "-").replace("..", "-").replace(" - ", "-");
        let parts = Vec::from_iter(list.split([',', ' ']).filter(|part| !part.is_empty()));
        if parts.is_empty() {
            refuse!("{REPLACE} must be the numbers of puzzles, such as 4,17 or 10-12");
        }
        for part in parts {
            let (first, last) = part.split_once('-').unwrap_or((part, part));
            let range = first.parse::<usize>().ok().zip(last.parse().ok());
            let Some((first, last)) = range.filter(|(first, last)| first <= last) else {
                refuse!("{REPLACE} must be numbers such as 4,17 or 10-12, not '{part}'")
            };
            if first == 0 || last > count {
                refuse!("{REPLACE} has '{part}', but the puzzles are numbered 1 to {count}");
            }
            places.extend(first - 1..last);
        }
    }
    Ok(places)
}

/// A maze that is not `taken`, of the puzzle's own recipe and about as hard.
fn another(puzzle: &Puzzle, taken: &Seen, seed: u64) -> Option<Maze> {
    let recipe = puzzle.maze.origin()?;
    let suits = |maze: &Maze| !taken.has(maze) && letters::check(maze, &puzzle.style).is_ok();
    let effort = puzzle.effort();
    let faults = |maze: &Maze| {
        let own = maze.effort();
        let has_no_wrong_turn = own.is_none_or(|own| own.wrong_steps == 0.0);
        let is_unlike = maze.crossings().is_empty() != puzzle.maze.crossings().is_empty();
        let gap = (own.map_or(0.0, |own| own.total()) - effort).abs().max(AS_HARD * effort);
        // Floats that are not negative sort in the same order as their bits.
        (has_no_wrong_turn, is_unlike, maze.warnings().len(), gap.to_bits())
    };
    let cost = recipe.places() + if recipe.grid().is_fitted() { CELLS_OF_A_FIT } else { 0 };
    let compared = (MOST_CELLS_COMPARED / cost).clamp(2, MOST_COMPARED);
    let seeds = (0..MOST_TRIED).map(|more| (seed % SEEDS + more) % SEEDS);
    let mazes = seeds.filter_map(|seed| recipe.clone().with_seed(seed).generate().ok());
    mazes.filter(suits).take(compared as usize).min_by_key(faults)
}

/// Gives the puzzles at these places mazes that the book does not have. Without a `seed`, each new
/// maze follows from the old one, so that doing it again gives a third.
pub(crate) fn replace(
    puzzles: &mut [Puzzle],
    places: impl IntoIterator<Item = usize>,
    seed: Option<u64>,
) -> Result<()> {
    let mut taken = Seen::default();
    puzzles.iter().for_each(|puzzle| taken.add(&puzzle.maze));
    for place in places {
        let puzzle = &mut puzzles[place];
        // Small mazes come again, so by its digest alone a maze would lead round in a circle.
        let own = puzzle.maze.origin().map_or(0, Recipe::seed);
        let seed = seed.unwrap_or_else(|| u128::from(puzzle.maze.digest()) as u64 ^ own);
        let Some(maze) = another(puzzle, &taken, seed) else {
            refuse!(
                "no other maze was found that suits puzzle {}; give it a larger size",
                place + 1
            )
        };
        taken.add(&maze);
        puzzle.maze = maze;
    }
    Ok(())
}
