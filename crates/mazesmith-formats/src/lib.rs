//! Read, write and draw [`mazesmith`]'s mazes.
//!
//! A [`Format`] writes a maze in a [`Style`], and a [`Reader`] reads anyone's. [`Book`] prints
//! puzzles, and [`dataset`] makes arrays for research.
//!
//! ```
//! use mazesmith_formats::{Format, Style};
//!
//! let maze = mazesmith::Recipe::default().with_size((2, 1)).generate()?;
//! let mut text = Vec::new();
//! Format::Ascii.write(&maze, &Style::default().with_solution(true), &mut text)?;
//! assert_eq!(text, b"#####\n.....\n#####\n");
//! # Ok::<(), mazesmith_formats::Error>(())
//! ```
//!
//! # Features
//!
//! All are on by default. With none, the crate still reads and writes text, CSV, SVG and JSON, and
//! refuses the rest by the name of its feature.
//!
//! | feature | adds |
//! |---|---|
//! | `fonts` | Shaped text, for letters along a route. `images` and `pdf` turn it on |
//! | `images` | PNG and GIF out; pictures and photographs in; outlines from images and words |
//! | `pdf` | PDF pages, and [`Book`] |
//! | `objects` | STL, 3MF, DXF and outlines to cut |
//! | `tiled` | Tiled maps. It turns on `images`, for their tilesets |
//! | `datasets` | NumPy's `.npy`, and [`dataset`] |

// Some of the shared code serves only a part that is compiled out.
#![cfg_attr(
    not(all(feature = "datasets", feature = "objects", feature = "pdf", feature = "tiled")),
    allow(dead_code, unused_imports)
)]

#[cfg(feature = "pdf")]
mod book;
mod codec;
#[cfg(feature = "datasets")]
pub mod dataset;
mod draft;
mod draw;
mod file;
#[doc(hidden)]
pub mod jobs;
#[cfg(feature = "objects")]
mod object;
mod outline;
mod recognise;
pub mod report;
mod support;

#[cfg(not(feature = "objects"))]
support::feature::stand_in! {
    OBJECTS, "an object", mod object {
        fn loose_pieces(maze, style) -> usize;
    }
}

/// Frames of an algorithm at work, for a terminal or a GIF.
pub mod animation {
    pub use crate::draw::frames::{Ink, tile_frame};
    pub use crate::file::animation::{write_gif, write_gif_at};
    #[doc(hidden)]
    pub use crate::file::unused::{unused_in_gif, unused_in_terminal};
}

#[cfg(feature = "pdf")]
pub use book::{Answers, Book, Press, Word};
pub use codec::scenarios::Scenario;
pub use draft::account::Guess;
pub use draft::hints::Wall;
pub use draw::color::Color;
pub use draw::font::Font;
pub use draw::icons::Icon;
pub use draw::length::{Length, Scale};
pub use draw::paper::Paper;
pub use draw::portrait::Portrait;
pub use draw::style::Style;
pub use draw::wall_style::WallStyle;
pub use file::format::Format;
pub use file::maze_file::{MazeFile, Solution};
pub use file::reader::Reader;
#[doc(hidden)]
pub use file::view;
pub use outline::Outline;
pub use recognise::source::Source;
pub use support::decode::{MAX_FILE_BYTES, MAX_IMAGE_PIXELS};
pub use support::error::{Error, Result};
