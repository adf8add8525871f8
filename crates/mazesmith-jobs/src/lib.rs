//! The jobs that a front end asks for. The command, Python and the page each turn their arguments
//! into a [`Request`], and act as the [`Host`] that shows its messages and takes its output.
//!
//! This crate serves only the front ends that ship with Mazesmith.
//!
//! # Features
//!
//! None is on by default.
//!
//! | feature | adds |
//! |---|---|
//! | `images` | PNG and GIF out; pictures and photographs in |
//! | `pdf` | PDF pages, books and worksheets |
//! | `objects` | STL, 3MF, glb, DXF and outlines to cut |
//! | `tiled` | Tiled maps. It turns on `images` |
//! | `datasets` | Datasets, and NumPy's `.npy` |

mod analyze;
mod batch;
#[cfg(feature = "pdf")]
mod book;
#[cfg(feature = "pdf")]
mod class;
pub mod compare;
mod context;
pub mod convert;
#[cfg(feature = "datasets")]
pub mod dataset;
mod files;
mod fitting;
mod fonts;
pub mod generate;
mod host;
pub mod options;
#[cfg(feature = "datasets")]
mod own_mazes;
#[cfg(feature = "pdf")]
mod plan;
#[cfg(feature = "pdf")]
pub mod proof;
mod quiz;
pub mod reading;
mod recipe;
mod rehearsal;
#[cfg(feature = "pdf")]
mod replace;
mod request;
mod scenarios;
mod solve;
mod style;
mod watch;

pub use mazesmith::Message;
pub use mazesmith::options::{JobKind, Kind, Mention, Opt, Section};

pub use self::context::Context;
pub use self::files::{FileError, abandon_partial_files};
pub use self::host::{Host, Level};
pub use self::options::OptionSet;
pub use self::request::{Request, Value};
use mazesmith::Result;

/// What a job that ran to its end has found.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict {
    /// It did what was asked.
    Done,
    /// The maze was understood, and has no route or failed a check.
    Failed(Message),
}

/// A job that ends in files or on the host's stream.
#[derive(Clone, Copy)]
pub struct Job {
    /// The name of its command.
    pub name: &'static str,
    /// What its options call it.
    pub kind: JobKind,
    /// One line.
    pub summary: &'static str,
    /// What it takes.
    pub options: OptionSet,
    /// The option that a command line gives without a flag.
    pub operand: Option<Opt>,
    work: fn(&Request, &Context) -> Result<Verdict>,
}

impl Job {
    /// Makes a maze, or a batch.
    pub const GENERATE: Self = generate::JOB;
    /// Measures algorithms side by side.
    pub const COMPARE: Self = compare::JOB;
    /// Animates algorithms.
    pub const WATCH: Self = watch::JOB;
    /// Finds a route through a file.
    pub const SOLVE: Self = solve::JOB;
    /// Measures a file.
    pub const ANALYZE: Self = analyze::JOB;
    /// Writes a file in another format.
    pub const CONVERT: Self = convert::JOB;
    /// Prints a book.
    #[cfg(feature = "pdf")]
    pub const BOOK: Self = book::JOB;
    /// Writes a dataset.
    #[cfg(feature = "datasets")]
    pub const DATASET: Self = dataset::JOB;

    /// Every job, in the order that help lists them.
    pub const ALL: &[Self] = &[
        Self::GENERATE,
        Self::COMPARE,
        Self::WATCH,
        Self::SOLVE,
        Self::ANALYZE,
        Self::CONVERT,
        #[cfg(feature = "pdf")]
        Self::BOOK,
        #[cfg(feature = "datasets")]
        Self::DATASET,
    ];

    /// Does the job. Its files are replaced together at the end, or not at all.
    pub fn run(&self, request: &Request, host: &dyn Host) -> Result<Verdict> {
        Context::run(host, request, self.work)
    }
}
