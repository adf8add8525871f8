//! A book's options: their declarations, their parsers and their limits.

use std::ops::RangeInclusive;

use mazesmith::options::{DIFFICULTY, Given, JobKind, Kind, Opt, Section, Table};
use mazesmith::{Message, Result, message, refuse};
use mazesmith_draw::icons::names;
use mazesmith_draw::style::Style;
use mazesmith_draw::style::length::points;

use super::page::extras::parse_extras;
use super::print::press::{PressChoice, parse_press};
use super::words::labels::{check_length, parse_label};
use super::{Answers, Book, Ink, Theme};

/// The options that choose the puzzles, which a plan lists instead.
pub const CHOOSING: [Opt; 7] = [COUNT, LEVELS, AGES, PLAIN, LETTERS, WORDS, EDITION];

/// Far more than fit in any printed book.
pub const MOST_PUZZLES: usize = 5000;
/// Four rows of four leave each maze about 4 cm on A4.
pub(crate) const MOST_PER_PAGE: usize = 16;
/// A large class's answers fit on two sheets.
pub(crate) const MOST_ANSWERS_PER_PAGE: usize = 24;
/// A change to which puzzles a seed gives needs a new edition, since saved links keep theirs.
pub(crate) const NEWEST_EDITION: usize = 2;
/// More than a page holds.
const LONGEST_PROSE: usize = 20_000;
/// A younger child cannot keep a crayon between two lines.
const YOUNGEST: u8 = 3;
pub(crate) const ADULT: u8 = 18;
const AGES_EXPECTED: &str = "an age from 3 up, a range such as 4-8 or 12+, or adults";
const LEVELS_EXPECTED: &str = "a level from 1 to 5, or a range such as 2-4";

fn up_to(given: Given, most: usize) -> Result<usize> {
    given.number(format_args!("from 1 to {most}"))
}

fn check_up_to(option: Opt, number: usize, most: usize) -> Result<()> {
    if !(1..=most).contains(&number) {
        refuse!("{option} must be from 1 to {most}, not '{number}'");
    }
    Ok(())
}

pub fn check_prose(what: impl Into<Message>, text: &str) -> Result<()> {
    if text.chars().count() > LONGEST_PROSE {
        refuse!("{} is over the limit of {LONGEST_PROSE} characters", what.into());
    }
    Ok(())
}

fn are_levels(low: u8, high: u8) -> bool {
    1 <= low && low <= high && high <= 5
}

/// The numbers of `3`, `2-4` or `2..4`.
fn bounds(text: &str) -> Option<Vec<u8>> {
    let parts = text.split(['-', '.', '–']).filter(|part| !part.is_empty());
    parts.map(|part| part.trim().parse().ok()).collect()
}

fn parse_ages(given: Given) -> Result<RangeInclusive<u8>> {
    let text = given.text.trim().to_lowercase().replace(" to ", "-").replace('+', "-99");
    let text = text.replace("adults", "adult").replace("adult", &ADULT.to_string());
    match bounds(&text).as_deref() {
        Some(&[age]) => Ok(age..=age),
        Some(&[low, high]) => Ok(low..=high),
        _ => Err(given.expected(AGES_EXPECTED)),
    }
}

fn parse_levels(given: Given) -> Result<RangeInclusive<u8>> {
    match bounds(given.text).as_deref() {
        Some(&[level]) if are_levels(level, level) => Ok(level..=level),
        Some(&[low, high]) if are_levels(low, high) => Ok(low..=high),
        _ => Err(given.expected(LEVELS_EXPECTED)),
    }
}

const JOBS: &[JobKind] = &[JobKind::Book];

