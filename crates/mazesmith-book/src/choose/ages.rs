//! Puzzles that suit a range of ages, from a crayon's first maze to an adult's.
//!
//! Each place in the book is a [`Slot`], whose size follows from its age. `variety` gives it a kind
//! of maze and a story, and `looks` draws it.

use mazesmith::geometry::{Point, Segment};
use mazesmith::options::{GOAL, GRID, SIZE, START, TILES, WRAP};
use mazesmith::{Algorithm, End, Grid, Mask, Maze, Place, Recipe, Result, refuse};
use mazesmith_draw::canvas::letters;
use mazesmith_draw::outline::Outline;
use mazesmith_draw::size::border::Border;
use mazesmith_draw::style::length::MM;

use super::best::Requirements;
use super::sizes::{coverage, size_for, size_for_outline};
use super::twists::{Twist, Twisted};
use super::{all_different, order, themes};
use crate::contents::{Puzzle, check_cells};
use crate::explain::usual_rest;
use crate::options::AGES;
use crate::panel::picture_side;
use crate::settings::OutlineSettings;
use crate::story::Story;
use crate::{Book, Progress, PuzzleShape};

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
const LATEST_START: u8 = 11;
/// Sheets of letters are for these ages, unless others are given.
const SPELLING_AGES: (u8, u8) = (6, 7);
/// A route is at least this many times as long as its maze is wide.
const WINDING: f64 = 1.8;
/// The share of the available height that is left for a shape with icons and a caption.
const BESIDE_ICONS: f64 = 0.85;
/// What two pictures and their arrows take from a rectangle's room, in a picture's sides.
const PICTURES: f64 = 1.85;
/// A room that is this many times as wide as tall has its pictures at the sides.
const LOW: f64 = 1.2;
/// A plain maze starts this many percent across its top, in turn, and ends as far from the other
/// side of its foot. In a low room, the same holds for its left and its right.
const STARTS_ACROSS: [u8; 4] = [15, 85, 25, 75];
/// A shape's ends are at least this share of its longer side apart. If those that `route-first`
/// picks are nearer, these places across and down are tried.
const ENDS_APART: f64 = 0.62;
const FAR_ENDS: [[(u8, u8); 2]; 3] =
    [[(0, 0), (100, 100)], [(100, 0), (0, 100)], [(20, 0), (80, 100)]];
/// If all puzzles have one size, each is one of this many: the easiest at first, the hardest at last.
const DRAWS_AT_ONE_SIZE: u64 = 4;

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
    pub letters: Option<&'a str>,
}

