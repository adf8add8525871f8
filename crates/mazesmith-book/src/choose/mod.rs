//! Choosing a book's puzzles: by levels, by ages, or as worksheets of names, words or questions.

mod ages;
mod best;
mod first_edition;
mod levels;
mod looks;
mod names;
mod order;
mod quizzes;
mod retelling;
mod sheets;
mod sizes;
mod slots;
pub(crate) mod themes;
mod twists;
mod variety;

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use mazesmith::geometry::Point;
use mazesmith::options::SIZE;
use mazesmith::{Error, Message, Recipe, Result, message, refuse};

use super::contents::Puzzle;
use super::likeness::Seen;
use super::options::MOST_ANSWERS_PER_PAGE;
use super::settings::Setting;
use super::{Book, Progress, PuzzleShape};
use crate::options::{
    AGES, ANSWERS_PER_PAGE, COMMANDS, COUNT, EDITION, EXTRAS, LEVELS, THEME, WORKSHEETS,
};

pub use self::order::add_stars;
pub use self::sizes::size_for_outline;

/// How many mazes are tried to replace a duplicate puzzle.
const TRIES: u64 = 40;
/// A children's theme is for these ages, unless others are given.
const AGES_OF_A_THEME: &str = "4-8";
/// How many puzzles are made in parallel between two progress reports.
const BATCH: usize = 32;

/// Whether another try is useless. A fitted grid's error names no option once every larger size has
/// been tried, which takes seconds.
fn is_final(recipe: &Recipe, error: &Error) -> bool {
    recipe.grid().is_fitted() && error.options().next().is_none()
}

impl Book {
    /// A puzzle for each slot, no two alike. `make` is given the number of the attempt.
    fn all_different<S: Sync>(
        &self,
        slots: &[S],
        make: impl Fn(&S, u64) -> Result<Puzzle> + Sync,
        progress: Progress,
    ) -> Result<Vec<Puzzle>> {
        let mut puzzles = Vec::new();
        let is_pinned = self.is_first_edition() || self.is_by_levels();
        let mut seen = if is_pinned { Seen::exact() } else { Seen::default() };
        for batch in slots.chunks(BATCH) {
            // Only the first error is reported, so the puzzles after one are not made.
            let failed = AtomicUsize::new(usize::MAX);
            let firsts = mazesmith::map_in_parallel(&Vec::from_iter(0..batch.len()), |&place| {
                let made = (place < failed.load(Relaxed)).then(|| make(&batch[place], 0))?;
                if made.is_err() {
                    failed.fetch_min(place, Relaxed);
                }
                Some(made)
            });
            for (slot, first) in batch.iter().zip(firsts.into_iter().flatten()) {
                let mut puzzle = first?;
                let mut attempts = 1..TRIES;
                while seen.has(&puzzle.maze) {
                    let Some(attempt) = attempts.next() else {
                        let (width, height) = puzzle.maze.size();
                        let found = puzzles.len();
                        let cause = message!(
                            "only {found} different puzzles were found at size {width}x{height}"
                        );
                        let larger = SIZE.with(format!("{}x{}", width + 2, height + 2));
                        return Err(Error::invalid(cause).advising([larger, COUNT.with(found)]));
                    };
                    puzzle = make(slot, attempt)?;
                }
                seen.add(&puzzle.maze);
                puzzles.push(puzzle);
            }
            progress(batch.len())?;
        }
        Ok(puzzles)
    }

    /// Whether its puzzles must be those that the first release chose.
    fn is_first_edition(&self) -> bool {
        self.edition == 1
    }

    fn is_for_a_class(&self) -> bool {
        !self.pupils.is_empty() || !self.letters.is_empty() || self.recipe.quiz().is_some()
    }

    fn is_by_levels(&self) -> bool {
        self.ages.is_none() && !self.is_for_a_class()
    }

    /// Warns of worksheets that may not be what the teacher meant.
    #[doc(hidden)]
    pub fn remarks(&self, puzzles: &[Puzzle]) -> Vec<Message> {
        [self.hard_names(puzzles), self.questions_left_out(puzzles)].into_iter().flatten().collect()
    }

