//! Options as values. Each stands once, as a row of a table beside the type that it fills, and the
//! command's flags, Python's keywords, the page's controls and the manual all come from the rows.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::message::Mention;
use crate::support::error::Error;
use crate::support::named::Named;
use crate::support::slim::IS_SLIM;

/// A name that an option takes, and its description.
pub type Choice = (&'static str, &'static str);

/// What an option takes. It decides the option's type in Python and its control on the page.
#[derive(Debug, Clone, Copy)]
pub enum Kind {
    /// Nothing: it is on or off.
    Switch,
    /// A whole number.
    Whole,
    /// A number that may have a fraction.
    Number,
    /// A whole number too large for a double, which may therefore also come as text.
    Seed,
    /// Free text.
    Text,
    /// One of a closed set of names; see [`Kind::choice`].
    Choice(fn() -> Vec<Choice>),
    /// `N`, `WxH` or `WxHxL`.
    Size,
    /// `X,Y`, or a word such as `center`.
    Place,
    /// `N` or `A-B`.
    Range,
    /// Proportions, such as `80/10/10`.
    Shares,
    /// A number with a unit, such as `10mm`.
    Length,
    /// A CSS colour.
    Color,
    /// `KEY=TEXT`.
    Pair,
    /// A file to read.
    File,
    /// A file to read as an outline, or a mask as text.
    Outline,
    /// The name of a built-in picture, of which these are the choices, or a picture's file.
    Picture(fn() -> Vec<Choice>),
    /// A file or a folder to write.
    Output,
}

impl Kind {
    /// One of a [`Named`] set.
    pub const fn choice<T: Named>() -> Self {
        Self::Choice(|| {
            T::ALL
                .iter()
                .map(|one| (one.name(), if IS_SLIM { "" } else { one.summary() }))
                .collect()
        })
    }
}

/// The heading under which help, the manual and the page show an option.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "each is named for its heading")]
pub enum Section {
    Options,
    Book,
    Dataset,
    Reading,
    Maze,
    Outline,
    Features,
    Batch,
    Output,
    Drawing,
    Object,
}

impl Section {
    /// The heading.
    pub fn name(self) -> &'static str {
        match self {
            Self::Options => "Options",
            Self::Book => "Book",
            Self::Dataset => "Dataset",
            Self::Reading => "Reading",
            Self::Maze => "Maze",
            Self::Outline => "Outline",
            Self::Features => "Features",
            Self::Batch => "Batch",
            Self::Output => "Output",
            Self::Drawing => "Drawing",
            Self::Object => "Object",
        }
    }
}

/// An option as its users meet it.
#[derive(Debug, Clone, Copy)]
pub struct Opt {
    /// The long flag without its dashes, and the name in links and files.
    pub name: &'static str,
    /// What it takes.
    pub kind: Kind,
    /// Where it is shown.
    pub section: Section,
    /// What help calls its value, such as `WxH`.
    pub value_name: &'static str,
    /// A few plain words, for a control.
    pub label: &'static str,
    /// One line.
    pub help: &'static str,
    /// What holds without it, in words.
    pub default: Option<&'static str>,
    /// The short flag.
    pub short: Option<char>,
    /// Other long flags.
    pub aliases: &'static [&'static str],
    /// Whether it may be given several times.
    pub is_repeated: bool,
}

/// An option's value as it was typed.
#[derive(Debug, Clone, Copy)]
pub struct Given<'a> {
    /// The option's name.
    pub name: &'a str,
    /// The value.
    pub text: &'a str,
}

impl Given<'_> {
    /// The error for a value that is not `what` the option takes.
    pub fn expected(self, what: impl Display) -> Error {
        Error::Invalid(format!("{} must be {what}, not '{}'", Mention::of(self.name), self.text))
    }

    /// A value whose type has its own message for a mistake.
    pub fn parse<T: FromStr>(self) -> Result<T, T::Err> {
        self.text.parse()
    }

    /// A number, which a message describes as `what`.
    pub fn number<T: FromStr>(self, what: impl Display) -> Result<T, Error> {
        self.text.trim().parse().map_err(|_| self.expected(what))
    }

    /// A whole number in a range.
    pub fn within<T: FromStr + PartialOrd + Display>(
        self,
        range: RangeInclusive<T>,
    ) -> Result<T, Error> {
        let number = self.text.trim().parse().ok().filter(|number| range.contains(number));
        let (least, most) = (range.start(), range.end());
        number.ok_or_else(|| self.expected(format_args!("a whole number from {least} to {most}")))
    }

    /// `true` or `false`.
    pub fn switch(self) -> Result<bool, Error> {
        self.text.parse().map_err(|_| self.expected("true or false"))
    }
}

