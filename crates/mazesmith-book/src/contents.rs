//! What a book holds, however it was chosen.

use mazesmith::options::Opt;
use mazesmith::{Error, Maze, Result};
use mazesmith_draw::style::Style;
use mazesmith_draw::style::options::{GOAL_ICON, START_ICON};

use super::Book;
use super::settings::{OutlineSettings, Setting};
use super::words::story::Story;

/// All of a book's mazes are held at once.
const MOST_CELLS: u64 = 20_000_000;

pub fn check_cells(each: impl Iterator<Item = u64>) -> Result<()> {
    let cells = each.fold(0, u64::saturating_add);
    if cells > MOST_CELLS {
        let excess = format!("the book has {cells} cells in all, and the limit is {MOST_CELLS}");
        return Err(Error::too_large(excess));
    }
    Ok(())
}

pub struct Puzzle {
    pub maze: Maze,
    pub outline: OutlineSettings,
    pub style: Style,
    /// The options by which its style differs from the book's.
    pub style_settings: Vec<Setting>,
    /// From 0 to 5. With 0, not even the empty stars are drawn.
    pub stars: u8,
    /// It gives the caption in the book's language, unless the puzzle has its own.
    pub story: Option<&'static Story>,
    pub caption: Option<String>,
    /// The pupil's name, which is printed instead of the puzzle's number.
    pub name: Option<String>,
    /// Whether it missed the level that its place in the book called for.
    pub missed_level: bool,
}

impl Puzzle {
    pub fn new(maze: Maze, outline: OutlineSettings, style: Style) -> Self {
        let style_settings = Vec::new();
        Self {
            maze,
            outline,
            style,
            style_settings,
            stars: 0,
            story: None,
            caption: None,
            name: None,
            missed_level: false,
        }
    }

    pub fn effort(&self) -> f64 {
        self.maze.effort().map_or(0.0, |effort| effort.total())
    }

    /// Gives it a story, and the story's pictures where it has none.
    pub fn tell(&mut self, story: &'static Story) -> Result<()> {
        self.story = Some(story);
        if self.style.start_icon.is_none() {
            self.style.set(START_ICON.name, &story.start)?;
        }
        if self.style.goal_icon.is_none() {
            self.style.set(GOAL_ICON.name, &story.goal)?;
        }
        Ok(())
    }

    pub(crate) fn set_style(&mut self, option: Opt, value: &str) -> Result<()> {
        self.style_settings.push((option, value.into()));
        self.style.set(option.name, value)
    }
}

/// A page of text between puzzles. With no text, it is a blank page.
pub struct Insert {
    /// How many puzzles come before it.
    pub place: usize,
    pub is_chapter: bool,
    pub title: String,
    pub text: String,
}

#[derive(Default)]
pub struct Contents {
    pub puzzles: Vec<Puzzle>,
    /// In the order of their places.
    pub inserts: Vec<Insert>,
}

impl Contents {
    /// The captions of its stories, in the book's language.
    pub fn stories<'a>(&'a self, book: &'a Book) -> impl Iterator<Item = &'a str> {
        let told = self.puzzles.iter().filter(|puzzle| puzzle.caption.is_none());
        told.filter_map(|puzzle| Some(book.labels.translate(&puzzle.story?.caption)))
    }

    /// Its own words, which the book's fonts must have.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        let own = self.puzzles.iter().flat_map(|one| [&one.caption, &one.name, &one.style.letters]);
        let inserted = self.inserts.iter().flat_map(|insert| [&insert.title, &insert.text]);
        let questions = self.puzzles.iter().flat_map(|one| &one.maze.rules().questions);
        let answers = questions.clone().flat_map(|one| &one.answers).map(|one| &one.text);
        let asked = questions.map(|one| &one.text).chain(answers);
        own.flatten().chain(inserted).chain(asked).map(String::as_str)
    }
}
