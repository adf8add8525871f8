//! What a teacher brings to a book: a class list and a list of words.

use std::path::Path;

use mazesmith::options::{JobKind, Kind, Opt, Section};
use mazesmith::{Error, Result, message, refuse};
use mazesmith_book::Book;
use mazesmith_book::class_list::{ClassList, Pupil};
use mazesmith_book::options::{COUNT, EDITION, LETTERS, NAME_COLUMN, WORDS};
use mazesmith_draw::text::font::{FONT, Font};
use mazesmith_input::words::{self, WordList};

use super::fonts::BUILT_IN;
use super::{Context, Level, Request, Value};

pub(crate) const NAMES: Opt = Opt::new("names", Kind::File)
    .label(Section::Book, "Class list")
    .value("FILE")
    .help("Make a worksheet in the shape of each name in this text or CSV file")
    .common_in(&[JobKind::Book])
    .jobs(&[JobKind::Book]);

/// The extensions of files that may hold a list of words.
const EXTENSIONS: [&str; 11] =
    ["txt", "csv", "tsv", "md", "rtf", "doc", "docx", "xls", "xlsx", "ods", "pdf"];

fn is_file_name(text: &str) -> bool {
    let extension = Path::new(text).extension().unwrap_or_default();
    EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

fn can_set(font: &Font, text: &str) -> bool {
    font.width(text, 1.0).is_ok()
}

impl Context<'_> {
    /// The words that the routes spell: those that were typed, and then those of a list.
    pub(crate) fn words(&self, request: &Request) -> Result<Vec<String>> {
        let mut all = Vec::from_iter(request.texts(LETTERS).map(String::from));
        if let Some(name) = all.iter().find(|text| is_file_name(text)) {
            refuse!("{LETTERS} takes a word; for a file of words, use {}", WORDS.with(name));
        }
        if let Some(file) = request.values(WORDS).next() {
            let WordList { words, notes } = self.parse(file, words::read)?;
            notes.into_iter().for_each(|note| self.tell(Level::Note, note));
            if let [first, .., last] = &words[..] {
                self.tell(Level::Result, message!("{} words, from {first} to {last}", words.len()));
            }
            all.extend(words);
        }
        Ok(all)
    }

    pub(crate) fn warn_of_unused_words(&self, request: &Request, words: usize, sheets: usize) {
        if words > sheets {
            let cause = if request.has(NAMES) { NAMES } else { COUNT };
            let sheets = message!("{cause} gives {sheets} sheets");
            self.warn([message!("{sheets}, which leaves out the rest of the {words} words")]);
        }
    }

    pub(crate) fn pupils(&self, request: &Request) -> Result<Vec<Pupil>> {
        let Some(file) = request.values(NAMES).next() else {
            self.warn_unused(request, [NAME_COLUMN], "without a list of names");
            return Ok(Vec::new());
        };
        let column = request.texts(NAME_COLUMN).next();
        let ClassList { pupils, notes } =
            self.parse(file, |bytes| ClassList::read(bytes, column))?;
        notes.into_iter().for_each(|note| self.tell(Level::Note, note));
        if let [first, .., last] = &pupils[..] {
            let (count, first, last) = (pupils.len(), &first.full_name, &last.full_name);
            self.tell(Level::Result, message!("{count} names, from {first} to {last}"));
        }
        Ok(pupils)
    }

    /// The request with each font that only some names need put after the built-in one. A plan
    /// stores that order, and so gives the same mazes.
    pub(crate) fn with_fonts_for(&self, request: &Request, pupils: &[Pupil]) -> Result<Request> {
        let built_in = Font::default();
        let is_ordered = request.texts(FONT).any(|font| font == BUILT_IN);
        let is_first_edition = request.texts(EDITION).any(|edition| edition.parse() == Ok(1));
        let is_plain = |pupil: &Pupil| can_set(&built_in, &pupil.name);
        if is_ordered || is_first_edition || !request.has(FONT) || !pupils.iter().any(is_plain) {
            return Ok(request.clone());
        }
        let letters =
            pupils.iter().flat_map(|pupil| pupil.name.chars().chain(pupil.full_name.chars()));
        let letters = letters.filter(|letter| !letter.is_ascii()).map(String::from);
        let lacking = Vec::from_iter(letters.filter(|letter| !can_set(&built_in, letter)));
        let (mut first, mut last) = (Vec::new(), Vec::new());
        for file in request.values(FONT) {
            let font = self.read_font(file)?;
            let is_needed = lacking.iter().any(|letter| can_set(&font, letter));
            if is_needed { &mut last } else { &mut first }.push(file.clone());
        }
        first.extend(last.first().map(|_| Value::Text(BUILT_IN.into())));
        Ok(request.with_values(FONT, [first, last].concat()))
    }

    /// Gives each pupil the fonts for their name. An error lists every name that has none.
    pub(crate) fn set_names(&self, request: &Request, book: &mut Book) -> Result<()> {
        let given = self.font(request, [])?;
        let mut unset = Vec::new();
        let mut cause = None;
        for pupil in &mut book.pupils {
            let font = self.completed(given.clone(), [pupil.name.as_str()])?;
            let of_heading = self.completed(font.clone(), [pupil.full_name.as_str()])?;
            if let Err(error) =
                font.width(&pupil.name, 1.0).and(of_heading.width(&pupil.full_name, 1.0))
            {
                unset.push(pupil.full_name.clone());
                cause.get_or_insert(error);
            }
            pupil.font = Some(font);
        }
        let Some(cause) = cause else { return Ok(()) };
        let names = if unset.len() == 1 { "this name" } else { "these names" };
        let error =
            Error::invalid(message!("{names} cannot be set: {}; {cause}", unset.join(", ")));
        Err(error.caused_by(FONT).with_subjects(unset))
    }
}
