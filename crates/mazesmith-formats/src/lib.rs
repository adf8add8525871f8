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

pub mod animation;
mod book;
mod color;
pub mod dataset;
mod decode;
mod draw;
mod error;
mod font;
mod format;
mod losses;
mod maze_file;
mod outline;
mod paper;
mod read;
pub mod report;
mod scenarios;
mod style;
#[doc(hidden)]
pub mod view;
mod write;

pub use book::Book;
pub use color::Color;
pub use decode::{MAX_FILE_BYTES, MAX_IMAGE_PIXELS};
pub use error::{Error, Result};
pub use font::Font;
pub use format::Format;
pub use maze_file::{MazeFile, Solution};
pub use outline::Outline;
pub use paper::Paper;
pub use read::{Reader, Source, Wall};
pub use scenarios::Scenario;
pub use style::Style;
