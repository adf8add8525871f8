//! Choosing a book's mazes: their kinds, their sizes and their order.

use std::collections::HashSet;

use mazesmith::geometry::Point;
use mazesmith::{Grid, Maze, Recipe, Size};

use super::{Book, MOST_CELLS, Shape};
use crate::error::refuse;
use crate::paper::MM;
use crate::{Error, Result};

/// About how many cells each level has, where the page has room.
const CELLS: [f64; 5] = [150.0, 280.0, 480.0, 750.0, 1150.0];
/// And how many it takes to show an outline, or a hidden picture.
const CELLS_OF_A_MASK: f64 = 300.0;
const CELLS_OF_A_PICTURE: f64 = 2600.0;
/// Cells are no smaller than this, unless the user sets the size.
const LEAST_CELL: f64 = 4.0 * MM;
/// How many mazes are tried for a puzzle that is a repeat, or misses its level.
const TRIES: u64 = 40;

pub(super) struct Puzzle {
    pub maze: Maze,
    pub level: u8,
    pub score: f64,
    /// The command that makes it again.
    pub command: String,
}

/// The size at which a grid has about `cells` cells, in the proportions of `room`.
fn size_for(grid: Grid, cells: f64, room: Point) -> Size {
    let (across, down) = match grid {
        Grid::Polar => {
            return ((cells.sqrt() * 0.57).min(room.x.min(room.y) / LEAST_CELL / 2.0 - 1.0).max(3.0) as u32).into();
        }
        Grid::Hex => (1.0, 0.866),
        Grid::Triangle => (0.62, 1.074),
        _ => (1.0, 1.0),
    };
    let pitch = (room.x * room.y / (cells * across * down)).sqrt();
    let count = |length: f64| (length / pitch).round().max(4.0) as u32;
    (count(room.x / across), count(room.y / down)).into()
}

impl Book {
    /// The recipe of the puzzle at a place in the book, and the flags for its shape.
    fn plan(&self, number: usize, room: Point) -> Result<(Recipe, &str)> {
        let (low, high) = self.levels;
        let steps = usize::from(high - low);
        let level = low
            + if self.count > steps {
                number * (steps + 1) / self.count
            } else {
                number * steps / (self.count - 1).max(1)
            } as u8;
        let (shapes, grids) = (self.shapes.len().max(1), self.grids.len().max(1));
        let shape = self.shapes.get(number % shapes).unwrap_or(&Shape::Plain);
        let grid = match shape {
            Shape::Reveal(..) => Grid::Square,
            _ => self.grids.get(number / shapes % grids).copied().unwrap_or(self.recipe.grid()),
        };
        let mut recipe = self.recipe.clone().with_grid(grid);
        if !recipe.has("size") && !recipe.has("tiles") {
            // The arrows take a cell on each side.
            let most = (room.x / LEAST_CELL - 2.0) * (room.y / LEAST_CELL - 2.0);
            let fitting = |top: f64| CELLS[usize::from(level) - 1] * (most / top).min(1.0);
            let cells = match shape {
                Shape::Plain => fitting(
                    CELLS[usize::from(high) - 1] * if grid == Grid::Triangle { 1.3 } else { 1.0 },
                ),
                // A mask leaves out about half of the grid.
                Shape::Mask(..) => (2.0 * fitting(2.0 * CELLS[usize::from(high) - 1]))
                    .max(CELLS_OF_A_MASK.min(most)),
                Shape::Reveal(..) => CELLS_OF_A_PICTURE.min(most).max(300.0),
            };
            let size = size_for(grid, cells, room);
            let even = |side: u32| {
                side.next_multiple_of(if recipe.has("wrap") || matches!(shape, Shape::Reveal(..)) {
                    2
                } else {
                    1
                })
            };
            let size = (even(size.width()), even(size.height()));
            recipe = recipe.with_size(size);
        }
        let (recipe, flags) = match shape {
            Shape::Plain => (recipe.with_difficulty(level), ""),
            Shape::Mask(outline, flags) => {
                (outline.apply(recipe)?.with_difficulty(level), flags.as_str())
            }
            Shape::Reveal(outline, flags) => (outline.reveal(recipe)?, flags.as_str()),
        };
        recipe.check()?;
        Ok((recipe, flags))
    }

    /// No two are alike, and they rise in level and then in score.
    pub(super) fn puzzles(
        &self,
        room: Point,
        progress: &mut dyn FnMut(usize) -> std::io::Result<()>,
    ) -> Result<Vec<Puzzle>> {
        const BATCH: usize = 32;
        let plans = (0..self.count)
            .map(|number| Ok((number as u64, self.plan(number, room)?)))
            .collect::<Result<Vec<_>>>()?;
        let cells = plans.iter().fold(0_u64, |sum, (_, plan)| sum.saturating_add(plan.0.places()));
        if cells > MOST_CELLS {
            return Err(Error::too_large(format!(
                "the book has {cells} cells in all, and the limit is {MOST_CELLS}"
            )));
        }
        let make = |(number, (recipe, flags)): &(u64, (Recipe, &str)), attempt: u64| {
            let recipe = recipe.clone().with_index(number + attempt * self.count as u64);
            let maze = recipe.generate()?;
            let options = recipe
                .options()
                .into_iter()
                .filter(|option| !["mask", "reveal"].contains(&option.0));
            let options: String =
                options.map(|(name, value)| format!(" --{name} {value}")).collect();
            let (level, score) =
                maze.difficulty().map_or((1, 0.0), |found| (found.level(), found.score()));
            Ok(Puzzle {
                maze,
                level,
                score,
                command: format!("mazesmith generate{options} {flags}").trim_end().into(),
            })
        };
        let (mut puzzles, mut digests) = (Vec::new(), HashSet::new());
        for batch in plans.chunks(BATCH) {
            for (plan, first) in
                batch.iter().zip(mazesmith::map_in_parallel(batch, |plan| make(plan, 0)))
            {
                let (mut tried, mut failures): (Result<Puzzle>, _) = (first, 0);
                for attempt in 1.. {
                    match tried {
                        Ok(puzzle) if digests.insert(puzzle.maze.digest()) => {
                            puzzles.push(puzzle);
                            break;
                        }
                        Err(error) if failures == 2 => return Err(error),
                        Err(_) => failures += 1,
                        Ok(_) if attempt >= TRIES => refuse!(
                            "only {} different puzzles were found at size {}; choose a larger size or a smaller count",
                            puzzles.len(),
                            plan.1.0.size()
                        ),
                        Ok(_) => {}
                    }
                    tried = make(plan, attempt);
                }
            }
            progress(batch.len())?;
        }
        puzzles.sort_by(|one, other| {
            one.level.cmp(&other.level).then(one.score.total_cmp(&other.score))
        });
        Ok(puzzles)
    }
}
