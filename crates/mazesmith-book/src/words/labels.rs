//! The labels that a book prints, in each language.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use mazesmith::{Message, Named, Result, message, refuse};

use crate::options::{ADULT, LABEL, TITLE};

/// A longer line could not be set on a page.
const LONGEST: usize = 200;
/// The codes of the languages. The first is the default.
const LANGUAGES: [&str; 13] =
    ["en", "de", "el", "es", "fr", "it", "ja", "nl", "pl", "pt", "ru", "uk", "zh"];

/// A text in each language, by its code.
pub(crate) type Translations = BTreeMap<String, String>;

static WORDS: LazyLock<BTreeMap<String, Translations>> = LazyLock::new(|| {
    toml::from_str(include_str!("../../data/labels.toml")).expect("a test reads the labels")
});

mazesmith::named_enum! {
    /// One of the few words that a book prints.
    Word, "label" {
        Title = "title": "The book's title",
        Puzzle = "puzzle": "Before each puzzle's number",
        Start = "start": "Beside the way in",
        Finish = "finish": "Beside the way out",
        Answers = "answers": "Over the answers",
        Name = "name": "Before a worksheet's line for the name",
        Date = "date": "Before its line for the date",
        Ages = "ages": "Before the ages on the title page",
        Caption = "caption": "Over an illustrated puzzle that has no words of its own",
        Order = "order": "Before the letters or numbers to follow",
        Spell = "spell": "Over a maze whose route spells a word",
        Quiz = "quiz": "Over a quiz whose questions stand at its forks",
        QuizNumbers = "quiz-numbers": "Over one whose questions are listed",
        QuizLetters = "quiz-letters": "Over one whose answers are listed too",
        Times = "times": "Before the tables of a quiz of multiplication",
        Divide = "divide": "Before those of a quiz of division",
        Add = "add": "Before the largest number of a quiz of addition",
        Subtract = "subtract": "Before that of a quiz of subtraction",
        Locks = "locks": "Under a maze with keys and doors",
        Collect = "collect": "Under a maze with stars",
        OneWay = "one-way": "Under a maze with one-way arrows",
        Stairs = "stairs": "Under a maze with floors",
        Wraps = "wraps": "Under a maze whose paths leave one side and enter another",
        Bridges = "bridges": "Over the first maze with bridges",
        Center = "center": "Over the first round maze that ends in the middle",
        Retrace = "retrace": "After the first rule for keys or stars",
        New = "new": "On the box that explains a new kind of maze",
        Floor = "floor": "Over each floor, with {} for its number",
        Done = "done": "Beside the box that a child ticks",
        Adults = "adults": "In place of the ages on the cover of a book for adults",
        Mazes = "mazes": "After the number of puzzles",
        WithAnswers = "with-answers": "On the back of the cover, if there are answers",
        Blurb = "blurb": "On the back of the cover",
        ChildrensBlurb = "childrens-blurb": "The same, for children",
        BelongsTo = "belongs-to": "Over the line for the owner's name",
        HowToPlay = "how-to-play": "Over the rules",
        Steps = "steps": "The rules",
        Certificate = "certificate": "Over the certificate",
        WellDone = "well-done": "The certificate's praise",
    }
}

impl Word {
    /// The option that sets it, for a message.
    fn source(self) -> Message {
        if self == Self::Title { message!("{TITLE}") } else { message!("{}", LABEL.with(self)) }
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Labels {
    /// A code such as `de` or `pt-BR`. Without one, the labels are English.
    pub language: Option<String>,
    /// The user's own words, by their names.
    own: BTreeMap<&'static str, String>,
}

/// The text as one line, with single spaces.
pub fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn check_length(what: impl Into<Message>, text: &str) -> Result<()> {
    if text.chars().count() > LONGEST {
        refuse!("{} is over the limit of {LONGEST} characters", what.into());
    }
    Ok(())
}

/// Takes `KEY=TEXT`.
pub(crate) fn parse_label(setting: &str) -> Result<(Word, &str)> {
    let label = setting.split_once('=').and_then(|(key, text)| Some((key.parse().ok()?, text)));
    let Some(label) = label else {
        refuse!("'{setting}' is not a label; write KEY=TEXT, with one of {}", Word::list(|_| true))
    };
    Ok(label)
}

impl Labels {
    /// The language's code without its region, if it is a known one.
    fn code(&self) -> Option<&'static str> {
        let wanted = self.language.as_deref().unwrap_or(LANGUAGES[0]);
        let wanted = wanted.trim().split(['-', '_']).next()?;
        LANGUAGES.into_iter().find(|code| code.eq_ignore_ascii_case(wanted))
    }

    /// The text in the book's language.
    pub fn translate<'t>(&self, text: &'t Translations) -> &'t str {
        self.code().and_then(|code| text.get(code)).map_or("", String::as_str)
    }

    pub fn check(&self) -> Result<()> {
        if let (Some(code), None) = (&self.language, self.code()) {
            refuse!(
                "there are no labels in '{code}'; choose from {}, or give your own with {LABEL}",
                LANGUAGES.join(", ")
            );
        }
        Word::ALL.iter().try_for_each(|&word| check_length(word.source(), self.get(word)))
    }

    pub fn set(&mut self, word: Word, text: &str) {
        self.own.insert(word.name(), one_line(text));
    }

    pub fn get(&self, word: Word) -> &str {
        self.own(word).unwrap_or_else(|| self.translate(&WORDS[word.name()]))
    }

    /// The form of a word that follows a number. Its forms have bars between them.
    pub fn counted(&self, word: Word, count: usize) -> &str {
        let forms = Vec::from_iter(self.get(word).split('|'));
        let is_teen = count % 100 / 10 == 1;
        let ends_like_one = matches!(self.code(), Some("ru" | "uk")) && count % 10 == 1 && !is_teen;
        let form = match count % 10 {
            _ if count == 1 || ends_like_one => 0,
            2..=4 if !is_teen => 1,
            _ => 2,
        };
        forms[form.min(forms.len() - 1)]
    }

    /// The word before two ages or more.
    pub fn several_ages(&self) -> &str {
        self.counted(Word::Ages, 2)
    }

    /// Such as "Age 5", "Ages 4–8" or "Ages 12+".
    pub fn ages(&self, ages: &RangeInclusive<u8>) -> String {
        let (low, high) = (ages.start(), ages.end());
        match high {
            _ if high == low => format!("{} {low}", self.counted(Word::Ages, 1)),
            ..ADULT => format!("{} {low}–{high}", self.several_ages()),
            _ => format!("{} {low}+", self.several_ages()),
        }
    }

    /// The user's own word.
    pub fn own(&self, word: Word) -> Option<&str> {
        self.own.get(word.name()).map(String::as_str)
    }

    pub fn all(&self) -> impl Iterator<Item = &str> {
        Word::ALL.iter().flat_map(|&word| self.get(word).split('|'))
    }
}
