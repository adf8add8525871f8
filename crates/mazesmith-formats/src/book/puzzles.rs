//! Choosing a book's mazes: their kinds, their sizes and their order.

use std::collections::HashSet;

use mazesmith::geometry::Point;
use mazesmith::{Grid, Maze, Recipe, Size};

use super::{Book, Shape};
use crate::draw::paper::MM;
use crate::outline::Outline;
use crate::support::error::{Error, Result, refuse};
use crate::support::mentions::{COUNT, SIZE};

/// All of a book's mazes are held at once.
const MOST_CELLS: u64 = 20_000_000;
/// About how many cells each level has, where the page has room.
const CELLS: [f64; 5] = [150.0, 280.0, 480.0, 750.0, 1150.0];
/// And how many it takes to show a hidden picture.
const CELLS_OF_A_PICTURE: f64 = 2600.0;
/// Cells are no smaller than this, unless the user sets the size.
const LEAST_CELL: f64 = 4.0 * MM;
/// How many mazes are tried for a puzzle that is a repeat.
const TRIES: u64 = 40;

pub(super) struct Puzzle {
    pub maze: Maze,
    pub level: u8,
    pub score: f64,
    /// Whether it has the level that its place in the book called for.
    pub is_as_planned: bool,
    /// The command that makes it again.
    pub command: String,
}

/// The size at which an outline has about `cells` cells, if they fit in `room` and show its shape.
fn size_for_outline(outline: &Outline, recipe: &Recipe, cells: f64, room: Point) -> Result<Size> {
    let (usual, mask, each) = (
        outline.apply(recipe.clone())?.size(),
        outline.to_mask()?,
        recipe.grid().spacing().on_page,
    );
    let places = (0..mask.height()).flat_map(|y| (0..mask.width()).map(move |x| (x, y)));
    let used = places.filter(|&(x, y)| mask.contains(x, y)).count() as f64
        / (mask.width() * mask.height()) as f64;
    let (width, height) = (f64::from(usual.width()), f64::from(usual.height()));
    let usual_cells = used * width * height * recipe.grid().spacing().cells_per_site;
    let fitting = ((room.x / LEAST_CELL - 2.0) / (width * each.x))
        .min((room.y / LEAST_CELL - 2.0) / (height * each.y));
    let scale = (cells / usual_cells).sqrt().min(fitting).max(outline.least_scale());
    Ok(((width * scale).ceil() as u32, (height * scale).ceil() as u32).into())
}

/// The size at which a grid has about `cells` cells, in the proportions of `room`.
fn size_for(grid: Grid, cells: f64, room: Point) -> Size {
    if grid.is_round() {
        return ((cells.sqrt() * 0.57).min(room.x.min(room.y) / LEAST_CELL / 2.0 - 1.0).max(3.0)
            as u32)
            .into();
    }
    let Point { x: across, y: down } = grid.spacing().on_page;
    let pitch = (room.x * room.y / (cells * across * down)).sqrt();
    let count = |length: f64| (length / pitch).round().max(4.0) as u32;
    (count(room.x / across), count(room.y / down)).into()
}

/// The recipe's maze or, if its level is out of reach, one of a level nearer the middle, or of any.
fn at_nearest_level(recipe: &Recipe) -> mazesmith::Result<Maze> {
    let (asked, others): (Vec<_>, Vec<_>) =
        recipe.options().into_iter().partition(|option| option.0 == "difficulty");
    recipe.generate().or_else(|error| {
        let (level, free) = (
            asked.first().and_then(|level| level.1.parse().ok()).ok_or(error)?,
            Recipe::from_options(others)?,
        );
        let nearer = match level {
            1..=2 => level + 1,
            _ => level - 1_u8,
        };
        free.clone().with_difficulty(nearer).generate().or_else(|_| free.generate())
    })
}

impl Book {
    /// The level of the puzzle at a place in the book. Each level gets an equal run of puzzles; if
    /// there are too few for that, they still span the range.
    fn level(&self, number: usize) -> u8 {
        let (low, high) = self.levels;
        let steps = usize::from(high - low);
        let step = if self.count > steps {
            number * (steps + 1) / self.count
        } else {
            number * steps / (self.count - 1).max(1)
        };
        low + step as u8
    }

    /// Its shape and its grid. The grid changes after each turn of the shapes.
    pub(super) fn kind(&self, number: usize) -> (&Shape, Grid) {
        let turn = self.turn();
        let shape = turn[number % turn.len()];
        let is_revealed = |shape: &Shape| matches!(shape, Shape::Reveal(..));
        // Only squares can hide a picture, so in a mixed book the grids are for the other puzzles.
        if is_revealed(shape) && !turn.iter().all(|other| is_revealed(other)) {
            return (shape, Grid::Square);
        }
        let grid = self.grids.get(number / turn.len() % self.grids.len().max(1));
        (shape, grid.copied().unwrap_or(self.recipe.grid()))
    }

    /// Its recipe, and the flags for its shape.
    fn plan(&self, number: usize, room: Point) -> Result<(Recipe, &str)> {
        let level = self.level(number);
        let (shape, grid) = self.kind(number);
        let mut recipe = self.recipe.clone().with_grid(grid);
        if !recipe.has("size") && !recipe.has("tiles") {
            // The arrows take a cell on each side.
            let most = (room.x / LEAST_CELL - 2.0) * (room.y / LEAST_CELL - 2.0);
            let wanted = CELLS[usize::from(level) - 1];
            let top = CELLS[usize::from(self.levels.1) - 1] * grid.spacing().legible_area;
            let size = match shape {
                Shape::Plain => size_for(grid, wanted * (most / top).min(1.0), room),
                Shape::Mask(outline, _) => size_for_outline(outline, &recipe, wanted, room)?,
                Shape::Reveal(..) => size_for(grid, CELLS_OF_A_PICTURE.min(most).max(300.0), room),
            };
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
            let maze = at_nearest_level(&recipe)?;
            let (is_as_planned, recipe) =
                (maze.recipe() == Some(&recipe), maze.recipe().unwrap_or(&recipe));
            let options = recipe
                .options()
                .into_iter()
                .filter(|option| !["mask", "reveal"].contains(&option.0));
            let options: String =
                options.map(|(name, value)| format!(" --{name} {value}")).collect();
            let (level, score) =
                maze.difficulty().map_or((1, 0.0), |found| (found.level(), found.score()));
            let is_as_planned = is_as_planned && (self.levels.0..=self.levels.1).contains(&level);
            Ok(Puzzle {
                is_as_planned,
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
                let mut tries =
                    std::iter::once(first).chain((1..TRIES).map(|attempt| make(plan, attempt)));
                let is_new = |tried: &Result<Puzzle>| {
                    tried.as_ref().map_or(true, |puzzle| digests.insert(puzzle.maze.digest()))
                };
                let Some(puzzle) = tries.find(is_new) else {
                    refuse!(
                        "only {} different puzzles were found at size {}; choose a larger {SIZE} \
                         or a smaller {COUNT}",
                        puzzles.len(),
                        plan.1.0.size()
                    )
                };
                puzzles.push(puzzle?);
            }
            progress(batch.len())?;
        }
        puzzles.sort_by(|one, other| {
            one.level.cmp(&other.level).then(one.score.total_cmp(&other.score))
        });
        Ok(puzzles)
    }
}
