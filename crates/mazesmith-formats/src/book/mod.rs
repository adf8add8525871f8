//! A printable book of graded mazes.

mod labels;
mod options;
mod pages;
mod panel;
mod puzzles;
mod sheet;
mod warnings;

use std::io::Write;

use mazesmith::{Grid, Recipe};

use self::labels::Labels;
use self::pages::Pages;
use crate::codec::pdf::{Document, Fonts};
use crate::draw::font::Font;
use crate::draw::paper::Paper;
use crate::draw::style::Style;
use crate::outline::Outline;
use crate::support::error::Result;

pub use self::labels::Word;

/// What a puzzle's outline or hidden picture is, and the flags that name it in the recipe line.
#[derive(Debug, Clone)]
enum Shape {
    Plain,
    Mask(Outline, String),
    Reveal(Outline, String),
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
    count: usize,
    levels: (u8, u8),
    grids: Vec<Grid>,
    shapes: Vec<Shape>,
    /// How many plain puzzles come before the shapes in each turn.
    plain: usize,
    per_page: usize,
    answers_per_page: Option<usize>,
    paper: Paper,
    /// In points.
    binding: f64,
    author: Option<String>,
    labels: Labels,
    font: Option<Font>,
    style: Style,
}

impl Book {
    /// Twenty puzzles on A4, with the recipe's algorithm, features and seed. If the recipe has a
    /// size, every puzzle has it.
    pub fn new(recipe: Recipe) -> Self {
        Self {
            recipe,
            count: 20,
            levels: (1, 5),
            grids: Vec::new(),
            shapes: Vec::new(),
            plain: 0,
            per_page: 1,
            answers_per_page: None,
            paper: Paper::default(),
            binding: 0.0,
            author: None,
            labels: Labels::default(),
            font: None,
            style: Style::default(),
        }
    }

    /// Adds an outline to those that the puzzles take in turn. `flags` name it in the recipe line.
    pub fn add_mask(&mut self, outline: Outline, flags: &str) {
        self.shapes.push(Shape::Mask(outline, flags.into()));
    }

    /// Adds a picture for a solution to reveal, in the same way.
    pub fn add_reveal(&mut self, outline: Outline, flags: &str) {
        self.shapes.push(Shape::Reveal(outline, flags.into()));
    }

    /// The shapes that the puzzles take in turn.
    fn turn(&self) -> Vec<&Shape> {
        let plain = self.plain.max(usize::from(self.shapes.is_empty()));
        std::iter::repeat_n(&Shape::Plain, plain).chain(&self.shapes).collect()
    }

    /// The number of puzzles.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The words that it prints, which its fonts must have.
    pub(crate) fn texts(&self) -> impl Iterator<Item = &str> {
        self.labels.all().chain(self.author.as_deref())
    }

    /// Writes the book as PDF, and returns any warnings. `progress` is told of each batch of
    /// puzzles that is made, and can stop the work with an error.
    pub fn write(
        &self,
        out: &mut dyn Write,
        progress: &mut dyn FnMut(usize) -> std::io::Result<()>,
    ) -> Result<Vec<String>> {
        self.check()?;
        let fonts = Fonts::new(self.font.as_ref());
        let author = self.author.as_deref();
        // A missing glyph is better found before the puzzles are made.
        for text in self.texts() {
            fonts.width(text)?;
        }
        let pages = Pages::new(self, &fonts)?;
        let puzzles = self.puzzles(pages.room_for_a_maze(), progress)?;
        let title = self.labels.get(Word::Title);
        let mut document = Document::new(self.paper.size(), &fonts, title, author);
        let narrowest = pages.write(&puzzles, &mut |items| {
            progress(0)?;
            document.add_page(items)
        })?;
        document.finish(out)?;
        Ok(self.warnings(&puzzles, narrowest))
    }
}
