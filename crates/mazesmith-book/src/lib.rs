//! A printable book of graded mazes, or a set of worksheets.
//!
//! `choose/` picks a book's [`Contents`], unless a plan lists them. `print/` puts the pages in
//! order and writes them. `page/` lays out each page, with a `panel/` for each maze and, on a
//! worksheet, the text of `sheet/`. `cover/` makes the cover. They take their colours and lettering
//! from `look/`, and their labels and stories from `words/`.

mod builders;
mod choose;
pub mod class_list;
pub mod contents;
mod cover;
pub mod likeness;
mod look;
pub mod options;
mod page;
mod panel;
mod print;
pub mod settings;
mod sheet;
mod theme;
mod warnings;
mod words;

use std::io::Write;
use std::ops::RangeInclusive;

use mazesmith::options::Opt;
use mazesmith::{Card, Grid, Message, Recipe, Result};
use mazesmith_codecs::codec::pdf::Fonts;
use mazesmith_draw::outline::Outline;
use mazesmith_draw::scene::color::Color;
use mazesmith_draw::style::Style;
use mazesmith_draw::style::paper::Paper;
use mazesmith_draw::text::font::Font;

use self::class_list::Pupil;
use self::contents::Contents;
use self::page::Pages;
use self::settings::OutlineSettings;
use self::words::labels::Labels;

pub use self::choose::{add_stars, size_for_outline};
pub use self::cover::CoverImage;
pub use self::options::{CHOOSING, MOST_PUZZLES, check_prose};
pub use self::page::extras::Extra;
pub use self::print::ink::Ink;
pub use self::print::press::Press;
pub use self::print::sequence::Answers;
pub use self::theme::Theme;
pub use self::words::labels::Word;
pub use self::words::{labels, story};

/// Is called with the size of each finished batch of puzzles. An error stops the work.
pub(crate) type Progress<'a> = &'a mut dyn FnMut(usize) -> std::io::Result<()>;

/// What a puzzle's outline or hidden picture is.
#[derive(Debug, Clone)]
pub enum PuzzleShape {
    Plain,
    Mask(Outline, OutlineSettings),
    Reveal(Outline, OutlineSettings),
}

/// A book: a title page, puzzles from easy to hard, and their answers.
///
/// ```
/// use mazesmith_formats::{Book, Paper};
///
/// let mut book = Book::new(Default::default()).with_count(5).with_paper(Paper::A5);
/// book.set("title", "Rainy day mazes")?;
/// let mut pdf = Vec::new();
/// let warnings = book.write(&mut pdf, &mut |_| Ok(()))?;
/// assert!(pdf.starts_with(b"%PDF") && warnings.is_empty());
/// # Ok::<(), mazesmith_formats::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Book {
    recipe: Recipe,
    /// Whether the recipe's algorithm was asked for, even if it is the default.
    #[doc(hidden)]
    pub has_own_algorithm: bool,
    /// The options that were given, even with the default value. The book varies none of them.
    #[doc(hidden)]
    pub own_options: Vec<Opt>,
    count: usize,
    levels: (u8, u8),
    ages: Option<RangeInclusive<u8>>,
    edition: usize,
    grids: Vec<Grid>,
    #[doc(hidden)]
    pub shapes: Vec<PuzzleShape>,
    /// How many plain puzzles come before the shapes in each cycle.
    plain: usize,
    letters: Vec<String>,
    #[doc(hidden)]
    pub pupils: Vec<Pupil>,
    per_page: usize,
    answers_per_page: Option<usize>,
    answers: Answers,
    paper: Paper,
    /// In points.
    binding: f64,
    #[doc(hidden)]
    pub press: Option<Press>,
    ink: Option<Ink>,
    has_commands: Option<bool>,
    has_title_page: bool,
    has_blank_backs: bool,
    are_worksheets: bool,
    subtitle: Option<String>,
    author: Option<String>,
    copyright: Option<String>,
    blurb: Option<String>,
    title_shape: Option<String>,
    /// A plan that names none has only the pages that it lists, and no blank before its first
    /// puzzle.
    extras: Option<Vec<Extra>>,
    cover_color: Option<Color>,
    #[doc(hidden)]
    pub cover_image: Option<CoverImage>,
    has_cover_text: bool,
    theme: Option<Theme>,
    labels: Labels,
    font: Option<Font>,
    style: Style,
}

