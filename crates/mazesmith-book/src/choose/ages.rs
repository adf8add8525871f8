//! Puzzles that suit a range of ages, from a crayon's first maze to an adult's.
//!
//! `slots` gives each place in the book its size, `variety` gives it a kind of maze and a story,
//! and `looks` draws it.

use mazesmith::geometry::{Point, Segment};
use mazesmith::options::{GOAL, START, WRAP};
use mazesmith::{Algorithm, End, Grid, Mask, Maze, Place, Recipe, Result};
use mazesmith_draw::size::border::Border;

use super::order;
use super::slots::{Ages, Slot};
use super::twists::Twist;
use crate::contents::Puzzle;
use crate::{Book, Progress, PuzzleShape};

/// The share of the available height that is left for a shape with icons and a caption.
const BESIDE_ICONS: f64 = 0.85;
/// A plain maze starts this many percent across its top, in turn, and ends as far from the other
/// side of its foot. In a low room, the same holds for its left and its right.
const STARTS_ACROSS: [u8; 4] = [15, 85, 25, 75];
/// A shape's ends are at least this share of its longer side apart. If those that `route-first`
/// picks are nearer, these places across and down are tried.
const ENDS_APART: f64 = 0.62;
const FAR_ENDS: [[(u8, u8); 2]; 3] =
    [[(0, 0), (100, 100)], [(100, 0), (0, 100)], [(20, 0), (80, 100)]];
/// If all puzzles have one size, each is one of this many: the easiest at first, the hardest at
/// last.
const DRAWS_AT_ONE_SIZE: u64 = 4;

/// An odd number of rows of hexagons, mirrored both ways and with the corners cut off.
fn honeycomb(width: usize, height: usize) -> Result<Mask> {
    let height = height | 1;
    // In half cells. An even number leaves the first row whole cells.
    let cut = 2 * (width.min(height) + 3).div_euclid(8);
    Mask::from_fn(width, height, |x, y| {
        let inset = cut.saturating_sub(y.min(height - 1 - y));
        (inset..=2 * (width - 1) - inset).contains(&(2 * x + y % 2))
    })
}

/// How well a shape's ends lie: mainly how far apart they are, as a share of its longer side. It is
/// 0 if one of them faces another part of the outline, which leaves no room for its arrow.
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

    /// If the slot's maze cannot be made, it gets a simpler one, and at last only what was asked
    /// for.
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
    pub(super) fn by_ages(
        &self,
        ages: &Ages,
        room: Point,
        progress: Progress,
    ) -> Result<Vec<Puzzle>> {
        let plain = self.slots(|number| self.age_slot(number, ages, room, BESIDE_ICONS))?;
        let varied = self.varied(&plain)?;
        let draws = if self.is_sized() { DRAWS_AT_ONE_SIZE } else { 1 };
        let make = |&slots: &(&Slot, &Slot), attempt: u64| {
            let drawn = (0..draws).map(|draw| self.varied_puzzle(slots, attempt * draws + draw));
            let mut drawn = drawn.collect::<Result<Vec<_>>>()?;
            order::sort_by_effort(&mut drawn);
            Ok(drawn.swap_remove(slots.0.number * draws as usize / self.count))
        };
        let mut puzzles =
            self.all_different(&Vec::from_iter(varied.iter().zip(&plain)), make, progress)?;
        order::give_stars(&mut puzzles, (1, 5));
        Ok(puzzles)
    }
}