/// One row of a table: an option, and how its value reaches a `T`.
pub struct Row<T, E = Error> {
    /// The option.
    pub option: Opt,
    set: fn(T, Given) -> Result<T, E>,
    get: fn(&T) -> Option<String>,
}

/// Declares a method of [`Row`] that fills in one field of its option.
macro_rules! describers {
    ($($(#[$doc:meta])* $method:ident($value:ident: $type:ty) => $field:ident = $new:expr;)+) => {$(
        $(#[$doc])*
        #[must_use]
        pub const fn $method(mut self, $value: $type) -> Self {
            self.option.$field = $new;
            self
        }
    )+};
}

impl<T, E> Row<T, E> {
    /// An option that `set` parses and applies.
    pub const fn new(name: &'static str, kind: Kind, set: fn(T, Given) -> Result<T, E>) -> Self {
        let option = Opt {
            name,
            kind,
            section: Section::Options,
            value_name: "N",
            label: "",
            help: "",
            default: None,
            short: None,
            aliases: &[],
            is_repeated: false,
        };
        Self { option, set, get: |_| None }
    }

    /// Says where it is shown, and under which label.
    #[must_use]
    pub const fn label(mut self, section: Section, label: &'static str) -> Self {
        self.option.section = section;
        self.option.label = if IS_SLIM { "" } else { label };
        self
    }

    describers! {
        /// Names its value, which is otherwise `N`.
        value(name: &'static str) => value_name = name;
        /// Describes it in one line.
        help(help: &'static str) => help = if IS_SLIM { "" } else { help };
        /// Says what holds without it.
        default(default: &'static str) => default = if IS_SLIM { None } else { Some(default) };
        /// Gives it a short flag.
        short(letter: char) => short = Some(letter);
        /// Gives it other long flags.
        aliases(aliases: &'static [&'static str]) => aliases = aliases;
    }

    /// Lets it be given several times.
    #[must_use]
    pub const fn repeated(mut self) -> Self {
        self.option.is_repeated = true;
        self
    }

    /// Says how to read the value back as text. `get` gives none if the option is not set.
    #[must_use]
    pub const fn stored(mut self, get: fn(&T) -> Option<String>) -> Self {
        self.get = get;
        self
    }

    /// Parses a value and applies it.
    pub fn apply(&self, target: T, text: &str) -> Result<T, E> {
        (self.set)(target, Given { name: self.option.name, text })
    }

    /// The value as text, if the option is set and [stored](Self::stored).
    pub fn get(&self, target: &T) -> Option<String> {
        (self.get)(target)
    }
}

/// The options of one type, such as a recipe.
pub struct Table<T: 'static, E: 'static = Error> {
    /// What they are options of, for a message.
    pub subject: &'static str,
    /// The rows, in the order in which they are shown and stored.
    pub rows: &'static [Row<T, E>],
}

impl<T: Clone, E: From<Error>> Table<T, E> {
    /// Every option.
    pub fn options(&self) -> impl Iterator<Item = Opt> + use<T, E> {
        self.rows.iter().map(|row| row.option)
    }

    /// The row of an option, if the table has it.
    pub fn row(&self, name: &str) -> Option<&'static Row<T, E>> {
        self.rows.iter().find(|row| row.option.name == name)
    }

    /// Sets one option. An error leaves `target` as it was.
    pub fn set(&self, target: &mut T, name: &str, text: &str) -> Result<(), E> {
        let Some(row) = self.row(name) else {
            return Err(Error::Invalid(format!("'{name}' is not a {} option", self.subject)).into());
        };
        *target = row.apply(target.clone(), text)?;
        Ok(())
    }

    /// The options that are set, with their values as text.
    pub fn values(&self, target: &T) -> Vec<(&'static str, String)> {
        self.rows.iter().filter_map(|row| Some((row.option.name, row.get(target)?))).collect()
    }
}

/// The option whose name is most like a misspelt one, if any is close.
pub fn nearest(options: &[Opt], misspelt: &str) -> Option<Opt> {
    /// On Jaro's scale from 0 to 1. Unrelated names of the same length reach about 0.7.
    const CLOSE: f64 = 0.8;
    let likeness = |option: &Opt| strsim::jaro(option.name, misspelt);
    let close = options.iter().copied().filter(|option| likeness(option) > CLOSE);
    close.max_by(|one, other| likeness(one).total_cmp(&likeness(other)))
}
