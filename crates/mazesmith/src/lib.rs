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
//! # In a game
//!
//! Cells are numbers below [`Maze::cell_count`]. Every query works on every [`Grid`], and those
//! that give iterators do not allocate.
//!
//! ```
//! use mazesmith::{Algorithm, Dir, Recipe};
//!
//! let recipe = Recipe::new(Algorithm::Wilson).with_size((30, 20)).with_rooms(5).with_seed(7);
//! let mut maze = recipe.generate()?;
//! let (me, you) = (maze.start().cell(), maze.goal().cell());
//! let colliders: Vec<_> = maze.walls().map(|wall| wall.ends()).collect();
//! let treasure: Vec<_> = maze.rooms().filter_map(|room| room.cells().next()).collect();
//! let locks = maze.chokepoints(me, you);
//! if let Some(next) = maze.neighbour(me, Dir::East) {
//!     maze.set_passage(me, next, true)?;
//! }
//! let chase = maze.route(you, me);
//! println!("{maze}");
//! # assert!(!colliders.is_empty() && !locks.is_empty() && chase.is_some());
//! # assert_eq!(treasure.len(), 5);
//! # Ok::<(), mazesmith::Error>(())
//! ```
//!
//! | to | see |
//! |---|---|
//! | Move | [`Maze::step`], [`Maze::passages_from`], [`Maze::position`], [`Maze::cell_at`] |
//! | Draw or collide | [`Maze::walls`], [`Maze::center`], [`Maze::picture`] |
//! | Place things | [`Maze::rooms`], [`Maze::dead_ends`], [`Maze::chokepoints`] |
//! | Lock doors, hide items | [`Recipe::with_locks`], [`Maze::rules`] |
//! | Chase | [`Maze::route`], [`Maze::cheapest_route`], [`Maze::distances`] |
//! | See | [`Maze::can_see`], [`Maze::visible_from`] |
//! | Edit | [`Maze::set_passage`], [`Maze::with_ends`] |
//! | Walk an endless world | [`World`] |
//! | Show a level being built | [`replay`] |
//! | Bring your own graph, algorithm or tiling | [`custom`] |
//!
//! # Features
//!
//! | feature | adds |
//! |---|---|
//! | `serde` | `Serialize` and `Deserialize` for mazes and recipes |
//! | `threads` | Large jobs are shared among rayon's threads |
//!
//! Neither is on by default. This crate touches no file, terminal or clock; `mazesmith-formats`
//! reads and writes mazes.

#![warn(missing_docs, clippy::missing_errors_doc)]
// On docs.rs, this labels each item with the feature that it needs.
#![cfg_attr(docsrs, feature(doc_cfg))]

// Each folder builds only on those before it: support, grid, recipe, maze, solve, measure,
// generate, compare, storing. `tests/engine/layers.rs` holds them to that.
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

    #[doc(hidden)]
    pub use crate::grid::buckets::Buckets;
    pub use crate::grid::geometry::{Point, Segment, Side};
    #[doc(hidden)]
    pub use crate::grid::polygon::{
        area, area_and_centroid, bounds, cross, distance_to_line, edges, encloses, ring_area,
    };
}

pub use generate::custom;
pub use generate::provenance::Room;
pub use generate::replay;
#[doc(hidden)]
pub use generate::restore::OwnLayout;
pub use generate::stream::Window;
pub use generate::world::{Gate, Region, World};
#[doc(hidden)]
pub use grid::TileStack;
pub use grid::{Areas, Dir, Grid, Spacing, Wrap};
pub use maze::picture::{Picture, Row};
pub use maze::rules::{Answer, Lock, Question, Rules};
pub use maze::{DeadEnd, Digest, End, Maze, Unit, Wall};
pub use recipe::{
    Algorithm, Bias, Card, Density, Mask, Place, Policy, Quiz, Recipe, RoomSize, Size,
};
pub use support::bits::bit_per_byte;
pub use support::error::{Error, ErrorKind, Result};
pub use support::memory::{ensure_memory, set_memory_check};
pub use support::message::Message;
pub use support::named::Named;
pub use support::parallel::map_in_parallel;
#[cfg(all(doctest, feature = "serde"))]
#[doc = include_str!("../../../docs/rust.md")]
struct Manual;

pub mod options {
    //! A recipe's options as constants, for [`Recipe::has`](crate::Recipe::has) and
    //! [`Error::mentions`](crate::Error::mentions). Each is named for its flag.

    pub use crate::recipe::options::*;
    #[doc(hidden)]
    pub use crate::support::advice::{Advice, Remedy};
    pub use crate::support::message::{Mention, Part};
    pub use crate::support::options::Opt;
    #[doc(hidden)]
    pub use crate::support::options::{
        Choice, FormatFamily, Given, JobKind, Kind, Row, Section, Table, nearest,
    };

    /// What [`message!`](crate::message!) expands to.
    #[doc(hidden)]
    pub mod internal {
        pub use mazesmith_macros::split_format;

        pub use crate::support::message::{AsWords, Interpolated};
    }
}
