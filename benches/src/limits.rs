//! The least work that each kind of algorithm must do for a cell, timed with nothing around it.

use std::hint::{black_box, select_unpredictable};
use std::iter::repeat_with;

use fastrand::Rng;

/// Each limit's job, and the algorithms that do it at least once a cell.
pub const LIMITS: [(&str, &str); 3] = [
    ("a dependent step", "lattice backtracker block hunt-and-kill wilson"),
    ("a visit to a random place", "prim kruskal"),
    ("a random bit", "division eller sidewinder binary-tree"),
];

/// Steps to the first free of four neighbours, again and again: in the cache, with nothing stored
/// and no dead end.
pub fn dependent_steps(count: usize) -> usize {
    const ROW: usize = 64;
    let mut rng = Rng::with_seed(1);
    let is_free: [bool; ROW * ROW] = std::array::from_fn(|_| rng.bool());
    let (is_free, mut here) = (black_box(&is_free), 0);
    for _ in 0..count {
        let [first, second, third, fourth] =
            [1, ROW, ROW * ROW - 1, ROW * ROW - ROW].map(|step| (here + step) % (ROW * ROW));
        let early = select_unpredictable(is_free[first], first, second);
        let late = select_unpredictable(is_free[third], third, fourth);
        here = select_unpredictable(is_free[first] | is_free[second], early, late);
    }
    here
}

pub fn random_visits(cells: &mut [u8]) {
    let mut rng = Rng::with_seed(1);
    for _ in 0..cells.len() {
        cells[rng.usize(..cells.len())] ^= 1;
    }
}

pub fn random_words(count: usize) -> u64 {
    let mut rng = Rng::with_seed(black_box(1));
    repeat_with(|| rng.u64(..)).take(count).fold(0, |all, word| all ^ word)
}
