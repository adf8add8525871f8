//! Worksheets with a question at each fork.

use mazesmith::geometry::Point;
use mazesmith::{Card, Error, Message, Quiz, Result, message};
use mazesmith_draw::size::bands::list;

use super::sheets::{BETWEEN_ARROWS, at_age};
use crate::contents::{Puzzle, check_cells};
use crate::options::COUNT;
use crate::sheet::questions::LIST_SIZES;
use crate::{Book, Progress};

/// The most questions on a sheet at each age, and the cells for each question.
const QUESTIONS: [(f64, f64); 4] = [(4.0, 3.0), (6.0, 6.0), (9.0, 12.0), (12.0, 15.0)];
const CELLS_EACH: [(f64, f64); 3] = [(5.0, 11.0), (9.0, 13.0), (12.0, 16.0)];
/// With no ages, a sheet of sums has one whole times table.
const USUAL_AGE: f64 = 9.0;
/// A maze for fewer questions than this would hardly be a maze.
const FEWEST: usize = 3;
/// The shares of a page's room that the lines for a name and the instruction leave, and that a list
/// of questions may take.
const LEFT: f64 = 0.88;
const LIST_ROOM: f64 = 0.4;
/// Sums that are sure to fit a sheet's cells are as short as `12×12`.
const SHORT_SUM: usize = 6;

/// A card's entry in a list, with the longest answers that it may be given.
fn longest_entry(card: &Card, all: &[Card]) -> Vec<String> {
    let mut wrong = Vec::from_iter(&card.wrong);
    if wrong.is_empty() {
        wrong.extend(all.iter().map(|other| &other.answer));
    }
    wrong.sort_by_key(|text| std::cmp::Reverse(text.len()));
    let answers = wrong.into_iter().take(2).chain([&card.answer]).map(|text| format!("A) {text}"));
    [card.question.clone()].into_iter().chain(answers).collect()
}

/// The cards in this many runs, whose lengths differ by at most one.
fn divided(cards: &[Card], count: usize) -> impl Iterator<Item = &[Card]> {
    let start = move |part: usize| (part * cards.len()).div_ceil(count);
    (0..count).map(move |part| &cards[start(part)..start(part + 1)])
}

/// The quiz of some cards. If they cannot lend each other wrong answers, all the others do.
fn quiz_of(part: &[Card], all: &[Card]) -> Result<Quiz> {
    let with_wrong = |card: &Card| {
        let others = all.iter().filter(|other| other.question != card.question);
        let borrowed = others.map(|other| other.answer.clone()).filter(|_| card.wrong.is_empty());
        card.clone().with_wrong(card.wrong.iter().cloned().chain(borrowed))
    };
    Quiz::from_cards(part.to_vec()).or_else(|_| Quiz::from_cards(part.iter().map(with_wrong)))
}

/// For each sheet, how many of a file's questions are on it and on those before it.
fn asked_so_far(puzzles: &[Puzzle]) -> impl Iterator<Item = usize> {
    puzzles.iter().scan(0, |asked, puzzle| {
        *asked += puzzle.maze.origin()?.quiz()?.cards().len();
        Some(*asked)
    })
}

/// What one sheet asks, the cells of its maze, and the room for that.
struct Part {
    quiz: Quiz,
    cells: f64,
    room: Point,
}