    /// Whether making all of its puzzles takes more than a moment. A class is never taken as long,
    /// because each name may fail in its own way.
    #[doc(hidden)]
    pub fn is_long(&self) -> bool {
        const USUAL_CELLS: u64 = 2000;
        const MOST_CELLS: u64 = 20_000;
        let each = if self.recipe.has(SIZE) { self.recipe.places() } else { USUAL_CELLS };
        self.pupils.is_empty() && each.saturating_mul(self.count as u64) > MOST_CELLS
    }

    /// Fills in the page options that follow from how the puzzles are chosen. It also returns those
    /// options, which a plan must store because it lists its puzzles instead of choosing them.
    #[doc(hidden)]
    pub fn settled(&self) -> Result<(Self, Vec<Setting>)> {
        self.check()?;
        if let Some(theme) = self.theme.filter(|theme| !theme.data().stories.is_empty()) {
            let theme = THEME.with(theme);
            if self.is_first_edition() {
                refuse!("{} has no themes; leave out {theme} or {EDITION}", EDITION.with(1));
            }
            if self.is_by_levels() {
                if self.levels != (1, 5) || self.own_options.contains(&LEVELS) {
                    let cause = message!("{theme} chooses puzzles by {AGES}, and not by {LEVELS}");
                    refuse!("{cause}; keep one");
                }
                let mut book = self.clone();
                book.set(AGES.name, AGES_OF_A_THEME)?;
                let (book, implied) = book.settled()?;
                return Ok((book, [vec![(AGES, AGES_OF_A_THEME.into())], implied].concat()));
            }
        }
        let mut implied = Vec::new();
        if self.ages.is_some() && self.theme.is_none() && !self.is_first_edition() {
            implied.push((THEME, self.theme().to_string()));
        }
        // Whoever gets the book is not to read the names of its author's files.
        let names_a_file =
            |shape: &PuzzleShape| matches!(shape, PuzzleShape::Mask(_, own) if own.names_a_file);
        let is_private = self.shapes.iter().any(names_a_file);
        if self.is_by_levels() && self.press.is_none() && self.has_commands.is_none() && !is_private
        {
            implied.push((COMMANDS, true.to_string()));
        }
        let is_for_a_class = self.is_for_a_class();
        if is_for_a_class && !self.are_worksheets && self.press.is_none() {
            implied.push((WORKSHEETS, true.to_string()));
        }
        if is_for_a_class && self.answers_per_page.is_none() {
            const FIT_ON_ONE: usize = 12;
            let sheets = if self.count() > FIT_ON_ONE { 2 } else { 1 };
            let each = self.count().div_ceil(sheets).clamp(1, MOST_ANSWERS_PER_PAGE);
            // A quiz's key has numbers in its cells, which a press needs larger still.
            let of_quiz = if self.press.is_some() { 1 } else { 4 };
            let each = if self.recipe.quiz().is_some() { of_quiz.min(each) } else { each };
            implied.push((ANSWERS_PER_PAGE, each.to_string()));
        }
        let is_loose = self.are_worksheets || is_for_a_class && self.press.is_none();
        if self.extras.is_none() && !is_loose {
            let extras = if self.is_for_children() && !is_for_a_class { "all" } else { "none" };
            implied.push((EXTRAS, extras.into()));
        }
        let mut book = self.clone();
        implied.iter().try_for_each(|(option, value)| book.set(option.name, value))?;
        Ok((book.with_usual_subtitle(), implied))
    }

    /// `room` is what a page has for one maze.
    pub(crate) fn choose(&self, room: Point, progress: Progress) -> Result<Vec<Puzzle>> {
        /// Keys need larger cells, and the lines that give the rules take some of the page.
        const WITH_RULES: f64 = 0.7;
        if let Some(quiz) = self.recipe.quiz() {
            return self.by_quiz(quiz, room, progress);
        }
        let room = if self.recipe.first_rule().is_some() { room * WITH_RULES } else { room };
        match &self.ages {
            _ if self.is_by_levels() => self.by_levels(room, progress),
            _ if !self.pupils.is_empty() => self.by_names(progress),
            _ if self.is_first_edition() => self.by_ages_as_first_released(room, progress),
            Some(ages) if self.letters.is_empty() => self.by_ages(ages, room, progress),
            _ => self.by_words(room, progress),
        }
    }
}
