//! What a worksheet prints beside its maze: an instruction, blanks for a word, or questions.

mod blanks;
pub(crate) mod questions;
pub(crate) mod turning;

use mazesmith::geometry::Point;
use mazesmith::{Recipe, Result};
use mazesmith_codecs::codec::pdf::PageItem;
use mazesmith_draw::canvas::letters;
use mazesmith_draw::scene::Content;
use mazesmith_draw::scene::color::Color;
use mazesmith_draw::style::Style;

use crate::Book;
use crate::contents::Puzzle;
use crate::page::Pages;
use crate::page::builder::{PageBox, PageBuilder};
use crate::words::labels::Word;

/// An instruction's size, as a share of the heading's, and the most of the room that it takes.
const INSTRUCTION: f64 = 0.7;
const INSTRUCTION_ROOM: f64 = 0.12;

impl Puzzle {
    /// The symbols of each word that its route hides.
    fn hidden_words(&self) -> Vec<Vec<String>> {
        let text = self.style.letters.as_deref();
        text.and_then(|text| letters::hidden_words(text).ok()).unwrap_or_default()
    }

    fn has_quiz(&self) -> bool {
        !self.maze.rules().questions.is_empty()
    }
}

impl Book {
    /// What a quiz of sums practises, in the book's language.
    fn topic(&self, puzzle: &Puzzle) -> Option<String> {
        let quiz = puzzle.maze.origin().and_then(Recipe::quiz)?.to_string();
        let (operation, numbers) = quiz.split_once(':')?;
        let words = [Word::Times, Word::Divide, Word::Add, Word::Subtract];
        let word = words.into_iter().find(|word| word.to_string() == operation)?;
        let numbers = numbers.replace(',', ", ").replace('-', "–");
        Some(format!("{} {numbers}", self.labels.get(word)))
    }

    /// A puzzle's name or number, with its topic. Over its answer, it has the hidden word instead.
    pub(crate) fn heading_of(&self, number: usize, puzzle: &Puzzle, is_answer: bool) -> String {
        let numbered = format!("{} {}", self.labels.get(Word::Puzzle), number + 1);
        let name = puzzle.name.as_deref().unwrap_or(numbered.trim());
        let subject = match is_answer {
            true => puzzle.style.letters.clone().filter(|_| !puzzle.hidden_words().is_empty()),
            false => self.topic(puzzle),
        };
        subject.map_or(name.into(), |subject| format!("{name} · {subject}"))
    }
}

impl PageBuilder<'_> {
    /// Keeps only the outlines of the letters in its mazes, so that no search finds a hidden word.
    pub fn hide_letters(&mut self) {
        for item in &mut self.items {
            let PageItem::Shapes { shapes, .. } = item else { continue };
            for letter in shapes.iter_mut().filter(|shape| shape.role == "letter") {
                letter.content = Content::Path;
            }
        }
    }

    /// Sets an instruction at the top of the room, and returns the rest.
    fn instruction(&mut self, text: &str, room: PageBox, heading: f64) -> Result<PageBox> {
        let strip = PageBox { to: room.at(1.0, INSTRUCTION_ROOM), ..room };
        let (size, lines) = self.fitted(text, strip, self.printable(INSTRUCTION * heading))?;
        let rest = self.lines(&lines, (strip, 0.0), self.printable(size), Color::INK)?;
        Ok(PageBox { from: rest.from + Point::new(0.0, 0.5 * size), ..room })
    }
}

impl Pages<'_> {
    /// Sets what a puzzle with letters or a quiz asks of its solver. Returns the room that is left
    /// for its maze, which is to be drawn in `style`. `heading` is the size of its heading.
    pub fn task(
        &self,
        page: &mut PageBuilder,
        (puzzle, style): (&Puzzle, &mut Style),
        mut room: PageBox,
        heading: f64,
    ) -> Result<PageBox> {
        if puzzle.has_quiz() {
            return self.questions(page, (puzzle, style), room, heading);
        }
        let Some(text) = &puzzle.style.letters else { return Ok(room) };
        let labels = &self.book.labels;
        let words = puzzle.hidden_words();
        if puzzle.caption.is_none() {
            let instruction = match words.is_empty() {
                true => format!("{} {text}", labels.get(Word::Order)),
                false => labels.get(Word::Spell).into(),
            };
            room = page.instruction(&instruction, room, heading)?;
        }
        let is_given = puzzle.caption.as_ref().is_some_and(|caption| caption.ends_with(text));
        Ok(if is_given { room } else { page.blanks(&words, room, heading) })
    }
}
