//! The places of a book by ages. The size of each follows from its age and from the page.

use std::ops::RangeInclusive;

use mazesmith::geometry::Point;
use mazesmith::options::{GRID, SIZE, TILES, WRAP};
use mazesmith::{Grid, Recipe, Result, refuse};
use mazesmith_draw::outline::Outline;
use mazesmith_draw::style::length::MM;

use super::best::Requirements;
use super::sizes::{coverage, size_for, size_for_outline};
use super::themes;
use super::twists::{Twist, Twisted};
use crate::contents::{Puzzle, check_cells};
use crate::options::AGES;
use crate::page::explain::usual_rest;
use crate::panel::picture_side;
use crate::settings::OutlineSettings;
use crate::words::story::Story;
use crate::{Book, PuzzleShape};

pub(super) type Ages = RangeInclusive<u8>;

/// Each row has an age, the approximate number of cells, and the minimum cell width in millimetres.
/// These values are estimates, and have not been tested with children.
const STAGES: [[f64; 3]; 10] = [
    [3.0, 16.0, 22.0],
    [4.0, 16.0, 20.0],
    [5.0, 34.0, 15.0],
    [6.0, 62.0, 11.0],
    [7.0, 100.0, 9.0],
    [8.0, 150.0, 8.0],
    [10.0, 300.0, 6.0],
    [12.0, 480.0, 5.0],
    [15.0, 850.0, 4.0],
    [18.0, 1400.0, 4.0],
];
const FEWEST_CELLS: f64 = STAGES[0][1];
/// Even a book for adults starts with easy puzzles, for this age.
const LATEST_START: f64 = 11.0;
/// Up to this age, every maze has the fewest cells.
const GROWS_FROM: f64 = STAGES[1][0];
/// A route is at least this many times as long as its maze is wide.
const WINDING: f64 = 1.8;
/// What two pictures and their arrows take from a rectangle's room, in a picture's sides.
const PICTURES: f64 = 1.85;
/// A room that is this many times as wide as tall has its pictures at the sides.
const LOW: f64 = 1.2;

/// The cells, and their least width in points, at an age between those of the table.
pub(super) fn stage(age: f64) -> (f64, f64) {
    let after = STAGES.iter().position(|stage| stage[0] > age).unwrap_or(STAGES.len() - 1).max(1);
    let [low, high] = [STAGES[after - 1], STAGES[after]];
    let share = ((age - low[0]) / (high[0] - low[0])).clamp(0.0, 1.0);
    let between = |column: usize| low[column] + (high[column] - low[column]) * share;
    (between(1), between(2) * MM)
}

/// How many square cells of this width fit in a room, beside the arrows.
pub(super) fn capacity(room: Point, width: f64) -> f64 {
    (room.x / width - 2.0) * (room.y / width - 2.0)
}

/// The requirements for one puzzle of the book.
#[derive(Clone)]
pub(super) struct Slot<'a> {
    pub number: usize,
    pub age: f64,
    pub is_child: bool,
    pub cells: f64,
    /// The most cells that a plain rectangle may have.
    pub most: f64,
    pub room: Point,
    /// All of the room under the heading.
    pub whole_room: Point,
    pub grid: Grid,
    /// The user's shape.
    pub shape: &'a PuzzleShape,
    /// The book's own shape, in place of a plain one.
    pub built_in: Option<&'static str>,
    pub twist: Option<Twisted>,
    pub story: Option<&'static Story>,
    /// The least cells on its route, however small it is.
    pub route: usize,
}

impl Slot<'_> {
    /// The room that the words of its twist leave.
    fn below_words(&self) -> Point {
        let has_words = |one: &Twisted| one.earlier == 0 || one.twist != Twist::Weave;
        let words = self.twist.filter(has_words).map(|one| one.earlier == 0);
        words.map_or(self.whole_room, |is_new| usual_rest(self.whole_room, is_new))
    }

    pub fn has_ends_at_its_sides(&self) -> bool {
        let room = self.below_words();
        self.story.is_some() && room.x > LOW * room.y
    }

    /// The room for a rectangle that is to fill its page, together with its pictures.
    fn between_pictures(&self) -> Point {
        let room = self.below_words();
        let taken = if self.story.is_some() { PICTURES * picture_side(room) } else { 0.0 };
        match self.has_ends_at_its_sides() {
            true => room - Point::new(taken, 0.0),
            false => room - Point::new(0.0, taken),
        }
    }

    /// Its outline, and the options that name it.
    fn outline(&self) -> Result<(Option<&Outline>, OutlineSettings)> {
        let built_in = self.built_in.map(themes::built_in).transpose()?;
        Ok(match built_in.unwrap_or(self.shape) {
            PuzzleShape::Mask(outline, settings) => (Some(outline), settings.clone()),
            PuzzleShape::Plain | PuzzleShape::Reveal(..) => (None, OutlineSettings::default()),
        })
    }
}

impl Book {
    pub(super) fn is_sized(&self) -> bool {
        self.recipe.has(SIZE) || self.recipe.has(TILES)
    }

    /// Whether the recipe's other options allow a grid.
    pub(super) fn takes(&self, grid: Grid) -> bool {
        self.recipe.clone().with_grid(grid).check().is_ok()
    }

