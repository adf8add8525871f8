//! Read, write and draw [`mazesmith`]'s mazes.
//!
//! A [`Format`] writes a maze in a [`Style`], and a [`Reader`] reads mazes from any program.
//! [`Book`] prints puzzles, and [`dataset`] makes arrays for research.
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
//! | `objects` | STL, 3MF, glb, DXF and outlines to cut |
//! | `tiled` | Tiled maps. It turns on `images`, for their tilesets |
//! | `datasets` | NumPy's `.npy`, and [`dataset`] |

#![warn(missing_docs)]
// On docs.rs, this labels each item with the feature that it needs.
#![cfg_attr(docsrs, feature(doc_cfg))]

pub use mazesmith::{Error, ErrorKind, Message, Result};
/// *Feature `pdf`.*
#[cfg(feature = "pdf")]
pub use mazesmith_book::{Answers, Book, Extra, Ink, Press, Theme, Word};
pub use mazesmith_codecs::codec::scenarios::Scenario;
pub use mazesmith_codecs::draft::hints::Wall;
pub use mazesmith_codecs::draft::interpretation::Guess;
pub use mazesmith_codecs::draft::source::Source;
pub use mazesmith_codecs::file::format::Format;
pub use mazesmith_codecs::file::maze_file::MazeFile;
pub use mazesmith_codecs::file::reader::Reader;
pub use mazesmith_codecs::file::solution::Solution;
pub use mazesmith_draw::icons::Icon;
pub use mazesmith_draw::outline::Outline;
pub use mazesmith_draw::scene::color::Color;
pub use mazesmith_draw::style::Style;
pub use mazesmith_draw::style::length::{Length, Scale};
pub use mazesmith_draw::style::paper::Paper;
pub use mazesmith_draw::style::portrait::Portrait;
pub use mazesmith_draw::style::underlay::Underlay;
pub use mazesmith_draw::text::font::Font;
pub use mazesmith_draw::walls::style::WallStyle;
pub use mazesmith_input::decode::{MAX_FILE_BYTES, MAX_IMAGE_PIXELS};

/// Frames of an algorithm at work, for a terminal or a GIF.
pub mod animation {
    pub use mazesmith_codecs::file::animation::write_gif;
    #[doc(hidden)]
    pub use mazesmith_codecs::file::unused::{unused_in_gif, unused_in_terminal};
    pub use mazesmith_draw::tiles::frames::{Ink, tile_frame};
}

/// *Feature `datasets`.* Solved mazes with distinct layouts, as arrays for research.
#[cfg(feature = "datasets")]
pub mod dataset {
    pub use mazesmith_dataset::{Array, Dataset, Progress, Rows};
    #[doc(hidden)]
    pub use mazesmith_dataset::{
        Candidate, Episodes, Limits, Outcome, Selection, connections, drawn_image, labels, palette,
        score, tile_image,
    };
}

/// The options of a [`Style`] and of a [`Reader`] as constants, for [`Error::mentions`].
pub mod options {
    #[doc(hidden)]
    pub use mazesmith_codecs::options::TOP_SPEED;
    pub use mazesmith_codecs::options::{FROM, INPUT_FORMAT, LAYER, TO, WALL};
    pub use mazesmith_draw::style::options::{
        BACKGROUND, BALL, BASE, BATTLE_MAP, CELL_SIZE, CLEARANCE, CORRIDOR_WIDTH, CUT, DPI, FILL,
        GOAL_COLOR, GOAL_ICON, HEATMAP, KERF, LETTERS, MARGIN, NO_CROP, PAPER, PLAIN_TILES, PLOT,
        PORTRAIT, POSTER, SCALE, SOLUTION, SOLUTION_COLOR, START_COLOR, START_ICON, TILE_SIZE,
        TITLE, UNDERLAY, WALL_COLOR, WALL_HEIGHT, WALL_TILES, WALL_WIDTH, WALLS, WIDTH,
    };
}

/// Comparisons of algorithms and analyses of mazes, as text, JSON or HTML.
pub mod report {
    #[doc(hidden)]
    pub use mazesmith_report::explanation;
    pub use mazesmith_report::{Analysis, to_json, write_html, write_islands, write_text};
}
