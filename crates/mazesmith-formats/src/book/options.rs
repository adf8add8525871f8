//! A book's options: the typed builders, the table on top of them, and the check of both.

use std::ops::RangeInclusive;

use mazesmith::Grid;
use mazesmith::options::{Given, Kind, Mention, Row, Section, Table};

use super::Book;
use super::labels::{Word, check_length, one_line, parse_label};
use crate::draw::color::Color;
use crate::draw::font::Font;
use crate::draw::paper::{MM, Paper, length};
use crate::draw::wall_style::WallStyle;
use crate::support::error::{Error, Result, refuse};
use crate::support::mentions::{BINDING, LEVELS};

/// Far more than any binding holds.
const MOST_PUZZLES: usize = 5000;
/// Four rows of four leave each maze about 4 cm on A4.
const MOST_PER_PAGE: usize = 16;
const LEVELS_EXPECTED: &str = "a level from 1 to 5, or a range such as 2-4";

fn up_to(given: Given, most: usize) -> Result<usize> {
    Ok(given.number(format_args!("from 1 to {most}"))?)
}

fn check_up_to(option: &str, number: usize, most: usize) -> Result<()> {
    if !(1..=most).contains(&number) {
        refuse!("{} must be from 1 to {most}, not '{number}'", Mention::of(option));
    }
    Ok(())
}

fn are_levels(low: u8, high: u8) -> bool {
    1 <= low && low <= high && high <= 5
}

/// Takes `3`, `2-4` or `2..4`.
fn parse_levels(given: Given) -> Result<RangeInclusive<u8>> {
    let parts = given.text.split(['-', '.', '–']).filter(|part| !part.is_empty());
    let levels: Option<Vec<u8>> = parts.map(|part| part.trim().parse().ok()).collect();
    match levels.as_deref() {
        Some(&[level]) if are_levels(level, level) => Ok(level..=level),
        Some(&[low, high]) if are_levels(low, high) => Ok(low..=high),
        _ => Err(given.expected(LEVELS_EXPECTED).into()),
    }
}

type BookRow = Row<Book, Error>;

const ROWS: &[BookRow] = &[
    BookRow::new("count", Kind::Whole, |book, given| {
        book.with_count(up_to(given, MOST_PUZZLES)?).checked()
    })
    .label(Section::Book, "Puzzles")
    .help("The number of puzzles")
    .default("20"),
    BookRow::new("levels", Kind::Range, |book, given| Ok(book.with_levels(parse_levels(given)?)))
        .label(Section::Book, "Levels")
        .value("A-B")
        .help("A level, or a range of them")
        .default("1-5"),
    BookRow::new("title", Kind::Text, |book, given| book.with_title(given.text).checked())
        .label(Section::Book, "Title")
        .value("TEXT")
        .help("On the title page, and at the foot of the others"),
    BookRow::new("author", Kind::Text, |book, given| book.with_author(given.text).checked())
        .label(Section::Book, "Author")
        .value("TEXT")
        .help("On the title page"),
    BookRow::new("language", Kind::Text, |book, given| book.with_language(given.text).checked())
        .label(Section::Book, "Language")
        .value("CODE")
        .aliases(&["lang"])
        .help("The labels' language: en de el es fr it nl pl pt ru uk ja zh")
        .default("en"),
    BookRow::new("label", Kind::Pair, |book, given| {
        let (word, text) = parse_label(given.text)?;
        book.with_label(word, text).checked()
    })
    .label(Section::Book, "Your own label")
    .value("KEY=TEXT")
    .repeated()
    .help("Your own word for puzzle, start, finish or answers"),
    BookRow::new("paper", Kind::Text, |book, given| Ok(book.with_paper(given.parse()?)))
        .label(Section::Book, "PDF paper")
        .value("SIZE")
        .help("a3, a4, a5, letter, legal, tabloid, or a size such as 6x9in or 170x240mm")
        .default("a4"),
    // It goes straight to points, since a round trip through millimetres could move the last bit.
    BookRow::new("binding", Kind::Length, |book, given| {
        Ok(Book { binding: length(given)?, ..book })
    })
    .label(Section::Book, "Binding margin")
    .value("LENGTH")
    .aliases(&["gutter"])
    .help("More margin at the spine, such as 10mm or 0.5in"),
    BookRow::new("per-page", Kind::Whole, |book, given| {
        book.with_per_page(up_to(given, MOST_PER_PAGE)?).checked()
    })
    .label(Section::Book, "Per page")
    .help("Puzzles on a page")
    .default("1"),
    BookRow::new("answers-per-page", Kind::Whole, |book, given| {
        book.with_answers_per_page(up_to(given, MOST_PER_PAGE)?).checked()
    })
    .label(Section::Book, "Answers per page")
    .help("Answers on a page")
    .default("4, or more with many puzzles to a page"),
    // By name, each time adds one more plain puzzle to the turn.
    BookRow::new("plain", Kind::Switch, |book, given| {
        Ok(Book { plain: book.plain + usize::from(given.switch()?), ..book })
    })
    .label(Section::Book, "Plain puzzles too")
    .help("Mix plain puzzles in with those that have an outline or a picture"),
    BookRow::new("wall-color", Kind::Color, |book, given| Ok(book.with_wall_color(given.parse()?)))
        .label(Section::Book, "Wall colour")
        .value("COLOR")
        .aliases(&["wall-colour"])
        .help("The walls' CSS colour, such as navy or '#1f2937'"),
    BookRow::new("solution-color", Kind::Color, |book, given| {
        Ok(book.with_solution_color(given.parse()?))
    })
    .label(Section::Book, "Route colour")
    .value("COLOR")
    .aliases(&["solution-colour"])
    .help("The route's CSS colour"),
    BookRow::new("walls", Kind::choice::<WallStyle>(), |book, given| {
        Ok(book.with_walls(given.parse()?))
    })
    .label(Section::Book, "Walls")
    .value("STYLE")
    .help("How the walls and the route are drawn")
    .default("sharp, or curved on the organic grid"),
    BookRow::new("fill", Kind::Color, |book, given| Ok(book.with_fill(given.parse()?)))
        .label(Section::Book, "Fill colour")
        .value("COLOR")
        .help("A CSS colour to tint the inside of the maze"),
    BookRow::new("start-color", Kind::Color, |book, given| {
        Ok(book.with_start_color(given.parse()?))
    })
    .label(Section::Book, "Start colour")
    .value("COLOR")
    .aliases(&["start-colour"])
    .help("The CSS colour of the start's mark"),
    BookRow::new("goal-color", Kind::Color, |book, given| Ok(book.with_goal_color(given.parse()?)))
        .label(Section::Book, "Goal colour")
        .value("COLOR")
        .aliases(&["goal-colour"])
        .help("The CSS colour of the goal's mark"),
];

