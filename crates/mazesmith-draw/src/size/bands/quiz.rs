//! What a quiz shows in its cells, and what it lists under the maze because a cell is too small.
//!
//! None of this depends on which answer is right, or on the picture's size in pixels.

use mazesmith::{Answer, Grid, Maze, Question, Quiz, Recipe};

use super::{Band, Edge, Span};
use crate::style::{QuizForm, Style};
use crate::walls::style::WallStyle;

/// The ems of the smallest legible type, about 9 points, across the corridors of a whole page.
const EMS_ACROSS_PAGE: f64 = 46.0;
/// A page's width over its length.
const PAGE_SHAPE: f64 = 0.72;
/// A path is about this share of a corridor's width.
const PATH_SHARE: f64 = 0.8;
/// The small cells of a grid with uneven ones have about this share.
const UNEVEN_SHARE: f64 = 0.5;
/// Two digits always stand in their cell, since a number or a letter in their place is as large.
const ALWAYS_FITS: f64 = 1.2;
/// The font sizes of the instruction and the list, as shares of their width: 14 and 11 points.
const INSTRUCTION_SIZE: f64 = 0.027;
const LIST_SIZE: f64 = 0.022;
/// In pixels. In a narrower picture the list could not be read.
const NARROWEST: f64 = 600.0;

/// How a maze's questions are shown.
#[derive(Clone, Copy)]
pub struct Sheet<'a> {
    pub questions: &'a [Question],
    form: QuizForm,
}

/// A question's answers in the order of their letters. Their cells' order would hint at the goal.
fn lettered(question: &Question) -> Vec<(char, &Answer)> {
    let mut answers = Vec::from_iter(&question.answers);
    answers.sort_by_key(|answer| (answer.text.to_lowercase(), answer.cell));
    ('A'..).zip(answers).collect()
}

/// A heading for a maze of sums.
pub(super) fn topic(maze: &Maze) -> Option<String> {
    maze.rules().questions.first()?;
    maze.origin().and_then(Recipe::quiz).and_then(Quiz::topic)
}

impl<'a> Sheet<'a> {
    pub fn of(maze: &'a Maze, style: &Style) -> Option<Self> {
        let questions = &maze.rules().questions[..];
        questions.first()?;
        if let Some(form) = style.quiz_form {
            return Some(Self { questions, form });
        }
        let extent = maze.extent();
        let span = extent.x.min(extent.y).max(PAGE_SHAPE * extent.x.max(extent.y));
        let share = match maze.grid() {
            _ if style.walls_of(maze) == WallStyle::Paths => PATH_SHARE,
            Grid::Octagon | Grid::Voronoi => UNEVEN_SHARE,
            _ => 1.0,
        };
        let widest = (share * EMS_ACROSS_PAGE / span).max(ALWAYS_FITS);
        // Text that cannot be set is refused when it is drawn.
        let is_wide = |text: &str| style.font.width(text, 1.0).is_ok_and(|width| width > widest);
        let mut answers = questions.iter().flat_map(|question| &question.answers);
        let form = match () {
            () if answers.any(|answer| is_wide(&answer.text)) => QuizForm::Lettered,
            () if questions.iter().any(|question| is_wide(&question.text)) => QuizForm::Numbered,
            () => QuizForm::Whole,
        };
        Some(Self { questions, form })
    }

    fn is_numbered(self) -> bool {
        self.form != QuizForm::Whole
    }

    fn is_lettered(self) -> bool {
        self.form == QuizForm::Lettered
    }

    /// Each fork's cell, and what it shows.
    pub fn forks(self) -> Vec<(usize, String)> {
        let shown = |(number, question): (usize, &Question)| match self.is_numbered() {
            true => (question.cell, number.to_string()),
            false => (question.cell, question.text.clone()),
        };
        (1..).zip(self.questions).map(shown).collect()
    }

    /// Each answer's cell, and what it shows.
    pub fn ways(self) -> Vec<(usize, String)> {
        let shown = |(letter, answer): (char, &Answer)| match self.is_lettered() {
            true => (answer.cell, letter.to_string()),
            false => (answer.cell, answer.text.clone()),
        };
        let answers = self.questions.iter().flat_map(lettered);
        answers.filter(|_| self.form != QuizForm::Key).map(shown).collect()
    }

    fn instruction(self) -> Band {
        let text = match (self.is_numbered(), self.is_lettered()) {
            (_, true) => "At each number, answer that question and follow your answer’s letter.",
            (true, _) => "At each number, answer that question and follow the right answer.",
            _ => "At each question, follow the right answer to find the way.",
        };
        let spans = vec![Span::Text(text.into())];
        Band {
            role: "rule",
            edge: Edge::Below,
            spans,
            size: INSTRUCTION_SIZE,
            narrowest: NARROWEST,
        }
    }

    /// What is listed of each question: its text, and any lettered answers.
    pub fn entries(self) -> Vec<Vec<String>> {
        let entry = |question: &Question| {
            let answers = lettered(question).into_iter().filter(|_| self.is_lettered());
            let answers = answers.map(|(letter, answer)| format!("{letter}) {}", answer.text));
            std::iter::once(question.text.clone()).chain(answers).collect()
        };
        self.questions.iter().filter(|_| self.is_numbered()).map(entry).collect()
    }

    fn list(self) -> Band {
        let spans = vec![Span::List(self.entries())];
        Band { role: "questions", edge: Edge::Below, spans, size: LIST_SIZE, narrowest: NARROWEST }
    }
}

/// The instruction and the list that go under a maze with a quiz.
pub(super) fn bands(maze: &Maze, style: &Style) -> Vec<Band> {
    let sheet = Sheet::of(maze, style).filter(|_| style.quiz_form.is_none());
    let Some(sheet) = sheet else { return Vec::new() };
    let instruction = style.has_legend.then(|| sheet.instruction());
    instruction.into_iter().chain(sheet.is_numbered().then(|| sheet.list())).collect()
}
