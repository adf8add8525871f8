//! Generate, solve and measure mazes, fast and repeatably.
//!
//! A [`Recipe`] holds everything that decides a [`Maze`]. The same recipe gives the same maze on
//! every platform and in every release.
//!
//! ```
//! use mazesmith::{Algorithm, Recipe};
//!
//! let maze = Recipe::new(Algorithm::Lattice).with_size((20, 10)).with_seed(7).generate()?;
//! let route = maze.solve().expect("a perfect maze always has a route");
//! assert_eq!(route.first(), Some(&maze.start().cell()));
//! assert_eq!(route.last(), Some(&maze.goal().cell()));
//! # Ok::<(), mazesmith::Error>(())
//! ```
//!
//! This crate touches no file, terminal or clock. `mazesmith-formats` reads and writes mazes.

// Each folder builds only on those before it: support, grid, recipe, maze, solve, measure,
// generate, compare. `tests/engine/layers.rs` holds them to that.
mod compare;
mod generate;
mod grid;
mod maze;
pub mod measure;
mod recipe;
pub mod solve;
#[cfg(feature = "serde")]
mod storing;
mod support;

pub mod geometry {
    //! Where a maze's cells are drawn. Neighbours are about one unit apart, and y runs down.

    pub use crate::grid::geometry::{Point, Segment, Side};
}

pub use generate::custom;
pub use generate::provenance::Room;
pub use generate::replay;
pub use generate::stream::Window;
pub use generate::world::{Gate, Region, World};
pub use grid::{Areas, Dir, Grid, Spacing, Wrap};
pub use maze::picture::{Picture, Row};
pub use maze::{DeadEnd, Digest, End, Maze, Unit, Wall};
pub use recipe::{Algorithm, Bias, Mask, Place, Policy, Recipe, Size};
pub use support::bits::bit_per_byte;
pub use support::error::{Error, Result};
pub use support::memory::{ensure_memory, set_memory_check};
pub use support::named::Named;
pub use support::parallel::map_in_parallel;

/// The table of options, and messages that name them. It serves the front ends.
#[doc(hidden)]
pub mod options {
    pub use crate::support::message::{Mention, Message, Part};
    pub use crate::support::option::{Choice, Given, Kind, Opt, Row, Section, Table, nearest};
}