impl Book {
    /// The quiz of each sheet in turn. A file's questions take as many sheets as they need.
    fn parts(&self, quiz: &Quiz, room: Point) -> Result<Vec<Part>> {
        let age = self.class_age().unwrap_or(USUAL_AGE);
        let cells_each = at_age(&CELLS_EACH, age);
        let all = quiz.cards();
        let left = |list: f64| Point::new(BETWEEN_ARROWS * room.x, LEFT * room.y - list);
        if all.is_empty() {
            let cells = at_age(&QUESTIONS, age) * cells_each;
            return Ok(vec![Part { quiz: quiz.clone(), cells, room: left(0.0) }]);
        }
        let most = at_age(&QUESTIONS, self.class_age().unwrap_or(f64::MAX)) as usize;
        let font = self.font.clone().unwrap_or_default();
        let size = LIST_SIZES[1];
        let height = |part: &[Card]| {
            let entries = Vec::from_iter(part.iter().map(|card| longest_entry(card, part)));
            Ok(size * list::columns(&entries, &font, room.x / size)?.1)
        };
        let mut count = all.len().div_ceil(most);
        let heights = loop {
            let heights = divided(all, count).map(height).collect::<Result<Vec<_>>>()?;
            if count == all.len() || heights.iter().all(|&one| one <= LIST_ROOM * room.y) {
                break heights;
            }
            count += 1;
        };
        let part = |(cards, height): (&[Card], f64)| {
            let is_short = |text: &str| text.chars().count() < SHORT_SUM;
            let has_list = !cards.iter().flat_map(Card::texts).all(is_short);
            let room = left(if has_list { height.min(LIST_ROOM * room.y) } else { 0.0 });
            let cells = cards.len().max(FEWEST) as f64 * cells_each;
            Ok(Part { quiz: quiz_of(cards, all)?, cells, room })
        };
        divided(all, count).zip(heights).map(part).collect()
    }

    /// With a class list, each pupil gets every part of the quiz.
    pub(super) fn by_quiz(
        &self,
        quiz: &Quiz,
        room: Point,
        progress: Progress,
    ) -> Result<Vec<Puzzle>> {
        /// A maze that has no room for its forks grows by this factor, this many times at most.
        const GROWTH: f64 = 1.2;
        const MOST_GROWTHS: u64 = 5;
        let parts = self.parts(quiz, room)?;
        let sheets_each = if self.pupils.is_empty() { 1 } else { parts.len() };
        let numbers = Vec::from_iter(0..self.count() * sheets_each);
        let given = self.is_sized().then(|| self.recipe.places());
        check_cells(numbers.iter().map(|_| given.unwrap_or(parts[0].cells as u64)))?;
        let make = |&number: &usize, attempt| {
            let Part { quiz, cells, room } = &parts[number % parts.len()];
            let mut cells = *cells;
            let mut growth = 0;
            let maze = loop {
                let seed = self.sheet_seed([number as u64, attempt, growth]);
                let recipe = self.recipe.clone().with_quiz(quiz.clone()).with_seed(seed);
                match self.sheet_recipe(number, recipe, cells, *room)?.generate() {
                    Err(_) if growth < MOST_GROWTHS && !self.is_sized() => cells *= GROWTH,
                    made => break made?,
                }
                growth += 1;
            };
            let name = self.pupils.get(number / sheets_each).map(|pupil| pupil.full_name.clone());
            Ok::<_, Error>(Puzzle { name, ..self.sheet(number, maze) })
        };
        let mut done = 0;
        self.all_different(&numbers, make, &mut |more| {
            let before = done / sheets_each;
            done += more;
            progress(done / sheets_each - before)
        })
    }

    /// Notes how many sheets a file's questions take, if one does not have them all.
    #[doc(hidden)]
    pub fn shared_questions(&self, puzzles: &[Puzzle]) -> Option<Message> {
        let total = self.recipe.quiz()?.cards().len();
        let sheets = 1 + asked_so_far(puzzles).position(|asked| asked >= total)?;
        let each = match (puzzles.len() > sheets, self.pupils.is_empty()) {
            (false, _) => "",
            (true, true) => ", which then repeat",
            (true, false) => ", for each pupil",
        };
        (sheets > 1).then(|| message!("the {total} questions take {sheets} sheets{each}"))
    }

    pub(super) fn questions_left_out(&self, puzzles: &[Puzzle]) -> Option<Message> {
        let total = self.recipe.quiz()?.cards().len();
        let asked = asked_so_far(puzzles).last()?;
        (asked < total).then(|| {
            message!("the sheets have {asked} of the {total} questions; give a larger {COUNT}")
        })
    }
}
