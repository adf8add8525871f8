//! Moving AI scenario files: queries on a map, each with its optimal length.

use std::io::Write;

use mazesmith::solve::{Moves, Router, UNREACHABLE};
use mazesmith::{End, Maze, Result, refuse};
use mazesmith_input::decode;

use super::movingai;
use crate::draft::ends::on_tiles;
use crate::draft::lines::{fields, numbered, tidy};
use crate::options::SCENARIOS;

/// Some published lengths are rounded.
const TOLERANCE: f64 = 0.01;

/// One row of a scenario file, and what was found for it.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Scenario {
    /// Its line in the file.
    pub line: usize,
    /// The length that the file gives.
    pub published: f64,
    /// The length of a shortest route, if there is one.
    pub found: Option<f64>,
}

#[warn(clippy::missing_errors_doc)]
impl Scenario {
    /// The most scenarios that are written to one file.
    pub(crate) const MOST_WRITTEN: u64 = 10_000_000;

    /// Whether the two lengths are within 0.01.
    pub fn agrees(&self) -> bool {
        self.found.is_some_and(|found| (found - self.published).abs() <= TOLERANCE)
    }

    /// Solves every row of a scenario file on the maze's tiles. Published lengths assume 8 moves.
    ///
    /// # Errors
    ///
    /// - `ErrorKind::Invalid` if the file has no scenarios, or a row is malformed, is for a map of
    ///   another size, or has an end that is not open.
    /// - `ErrorKind::TooLarge` if the search would not fit in memory.
    pub fn run_all(maze: &Maze, file: &[u8], moves: Moves) -> Result<Vec<Self>> {
        let map = on_tiles(maze);
        let text = tidy(decode::text(file)?);
        let mut queries = Vec::new();
        let is_row =
            |line: &str| fields(line).next().is_some_and(|bucket| bucket.parse::<u64>().is_ok());
        for (line, row) in numbered(&text).filter(|line| is_row(line.1)) {
            // The map's name may have spaces, so the numbers are counted from the end.
            let values: Vec<_> = fields(row).skip(2).collect();
            let numbers = values.last_chunk::<7>().and_then(|[whole @ .., length]| {
                let whole: Vec<usize> =
                    whole.iter().map(|value| value.parse().ok()).collect::<Option<_>>()?;
                Some((<[usize; 6]>::try_from(whole).ok()?, length.parse().ok()?))
            });
            let Some(([width, height, x, y, goal_x, goal_y], published)) = numbers else {
                refuse!(
                    "line {line} should be bucket, map, width, height, start x and y, goal x and \
                     y, and length"
                )
            };
            if (width, height) != map.size() {
                refuse!(
                    "line {line} is for a map of {width}x{height}, and this one is {}x{}",
                    map.size().0,
                    map.size().1
                );
            }
            let tile = |name: &str, x: usize, y: usize| match map.cell_at(x, y) {
                Some(tile) if map.is_open(tile) => Ok(tile),
                _ => refuse!("line {line}: the {name} {x},{y} is inside a wall or outside the map"),
            };
            queries.push((line, tile("start", x, y)?, tile("goal", goal_x, goal_y)?, published));
        }
        if queries.is_empty() {
            refuse!("the file has no scenarios");
        }
        let router = Router::new(&map, moves)?;
        Ok(mazesmith::map_in_parallel(&queries, |&(line, from, to, published)| Self {
            line,
            published,
            found: router.length(from, to),
        }))
    }

    /// Refuses more scenarios than are written to one file.
    #[doc(hidden)]
    pub fn check_count(count: u64) -> Result<()> {
        if count > Self::MOST_WRITTEN {
            let limit = Self::MOST_WRITTEN;
            refuse!("{} is over the limit of {limit}", SCENARIOS.with(count));
        }
        Ok(())
    }

    /// Whether a scenario file is just as [`write_all`](Self::write_all) made it for this map file.
    #[doc(hidden)]
    pub fn are_as_written(file: &[u8], map: &[u8], map_name: &str) -> bool {
        let rewritten = || {
            let text = str::from_utf8(file).ok()?;
            let maze = movingai::read(str::from_utf8(map).ok()?).ok()?.maze;
            let first: Vec<_> = text.lines().nth(1)?.split('\t').collect();
            let &[.., x, y, goal_x, goal_y, _] = &first[..] else { return None };
            let end =
                |x: &str, y: &str| maze.cell_at(x.parse().ok()?, y.parse().ok()?).map(End::at);
            let (start, goal) = (end(x, y)?, end(goal_x, goal_y)?);
            let maze = maze.with_ends(start, vec![goal]).ok()?;
            let mut bytes = Vec::new();
            Self::write_all(&maze, map_name, text.lines().count() as u64 - 1, &mut bytes).ok()?;
            Some(bytes)
        };
        rewritten().is_some_and(|bytes| bytes == file)
    }

    /// Writes `count` scenarios for the `movingai` map called `map_name`: the maze's own ends, then
    /// pairs that its digest picks.
    ///
    /// # Errors
    ///
    /// - `ErrorKind::Invalid` if `count` is over ten million.
    /// - `ErrorKind::TooLarge` if the search would not fit in memory.
    /// - `ErrorKind::Io` if `out` cannot be written.
    pub fn write_all(maze: &Maze, map_name: &str, count: u64, out: &mut dyn Write) -> Result<()> {
        Self::check_count(count)?;
        let map = on_tiles(maze);
        let router = Router::new(&map, Moves::Eight)?;
        let distances = map.distances(map.start().cell());
        let reachable: Vec<_> =
            (0..distances.len()).filter(|&tile| distances[tile] != UNREACHABLE).collect();
        // Lehmer's generator.
        let mut state = u128::from(map.digest()) | 1;
        let mut pick = || {
            state = state.wrapping_mul(0xda94_2042_e4dd_58b5);
            reachable[(((state >> 64) * reachable.len() as u128) >> 64) as usize]
        };
        let pairs = std::iter::once((map.start().cell(), map.goal().cell()))
            .chain(std::iter::repeat_with(|| (pick(), pick())));
        let rows = pairs.filter_map(|(from, to)| {
            Some((map.position(from), map.position(to), router.length(from, to)?))
        });
        let (width, height) = map.size();
        let name = map_name.replace(char::is_control, " ");
        writeln!(out, "version 1")?;
        for ((x, y), (goal_x, goal_y), length) in rows.take(count as usize) {
            // Moving AI's own files put four units of length in each bucket.
            let bucket = (length / 4.0) as u64;
            writeln!(
                out,
                "{bucket}\t{name}\t{width}\t{height}\t{x}\t{y}\t{goal_x}\t{goal_y}\t{length:.8}"
            )?;
        }
        Ok(())
    }
}