    fn has_own_grid(&self) -> bool {
        !self.grids.is_empty() || self.recipe.has(GRID)
    }

    /// Whether the book may choose its puzzles' grids and shapes.
    pub(super) fn is_free(&self) -> bool {
        !self.has_own_grid() && self.shapes.is_empty()
    }

    /// The ages of the first puzzle and the last. Even for one age, the puzzles grow a little.
    fn span(&self, ages: &Ages) -> (f64, f64) {
        let [start, end] = [*ages.start(), *ages.end()].map(f64::from);
        let earliest = if self.is_first_edition() { start } else { GROWS_FROM };
        let first = start.max(earliest).min(LATEST_START);
        let least_growth = if end < earliest { 0.4 } else { 0.9 };
        (first, end.max(first + least_growth).min(STAGES[STAGES.len() - 1][0]))
    }

    /// A slot of the user's own grid and shape. A child's maze gets a share of the room's height.
    pub(super) fn age_slot(
        &self,
        number: usize,
        ages: &Ages,
        whole_room: Point,
        height: f64,
    ) -> Result<Slot<'_>> {
        let (first, last) = self.span(ages);
        let age = first + (last - first) * number as f64 / (self.count - 1).max(1) as f64;
        let is_child = themes::is_child((age as u8).max(*ages.start()));
        let room = Point::new(whole_room.x, whole_room.y * if is_child { height } else { 1.0 });
        // On a small page every puzzle shrinks, so that they still grow to the last.
        let (top, width) = stage(last);
        let most = capacity(room, width).max(2.0 * FEWEST_CELLS);
        let share = ((most - FEWEST_CELLS) / (top - FEWEST_CELLS).max(1.0)).min(1.0);
        let cells = FEWEST_CELLS + (stage(age).0 - FEWEST_CELLS) * share;
        let (shape, mut grid) = self.kind(number);
        match shape {
            PuzzleShape::Reveal(..) => {
                refuse!("a hidden picture has its own size, so it cannot be chosen by {AGES}")
            }
            PuzzleShape::Mask(..) if !self.has_own_grid() && self.takes(Grid::Organic) => {
                grid = Grid::Organic;
            }
            _ => {}
        }
        let (most, built_in, twist, story) = (most.max(cells), None, None, None);
        Ok(Slot {
            number,
            age,
            is_child,
            cells,
            most,
            room,
            whole_room,
            grid,
            shape,
            built_in,
            twist,
            story,
            route: 1,
        })
    }

    /// A slot for each puzzle, unless together they have too many cells.
    pub(super) fn slots<'a>(
        &self,
        slot: impl Fn(usize) -> Result<Slot<'a>>,
    ) -> Result<Vec<Slot<'a>>> {
        let slots = (0..self.count).map(slot).collect::<Result<Vec<_>>>()?;
        let sized = self.recipe.has(SIZE).then(|| self.recipe.places());
        check_cells(slots.iter().map(|slot| sized.unwrap_or(slot.cells as u64)))?;
        Ok(slots)
    }

    /// The best maze for a slot. `finish` completes a recipe that has the slot's grid, given the
    /// size that suits it, unless the user gave one.
    pub(super) fn age_puzzle(
        &self,
        (slot, attempt): (&Slot, u64),
        finish: impl Fn(Recipe, Option<[u32; 2]>) -> Result<Recipe>,
    ) -> Result<Puzzle> {
        let Slot { room, grid, .. } = *slot;
        let (outline, settings) = slot.outline()?;
        let most = slot.most * outline.map_or(Ok(1.0), |shape| coverage(shape, room))?;
        let recipe = |growth: f64| {
            let recipe = self.recipe.clone().with_grid(grid);
            let cells = slot.cells.min(most / grid.spacing().legible_area);
            let cells = cells.max(FEWEST_CELLS) * growth;
            let size = match outline {
                _ if self.is_sized() => None,
                Some(_) if slot.built_in.is_some() => {
                    let side = cells.sqrt().round();
                    Some((side as u32, (cells / side).round() as u32).into())
                }
                Some(outline) => Some(size_for_outline(outline, &recipe, cells, room)?),
                None if self.is_first_edition() || grid.is_round() => {
                    Some(size_for(grid, cells, room))
                }
                None => Some(size_for(grid, cells, slot.between_pictures())),
            };
            let step = if recipe.has(WRAP) { 2 } else { 1 };
            let sides = size.map(|size| [size.width(), size.height()]);
            let recipe = finish(recipe, sides.map(|both| both.map(|n| n.next_multiple_of(step))))?;
            outline.map_or(Ok(recipe.clone()), |outline| outline.apply(recipe))
        };
        let winding = if self.is_sized() { 0.0 } else { WINDING * slot.cells.min(most).sqrt() };
        let maze = self.best(&Requirements {
            key: [slot.number as u64, attempt],
            recipe: &recipe,
            route: (winding as usize).max(slot.route),
        })?;
        let mut puzzle = Puzzle::new(maze, settings, self.style.clone());
        self.illustrate(&mut puzzle, slot)?;
        Ok(puzzle)
    }
}
