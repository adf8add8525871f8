//! Chooses the cell for each symbol. Every wrong turn leads to a decoy, which is never the route's
//! next symbol.

use std::collections::{HashMap, VecDeque};

use mazesmith::options::SIZE;
use mazesmith::{Maze, Result, refuse};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::symbols;
use crate::style::options::LETTERS;

/// Along a wrong turn, decoys have the same spacing as the route's symbols, up to this many steps.
const WIDEST_SPACING: usize = 7;
/// The first decoy is at most this many steps from the route.
const FIRST_DECOY: usize = 2;
/// The decoy to use when every other symbol would be a right answer.
const LAST_RESORT: &str = "?";

pub(super) struct LetterLayout {
    pub on_route: Vec<(usize, String)>,
    pub decoys: Vec<(usize, String)>,
}

/// Whether nothing else is drawn in a cell.
fn is_free(maze: &Maze, marked: &[usize], cell: usize) -> bool {
    !marked.contains(&cell)
        && maze.stairs(cell) == (false, false)
        && maze.crossings().binary_search(&cell).is_err()
}

/// The places along the route that get the symbols, evenly spread.
fn spread(maze: &Maze, marked: &[usize], route: &[usize], count: usize) -> Result<Vec<usize>> {
    let free: Vec<_> =
        (0..route.len()).filter(|&step| is_free(maze, marked, route[step])).collect();
    if free.len() < count {
        refuse!(
            "{LETTERS} has {count} letters or numbers, and the route has room for {}; give at most \
             that many, or choose a larger {SIZE}",
            free.len()
        );
    }
    let last = free.len() - 1;
    Ok((0..count).map(|at| free[if count == 1 { last } else { at * last / (count - 1) }]).collect())
}

impl LetterLayout {
    /// `marked` has the cells in which an end's dot or icon stands.
    pub fn of(maze: &Maze, marked: &[usize], symbols: &[String]) -> Result<Self> {
        let Some(route) = maze.solve() else {
            refuse!("the maze has no route for {LETTERS} to follow")
        };
        let steps = spread(maze, marked, &route, symbols.len())?;
        let on_route = steps.iter().map(|&step| route[step]).zip(symbols.iter().cloned()).collect();
        let spacing = (route.len() / symbols.len()).clamp(1, WIDEST_SPACING);
        // A detour around a loop may be only one cell long.
        let has_loops = maze.passages().count() >= maze.cells().count();
        let first = if has_loops { 1 } else { spacing.min(FIRST_DECOY) };

        let next_after = |step: usize| symbols.get(steps.partition_point(|&other| other <= step));
        let expected: HashMap<_, _> =
            (0..).zip(&route).map(|(step, &cell)| (cell, next_after(step))).collect();
        let pool = symbols::decoys(symbols);
        let seed = xxh3_64_with_seed(&maze.to_bytes(), 0);
        let mut is_reached = vec![false; maze.cell_count()];
        route.iter().for_each(|&cell| is_reached[cell] = true);
        let mut queue: VecDeque<_> = route.iter().map(|&fork| (fork, fork, first)).collect();
        let mut decoys = Vec::new();
        while let Some((here, fork, wait)) = queue.pop_front() {
            for cell in maze
                .passages_from(here)
                .filter(|&cell| !std::mem::replace(&mut is_reached[cell], true))
            {
                let is_dead_end = maze.passages_from(cell).count() == 1;
                let is_due = wait == 1 || (is_dead_end && here == fork && spacing <= FIRST_DECOY);
                if !is_due || !(is_free(maze, marked, cell) || has_loops && here == fork) {
                    queue.push_back((cell, fork, wait.max(2) - 1));
                    continue;
                }
                let forks = maze.passages_from(cell).chain([fork]);
                let right: Vec<_> =
                    forks.filter_map(|fork| expected.get(&fork).copied()?).collect();
                let is_wrong = |decoy: &&String| {
                    right.iter().all(|next| next.to_lowercase() != decoy.to_lowercase())
                };
                let start =
                    xxh3_64_with_seed(&(cell as u64).to_le_bytes(), seed) % pool.len() as u64;
                let (before, after) = pool.split_at(start as usize);
                let decoy = after.iter().chain(before).find(is_wrong);
                decoys.push((cell, decoy.map_or(LAST_RESORT.into(), String::clone)));
                queue.push_back((cell, fork, spacing));
            }
        }
        Ok(Self { on_route, decoys })
    }
}
