//! A printable book of graded mazes.

mod labels;
mod pages;
mod panel;
mod puzzles;
mod sheet;

use std::io::Write;

use mazesmith::{Grid, Recipe};

use self::labels::{Labels, Word, one_line};
use self::pages::Pages;
use crate::error::refuse;
use crate::paper::{MM, length};
use crate::write::pdf::{Document, Fonts};
use crate::{Error, Font, Outline, Paper, Result, Style};

const MOST_PUZZLES: usize = 5000;
const MOST_PER_PAGE: usize = 16;
/// All of a book's mazes are held at once.
const MOST_CELLS: u64 = 20_000_000;
/// A narrower corridor than this, in millimetres, is hard to draw in.
const PENCIL: f64 = 3.0;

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
/// let mut book = mazesmith_formats::Book::new(Default::default());
/// book.set("count", "5")?;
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
    per_page: usize,
    answers_per_page: Option<usize>,
    paper: Paper,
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

    mazesmith::builders! {
        /// Sets text in this font. What it lacks is set in the bundled one.
        with_font => font: Font;
        /// Sets the grids that the puzzles take in turn.
        with_grids => grids: Vec<Grid>;
    }

    /// Adds an outline to those that the puzzles take in turn. `flags` name it in the recipe line.
    pub fn add_mask(&mut self, outline: Outline, flags: &str) {
        self.shapes.push(Shape::Mask(outline, flags.into()));
    }

    /// Adds a picture for a solution to reveal, in the same way.
    pub fn add_reveal(&mut self, outline: Outline, flags: &str) {
        self.shapes.push(Shape::Reveal(outline, flags.into()));
    }

    /// Sets one option, given the long name of its command-line flag and its value as typed.
    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        let up_to = |most: usize| {
            let number = value.trim().parse().ok().filter(|number| (1..=most).contains(number));
            number.ok_or_else(|| {
                Error::invalid(format!("{name} must be from 1 to {most}, not '{value}'"))
            })
        };
        match name {
            "count" => self.count = up_to(MOST_PUZZLES)?,
            "per-page" => self.per_page = up_to(MOST_PER_PAGE)?,
            "answers-per-page" => self.answers_per_page = Some(up_to(MOST_PER_PAGE)?),
            "levels" | "difficulty" => {
                let levels = value
                    .split(['-', '.', '–'])
                    .filter(|part| !part.is_empty())
                    .map(|part| part.trim().parse());
                self.levels = match levels.collect::<Result<Vec<u8>, _>>().as_deref() {
                    Ok(&[level @ 1..=5]) => (level, level),
                    Ok(&[low @ 1..=5, high @ 1..=5]) if low <= high => (low, high),
                    _ => refuse!(
                        "{name} must be a level from 1 to 5, or a range such as 2-4, not '{value}'"
                    ),
                }
            }
            "plain" if value == "true" => self.shapes.insert(0, Shape::Plain),
            "plain" if value == "false" => {}
            "paper" => self.paper = value.parse()?,
            "binding" => self.binding = length(name, value)?,
            "title" => self.labels.set(&format!("title={value}"))?,
            "author" => self.author = Some(one_line(name, value)?),
            "language" => self.labels.set_language(value)?,
            "label" => self.labels.set(value)?,
            "wall-color" | "solution-color" => self.style.set(name, value)?,
            _ => refuse!("'{name}' is not a book option"),
        }
        Ok(())
    }

    /// The number of puzzles.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Writes the book as PDF, and returns any warnings. `progress` is told of each batch of puzzles
    /// that is made, and can stop the work with an error.
    pub fn write(
        &self,
        out: &mut dyn Write,
        progress: &mut dyn FnMut(usize) -> std::io::Result<()>,
    ) -> Result<Vec<String>> {
        let fonts = Fonts::new(self.font.as_ref());
        self.labels
            .all()
            .into_iter()
            .chain(self.author.as_deref())
            .try_for_each(|text| fonts.width(text).map(drop))?;
        let pages = Pages::new(self, &fonts)?;
        let puzzles = self.puzzles(pages.room_for_a_maze(), progress)?;
        let mut document = Document::new(
            self.paper.size(),
            &fonts,
            self.labels.get(Word::Title),
            self.author.as_deref(),
        );
        let narrowest = pages.write(&puzzles, &mut |items| {
            progress(0)?;
            document.add_page(items)
        })? / MM;
        document.finish(out)?;
        let mut warnings: Vec<_> =
            puzzles.iter().flat_map(|puzzle| puzzle.maze.warnings()).take(1).cloned().collect();
        let strays = puzzles.iter().filter(|puzzle| !puzzle.is_as_planned).count();
        if strays > 0 {
            warnings.push(format!("{strays} of the puzzles could not be given the level asked for; their stars show the level that they measure"));
        }
        if narrowest < PENCIL {
            warnings.push(format!(
                "the narrowest corridors are {narrowest:.1} mm, and a pencil needs about {PENCIL} mm; \
                 choose a smaller size, fewer puzzles to a page, or larger paper"
            ));
        }
        Ok(warnings)
    }
}
