//! Errors and warnings that name options, so that each front end can spell them in its own way.

use std::fmt::{self, Write};

/// An option that a message names, perhaps with a value for it.
///
/// Released errors and warnings are strings, so a mention travels inside one, between backticks.
/// [`Message::parts`] gives it back as a value.
///
/// ```
/// use mazesmith::options::{Mention, Message};
///
/// let text = format!("{} would join them", Mention::of("areas").with("bridge"));
/// assert_eq!(text, "`areas=bridge` would join them");
/// let flag = |mention: Mention| Some(format!("--{} {}", mention.name, mention.value?));
/// assert_eq!(Message::from(text).spell(flag), "--areas bridge would join them");
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mention<'a> {
    /// The option's name in the table.
    pub name: &'a str,
    /// The value that is advised, as it would be typed.
    pub value: Option<&'a str>,
}

impl<'a> Mention<'a> {
    /// Names an option.
    pub const fn of(name: &'a str) -> Self {
        Self { name, value: None }
    }

    /// Names a value for it too.
    #[must_use]
    pub const fn with(self, value: &'a str) -> Self {
        Self { value: Some(value), ..self }
    }

    /// The mention that `text` starts with, and the text after it.
    fn split_off(text: &'a str) -> Option<(Self, &'a str)> {
        let (inside, rest) = text.strip_prefix('`')?.split_once('`')?;
        let mention = match inside.split_once('=') {
            Some((name, value)) => Self::of(name).with(value),
            None => Self::of(inside),
        };
        let is_name = |letter: char| letter.is_ascii_lowercase() || letter == '-';
        (!mention.name.is_empty() && mention.name.chars().all(is_name)).then_some((mention, rest))
    }
}

impl fmt::Display for Mention<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.value {
            Some(value) => write!(f, "`{}={value}`", self.name),
            None => write!(f, "`{}`", self.name),
        }
    }
}

/// A piece of a [`Message`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part<'a> {
    /// Words that are the same in every front end.
    Words(&'a str),
    /// An option.
    Option(Mention<'a>),
}

/// An error, a warning or a note: words, and the options that they name.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Message(String);

impl<T: fmt::Display> From<T> for Message {
    fn from(text: T) -> Self {
        Self(text.to_string())
    }
}

impl Message {
    /// The words and the options, in order.
    pub fn parts(&self) -> impl Iterator<Item = Part<'_>> {
        let mut rest = self.0.as_str();
        std::iter::from_fn(move || {
            if let Some((mention, after)) = Mention::split_off(rest) {
                rest = after;
                return Some(Part::Option(mention));
            }
            let first = rest.chars().next()?.len_utf8();
            let end = rest[first..].find('`').map_or(rest.len(), |at| first + at);
            let words;
            (words, rest) = rest.split_at(end);
            Some(Part::Words(words))
        })
    }

    /// The text to show, with each option as `spelling` gives it; one that it does not know is left
    /// as it was. Control characters, which may come from a file and would drive a terminal, are
    /// escaped.
    pub fn spell(&self, spelling: impl Fn(Mention) -> Option<String>) -> String {
        let spelt = self.parts().map(|part| match part {
            Part::Words(words) => words.into(),
            Part::Option(mention) => spelling(mention).unwrap_or_else(|| mention.to_string()),
        });
        let mut shown = String::new();
        for character in spelt.collect::<String>().chars() {
            if character.is_control() && character != '\n' {
                let _ = write!(shown, "{}", character.escape_default());
            } else {
                shown.push(character);
            }
        }
        shown
    }
}
