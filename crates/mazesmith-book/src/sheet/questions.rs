//! A quiz on a page, in type that a child can read. Sizes are in points.

use mazesmith::geometry::Point;
use mazesmith::options::SIZE;
use mazesmith::{Error, Question, Result};
use mazesmith_codecs::codec::pdf::PageItem;
use mazesmith_draw::scene::Content;
use mazesmith_draw::scene::color::Color;
use mazesmith_draw::size::bands::list;
use mazesmith_draw::size::bands::quiz::Sheet;
use mazesmith_draw::style::{QuizForm, Style};

use crate::contents::Puzzle;
use crate::options::{PAPER, PER_PAGE};
use crate::page::Pages;
use crate::page::builder::{PageBox, PageBuilder};
use crate::panel::Panel;
use crate::words::labels::Word;

/// The sizes that are tried for a list, and for the list of an answer key.
pub(crate) const LIST_SIZES: [f64; 4] = [13.0, 12.0, 11.0, 10.0];
const KEY_SIZES: [f64; 4] = [9.0, 8.0, 7.0, 6.0];
/// A list takes at most this share of the room, so that the maze stays large.
const LIST_ROOM: f64 = 0.5;
/// Each form, with the least size of the text in its cells. A number or a letter alone is easier
/// to read than a sum or a word.
const FORMS: [(QuizForm, Word, f64); 3] = [
    (QuizForm::Whole, Word::Quiz, 10.0),
    (QuizForm::Numbered, Word::QuizNumbers, 10.0),
    (QuizForm::Lettered, Word::QuizLetters, 8.0),
];

/// The size of the smallest text in the cells of a page's quiz.
fn smallest_text(page: &PageBuilder) -> f64 {
    let mut smallest = f64::INFINITY;
    for item in &page.items {
        let PageItem::Shapes { shapes, scale, .. } = item else { continue };
        for shape in shapes.iter().filter(|shape| ["question", "answer"].contains(&shape.role)) {
            if let Content::Text { size, .. } = shape.content {
                smallest = smallest.min(size * scale);
            }
        }
    }
    smallest
}

/// A sum with its result, or else just the right answer.
fn right_answer(question: &Question) -> Vec<String> {
    let right = question.answers.iter().find(|answer| answer.is_right);
    let right = right.map_or("", |answer| answer.text.as_str());
    let is_sum = |sign: char| sign.is_ascii_digit() || "+−×÷".contains(sign);
    match question.text.chars().all(is_sum) {
        true => vec![format!("{} = {right}", question.text)],
        false => vec![right.into()],
    }
}

impl PageBuilder<'_> {
    /// Sets a numbered list at the foot of the room, in the first size that fits. Returns the rest.
    fn list(
        &mut self,
        entries: &[Vec<String>],
        style: &Style,
        room: PageBox,
        sizes: &[f64],
    ) -> Result<Option<PageBox>> {
        if entries.is_empty() {
            return Ok(Some(room));
        }
        for &size in sizes {
            let size = self.printable(size);
            let (runs, height) = list::columns(entries, &style.font, room.size().x / size)?;
            if height * size <= LIST_ROOM * room.size().y {
                let rest = room.trimmed(0.0, height * size);
                for (text, at) in runs {
                    let origin = rest.at(0.0, 1.0) + at * size;
                    self.text(&text, (origin, 0.0), (size, f64::INFINITY), Color::INK)?;
                }
                return Ok(Some(rest));
            }
        }
        Ok(None)
    }
}

impl Pages<'_> {
    /// Chooses the first form in which a quiz can be read, and sets its instruction and its list.
    pub(super) fn questions(
        &self,
        page: &mut PageBuilder,
        (puzzle, style): (&Puzzle, &mut Style),
        room: PageBox,
        heading: f64,
    ) -> Result<PageBox> {
        let maze = &puzzle.maze;
        let mut advice = vec![PER_PAGE.with(1), PAPER.with("a4"), PAPER.with("a3")];
        for (form, word, least) in FORMS {
            style.quiz_form = Some(form);
            let entries = Sheet::of(maze, style).map(Sheet::entries).unwrap_or_default();
            let mut words = self.page();
            let rest = words.instruction(self.book.labels.get(word), room, heading)?;
            let Some(rest) = words.list(&entries, style, rest, &LIST_SIZES)? else { continue };
            let mut trial = self.page();
            let air = Point::new(0.0, heading);
            let inside = PageBox { from: rest.from + air, to: rest.to - air };
            Panel::new(maze, None, style).draw(&mut trial, inside)?;
            if smallest_text(&trial) >= least {
                page.items.append(&mut words.items);
                return Ok(rest);
            }
        }
        advice.extend(self.book.recipe.has(SIZE).then(|| SIZE.with(12)));
        let count = maze.rules().questions.len();
        let cause = format!("its {count} questions would be too small for a child to read");
        Err(Error::invalid(cause).advising(advice))
    }

    /// Lists a quiz's right answers under its answer, whose forks then show only their numbers.
    /// Returns the room that is left for the maze.
    pub fn answer_key(
        &self,
        page: &mut PageBuilder,
        (puzzle, style): (&Puzzle, &mut Style),
        room: PageBox,
    ) -> Result<PageBox> {
        let entries = Vec::from_iter(puzzle.maze.rules().questions.iter().map(right_answer));
        style.quiz_form = Some(QuizForm::Key);
        // Where there is no room for the list, the route is still the answer.
        Ok(page.list(&entries, style, room, &KEY_SIZES)?.unwrap_or(room))
    }
}
