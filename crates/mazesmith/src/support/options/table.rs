//! How an option's value, as it was typed, reaches the type that it sets.

use std::fmt::Display;
use std::ops::{Deref, RangeInclusive};
use std::str::FromStr;

use super::declaration::Opt;
use crate::support::error::{Error, Result};
use crate::{message, refuse};

/// An option's value as it was typed.
#[derive(Debug, Clone, Copy)]
pub struct Given<'a> {
    /// The option.
    pub option: Opt,
    /// The value.
    pub text: &'a str,
}

impl Given<'_> {
    /// The error for a value that is not `what` the option takes.
    pub fn expected(self, what: impl Display) -> Error {
        Error::invalid(message!("{} must be {what}, not '{}'", self.option, self.text))
    }

    /// A value whose type has its own message for a mistake.
    ///
    /// # Errors
    ///
    /// The type's own.
    pub fn parse<T: FromStr>(self) -> Result<T, T::Err> {
        self.text.parse()
    }

    /// A number, which a message describes as `what`.
    ///
    /// # Errors
    ///
    /// `ErrorKind::Invalid` if it is no such number.
    pub fn number<T: FromStr>(self, what: impl Display) -> Result<T> {
        self.text.trim().parse().map_err(|_| self.expected(what))
    }

    /// A whole number in a range.
    ///
    /// # Errors
    ///
    /// `ErrorKind::Invalid` if it is no whole number in the range.
    pub fn within<T: FromStr + PartialOrd + Display>(self, range: RangeInclusive<T>) -> Result<T> {
        let number = self.text.trim().parse().ok().filter(|number| range.contains(number));
        let (least, most) = (range.start(), range.end());
        number.ok_or_else(|| self.expected(format_args!("a whole number from {least} to {most}")))
    }

    /// `true` or `false`.
    ///
    /// # Errors
    ///
    /// `ErrorKind::Invalid` if it is neither.
    pub fn switch(self) -> Result<bool> {
        self.text.parse().map_err(|_| self.expected("true or false"))
    }
}

/// An option with its parser, which sets part of a `T`.
pub struct Row<T> {
    /// The option.
    pub option: Opt,
    set: fn(T, Given) -> Result<T>,
    get: fn(&T) -> Option<String>,
}

impl Opt {
    /// Gives the option the function that parses and applies its value.
    #[doc(hidden)]
    pub const fn parser<T>(self, set: fn(T, Given) -> Result<T>) -> Row<T> {
        Row { option: self, set, get: |_| None }
    }
}

impl<T> Deref for Row<T> {
    type Target = Opt;

    fn deref(&self) -> &Opt {
        &self.option
    }
}

impl<T> From<Row<T>> for Opt {
    fn from(row: Row<T>) -> Self {
        row.option
    }
}

impl<T> Row<T> {
    /// Says how to read the value back as text. `get` gives none if the option is not set.
    #[must_use]
    pub const fn stored(self, get: fn(&T) -> Option<String>) -> Self {
        Self { get, ..self }
    }

    /// Parses a value and applies it.
    ///
    /// # Errors
    ///
    /// Those of the option's parser.
    pub fn apply(&self, target: T, text: &str) -> Result<T> {
        let given = Given { option: self.option, text };
        (self.set)(target, given).map_err(|error| error.caused_by(self.option))
    }

    /// The value as text, if the option is set and [stored](Self::stored).
    pub fn get(&self, target: &T) -> Option<String> {
        (self.get)(target)
    }
}

/// The options of one type, such as a recipe.
pub struct Table<T: 'static> {
    /// What they are options of, for a message.
    pub subject: &'static str,
    /// The rows, in the order in which they are shown and stored.
    pub rows: &'static [Row<T>],
}

impl<T: Clone> Table<T> {
    /// Every option.
    pub fn options(&self) -> impl Iterator<Item = Opt> + use<T> {
        self.rows.iter().map(|row| row.option)
    }

    /// The row of the option with this name, if the table has it.
    pub fn row(&self, name: &str) -> Option<&'static Row<T>> {
        self.rows.iter().find(|row| row.name == name)
    }

    /// Sets one option. An error leaves `target` as it was.
    ///
    /// # Errors
    ///
    /// `ErrorKind::Invalid` if there is no such option, or the value does not suit it.
    pub fn set(&self, target: &mut T, name: &str, text: &str) -> Result<()> {
        let Some(row) = self.row(name) else {
            refuse!("'{name}' is not a {} option", self.subject);
        };
        *target = row.apply(target.clone(), text)?;
        Ok(())
    }

    /// The options that are set, with their values as text.
    pub fn values(&self, target: &T) -> Vec<(&'static str, String)> {
        self.rows.iter().filter_map(|row| Some((row.name, row.get(target)?))).collect()
    }
}

/// The text that a list of an option's builders gives to `help`.
#[doc(hidden)]
#[macro_export]
macro_rules! help_among {
    (help($text:expr) $($rest:tt)*) => {
        $text
    };
    ($method:ident $values:tt $($rest:tt)*) => {
        $crate::help_among!($($rest)*)
    };
}

/// Declares a constant for each option, and the rows of their table, in that order.
#[doc(hidden)]
#[macro_export]
macro_rules! declare_options {
    ($(#[$doc:meta])* $visibility:vis const $rows:ident: [Row<$target:ty>];
        $($name:ident = $opt:ident::new($flag:literal, $kind:expr) $(.$method:ident $values:tt)*,
            set: $set:expr $(, get: $get:expr)?;)+
    ) => {
        $(
            #[doc = concat!("`--", $flag, "`: ", $crate::help_among!($($method $values)*), ".")]
            pub const $name: $crate::options::Opt = $opt::new($flag, $kind)$(.$method $values)*;
        )+

        $(#[$doc])*
        $visibility const $rows: &[$crate::options::Row<$target>] =
            &[$($name.parser::<$target>($set)$(.stored($get))?),+];
    };
}