mazesmith::declare_options! {
    const ROWS: [Row<Book>];

    COUNT = Opt::new("count", Kind::Whole)
        .label(Section::Book, "Puzzles")
        .help("The number of puzzles")
        .default("20")
        .common_in(JOBS)
        .jobs(JOBS),
        set: |book, given| book.with_count(up_to(given, MOST_PUZZLES)?).checked();

    LEVELS = Opt::new("levels", Kind::Range)
        .label(Section::Book, "Levels")
        .value("A-B")
        .help("The difficulty from 1 to 5, or a range such as 2-4")
        .default("1-5")
        .common_in(JOBS)
        .jobs(JOBS),
        set: |book, given| Ok(book.with_levels(parse_levels(given)?));

    AGES = Opt::new("ages", Kind::Range)
        .label(Section::Book, "Ages")
        .value("A-B")
        .help("Suit the puzzles to ages such as 4-8, 12+ or adults")
        .common_in(JOBS)
        .jobs(JOBS),
        set: |book, given| book.with_ages(parse_ages(given)?).checked();

    THEME = Opt::new("theme", Kind::choice::<Theme>())
        .label(Section::Book, "Theme")
        .value("NAME")
        .help("The shapes, pictures, type and colours")
        .default("adventure for children, and classic for others")
        .common_in(JOBS)
        .jobs(JOBS),
        set: |book, given| Ok(book.with_theme(given.parse()?));

    LETTERS = Opt::new("letters", Kind::Text)
        .label(Section::Book, "Words to spell")
        .value("TEXT")
        .repeated()
        .help(
            "Make worksheets whose routes spell this word, or count as in 1-20; repeat it for \
             several"
        )
        .jobs(JOBS),
        set: |mut book, given| {
            book.letters.push(given.text.into());
            Ok(book)
        };

    EDITION = Opt::new("edition", Kind::Whole)
        .label(Section::Book, "Edition")
        .help("Choose the puzzles for ages, letters or names as this edition did: 1 or 2")
        .default("2")
        .jobs(JOBS),
        set: |book, given| book.with_edition(up_to(given, NEWEST_EDITION)?).checked();

    TITLE = Opt::new("title", Kind::Text)
        .label(Section::Book, "Title")
        .value("TEXT")
        .help("The title, on the title page and in each footer")
        .common_in(JOBS)
        .jobs(JOBS),
        set: |book, given| book.with_title(given.text).checked();

    SUBTITLE = Opt::new("subtitle", Kind::Text)
        .label(Section::Book, "Subtitle")
        .value("TEXT")
        .help("A line under the title")
        .default("the ages, for children")
        .jobs(JOBS),
        set: |book, given| book.with_subtitle(given.text).checked();

    AUTHOR = Opt::new("author", Kind::Text)
        .label(Section::Book, "Author")
        .value("TEXT")
        .help("The author's name, on the title page")
        .jobs(JOBS),
        set: |book, given| book.with_author(given.text).checked();

    COPYRIGHT = Opt::new("copyright", Kind::Text)
        .label(Section::Book, "Copyright page")
        .value("TEXT")
        .help("The small print on the back of the title page")
        .jobs(JOBS),
        set: |book, given| book.with_copyright(given.text).checked();

    BLURB = Opt::new("blurb", Kind::Text)
        .label(Section::Book, "Back cover")
        .value("TEXT")
        .help("The words on the back of the cover")
        .default("a few lines in the book's language")
        .jobs(JOBS),
        set: |book, given| Book { blurb: Some(given.text.trim().into()), ..book }.checked();

    COVER_COLOR = Opt::new("cover-color", Kind::Color)
        .label(Section::Book, "Cover colour")
        .value("COLOR")
        .aliases(&["cover-colour"])
        .help("The cover's main colour, which its scenery follows")
        .default("the theme's")
        .jobs(JOBS),
        set: |book, given| Book { cover_color: Some(given.parse()?), ..book }.checked();

    NO_COVER_TEXT = Opt::new("no-cover-text", Kind::Switch)
        .label(Section::Book, "No words on the front")
        .help("Leave the title and other words off the cover's front, for art that has its own")
        .jobs(JOBS),
        set: |book, given| Ok(Book { has_cover_text: !given.switch()?, ..book });

    EXTRAS = Opt::new("extras", Kind::Text)
        .label(Section::Book, "Extra pages")
        .value("PAGES")
        .help("The extra pages: all, none, or some of belongs-to,how-to-play,certificate")
        .default("all for children, and none for others")
        .jobs(JOBS),
        set: |book, given| Ok(book.with_extras(parse_extras(given.text)?));

    TITLE_SHAPE = Opt::new("title-shape", Kind::Text)
        .label(Section::Book, "Shape on the title page")
        .value("NAME")
        .help("The built-in shape of the maze on the title page and the cover")
        .default("the theme's own maze")
        .jobs(JOBS),
        set: |book, given| {
            Ok(book.with_title_shape(names::require(&names::shapes(), given.text, "shape")?))
        };

    LANGUAGE = Opt::new("language", Kind::Text)
        .label(Section::Book, "Language")
        .value("CODE")
        .aliases(&["lang"])
        .help("The language of the labels: en de el es fr it nl pl pt ru uk ja zh")
        .default("en")
        .jobs(JOBS),
        set: |book, given| book.with_language(given.text).checked();

    LABEL = Opt::new("label", Kind::Pair)
        .label(Section::Book, "Your own label")
        .value("KEY=TEXT")
        .repeated()
        .help("Replace a label, as in start=Go; an unknown key gets a list of them all")
        .jobs(JOBS),
        set: |book, given| {
            let (word, text) = parse_label(given.text)?;
            book.with_label(word, text).checked()
        };

    PAPER = Opt::new("paper", Kind::Text)
        .label(Section::Book, "PDF paper")
        .value("SIZE")
        .help("The page size: a0 to a5, letter, legal, tabloid, or such as 6x9in")
        .default("a4")
        .common_in(JOBS)
        .jobs(JOBS),
        set: |book, given| Ok(book.with_paper(given.parse()?));

    // It goes straight to points, since a round trip through millimetres could move the last bit.
    BINDING = Opt::new("binding", Kind::Length)
        .label(Section::Book, "Binding margin")
        .value("LENGTH")
        .aliases(&["gutter"])
        .help("Extra margin at the spine, such as 10mm or 0.5in")
        .jobs(JOBS),
        set: |book, given| Ok(Book { binding: points(given)?, ..book });

    PER_PAGE = Opt::new("per-page", Kind::Whole)
        .label(Section::Book, "Per page")
        .help("How many puzzles go on a page")
        .default("1")
        .common_in(JOBS)
        .jobs(JOBS),
        set: |book, given| book.with_per_page(up_to(given, MOST_PER_PAGE)?).checked();

    ANSWERS_PER_PAGE = Opt::new("answers-per-page", Kind::Whole)
        .label(Section::Book, "Answers per page")
        .help("How many answers go on a page")
        .default("4, or more with many puzzles to a page")
        .jobs(JOBS),
        set: |book, given| {
            book.with_answers_per_page(up_to(given, MOST_ANSWERS_PER_PAGE)?).checked()
        };

    // By name, each time adds one more plain puzzle to the turn.
    PLAIN = Opt::new("plain", Kind::Switch)
        .label(Section::Book, "Plain puzzles too")
        .help("Mix plain puzzles in with those that have an outline or a picture")
        .jobs(JOBS),
        set: |book, given| Ok(Book { plain: book.plain + usize::from(given.switch()?), ..book });

    ANSWERS = Opt::new("answers", Kind::choice::<Answers>())
        .label(Section::Book, "Answers")
        .value("PLACE")
        .help("Where the answers go")
        .default("end")
        .jobs(JOBS),
        set: |book, given| Ok(book.with_answers(given.parse()?));

    PRESS = Opt::new("press", Kind::choice::<PressChoice>())
        .label(Section::Book, "Printer")
        .value("PRINTER")
        .help("Follow this print-on-demand service's rules")
        .common_in(JOBS)
        .jobs(JOBS),
        set: |book, given| Ok(Book { press: parse_press(given.text)?, ..book });

    INK = Opt::new("ink", Kind::choice::<Ink>())
        .label(Section::Book, "Ink")
        .value("INK")
        .help("Print the inside pages in grey or in colour")
        .default("grey for a press and for worksheets, and otherwise color")
        .jobs(JOBS),
        set: |book, given| Ok(book.with_ink(given.parse()?));

    BLANK_BACKS = Opt::new("blank-backs", Kind::Switch)
        .label(Section::Book, "Blank backs")
        .help("Leave the back of each page of puzzles blank, so that no pen shows through")
        .jobs(JOBS),
        set: |book, given| Ok(book.with_blank_backs(given.switch()?));

    WORKSHEETS = Opt::new("worksheets", Kind::Switch)
        .label(Section::Book, "Worksheets")
        .help("Make loose sheets with lines for a name and a date, and no title page")
        .jobs(JOBS),
        set: |book, given| Ok(book.with_worksheets(given.switch()?));

    NO_TITLE_PAGE = Opt::new("no-title-page", Kind::Switch)
        .label(Section::Book, "No title page")
        .help("Leave out the title page")
        .jobs(JOBS),
        set: |book, given| Ok(book.with_title_page(!given.switch()?));

    COMMANDS = Opt::new("commands", Kind::Switch)
        .label(Section::Book, "Commands")
        .help("Print under each puzzle the command that makes it again")
        .default("only in a book by levels, with no press and no outline from a file")
        .jobs(JOBS),
        set: |book, given| Ok(book.with_commands(given.switch()?));

    NO_COMMANDS = Opt::new("no-commands", Kind::Switch)
        .label(Section::Book, "No commands")
        .help("Print no command under the puzzles")
        .jobs(JOBS),
        set: |book, given| Ok(if given.switch()? { book.with_commands(false) } else { book });
}