#[warn(clippy::missing_errors_doc)]
impl Book {
    /// Twenty puzzles on A4, with the recipe's algorithm, features and seed. If the recipe has a
    /// size, every puzzle has it.
    pub fn new(recipe: Recipe) -> Self {
        Self {
            has_own_algorithm: recipe.algorithm() != Default::default(),
            recipe,
            own_options: Vec::new(),
            count: 20,
            levels: (1, 5),
            ages: None,
            edition: options::NEWEST_EDITION,
            grids: Vec::new(),
            shapes: Vec::new(),
            plain: 0,
            letters: Vec::new(),
            pupils: Vec::new(),
            per_page: 1,
            answers_per_page: None,
            answers: Answers::default(),
            paper: Paper::default(),
            binding: 0.0,
            press: None,
            ink: None,
            has_commands: None,
            has_title_page: true,
            has_blank_backs: false,
            are_worksheets: false,
            subtitle: None,
            author: None,
            copyright: None,
            blurb: None,
            title_shape: None,
            extras: None,
            cover_color: None,
            cover_image: None,
            has_cover_text: true,
            theme: None,
            labels: Labels::default(),
            font: None,
            style: Style::default(),
        }
    }

    /// Adds an outline to those that the puzzles cycle through. `flags` is how the command printed
    /// under a puzzle names it, such as `--mask cat.png`.
    pub fn add_mask(&mut self, outline: Outline, flags: &str) {
        self.shapes.push(PuzzleShape::Mask(outline, OutlineSettings::from_flags(flags)));
    }

    /// Adds a picture for a solution to reveal. Its puzzles have no command under them, since
    /// `flags` could give the picture away.
    pub fn add_reveal(&mut self, outline: Outline, flags: &str) {
        self.shapes.push(PuzzleShape::Reveal(outline, OutlineSettings::from_flags(flags)));
    }

    /// The shapes that the puzzles cycle through.
    fn cycle(&self) -> Vec<&PuzzleShape> {
        let plain = self.plain.max(usize::from(self.shapes.is_empty()));
        std::iter::repeat_n(&PuzzleShape::Plain, plain).chain(&self.shapes).collect()
    }

    /// The number of puzzles.
    pub fn count(&self) -> usize {
        if self.pupils.is_empty() { self.count } else { self.pupils.len() }
    }

    /// The text that the book prints in addition to its contents. Its fonts must cover it.
    #[doc(hidden)]
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        let cards = self.recipe.quiz().into_iter().flat_map(|quiz| quiz.cards());
        let given = [&self.subtitle, &self.author, &self.copyright, &self.blurb];
        self.labels
            .all()
            .chain([self.title()])
            .chain(cards.flat_map(Card::texts))
            .chain(given.into_iter().flatten().map(String::as_str))
    }

    /// Picks the puzzles of a book that is [settled](Self::settled).
    #[doc(hidden)]
    pub fn contents(&self, progress: Progress) -> Result<Contents> {
        let fonts = Fonts::new(self.font.as_ref());
        // A missing glyph is better found before the puzzles are made.
        for text in self.texts().flat_map(str::lines) {
            fonts.width(text)?;
        }
        self.bound_sequence(None)?;
        // The gutter grows with the pages. Extra pages do not count, so that they change no puzzle.
        let count = Self { extras: None, ..self.clone() }.sequence(self.count(), &[]).len();
        let pages = Pages::new(self, &fonts, count)?;
        let puzzles = self.choose(pages.room_for_a_maze(), progress)?;
        Ok(Contents { puzzles, inserts: Vec::new() })
    }

    /// Writes the book as PDF, and returns any warnings. `progress` is called with the size of each
    /// finished batch of puzzles, and can stop the work by returning an error.
    ///
    /// # Errors
    ///
    /// Those of [`check`](Self::check), and:
    ///
    /// - `ErrorKind::Invalid` if a puzzle cannot be made or is too fine for the paper, no font can
    ///   set a text, or the press cannot print the book.
    /// - `ErrorKind::TooLarge` if the book has too many cells, or would not fit in memory.
    /// - `ErrorKind::Io` if `out` cannot be written, or `progress` returns an error.
    pub fn write(
        &self,
        out: &mut dyn Write,
        progress: &mut dyn FnMut(usize) -> std::io::Result<()>,
    ) -> Result<Vec<Message>> {
        let (book, _) = self.settled()?;
        let contents = book.contents(progress)?;
        let warnings = book.print(&contents, out, progress)?;
        Ok([book.unused_options(), book.remarks(&contents.puzzles), warnings].concat())
    }
}
