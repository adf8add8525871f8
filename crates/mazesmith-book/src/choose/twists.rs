//! What a book by ages adds to a simple maze, and from which age.

use mazesmith::options::{COLLECT, GRID, LOCKS, ONE_WAY, Opt, SIZE, WEAVE};
use mazesmith::{Grid, Recipe};
use mazesmith_draw::style::length::MM;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Twist {
    Collect,
    Round,
    Locks,
    OneWay,
    Weave,
    Floors,
}

/// What a twist needs.
pub(super) struct Needs {
    /// If the user gives this option, the book does not add the twist.
    pub option: Opt,
    pub age: f64,
    pub cells: f64,
    /// The least width of a cell, in points.
    pub width: f64,
}

/// The width of a cell whose corridor shows a mark, or has room for a pencil under a bridge.
const MARKED_CELL: f64 = 5.0 * MM;
const WOVEN_CELL: f64 = 5.4 * MM;
const USUAL_CELL: f64 = 4.0 * MM;

impl Twist {
    /// In the order in which a book brings them in.
    pub const ALL: [Self; 6] =
        [Self::Collect, Self::Round, Self::Locks, Self::OneWay, Self::Weave, Self::Floors];

    /// The ages are estimates, and have not been tested with children.
    pub fn needs(self) -> Needs {
        let (option, age, cells, width) = match self {
            Self::Collect => (COLLECT, 4.6, 26.0, MARKED_CELL),
            Self::Round => (GRID, 5.3, 42.0, USUAL_CELL),
            Self::Locks => (LOCKS, 6.0, 50.0, MARKED_CELL),
            Self::OneWay => (ONE_WAY, 6.6, 70.0, MARKED_CELL),
            Self::Weave => (WEAVE, 7.2, 80.0, WOVEN_CELL),
            Self::Floors => (SIZE, 8.5, 140.0, MARKED_CELL),
        };
        Needs { option, age, cells, width }
    }
}

/// A twist in one puzzle.
#[derive(Debug, Clone, Copy)]
pub(super) struct Twisted {
    pub twist: Twist,
    /// How many earlier puzzles have it.
    pub earlier: u64,
    pub cells: u64,
}

impl Twisted {
    /// The grid that it must have. The first of each kind is on squares, so that only the twist is
    /// new.
    pub fn grid(self) -> Option<Grid> {
        match self.twist {
            Twist::Round => Some(Grid::Polar),
            Twist::Collect | Twist::Locks if self.earlier > 0 => None,
            _ => Some(Grid::Square),
        }
    }

    /// Each puzzle has more of it than the one before, while there is room.
    pub fn apply(self, recipe: Recipe) -> Recipe {
        let count = |first: u64, cells_for_each: u64, most: u64| {
            (first + self.earlier.min(self.cells / cells_for_each)).min(most)
        };
        match self.twist {
            Twist::Collect => recipe.with_collect(count(2, 45, 7)),
            Twist::Locks => recipe.with_locks(count(1, 90, 4)),
            Twist::OneWay => recipe.with_one_way(count(2, 45, 9)),
            Twist::Weave => recipe.with_weave(if self.earlier == 0 { 0.3 } else { 0.6 }),
            Twist::Round | Twist::Floors => recipe,
        }
    }
}
