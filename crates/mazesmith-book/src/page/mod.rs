//! The layout of each kind of page. This file has the margins, and the room that they leave.
//! Lengths are in points, or in ems of the text beside them, so that a page keeps its proportions
//! on any paper.

mod answers;
pub(crate) mod backdrop;
pub(crate) mod builder;
pub(crate) mod doodle;
pub(crate) mod explain;
pub(crate) mod extras;
mod feature;
mod heading;
mod puzzles;
pub(crate) mod text;
pub(crate) mod trail;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use mazesmith::geometry::Point;
use mazesmith::{Digest, Error, ErrorKind, Maze, Result, message};
use mazesmith_codecs::codec::pdf::Fonts;
use mazesmith_draw::style::Style;
use mazesmith_draw::style::length::MM;
use mazesmith_draw::walls::paths::Paths;

use self::builder::{PageBox, PageBuilder};
use crate::Book;
use crate::contents::Puzzle;
use crate::options::{BINDING, PAPER, PER_PAGE};

/// The margin as a share of the paper's shorter side, and the smallest margin that printers allow.
const MARGIN: f64 = 0.075;
const LEAST_MARGIN: f64 = 6.0 * MM;
/// The footer's letters and the ends of rules reach this many ems into the margin.
const OVERSHOOT: f64 = 0.4;
/// The ems across the paper's shorter side, which gives 10-point text on A4.
const EMS_ACROSS: f64 = 60.0;
/// The smallest sizes that still read well: of a heading, and of ordinary text.
const LEAST_HEADING: f64 = 8.0;
pub(crate) const LEAST_TEXT: f64 = 7.0;
/// Less room than this holds no maze worth solving.
const LEAST_ROOM: f64 = 20.0 * MM;
/// The ems kept free above and below a maze, for the labels of its ends.
const LABEL_ROOM: f64 = 0.7;
/// The paths of at most this many puzzles, of this size, wait for their answers. It bounds memory.
const MOST_KEPT: usize = 300;
const MOST_KEPT_CELLS: usize = 2000;

/// A page's number, from 1, and its size.
#[derive(Clone, Copy)]
pub(crate) struct PageSpec {
    pub number: usize,
    pub size: Point,
}

pub(crate) struct Pages<'a> {
    pub book: &'a Book,
    fonts: &'a Fonts,
    margin: f64,
    binding: f64,
    /// The size of ordinary text.
    pub em: f64,
    /// Paths by their puzzle's number and digest.
    laid: Mutex<HashMap<(usize, Digest), Arc<Paths>>>,
}

pub(crate) fn heading_size(frame: PageBox) -> f64 {
    (frame.size().x.min(frame.size().y) / 24.0).max(LEAST_HEADING)
}

/// The size of a puzzle's heading, and the part of its frame that the maze and its labels may use.
fn below_heading(frame: PageBox) -> (f64, PageBox) {
    let size = heading_size(frame);
    (size, frame.trimmed(1.7 * size, 0.7 * size))
}

pub(crate) fn aspect(puzzle: &Puzzle) -> f64 {
    let extent = puzzle.maze.floor_extent();
    extent.x / extent.y
}

/// Says which puzzle an error is about.
pub fn blame(number: usize, puzzle: &Puzzle) -> impl Fn(Error) -> Error {
    move |error| match &puzzle.name {
        _ if error.kind() == ErrorKind::Io => error,
        Some(name) => error.within(format_args!("the maze of {name}")),
        None => error.within(format_args!("puzzle {}", number + 1)),
    }
}

impl<'a> Pages<'a> {
    /// For a book of `count` pages.
    pub fn new(book: &'a Book, fonts: &'a Fonts, count: usize) -> Result<Self> {
        let paper = book.paper.size();
        let shorter = paper.x.min(paper.y);
        if book.binding > paper.x / 4.0 {
            let cause = message!(
                "a {BINDING} margin of {:.0} mm is over a quarter of the paper's width",
                book.binding / MM
            );
            let most = BINDING.with(format!("{}mm", (paper.x / 4.0 / MM).floor()));
            return Err(Error::invalid(cause).advising([most]));
        }
        let em = (shorter / EMS_ACROSS).max(LEAST_TEXT);
        let mut margin = (shorter * MARGIN).max(LEAST_MARGIN);
        let mut binding = book.binding;
        if let Some(press) = book.press {
            let (outer, gutter) = press.margins(count);
            margin = margin.max(outer + OVERSHOOT * em);
            binding = binding.max(gutter + OVERSHOOT * em - margin);
        }
        let pages = Self { book, fonts, margin, binding, em, laid: Mutex::default() };
        let fits = |&count: &usize| {
            let room = pages.room_among(count);
            room.x.min(room.y) >= LEAST_ROOM
        };
        if !fits(&book.per_page) {
            let cause = message!("{} puzzles do not fit on a page of this size", book.per_page);
            let fewer = (1..book.per_page).rfind(fits).map(|count| PER_PAGE.with(count));
            return Err(Error::invalid(cause).advising(fewer.into_iter().chain([PAPER.with("a4")])));
        }
        Ok(pages)
    }

    /// A page of a book of these puzzles.
    pub fn spec(&self, number: usize, puzzles: &[Puzzle]) -> PageSpec {
        PageSpec { number, size: self.book.page_size(puzzles) }
    }

    /// Inside the margins. The binding is on the left of an odd page, and the right of an even one.
    pub fn frame(&self, spec: PageSpec) -> PageBox {
        let margin = Point::new(self.margin, self.margin);
        let binding = Point::new(self.binding, 0.0);
        let from = margin + binding * (spec.number % 2) as f64;
        PageBox { from, to: from + spec.size - margin * 2.0 - binding }
    }

    /// The area inside the margins and above the footer.
    pub fn body(&self, spec: PageSpec) -> PageBox {
        self.frame(spec).trimmed(0.0, 2.2 * self.em)
    }

    pub fn room_for_a_maze(&self) -> Point {
        self.room_among(self.book.per_page)
    }

    /// The room for each of `count` mazes on a page.
    fn room_among(&self, count: usize) -> Point {
        let panels = self.body(self.spec(1, &[])).divided(count, 2.0 * self.em, 1.0);
        let (size, frame) = below_heading(panels[0]);
        frame.trimmed(LABEL_ROOM * size, LABEL_ROOM * size).size()
    }

    pub fn page(&self) -> PageBuilder<'a> {
        PageBuilder {
            items: Vec::new(),
            fonts: self.fonts,
            press: self.book.press,
            book: self.book,
        }
    }

    /// A style as this book prints it.
    pub fn printed(&self, style: &Style) -> Result<Style> {
        let style = Style { font: self.book.font.clone().unwrap_or_default(), ..style.clone() };
        let style = self.book.press.map_or(Ok(style.clone()), |press| press.restyle(&style))?;
        Ok(if self.book.is_grey() { crate::print::ink::in_grey(style) } else { style })
    }

    /// Keeps a puzzle's paths for its answer, since laying them is most of the work of a page.
    pub fn keep_paths(&self, number: usize, maze: &Maze, paths: Arc<Paths>) {
        let mut laid = self.laid.lock().unwrap_or_else(PoisonError::into_inner);
        if laid.len() < MOST_KEPT && maze.cell_count() <= MOST_KEPT_CELLS {
            laid.insert((number, maze.digest()), paths);
        }
    }

    pub fn laid_paths(&self, number: usize, maze: &Maze) -> Option<Arc<Paths>> {
        self.laid.lock().unwrap_or_else(PoisonError::into_inner).remove(&(number, maze.digest()))
    }
}
