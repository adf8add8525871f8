//! Which kind of maze comes where in a book by ages, so that no page is like its neighbours.

use mazesmith::options::{ALGORITHM, GRID, INDEX, SEED, SIZE};
use mazesmith::{Grid, Result};

use super::slots::{Slot, capacity};
use super::themes::Cast;
use super::twists::{Twist, Twisted};
use crate::{Book, PuzzleShape};

/// The number of puzzles before the first twist.
const SIMPLE_AT_FIRST: usize = 4;
/// After them, one puzzle in this many has a twist. The same twist waits twice as long.
const TWIST_EVERY: usize = 3;
/// One in this many of a child's mazes is plain in any case, or twists would take all those places.
const PLAIN_EVERY: usize = 7;
/// The first puzzle with a twist has this share of the cells of its neighbours.
const GENTLE: f64 = 0.8;
/// The plain grids that take turns, each with the cells that it needs to offer real choices.
/// Children's paths look the same on triangles and octagons as on squares, and a small honeycomb
/// looks like a blot.
const FOR_CHILDREN: [(Grid, f64); 4] =
    [(Grid::Square, 0.0), (Grid::Organic, 0.0), (Grid::Hex, 60.0), (Grid::Voronoi, 110.0)];
const FOR_OTHERS: [(Grid, f64); 5] = [
    (Grid::Square, 0.0),
    (Grid::Hex, 22.0),
    (Grid::Voronoi, 60.0),
    (Grid::Triangle, 60.0),
    (Grid::Octagon, 60.0),
];
/// Rings and a honeycomb leave out the corners, so they are sized for this many times their cells.
const CORNERS: f64 = 1.15;

/// The plain grid of a slot, unless it has a shape.
fn plain_grid(slot: &Slot) -> Option<Grid> {
    slot.built_in.is_none().then_some(slot.grid)
}

fn has(slot: &Slot, twist: Twist) -> bool {
    slot.twist.is_some_and(|own| own.twist == twist)
}

impl Book {
    /// Whether the user has left the mazes without features of their own.
    pub(super) fn is_bare(&self) -> bool {
        let neutral = [ALGORITHM, GRID, INDEX, SEED, SIZE].map(|option| option.name);
        self.recipe.flags().all(|(name, _)| neutral.contains(&name))
    }

    /// A worksheet stands alone, so it cannot count on an earlier page to explain a twist.
    fn takes_twists(&self) -> bool {
        let style = &self.style;
        let is_covered = style.heatmap || style.portrait.is_some() || style.letters.is_some();
        let is_free = self.is_bare() && !self.recipe.algorithm().carves_tiles();
        is_free && !is_covered && !self.are_worksheets
    }

    /// The twist that has waited longest, of those that the slot is old and large enough for.
    fn twist(&self, slot: &Slot, before: &[Slot]) -> Option<Twisted> {
        let place = slot.number.checked_sub(SIMPLE_AT_FIRST)?;
        if place % TWIST_EVERY != 0 || !self.takes_twists() {
            return None;
        }
        let last = |twist| before.iter().rposition(|other| has(other, twist));
        let twisted = |twist: Twist| {
            let needs = twist.needs();
            let fitting = capacity(slot.room, needs.width);
            let cells = match self.is_sized() {
                true => Some(self.recipe.places() as f64).filter(|&cells| cells <= fitting)?,
                false => slot.cells.min(fitting),
            };
            let is_possible = match twist {
                Twist::Round | Twist::Floors => self.is_free() && !self.is_sized(),
                Twist::Weave => self.is_free() || slot.grid == Grid::Square,
                _ => true,
            };
            let is_rested = last(twist).is_none_or(|last| slot.number - last > TWIST_EVERY);
            let is_due = slot.age >= needs.age && cells >= needs.cells && is_rested;
            let earlier = before.iter().filter(|other| has(other, twist)).count() as u64;
            let cells = if earlier == 0 { GENTLE * cells } else { cells } as u64;
            let is_wanted = is_due && is_possible && !self.own_options.contains(&needs.option);
            is_wanted.then_some(Twisted { twist, earlier, cells })
        };
        Twist::ALL.into_iter().filter_map(twisted).min_by_key(|one| last(one.twist))
    }

