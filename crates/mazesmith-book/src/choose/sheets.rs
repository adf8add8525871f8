//! What the worksheets of a class share, and those whose route spells a word.

use mazesmith::geometry::Point;
use mazesmith::options::WRAP;
use mazesmith::{Algorithm, Maze, Recipe, Result, refuse};
use mazesmith_draw::canvas::letters;
use mazesmith_draw::style::length::MM;
use mazesmith_draw::style::options::{FILL, LETTERS, WALLS};
use mazesmith_draw::walls::style::WallStyle;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::best::Requirements;
use super::sizes::{size_for, size_for_outline};
use crate::contents::{Puzzle, check_cells};
use crate::settings::OutlineSettings;
use crate::sheet::turning::fit;
use crate::{Book, Progress, PuzzleShape};

/// Sheets of letters are for this age, unless others are given.
const SPELLING_AGE: f64 = 6.5;
/// The cells of a sheet of letters at each age. A letter in more could not be read.
const SPELLING_CELLS: [(f64, f64); 5] =
    [(4.0, 30.0), (6.0, 56.0), (8.0, 110.0), (10.0, 200.0), (12.0, 300.0)];
/// About a third of the cells are on the route, and every other one of those has a letter.
const CELLS_FOR_A_LETTER: f64 = 6.0;
/// Counting may fill the route, so that a long count still has large numbers.
const CELLS_FOR_A_NUMBER: f64 = 3.0;
/// Children up to this age get paths, if the cells are this wide. A path takes half of a cell.
const OLDEST_ON_PATHS: f64 = 8.0;
const CELL_FOR_PATHS: f64 = 10.0 * MM;
/// The share of a sheet's width that the arrows and their words leave.
pub(super) const BETWEEN_ARROWS: f64 = 0.8;
/// How many seeds `route-first` is given.
const DESIGNS: u64 = 2;
/// A puzzle's seed is short enough to read in a plan.
const SEEDS: u64 = 1_000_000;

/// The figure for an age, from a table of ages and figures.
pub(super) fn at_age(table: &[(f64, f64)], age: f64) -> f64 {
    let after = table.iter().position(|row| row.0 > age).unwrap_or(table.len() - 1).max(1);
    let (low, high) = (table[after - 1], table[after]);
    low.1 + (high.1 - low.1) * ((age - low.0) / (high.0 - low.0)).clamp(0.0, 1.0)
}

impl Book {
    /// A class gets sheets that are all alike, for the middle of its ages.
    pub(super) fn class_age(&self) -> Option<f64> {
        /// `12+` ends at 99, which is no class's oldest.
        const WIDEST: u8 = 6;
        let (low, high) = self.ages.clone()?.into_inner();
        Some(f64::from(low) + f64::from((high - low).min(WIDEST)) / 2.0)
    }

    pub(super) fn sheet_seed(&self, key: [u64; 3]) -> u64 {
        xxh3_64_with_seed(key.map(u64::to_le_bytes).as_flattened(), self.recipe.seed()) % SEEDS
    }

    /// The text on the route of a sheet, if it has one.
    pub(super) fn letters_of(&self, number: usize) -> Option<&str> {
        self.letters.get(number % self.letters.len().max(1)).map(String::as_str)
    }

    /// A sheet's recipe with about this many cells, in the user's outline if there is one.
    pub(super) fn sheet_recipe(
        &self,
        number: usize,
        recipe: Recipe,
        cells: f64,
        room: Point,
    ) -> Result<Recipe> {
        let (shape, grid) = self.kind(number);
        let mut recipe = recipe.with_grid(grid);
        let outline = match shape {
            PuzzleShape::Plain => None,
            PuzzleShape::Mask(outline, _) => Some(outline),
            PuzzleShape::Reveal(..) => {
                refuse!("a hidden picture has its own route, with no room for letters or a quiz")
            }
        };
        if !self.is_sized() {
            let size = match outline {
                Some(outline) => size_for_outline(outline, &recipe, cells, room)?,
                None => size_for(grid, cells, room),
            };
            let step = if recipe.has(WRAP) { 2 } else { 1 };
            let [width, height] = [size.width(), size.height()].map(|n| n.next_multiple_of(step));
            recipe = recipe.with_size((width, height));
        }
        outline.map_or(Ok(recipe.clone()), |outline| outline.apply(recipe))
    }