impl Book {
    /// The options that [`set`](Self::set) takes.
    #[doc(hidden)]
    pub const TABLE: Table<Self, Error> = Table { subject: "book", rows: ROWS };

    mazesmith::builders! {
        /// Sets the number of puzzles, up to 5000.
        with_count => count: usize;
        /// Sets how many puzzles share a page, up to 16.
        with_per_page => per_page: usize;
        /// Sets how many answers share a page, up to 16.
        with_answers_per_page => answers_per_page: usize;
        /// Sets the page.
        with_paper => paper: Paper;
        /// Sets text in this font. What it lacks is set in the bundled one.
        with_font => font: Font;
        /// Sets the grids that the puzzles take in turn.
        with_grids => grids: Vec<Grid>;
        /// Mixes plain puzzles in with those that have an outline or a picture.
        with_plain => plain: bool;
    }

    /// Sets the levels of the first puzzle and of the last, from 1 to 5.
    #[must_use]
    pub fn with_levels(self, levels: RangeInclusive<u8>) -> Self {
        Self { levels: levels.into_inner(), ..self }
    }

    /// Sets the title, for the title page and the foot of the others.
    #[must_use]
    pub fn with_title(self, title: &str) -> Self {
        self.with_label(Word::Title, title)
    }

    /// Names the author on the title page.
    #[must_use]
    pub fn with_author(self, author: &str) -> Self {
        Self { author: Some(one_line(author)), ..self }
    }

    /// Sets the labels' language, by a code such as `de` or `pt-BR`.
    #[must_use]
    pub fn with_language(mut self, code: &str) -> Self {
        self.labels.language = Some(code.into());
        self
    }

    /// Prints `text` in place of the language's own word.
    #[must_use]
    pub fn with_label(mut self, word: Word, text: &str) -> Self {
        self.labels.set(word, text);
        self
    }

    /// Adds this many millimetres to the margin at the spine.
    #[must_use]
    pub fn with_binding_mm(self, millimetres: f64) -> Self {
        Self { binding: millimetres * MM, ..self }
    }

    /// Sets the walls' colour.
    #[must_use]
    pub fn with_wall_color(self, color: Color) -> Self {
        Self { style: self.style.with_wall_color(color), ..self }
    }

    /// Sets the colour of the answers' routes.
    #[must_use]
    pub fn with_solution_color(self, color: Color) -> Self {
        Self { style: self.style.with_solution_color(color), ..self }
    }

    /// Sets how the walls and the route are drawn.
    #[must_use]
    pub fn with_walls(self, walls: WallStyle) -> Self {
        Self { style: self.style.with_walls(walls), ..self }
    }

    /// Tints the inside of each maze.
    #[must_use]
    pub fn with_fill(self, color: Color) -> Self {
        Self { style: self.style.with_fill(color), ..self }
    }

    /// Sets the colour of the start's mark.
    #[must_use]
    pub fn with_start_color(self, color: Color) -> Self {
        Self { style: self.style.with_start_color(color), ..self }
    }

    /// Sets the colour of the goal's mark.
    #[must_use]
    pub fn with_goal_color(self, color: Color) -> Self {
        Self { style: self.style.with_goal_color(color), ..self }
    }

    /// Sets one option, given the long name of its command-line flag and its value as typed.
    /// A recipe's `difficulty` stands for `levels`.
    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        if name == "difficulty" {
            self.levels = parse_levels(Given { name, text: value })?.into_inner();
            return Ok(());
        }
        Self::TABLE.set(self, name, value)
    }

    /// Refuses a value that is out of its range. [`set`](Self::set) and [`write`](Self::write) do
    /// this themselves.
    pub fn check(&self) -> Result<()> {
        check_up_to("count", self.count, MOST_PUZZLES)?;
        check_up_to("per-page", self.per_page, MOST_PER_PAGE)?;
        if let Some(answers) = self.answers_per_page {
            check_up_to("answers-per-page", answers, MOST_PER_PAGE)?;
        }
        let (low, high) = self.levels;
        if !are_levels(low, high) {
            refuse!("{LEVELS} must be {LEVELS_EXPECTED}, not '{low}-{high}'");
        }
        if self.binding < 0.0 || self.binding.is_nan() {
            refuse!("{BINDING} must be a length of 0 or more");
        }
        check_length("author", self.author.as_deref().unwrap_or_default())?;
        self.labels.check()
    }

    fn checked(self) -> Result<Self> {
        self.check()?;
        Ok(self)
    }
}