pub const WORDS: Opt = Opt::new("words", Kind::File)
    .label(Section::Book, "Word list")
    .value("FILE")
    .help("Make a worksheet whose route spells each word in this text or CSV file")
    .jobs(JOBS);

pub const COVER_IMAGE: Opt = Opt::new("cover-image", Kind::File)
    .label(Section::Book, "Cover art")
    .value("FILE")
    .help("Your own picture, to fill the front of the cover")
    .jobs(JOBS);

pub const NAME_COLUMN: Opt = Opt::new("name-column", Kind::Text)
    .label(Section::Book, "Column of the names")
    .value("COLUMN")
    .help("The heading of the class list's column of names, or its number from 1")
    .default("by the headings")
    .jobs(JOBS);

#[warn(clippy::missing_errors_doc)]
impl Book {
    /// The options that [`set`](Self::set) takes.
    #[doc(hidden)]
    pub const TABLE: Table<Self> = Table { subject: "book", rows: ROWS };

    /// Sets one option, given the long name of its command-line flag and its value as typed.
    /// A recipe's `difficulty` stands for `levels`.
    ///
    /// # Errors
    ///
    /// `ErrorKind::Invalid` if there is no such option, or the value does not suit it.
    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        if name == DIFFICULTY.name {
            self.levels = parse_levels(Given { option: DIFFICULTY, text: value })?.into_inner();
            return Ok(());
        }
        if Style::TABLE.row(name).is_some_and(|row| row.jobs.contains(&JobKind::Book)) {
            return self.style.set(name, value);
        }
        Self::TABLE.set(self, name, value)
    }

    /// Refuses a value that is out of its range. [`set`](Self::set) and [`write`](Self::write) do
    /// this themselves.
    ///
    /// # Errors
    ///
    /// `ErrorKind::Invalid` if a value is out of its range, or a text is too long.
    pub fn check(&self) -> Result<()> {
        check_up_to(COUNT, self.count(), MOST_PUZZLES)?;
        check_up_to(EDITION, self.edition, NEWEST_EDITION)?;
        check_up_to(PER_PAGE, self.per_page, MOST_PER_PAGE)?;
        if let Some(answers) = self.answers_per_page {
            check_up_to(ANSWERS_PER_PAGE, answers, MOST_ANSWERS_PER_PAGE)?;
        }
        let (low, high) = self.levels;
        if !are_levels(low, high) {
            refuse!("{LEVELS} must be {LEVELS_EXPECTED}, not '{low}-{high}'");
        }
        if self.binding < 0.0 || self.binding.is_nan() {
            refuse!("{BINDING} must be a length of 0 or more");
        }
        if let Some(ages) = &self.ages
            && (ages.is_empty() || *ages.start() < YOUNGEST)
        {
            refuse!("{AGES} must be {AGES_EXPECTED}, not '{}-{}'", ages.start(), ages.end());
        }
        check_length(message!("{AUTHOR}"), self.author.as_deref().unwrap_or_default())?;
        check_length(message!("{SUBTITLE}"), self.subtitle.as_deref().unwrap_or_default())?;
        for (option, text) in [(COPYRIGHT, &self.copyright), (BLURB, &self.blurb)] {
            check_prose(message!("{option}"), text.as_deref().unwrap_or_default())?;
        }
        if self.cover_color.is_some_and(|color| color != color.opaque()) {
            refuse!("a cover takes no transparency, so {COVER_COLOR} must be opaque");
        }
        self.style.check()?;
        self.labels.check()
    }

    fn checked(self) -> Result<Self> {
        self.check()?;
        Ok(self)
    }
}
