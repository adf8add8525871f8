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
/// With fewer than this, it could not be made out at all.
const LEAST_CELLS_OF_A_PICTURE: f64 = 300.0;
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

/// How many of the smallest cells fit across and down. The arrows take one on each side.
fn cells_that_fit(room: Point) -> Point {
    Point::new(room.x / LEAST_CELL - 2.0, room.y / LEAST_CELL - 2.0)
}

/// The size at which an outline has about `cells` cells, if they fit in `room` and show its shape.
fn size_for_outline(outline: &Outline, recipe: &Recipe, cells: f64, room: Point) -> Result<Size> {
    let usual = outline.apply(recipe.clone())?.size();
    let mask = outline.to_mask()?;
    let each = recipe.grid().spacing().on_page;
    let places = (0..mask.height()).flat_map(|y| (0..mask.width()).map(move |x| (x, y)));
    let used = places.filter(|&(x, y)| mask.contains(x, y)).count() as f64
        / (mask.width() * mask.height()) as f64;
    let (width, height) = (f64::from(usual.width()), f64::from(usual.height()));
    let usual_cells = used * width * height * recipe.grid().spacing().cells_per_site;
    let most = cells_that_fit(room);
    let fitting = (most.x / (width * each.x)).min(most.y / (height * each.y));
    let scale = (cells / usual_cells).sqrt().min(fitting).max(outline.least_scale());
    Ok(((width * scale).ceil() as u32, (height * scale).ceil() as u32).into())
}

/// The size at which a grid has about `cells` cells, in the proportions of `room`.
fn size_for(grid: Grid, cells: f64, room: Point) -> Size {
    if grid.is_round() {
        // A disc of r rings has about πr² cells.
        let rings = cells.sqrt() * 0.57;
        let fitting = room.x.min(room.y) / LEAST_CELL / 2.0 - 1.0;
        return (rings.min(fitting).max(3.0) as u32).into();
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
        let level: u8 = asked.first().and_then(|level| level.1.parse().ok()).ok_or(error)?;
        let free = Recipe::from_options(others)?;
        let nearer = match level {
            1..=2 => level + 1,
            _ => level - 1,
        };
        free.clone().with_difficulty(nearer).generate().or_else(|_| free.generate())
    })
}

/// What a place in the book calls for.
struct Plan<'a> {
    number: usize,
    recipe: Recipe,
    /// The flags that name its shape.
    flags: &'a str,
}

/// The command that makes a recipe's maze. `flags` name its shape, whose own text is far too long.
fn command(recipe: &Recipe, flags: &str) -> String {
    let mut command = String::from("mazesmith generate");
    for (name, flag) in recipe.flags() {
        if !["mask", "reveal"].contains(&name) {
            command += &format!(" {flag}");
        }
    }
    format!("{command} {flags}").trim_end().into()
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

    fn plan(&self, number: usize, room: Point) -> Result<Plan<'_>> {
        let level = self.level(number);
        let (shape, grid) = self.kind(number);
        let mut recipe = self.recipe.clone().with_grid(grid);
        if !recipe.has("size") && !recipe.has("tiles") {
            let fitting = cells_that_fit(room);
            let most = fitting.x * fitting.y;
            let wanted = CELLS[usize::from(level) - 1];
            let top = CELLS[usize::from(self.levels.1) - 1] * grid.spacing().legible_area;
            let size = match shape {
                Shape::Plain => size_for(grid, wanted * (most / top).min(1.0), room),
                Shape::Mask(outline, _) => size_for_outline(outline, &recipe, wanted, room)?,
                Shape::Reveal(..) => {
                    size_for(grid, CELLS_OF_A_PICTURE.min(most).max(LEAST_CELLS_OF_A_PICTURE), room)
                }
            };
            // Wraps need even sides on some grids, and a hidden picture is made of 2x2 blocks.
            let step = if recipe.has("wrap") || matches!(shape, Shape::Reveal(..)) { 2 } else { 1 };
            let rounded = |side: u32| side.next_multiple_of(step);
            recipe = recipe.with_size((rounded(size.width()), rounded(size.height())));
        }
        // In a mixed book, `reveal-only` is for the hidden pictures.
        let is_revealed = |shape: &Shape| matches!(shape, Shape::Reveal(..));
        if !is_revealed(shape) && self.turn().into_iter().any(is_revealed) {
            recipe = recipe.with_reveal_only(false);
        }
        let (recipe, flags) = match shape {
            Shape::Plain => (recipe.with_difficulty(level), ""),
            Shape::Mask(outline, flags) => {
                (outline.apply(recipe)?.with_difficulty(level), flags.as_str())
            }
            Shape::Reveal(outline, flags) => (outline.reveal(recipe)?, flags.as_str()),
        };
        recipe.check()?;
        Ok(Plan { number, recipe, flags })
    }

    /// The puzzle of a plan. Each attempt takes another index, which no other puzzle has.
    fn make(&self, plan: &Plan, attempt: u64) -> Result<Puzzle> {
        let index = (plan.number as u64) + attempt * self.count as u64;
        let planned = plan.recipe.clone().with_index(index);
        let maze = at_nearest_level(&planned)?;
        let (level, score) =
            maze.difficulty().map_or((1, 0.0), |found| (found.level(), found.score()));
        let (low, high) = self.levels;
        let is_as_planned = maze.recipe() == Some(&planned) && (low..=high).contains(&level);
        let command = command(maze.recipe().unwrap_or(&planned), plan.flags);
        Ok(Puzzle { maze, level, score, is_as_planned, command })
    }

    /// No two are alike, and they rise in level and then in score.
    pub(super) fn puzzles(
        &self,
        room: Point,
        progress: &mut dyn FnMut(usize) -> std::io::Result<()>,
    ) -> Result<Vec<Puzzle>> {
        /// How many puzzles are made side by side between reports of progress.
        const BATCH: usize = 32;
        let plans = (0..self.count).map(|number| self.plan(number, room));
        let plans = plans.collect::<Result<Vec<_>>>()?;
        let cells = plans.iter().map(|plan| plan.recipe.places()).fold(0, u64::saturating_add);
        if cells > MOST_CELLS {
            return Err(Error::too_large(format!(
                "the book has {cells} cells in all, and the limit is {MOST_CELLS}"
            )));
        }
        let mut puzzles = Vec::new();
        let mut digests = HashSet::new();
        for batch in plans.chunks(BATCH) {
            let firsts = mazesmith::map_in_parallel(batch, |plan| self.make(plan, 0));
            for (plan, first) in batch.iter().zip(firsts) {
                let mut puzzle = first?;
                let mut attempts = 1..TRIES;
                while !digests.insert(puzzle.maze.digest()) {
                    let Some(attempt) = attempts.next() else {
                        refuse!(
                            "only {} different puzzles were found at size {}; choose a larger \
                             {SIZE} or a smaller {COUNT}",
                            puzzles.len(),
                            plan.recipe.size()
                        )
                    };
                    puzzle = self.make(plan, attempt)?;
                }
                puzzles.push(puzzle);
            }
            progress(batch.len())?;
        }
        puzzles.sort_by(|one, other| {
            one.level.cmp(&other.level).then(one.score.total_cmp(&other.score))
        });
        Ok(puzzles)
    }
}