impl Slot<'_> {
    /// The room that the words of its twist leave.
    fn below_words(&self) -> Point {
        let has_words = |one: &Twisted| one.earlier == 0 || one.twist != Twist::Weave;
        let words = self.twist.filter(has_words).map(|one| one.earlier == 0);
        words.map_or(self.whole_room, |is_new| usual_rest(self.whole_room, is_new))
    }

    fn has_ends_at_its_sides(&self) -> bool {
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

/// Hexagons in rows of odd number, mirrored both ways and with the corners cut off.
fn honeycomb(width: usize, height: usize) -> Result<Mask> {
    let height = height | 1;
    // In half cells. An even number leaves the first row whole cells.
    let cut = 2 * (width.min(height) + 3).div_euclid(8);
    Mask::from_fn(width, height, |x, y| {
        let inset = cut.saturating_sub(y.min(height - 1 - y));
        (inset..=2 * (width - 1) - inset).contains(&(2 * x + y % 2))
    })
}

/// How well a shape's ends lie: mainly how far apart they are, as a share of its longer side. It is 0
/// if one of them faces another part of the outline, which leaves no room for its arrow.
fn merit_of_ends(maze: &Maze, slot: &Slot) -> f64 {
    /// What is lost by an opening within this share of the left or the right of a wide shape, whose
    /// picture would take width from the maze.
    const AT_THE_SIDE: (f64, f64) = (0.22, 0.07);
    /// The free way that an opening needs, as a share of the longer side.
    const CLEAR: f64 = 0.15;
    let longer = maze.floor_extent().x.max(maze.floor_extent().y);
    let door = |end: End| Some(maze.sides(end.cell())[end.opening_side()?].segment);
    let is_in_a_slit = |door: Segment| {
        let (from, reach) = (door.middle(), CLEAR * longer);
        let border = Border::near(maze, 0..maze.cell_count(), from, reach);
        let is_blocked = |lean: f64| {
            let heading = (door.outward() + door.outward().right() * lean).unit();
            border.is_entered_by(Segment::line(from, from + heading * reach))
        };
        [-0.5, 0.0, 0.5].into_iter().any(is_blocked)
    };
    if maze.ends().filter_map(door).any(is_in_a_slit) {
        return 0.0;
    }
    let place = |end: End| door(end).map_or(maze.center(end.cell()), |door| door.middle());
    let extent = maze.floor_extent();
    let is_wide = slot.story.is_some() && extent.x * slot.room.y > 0.9 * extent.y * slot.room.x;
    let is_at_the_side = |door: &Segment| {
        let across = door.middle().x / extent.x;
        is_wide && across.min(1.0 - across) < AT_THE_SIDE.1 && door.outward().x.abs() > 0.8
    };
    let lost = AT_THE_SIDE.0 * maze.ends().filter_map(door).filter(is_at_the_side).count() as f64;
    (place(maze.start()) - place(maze.goal())).length() / longer - lost
}

impl Book {
    fn youngest(&self) -> u8 {
        self.ages.as_ref().map_or(SPELLING_AGES.0, |ages| *ages.start())
    }

    /// The ages of the first puzzle and the last. Even for one age, the puzzles grow a little.
    fn span(&self) -> (f64, f64) {
        let oldest = self.ages.as_ref().map_or(SPELLING_AGES.1, |ages| *ages.end());
        let first = f64::from(self.youngest().min(LATEST_START));
        (first, f64::from(oldest).max(first + 0.9).min(STAGES[STAGES.len() - 1][0]))
    }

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

    /// A slot of the user's own grid and shape. A child's maze gets a share of the room's height.
    fn age_slot(&self, number: usize, whole_room: Point, height: f64) -> Result<Slot<'_>> {
        let (first, last) = self.span();
        let age = first + (last - first) * number as f64 / (self.count - 1).max(1) as f64;
        let is_child = themes::is_child(self.youngest().max(age as u8));
        let room = Point::new(whole_room.x, whole_room.y * if is_child { height } else { 1.0 });
        // On a small page every puzzle shrinks, so that they still grow to the last.
        let (top, width) = stage(last);
        let most = capacity(room, width).max(2.0 * FEWEST_CELLS);
        let share = ((most - FEWEST_CELLS) / (top - FEWEST_CELLS).max(1.0)).min(1.0);
        let mut cells = FEWEST_CELLS + (stage(age).0 - FEWEST_CELLS) * share;
        let letters = self.letters.get(number % self.letters.len().max(1)).map(String::as_str);
        if let Some(text) = letters {
            cells = cells.max(2.5 * letters::count(text)? as f64);
        }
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
            letters,
        })
    }

    pub(super) fn age_slots(&self, room: Point, height: f64) -> Result<Vec<Slot<'_>>> {
        let slots = (0..self.count).map(|number| self.age_slot(number, room, height));
        let slots = slots.collect::<Result<Vec<_>>>()?;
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
            route: (winding as usize).max(slot.letters.map_or(Ok(0), letters::count)? + 1),
        })?;
        let mut puzzle = Puzzle::new(maze, settings, self.style.clone());
        self.illustrate(&mut puzzle, slot)?;
        Ok(puzzle)
    }

    /// Whether the book may put a slot's ends in opposite sides of a rectangle.
    pub(super) fn has_free_ends(&self, slot: &Slot) -> bool {
        let is_plain = slot.built_in.is_none() && matches!(slot.shape, PuzzleShape::Plain);
        is_plain && !slot.grid.is_round() && self.leaves_ends_open()
    }

    fn leaves_ends_open(&self) -> bool {
        let has_ends = [START, GOAL, WRAP].into_iter().any(|option| self.recipe.has(option));
        !has_ends && !self.recipe.algorithm().carves_tiles()
    }

    /// Adds what the book chooses, as far as the user's own options allow it.
    fn designed(&self, slot: &Slot, recipe: Recipe, sides: Option<[u32; 2]>) -> Result<Recipe> {
        let has_free_ends = self.has_free_ends(slot);
        // A printed command could not name the honeycomb.
        let is_combed = slot.grid == Grid::Hex && self.has_commands != Some(true);
        let mut recipe = match sides {
            Some([width, height]) if is_combed && has_free_ends && self.is_bare() => {
                recipe.with_mask(honeycomb(width as usize, height as usize)?)
            }
            Some([width, height]) if slot.twist.is_some_and(|one| one.twist == Twist::Floors) => {
                // One floor is printed above the other, with a gap of about two cells.
                recipe.with_size((width, (height / 2).saturating_sub(1).max(4), 2))
            }
            Some([width, height]) => recipe.with_size((width, height)),
            None => recipe,
        };
        let mut offer = |other: &dyn Fn(Recipe) -> Recipe| {
            let other = other(recipe.clone());
            if other.check().is_ok() {
                recipe = other;
            }
        };
        if !self.has_own_algorithm {
            offer(&|recipe| recipe.with_algorithm(Algorithm::RouteFirst));
        }
        if has_free_ends {
            let across = STARTS_ACROSS[slot.number % STARTS_ACROSS.len()];
            let ends = [(across, 0), (100 - across, 100)].map(|(along, end)| {
                let (x, y) = if slot.has_ends_at_its_sides() { (end, along) } else { (along, end) };
                Place::BorderNear(x, y)
            });
            offer(&|recipe| recipe.with_start(ends[0]).with_goal(ends[1]));
        }
        if let Some(twist) = slot.twist {
            offer(&|recipe| twist.apply(recipe));
        }
        Ok(recipe)
    }

    /// The slot's puzzle. In a built-in shape, its ends are far apart, and in the open.
    fn designed_puzzle(&self, slot: &Slot, attempt: u64) -> Result<Puzzle> {
        let design = |recipe, sides| self.designed(slot, recipe, sides);
        let mut best = self.age_puzzle((slot, attempt), design)?;
        let is_movable = slot.built_in.is_some() && self.leaves_ends_open();
        let merit = |puzzle: &Puzzle| merit_of_ends(&puzzle.maze, slot);
        for ends in FAR_ENDS {
            if !is_movable || merit(&best) >= ENDS_APART {
                break;
            }
            let [start, goal] = ends.map(|(across, down)| Place::BorderNear(across, down));
            let moved =
                |recipe, sides| Ok(design(recipe, sides)?.with_start(start).with_goal(goal));
            let other = self.age_puzzle((slot, attempt), moved).ok();
            best = other.filter(|one| merit(one) > merit(&best)).unwrap_or(best);
        }
        Ok(best)
    }

    /// If the slot's maze cannot be made, it gets a simpler one, and at last only what was asked for.
    fn varied_puzzle(&self, (slot, plain): (&Slot, &Slot), attempt: u64) -> Result<Puzzle> {
        let design = |slot: &Slot| self.designed_puzzle(slot, attempt);
        let as_asked = |recipe: Recipe, sides: Option<[u32; 2]>| {
            Ok(sides.map_or(recipe.clone(), |[width, height]| recipe.with_size((width, height))))
        };
        let plain = Slot { story: slot.story, ..plain.clone() };
        let is_varied = slot.twist.is_some() || slot.grid != plain.grid;
        design(slot)
            .or_else(|error| if is_varied { design(&plain) } else { Err(error) })
            .or_else(|_| self.age_puzzle((&plain, attempt), as_asked))
    }

    /// Chooses puzzles for the ages. They are made in the order of the book, each a little larger.
    pub(super) fn by_ages(&self, room: Point, progress: Progress) -> Result<Vec<Puzzle>> {
        if self.is_first_edition() {
            return self.by_ages_as_first_released(room, progress);
        }
        let plain = self.age_slots(room, BESIDE_ICONS)?;
        let varied = self.varied(&plain)?;
        let draws = if self.is_sized() && self.letters.is_empty() { DRAWS_AT_ONE_SIZE } else { 1 };
        let make = |&slots: &(&Slot, &Slot), attempt: u64| {
            let drawn = (0..draws).map(|draw| self.varied_puzzle(slots, attempt * draws + draw));
            let mut drawn = drawn.collect::<Result<Vec<_>>>()?;
            order::sort_by_effort(&mut drawn);
            Ok(drawn.swap_remove(slots.0.number * draws as usize / self.count))
        };
        let mut puzzles =
            all_different(&Vec::from_iter(varied.iter().zip(&plain)), make, progress)?;
        if self.letters.is_empty() {
            order::give_stars(&mut puzzles, (1, 5));
        }
        Ok(puzzles)
    }
}