    /// The plain grid that has waited longest. It is neither that of the puzzle before, nor `next`.
    fn varied_grid(&self, slot: &Slot, before: &[Slot], next: Option<Grid>) -> Grid {
        let kinds = if slot.is_child { &FOR_CHILDREN[..] } else { &FOR_OTHERS };
        let mut grids =
            Vec::from_iter(kinds.iter().filter(|kind| slot.cells >= kind.1).map(|kind| kind.0));
        grids.extend(before.iter().any(|other| has(other, Twist::Round)).then_some(Grid::Polar));
        // Triangles, and the squares between octagons, are too small for a key or a star.
        let is_cramped = |grid| matches!(grid, Grid::Triangle | Grid::Octagon);
        grids.retain(|&grid| self.takes(grid) && !(slot.twist.is_some() && is_cramped(grid)));
        let last = |grid| before.iter().rposition(|other| plain_grid(other) == Some(grid));
        let previous = before.last().and_then(plain_grid);
        let rank = |&grid: &Grid| (Some(grid) == previous, Some(grid) == next, last(grid));
        grids.into_iter().min_by_key(rank).unwrap_or(slot.grid)
    }

    /// Gives each slot its twist, its grid or shape, and its story.
    pub(super) fn varied<'a>(&self, plain: &[Slot<'a>]) -> Result<Vec<Slot<'a>>> {
        let mut twisted: Vec<Slot> = Vec::new();
        for slot in plain {
            let twist = self.twist(slot, &twisted);
            let cells = twist.map_or(slot.cells, |twist| twist.cells as f64);
            let fitting = twist.map(|one| capacity(slot.room, one.twist.needs().width));
            let most = fitting.map_or(slot.most, |fitting| fitting.min(slot.most));
            twisted.push(Slot { twist, cells, most, ..slot.clone() });
        }
        let needed_grid = |number: usize| twisted.get(number)?.twist?.grid();
        let cast = Cast::of(self);
        let mut slots: Vec<Slot> = Vec::new();
        for mut slot in twisted.iter().cloned() {
            let needed = needed_grid(slot.number);
            // Up to two in three of a child's mazes have a shape, and one in three of an adult's.
            let is_shaped = |back: usize| {
                slot.number.checked_sub(back).is_some_and(|at| slots[at].built_in.is_some())
            };
            let is_time_for_a_shape = match slot.is_child {
                true => !(is_shaped(1) && is_shaped(2)) && slot.number % PLAIN_EVERY != 2,
                false => slot.number >= 2 && !is_shaped(1) && !is_shaped(2),
            };
            let may_be_shaped = match self.is_free() {
                true => needed.is_none() && is_time_for_a_shape && self.takes(Grid::Organic),
                false => slot.grid.is_fitted() && matches!(slot.shape, PuzzleShape::Plain),
            };
            (slot.story, slot.built_in) = cast.next(&slot, &slots, may_be_shaped)?;
            if self.is_free() {
                let free = || self.varied_grid(&slot, &slots, needed_grid(slot.number + 1));
                slot.grid = slot.built_in.map(|_| Grid::Organic).or(needed).unwrap_or_else(free);
            }
            if matches!(slot.grid, Grid::Polar | Grid::Hex) {
                slot.cells *= CORNERS;
            }
            if slot.grid.is_round() {
                let shorter = slot.room.x.min(slot.room.y);
                slot.most *= std::f64::consts::FRAC_PI_4 * shorter / slot.room.x.max(slot.room.y);
            }
            slots.push(slot);
        }
        Ok(slots)
    }
}
