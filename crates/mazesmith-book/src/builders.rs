//! The methods that set a book's options from typed values.

use std::ops::RangeInclusive;

use mazesmith::Grid;
use mazesmith_draw::style::Style;
use mazesmith_draw::style::length::MM;
use mazesmith_draw::style::paper::Paper;
use mazesmith_draw::text::font::Font;

use super::class_list::Pupil;
use super::words::labels::{Word, one_line};
use super::{Answers, Book, Extra, Ink, Press, Theme};

impl Book {
    mazesmith::builders! {
        /// Sets the number of puzzles, up to 5000.
        with_count => count: usize;
        /// Sets how many puzzles share a page, up to 16.
        with_per_page => per_page: usize;
        /// Sets how many answers share a page, up to 24.
        with_answers_per_page => answers_per_page: usize;
        /// Sets the page.
        with_paper => paper: Paper;
        /// Sets the font. Characters that it lacks use the bundled font.
        with_font => font: Font;
        /// Sets the grids that the puzzles take in turn.
        with_grids => grids: Vec<Grid>;
        /// Mixes plain puzzles in with those that have an outline or a picture.
        with_plain => plain: bool;
        /// Chooses sizes, shapes and pictures for these ages, and not by levels.
        with_ages => ages: RangeInclusive<u8>;
        /// Chooses puzzles for ages, letters or names as an earlier edition did.
        with_edition => edition: usize;
        /// Makes worksheets whose routes spell these words in turn, or count as `1-20` does.
        with_letters => letters: Vec<String>;
        /// Sets the stories, shapes, type and colours.
        with_theme => theme: Theme;
        /// Sets where the answers go.
        with_answers => answers: Answers;
        /// Follows a printer's rules. The ink is then grey, unless it is set.
        with_press => press: Press;
        /// Sets whether the inside pages are grey or in colour.
        with_ink => ink: Ink;
        /// Sets whether each puzzle has the command that makes it again.
        with_commands => has_commands: bool;
        /// Sets whether there is a title page.
        with_title_page => has_title_page: bool;
        /// Sets the pages besides the puzzles. A children's book has all of them by default.
        with_extras => extras: Vec<Extra>;
        /// Leaves the back of each page of puzzles blank.
        with_blank_backs => has_blank_backs: bool;
        /// Makes loose sheets with lines for a name and a date.
        with_worksheets => are_worksheets: bool;
        /// Sets the puzzles' colours, walls and icons. The page decides their sizes.
        with_style => style: Style;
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

    /// Sets the words under the title.
    #[must_use]
    pub fn with_subtitle(self, subtitle: &str) -> Self {
        Self { subtitle: Some(one_line(subtitle)), ..self }
    }

    /// Adds a page of small print after the title page.
    #[must_use]
    pub fn with_copyright(self, text: &str) -> Self {
        Self { copyright: Some(text.trim().into()), ..self }
    }

    /// Gives the title page's maze a built-in shape.
    #[must_use]
    pub fn with_title_shape(self, name: &str) -> Self {
        Self { title_shape: Some(name.into()), ..self }
    }

    /// Makes a worksheet in the shape of each name, in this order.
    #[must_use]
    pub fn with_names<N: AsRef<str>>(self, names: impl IntoIterator<Item = N>) -> Self {
        let pupils =
            names.into_iter().map(|name| Pupil::new(name.as_ref(), name.as_ref())).collect();
        Self { pupils, ..self }
    }
}
