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

mod bits;
mod build;
mod carve;
mod chunks;
mod difficulty;
mod disjoint_sets;
mod error;
pub mod geometry;
mod grid;
mod import;
mod maze;
pub mod measure;
mod named;
mod network;
mod parallel;
mod picture;
mod random;
mod recipe;
mod refine;
pub mod replay;
mod reveal;
pub mod solve;
mod support;
mod tuned;

pub use bits::bit_per_byte;
pub use carve::Algorithm;
pub use error::{Error, Result, ensure_memory};
pub use grid::{Areas, Grid, Wrap};
pub use maze::{Digest, End, Maze, Unit};
pub use named::Named;
pub use parallel::map_in_parallel;
pub use picture::{Picture, Row, Window};
pub use recipe::{Bias, Mask, Place, Policy, Recipe, Size};

/// The table of options, and messages that name them. It serves the front ends.
#[doc(hidden)]
pub mod options {
    pub use crate::support::message::{Mention, Message, Part};
    pub use crate::support::option::{Choice, Given, Kind, Opt, Row, Section, Table};
}
