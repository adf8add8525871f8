//! The order of a book's puzzles, and their stars.

use std::collections::HashMap;

use crate::contents::Puzzle;

/// The efforts at which a puzzle gets 2, 3, 4 and 5 stars, if no other puzzle in the book has
/// stars.
const STARS_FROM: [f64; 4] = [6.5, 12.0, 22.0, 40.0];

/// Floats that are not negative sort in the same order as their bits.
fn sort_key(figure: f64) -> u64 {
    figure.to_bits()
}

pub(super) fn by_level(puzzles: &mut [Puzzle]) {
    let score = |puzzle: &Puzzle| puzzle.maze.difficulty().map_or(0.0, |found| found.score());
    puzzles.sort_by_cached_key(|puzzle| (puzzle.stars, sort_key(score(puzzle))));
}

pub(super) fn sort_by_effort(puzzles: &mut [Puzzle]) {
    puzzles.sort_by_cached_key(|puzzle| sort_key(puzzle.effort()));
}

pub(super) fn by_effort(puzzles: &mut [Puzzle], stars: (u8, u8)) {
    sort_by_effort(puzzles);
    give_stars(puzzles, stars);
}

/// Gives each number of stars in the range an equal run.
pub(super) fn give_stars(puzzles: &mut [Puzzle], (low, high): (u8, u8)) {
    let count = puzzles.len();
    for (number, puzzle) in puzzles.iter_mut().enumerate() {
        puzzle.stars = low + (number * usize::from(high - low + 1) / count) as u8;
    }
}

/// Spreads each grid and outline evenly among the puzzles with the same stars. Those of one kind
/// keep their order.
pub(super) fn kinds_in_turn(puzzles: Vec<Puzzle>) -> Vec<Puzzle> {
    let kind = |puzzle: &Puzzle| (puzzle.stars, puzzle.maze.grid(), puzzle.outline.clone());
    let mut kinds = HashMap::new();
    let mut ranks = Vec::new();
    for puzzle in &puzzles {
        let order = kinds.len();
        let (_, count) = kinds.entry(kind(puzzle)).or_insert((order, 0));
        ranks.push(*count as f64 + 0.5);
        *count += 1;
    }
    let mut ranked: Vec<_> = puzzles.into_iter().zip(ranks).collect();
    ranked.sort_by_cached_key(|(puzzle, rank)| {
        let (order, count) = kinds[&kind(puzzle)];
        (puzzle.stars, sort_key(rank / count as f64), order)
    });
    ranked.into_iter().map(|(puzzle, _)| puzzle).collect()
}

/// Gives each puzzle in `unstarred` the stars of the starred puzzle with the nearest effort.
pub fn add_stars(puzzles: &mut [Puzzle], unstarred: &[usize]) {
    if unstarred.is_empty() {
        return;
    }
    let starred = puzzles.iter().filter(|puzzle| puzzle.stars > 0);
    let scale: Vec<_> = starred.map(|puzzle| (puzzle.effort(), puzzle.stars)).collect();
    for &number in unstarred {
        let effort = puzzles[number].effort();
        let nearest = scale.iter().min_by_key(|other| sort_key((other.0 - effort).abs()));
        let usual = 1 + STARS_FROM.iter().filter(|&&least| effort >= least).count() as u8;
        puzzles[number].stars = nearest.map_or(usual, |other| other.1);
    }
}
