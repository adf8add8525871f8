//! A book that the studio previews and edits before it is printed.

use std::ops::Range;

use mazesmith::options::{Opt, QUIZ};
use mazesmith::{Error, Message, Result, message};
use mazesmith_book::Ink;
use mazesmith_book::class_list::ClassList;
use mazesmith_book::contents::Puzzle;
use mazesmith_book::options::{COUNT, LETTERS, THEME};

use super::book::Draft;
use super::{Context, Request, plan, replace};

pub use super::plan::picks_puzzles;
pub use super::replace::REPLACE;

mazesmith::named_enum! {
    /// One of a book's files.
    Part, "part of a book" {
        Interior = "interior": "Its pages",
        Cover = "cover": "A wrap-around cover",
        Answers = "answers": "The answers alone",
        Plan = "plan": "The plan that prints it again",
    }
}

/// A class list with nothing but its pupils' names, for a front end that has to keep it. Read with
/// no column chosen, it gives the same pupils. `column` is a heading, or a number from 1.
pub fn names_only(bytes: &[u8], column: Option<&str>) -> Result<String> {
    ClassList::read(bytes, column).and_then(|list| list.to_text()).map_err(Error::while_reading)
}

/// The book of a request for [`Job::BOOK`](super::Job::BOOK).
pub struct Proof(Draft);

impl Proof {
    /// Makes its puzzles.
    pub fn new(request: &Request, context: &Context) -> Result<Self> {
        context.draft(request).map(Self)
    }

    /// Refuses and warns as printing would.
    pub fn dry_run(&self) -> Result<Vec<Message>> {
        self.0.book.dry_run(&self.0.contents)
    }

    /// The puzzles on each page.
    pub fn pages(&self) -> Vec<Range<usize>> {
        self.0.book.puzzles_by_page(&self.0.contents)
    }

    /// A page as SVG, by its place from 0.
    pub fn page(&self, place: usize) -> Result<String> {
        self.0.book.preview(&self.0.contents, place)
    }

    /// The cover as SVG, and any warning.
    pub fn cover(&self) -> Result<(String, Option<Message>)> {
        self.0.book.preview_cover(&self.0.contents)
    }

    /// The ink of its pages, whether it was asked for or not.
    pub fn ink(&self) -> Ink {
        self.0.book.ink()
    }

    /// The theme that was asked for, or that its ages chose.
    pub fn theme(&self) -> Result<Option<String>> {
        let settings = plan::top_settings(&self.0)?;
        Ok(settings.into_iter().find(|setting| setting.0 == THEME).map(|setting| setting.1))
    }

    /// The different values that its puzzles have for an option, if every puzzle has one.
    fn values_of(&self, option: Opt) -> Vec<String> {
        let mut values = Vec::new();
        for puzzle in &self.0.contents.puzzles {
            let own = puzzle.settings().into_iter().find(|setting| setting.0 == option);
            let Some((_, value)) = own else { return Vec::new() };
            if !values.contains(&value) {
                values.push(value);
            }
        }
        values
    }

    /// The names of its pupils, one on each line. A book that is not for a class has none.
    pub fn names(&self) -> String {
        let names = self.0.contents.puzzles.iter().map(|puzzle| puzzle.name.as_deref());
        let mut names = names.collect::<Option<Vec<_>>>().unwrap_or_default();
        // Each pupil has a sheet for every part of a long quiz.
        if self.values_of(QUIZ).len() > 1 {
            names.dedup();
        }
        names.join("\n")
    }

    /// The options of its pages, its ages or levels, its words or quiz, and its count unless it is
    /// for a class.
    pub fn settings(&self) -> Result<Vec<(&'static str, String)>> {
        let mut settings = plan::top_settings(&self.0)?;
        settings.extend(self.values_of(LETTERS).into_iter().map(|word| (LETTERS, word)));
        if let [quiz] = &self.values_of(QUIZ)[..] {
            settings.push((QUIZ, quiz.clone()));
        }
        let count = self.0.contents.puzzles.len();
        settings.extend(self.names().is_empty().then(|| (COUNT, count.to_string())));
        Ok(settings.into_iter().map(|(option, value)| (option.name, value)).collect())
    }

    /// Its plan as TOML, leaving out the options named in `omitted`.
    pub fn plan(&self, omitted: &[&str]) -> Result<String> {
        let mut bytes = Vec::new();
        plan::write(&self.0, None, omitted, &mut bytes)?;
        Ok(String::from_utf8(bytes).expect("a plan is text"))
    }

    /// One of its files, and what the user should know of it.
    pub fn write(&self, part: Part) -> Result<(Vec<u8>, Vec<Message>)> {
        let Draft { book, contents, .. } = &self.0;
        let mut bytes = Vec::new();
        let mut notes = Vec::new();
        match part {
            Part::Interior => notes = book.print(contents, &mut bytes, &mut |_| Ok(()))?,
            Part::Cover => {
                let (size, warning) = book.write_cover(contents, &mut bytes)?;
                notes.extend(warning.into_iter().chain([size.into()]));
            }
            Part::Answers => book.print_answers(contents, &mut bytes)?,
            Part::Plan => bytes = self.plan(&[])?.into(),
        }
        Ok((bytes, notes))
    }

    fn puzzle(&self, number: usize) -> Result<&Puzzle> {
        let puzzles = &self.0.contents.puzzles;
        let absent = || Error::invalid(message!("the puzzles are numbered 1 to {}", puzzles.len()));
        puzzles.get(number).ok_or_else(absent)
    }

    /// Moves a puzzle to another position. The puzzles in between shift by one.
    pub fn shift(&mut self, from: usize, to: usize) -> Result<()> {
        self.puzzle(from.max(to))?;
        let puzzle = self.0.contents.puzzles.remove(from);
        self.0.contents.puzzles.insert(to, puzzle);
        Ok(())
    }

    /// Replaces a puzzle's maze with one that is about as hard. Seeds are tried from `seed` up.
    pub fn replace(&mut self, number: usize, seed: u64) -> Result<()> {
        self.puzzle(number)?;
        replace::replace(&mut self.0.contents.puzzles, [number], Some(seed))
    }
}
