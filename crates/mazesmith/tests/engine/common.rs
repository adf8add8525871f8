//! Naive references that share no code with the library.

use std::collections::{HashMap, VecDeque};

use mazesmith::{Maze, Recipe};
use proptest::test_runner::{Config, RngSeed};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A recipe from `name=value` words.
pub fn recipe(options: &str) -> Recipe {
    let pairs = options.split_whitespace().map(|option| option.split_once('=').unwrap());
    Recipe::from_options(pairs).unwrap()
}

pub fn maze(options: &str) -> Maze {
    recipe(options).generate().unwrap_or_else(|error| panic!("{options}: {error}"))
}

/// The picture as rows of "is open".
pub fn tiles(maze: &Maze) -> Vec<Vec<bool>> {
    rows(maze.picture().unwrap())
}

pub fn rows(mut picture: mazesmith::Picture) -> Vec<Vec<bool>> {
    let width = picture.width();
    let mut rows = Vec::new();
    while let Some(row) = picture.next_row() {
        rows.push((0..width).map(|x| row.is_open(x)).collect());
    }
    rows
}

pub fn open_neighbours(tiles: &[Vec<bool>], (x, y): (usize, usize)) -> Vec<(usize, usize)> {
    let beside = [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)];
    let is_open = |&(x, y): &(usize, usize)| tiles.get(y).and_then(|row| row.get(x)) == Some(&true);
    beside.into_iter().filter(is_open).collect()
}

pub fn distances<T: Copy + Eq + std::hash::Hash>(
    start: T,
    next: impl Fn(T) -> Vec<T>,
) -> HashMap<T, usize> {
    let mut found = HashMap::from([(start, 0)]);
    let mut queue = VecDeque::from([start]);
    while let Some(here) = queue.pop_front() {
        for there in next(here) {
            if !found.contains_key(&there) {
                found.insert(there, found[&here] + 1);
                queue.push_back(there);
            }
        }
    }
    found
}

/// Asserts that every open tile can be reached, and returns the number of loops.
pub fn loops_in_picture(tiles: &[Vec<bool>]) -> usize {
    let all = (0..tiles.len()).flat_map(|y| (0..tiles[y].len()).map(move |x| (x, y)));
    let open: Vec<_> = all.filter(|&(x, y)| tiles[y][x]).collect();
    assert_eq!(distances(open[0], |at| open_neighbours(tiles, at)).len(), open.len());
    open.iter().map(|&at| open_neighbours(tiles, at).len()).sum::<usize>() / 2 + 1 - open.len()
}

/// Asserts that every cell can be reached, and returns the number of loops.
pub fn loops(maze: &Maze) -> usize {
    let cells = maze.cell_count();
    assert_eq!(distances(0, |cell| maze.exits(cell)).len(), cells);
    (0..cells).map(|cell| maze.exits(cell).len()).sum::<usize>() / 2 + 1 - cells
}