    /// The puzzle of a maze from [`sheet_recipe`](Self::sheet_recipe).
    pub(super) fn sheet(&self, number: usize, maze: Maze) -> Puzzle {
        let outline = match self.kind(number).0 {
            PuzzleShape::Mask(_, settings) => settings.clone(),
            PuzzleShape::Plain | PuzzleShape::Reveal(..) => OutlineSettings::default(),
        };
        Puzzle::new(maze, outline, self.style.clone())
    }

    /// A maze from `route-first` if that makes a good puzzle here, or else the best of the others.
    /// `shaped` gives a recipe its outline and size, with its cells grown by a factor.
    pub(super) fn sheet_maze(
        &self,
        (number, attempt): (usize, u64),
        shaped: &dyn Fn(Recipe, f64) -> Result<Recipe>,
    ) -> Result<Maze> {
        let route = self.letters_of(number).map_or(Ok(0), letters::count)? + 1;
        let design = |tried: u64| {
            let recipe = self.recipe.clone().with_algorithm(Algorithm::RouteFirst);
            let seed = self.sheet_seed([number as u64, attempt, tried]);
            let maze = shaped(recipe, 1.0).ok()?.with_seed(seed).generate().ok()?;
            let effort = maze.effort()?;
            let is_good = maze.warnings().is_empty() && effort.wrong_steps > 0.0;
            (is_good && effort.cells > route as f64).then_some(maze)
        };
        let tries = if self.has_own_algorithm { 0 } else { DESIGNS };
        let recipe = &|growth| shaped(self.recipe.clone(), growth);
        let best = || self.best(&Requirements { key: [number as u64, attempt], recipe, route });
        (0..tries).find_map(design).map_or_else(best, Ok)
    }

    /// The width of each puzzle's cells on its sheet, in points.
    pub(super) fn cell_widths(&self, puzzles: &[Puzzle]) -> Vec<f64> {
        let extents = || puzzles.iter().map(|puzzle| puzzle.maze.floor_extent());
        let (room, _) = self.sheet_room(extents());
        extents().map(|extent| fit(extent, room)).collect()
    }

    /// Gives young children paths where the cells are wide enough, unless the book has its walls.
    pub(super) fn pave(&self, puzzles: &mut [Puzzle], age: f64) -> Result<()> {
        let own = &self.style;
        let ground = self.theme().data().grounds[0].0.to_string();
        let is_free = own.walls.is_none() && own.portrait.is_none() && age <= OLDEST_ON_PATHS;
        for (width, puzzle) in self.cell_widths(puzzles).into_iter().zip(puzzles) {
            if is_free && width >= CELL_FOR_PATHS {
                puzzle.set_style(WALLS, &WallStyle::Paths.to_string())?;
            }
            if own.fill.is_none() && puzzle.style.walls == Some(WallStyle::Paths) {
                puzzle.set_style(FILL, &ground)?;
            }
        }
        Ok(())
    }

    /// A sheet for each word in turn. It has no pictures, which a child would take for a clue.
    pub(super) fn by_words(&self, room: Point, progress: Progress) -> Result<Vec<Puzzle>> {
        /// The share of the height that the lines for a name, the instruction and the blanks leave.
        const LEFT: f64 = 0.8;
        let room = Point::new(BETWEEN_ARROWS * room.x, LEFT * room.y);
        let age = self.class_age().unwrap_or(SPELLING_AGE);
        let slot = |number| {
            let text = self.letters_of(number).unwrap_or_default();
            let is_word = !letters::hidden_words(text)?.is_empty();
            let each = if is_word { CELLS_FOR_A_LETTER } else { CELLS_FOR_A_NUMBER };
            let cells = at_age(&SPELLING_CELLS, age).max(each * letters::count(text)? as f64);
            Ok((number, text, cells))
        };
        let slots = (0..self.count).map(slot).collect::<Result<Vec<_>>>()?;
        let given = self.is_sized().then(|| self.recipe.places());
        check_cells(slots.iter().map(|slot| given.unwrap_or(slot.2 as u64)))?;
        let make = |&(number, text, cells): &(usize, &str, f64), attempt| {
            let shaped =
                |recipe, growth: f64| self.sheet_recipe(number, recipe, cells * growth, room);
            let mut puzzle = self.sheet(number, self.sheet_maze((number, attempt), &shaped)?);
            puzzle.set_style(LETTERS, text)?;
            Ok(puzzle)
        };
        let mut puzzles = self.all_different(&slots, make, progress)?;
        self.pave(&mut puzzles, age)?;
        Ok(puzzles)
    }
}
