//! Why a request failed: a kind for programs, and a message for people.

use std::sync::Arc;
use std::{fmt, io};

use super::advice::Advice;
use super::message::{Mention, Message, Structured};
use super::named::Named;
use super::options::Opt;
use crate::message;

/// What kind of failure an [`Error`] is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A value is malformed, or options cannot work together.
    Invalid,
    /// A file's contents could not be understood.
    Unreadable,
    /// The request is beyond a stated limit, or beyond the memory available.
    TooLarge,
    /// The request needs a Cargo feature that this build lacks.
    Unsupported,
    /// A file or a stream could not be read or written.
    Io,
}

impl ErrorKind {
    /// The kind's name in Python and JavaScript.
    pub fn name(self) -> &'static str {
        match self {
            Self::Invalid => "invalid",
            Self::Unreadable => "unreadable",
            Self::TooLarge => "too-large",
            Self::Unsupported => "unsupported",
            Self::Io => "io",
        }
    }
}

/// Why a request failed. Its message names the cause, and what to do instead.
///
/// ```
/// use mazesmith::{ErrorKind, Recipe, options};
///
/// let error = Recipe::default().with_braid(1.5).generate().unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::Invalid);
/// assert!(error.mentions(options::BRAID));
/// ```
#[derive(Debug, Clone)]
pub struct Error(Box<Details>);

/// Boxed, so that a `Result` is little larger than its value.
#[derive(Debug, Clone)]
struct Details {
    kind: ErrorKind,
    cause: Message,
    advice: Advice,
    option: Option<&'static str>,
    subjects: Vec<String>,
    io: Option<Arc<io::Error>>,
}

/// A result whose error is [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// An error of any kind.
    pub fn new(kind: ErrorKind, message: impl Into<Message>) -> Self {
        let (cause, advice) = (message.into(), Advice::default());
        Self(Box::new(Details {
            kind,
            cause,
            advice,
            option: None,
            subjects: Vec::new(),
            io: None,
        }))
    }

    /// An error of the kind [`ErrorKind::Invalid`].
    pub fn invalid(message: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Invalid, message)
    }

    /// An error of the kind [`ErrorKind::TooLarge`].
    pub fn too_large(message: impl Into<Message>) -> Self {
        Self::new(ErrorKind::TooLarge, message)
    }

    /// What kind of failure it is.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The message, whose options a front end can spell in its own way.
    pub fn message(&self) -> Message {
        let Details { cause, advice, .. } = &*self.0;
        advice.clause().map_or_else(|| cause.clone(), |advice| message!("{cause}; {advice}"))
    }

    /// The names of the options that it is about: first the one whose value is at fault, if that is
    /// known, and then those that the message names, as the cause or as advice.
    pub fn options(&self) -> impl Iterator<Item = &'static str> {
        let mentions = self.0.cause.options().chain(self.0.advice.remedies.iter().flatten());
        let mut names = Vec::new();
        for name in self.0.option.into_iter().chain(mentions.map(|mention| mention.name)) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        names.into_iter()
    }

    /// Whether this is one of its [options](Self::options).
    pub fn mentions(&self, option: impl Into<Opt>) -> bool {
        let option = option.into();
        self.options().any(|name| name == option.name)
    }

    /// The items of a list that are at fault, such as the pupils whose names no font can set.
    pub fn subjects(&self) -> &[String] {
        &self.0.subjects
    }

    #[doc(hidden)]
    #[must_use]
    pub fn with_subjects(mut self, subjects: Vec<String>) -> Self {
        self.0.subjects = subjects;
        self
    }

    /// What the system said, if the kind is [`ErrorKind::Io`].
    pub fn io(&self) -> Option<&io::Error> {
        self.0.io.as_deref()
    }

    /// Adds changes to the request, of which any one should mend it. A job tries them, and keeps
    /// those that do.
    #[doc(hidden)]
    #[must_use]
    pub fn advising(self, changes: impl IntoIterator<Item = Mention>) -> Self {
        let remedies = changes.into_iter().map(|change| vec![change]).collect();
        self.with_advice(Advice { heading: None, remedies })
    }

    /// The same for the choices of one option, which are shown as a list after a heading.
    #[doc(hidden)]
    #[must_use]
    pub fn listing<T: Named>(
        self,
        heading: &'static str,
        option: Opt,
        can: impl Fn(T) -> bool,
    ) -> Self {
        let choices = T::ALL.iter().filter(|&&choice| can(choice));
        let mut error = self.advising(choices.map(|choice| option.with(choice.name())));
        error.0.advice.heading = Some(heading);
        error
    }

    #[doc(hidden)]
    pub fn advice(&self) -> &Advice {
        &self.0.advice
    }

    #[doc(hidden)]
    #[must_use]
    pub fn with_advice(mut self, advice: Advice) -> Self {
        self.0.advice = advice;
        self
    }

    /// Says where it happened, such as in which file.
    #[doc(hidden)]
    #[must_use]
    pub fn within(mut self, place: impl fmt::Display) -> Self {
        self.0.cause = message!("{place}: {}", self.0.cause);
        self
    }

    /// Adds a second cause.
    #[doc(hidden)]
    #[must_use]
    pub fn and(mut self, more: Message) -> Self {
        self.0.cause = message!("{}; {more}", self.0.cause);
        self
    }

    /// Notes whose value is at fault, unless that is known already.
    #[doc(hidden)]
    #[must_use]
    pub fn caused_by(mut self, option: Opt) -> Self {
        self.0.option.get_or_insert(option.name);
        self
    }

    /// The same error, for when the invalid value was in a file that was being read.
    #[doc(hidden)]
    #[must_use]
    pub fn while_reading(mut self) -> Self {
        if self.0.kind == ErrorKind::Invalid {
            self.0.kind = ErrorKind::Unreadable;
        }
        self
    }
}

impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        let mut error = Self::new(ErrorKind::Io, cause.to_string());
        error.0.io = Some(Arc::new(cause));
        error
    }
}

impl From<Error> for Message {
    fn from(error: Error) -> Self {
        error.message()
    }
}

impl PartialEq for Error {
    fn eq(&self, other: &Self) -> bool {
        self.kind() == other.kind() && self.message() == other.message()
    }
}

impl Eq for Error {}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for Error {}

impl Structured for Error {
    fn append_to(&self, message: &mut Message) {
        self.message().append_to(message);
    }
}

/// Returns an error of the kind [`ErrorKind::Invalid`], with a [`message!`](crate::message!).
#[doc(hidden)]
#[macro_export]
macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::Error::invalid($crate::message!($($message)*)))
    };
}
