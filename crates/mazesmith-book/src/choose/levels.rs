//! Chooses puzzles by level of difficulty. A saved command must keep its puzzles, so this choice
//! must not change.

use mazesmith::geometry::Point;
use mazesmith::options::{DIFFICULTY, GRID, SIZE, TILES, WRAP};
use mazesmith::{Grid, Maze, Recipe, Result};
use mazesmith_draw::outline::options::SHAPE;

use super::sizes::{cells_that_fit, size_for, size_for_outline};
use super::{is_final, order};
use crate::contents::{Puzzle, check_cells};
use crate::settings::OutlineSettings;
use crate::{Book, Progress, PuzzleShape};

/// About how many cells each level has, where the page has room.
const CELLS: [f64; 5] = [150.0, 280.0, 480.0, 750.0, 1150.0];
/// About how many cells it takes to show a hidden picture.
const CELLS_OF_A_PICTURE: f64 = 2600.0;
/// With fewer than this, it could not be recognised at all.
const LEAST_CELLS_OF_A_PICTURE: f64 = 300.0;

/// Generates the recipe's maze. If its level cannot be reached, it tries the next level towards the
/// middle, and then any level.
fn at_nearest_level(recipe: &Recipe) -> mazesmith::Result<Maze> {
    let (asked, others): (Vec<_>, Vec<_>) =
        recipe.options().into_iter().partition(|option| option.0 == DIFFICULTY.name);
    recipe.generate().or_else(|error| {
        if is_final(recipe, &error) {
            return Err(error);
        }
        let level: u8 = asked.first().and_then(|level| level.1.parse().ok()).ok_or(error)?;
        let free = Recipe::from_options(others)?;
        let nearer = match level {
            1..=2 => level + 1,
            _ => level - 1,
        };
        free.clone().with_difficulty(nearer).generate().or_else(|_| free.generate())
    })
}

/// The requirements for one puzzle of the book.
struct LevelSlot {
    number: usize,
    recipe: Recipe,
    outline: OutlineSettings,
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

    /// A puzzle's shape and grid. The grid changes after each full cycle of the shapes.
    pub(crate) fn kind(&self, number: usize) -> (&PuzzleShape, Grid) {
        let cycle = self.cycle();
        let shape = cycle[number % cycle.len()];
        let is_revealed = |shape: &PuzzleShape| matches!(shape, PuzzleShape::Reveal(..));
        // Only squares can hide a picture, so in a mixed book the grids are for the other puzzles.
        if is_revealed(shape) && !cycle.iter().all(|other| is_revealed(other)) {
            return (shape, Grid::Square);
        }
        let grid = self.grids.get(number / cycle.len() % self.grids.len().max(1));
        let suits_organic = match shape {
            PuzzleShape::Mask(_, settings) if settings.value(SHAPE).is_some() => true,
            PuzzleShape::Mask(outline, own) => own.may_be_organic && outline.suits_organic(),
            _ => false,
        };
        let takes_organic = || self.recipe.clone().with_grid(Grid::Organic).check().is_ok();
        let is_organic = suits_organic && !self.recipe.has(GRID) && takes_organic();
        (
            shape,
            grid.copied().unwrap_or(if is_organic { Grid::Organic } else { self.recipe.grid() }),
        )
    }

    fn slot(&self, number: usize, room: Point) -> Result<LevelSlot> {
        let level = self.level(number);
        let (shape, grid) = self.kind(number);
        let mut recipe = self.recipe.clone().with_grid(grid);
        if !recipe.has(SIZE) && !recipe.has(TILES) {
            let fitting = cells_that_fit(room);
            let most = fitting.x * fitting.y;
            let wanted = CELLS[usize::from(level) - 1];
            let top = CELLS[usize::from(self.levels.1) - 1] * grid.spacing().legible_area;
            let size = match shape {
                PuzzleShape::Plain => size_for(grid, wanted * (most / top).min(1.0), room),
                PuzzleShape::Mask(outline, _) => size_for_outline(outline, &recipe, wanted, room)?,
                PuzzleShape::Reveal(..) => {
                    size_for(grid, CELLS_OF_A_PICTURE.min(most).max(LEAST_CELLS_OF_A_PICTURE), room)
                }
            };
            // Wraps need even sides on some grids, and a hidden picture is made of 2x2 blocks.
            let step =
                if recipe.has(WRAP) || matches!(shape, PuzzleShape::Reveal(..)) { 2 } else { 1 };
            let rounded = |side: u32| side.next_multiple_of(step);
            recipe = recipe.with_size((rounded(size.width()), rounded(size.height())));
        }
        // In a mixed book, `reveal-only` is for the hidden pictures.
        let is_revealed = |shape: &PuzzleShape| matches!(shape, PuzzleShape::Reveal(..));
        if !is_revealed(shape) && self.cycle().into_iter().any(is_revealed) {
            recipe = recipe.with_reveal_only(false);
        }
        let (recipe, outline) = match shape {
            PuzzleShape::Plain => (recipe.with_difficulty(level), OutlineSettings::default()),
            PuzzleShape::Mask(outline, settings) => {
                (outline.apply(recipe)?.with_difficulty(level), settings.clone())
            }
            PuzzleShape::Reveal(outline, settings) => (outline.reveal(recipe)?, settings.clone()),
        };
        recipe.check()?;
        Ok(LevelSlot { number, recipe, outline })
    }

    /// Each attempt takes another index, which no other puzzle has.
    fn fill(&self, slot: &LevelSlot, attempt: u64) -> Result<Puzzle> {
        let index = (slot.number as u64) + attempt * self.count as u64;
        let planned = slot.recipe.clone().with_index(index);
        let maze = at_nearest_level(&planned)?;
        let level = maze.difficulty().map_or(1, |found| found.level());
        let (low, high) = self.levels;
        let missed_level = maze.recipe() != Some(&planned) || !(low..=high).contains(&level);
        let puzzle = Puzzle::new(maze, slot.outline.clone(), self.style.clone());
        Ok(Puzzle { stars: level, missed_level, ..puzzle })
    }

    /// Chooses puzzles for the levels. They are sorted by level, or by effort if the book is for a
    /// press.
    pub(super) fn by_levels(&self, room: Point, progress: Progress) -> Result<Vec<Puzzle>> {
        let slots = (0..self.count).map(|number| self.slot(number, room));
        let slots = slots.collect::<Result<Vec<_>>>()?;
        check_cells(slots.iter().map(|slot| slot.recipe.places()))?;
        let mut puzzles =
            self.all_different(&slots, |slot, attempt| self.fill(slot, attempt), progress)?;
        if self.press.is_some() {
            order::by_effort(&mut puzzles, self.levels);
            puzzles.iter_mut().for_each(|puzzle| puzzle.missed_level = false);
        } else {
            order::by_level(&mut puzzles);
        }
        Ok(order::kinds_in_turn(puzzles))
    }
}
