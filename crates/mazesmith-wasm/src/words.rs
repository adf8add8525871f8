//! Errors, warnings and notes in the page's words.

use std::fmt::Display;

use mazesmith_formats::jobs::{Mention, Message, Opt, OptionSet};
use wasm_bindgen::{JsError, JsValue};

/// The page's own forms come first, since a name can have another label elsewhere: a book's
/// `count` is its puzzles.
fn find(name: &str) -> Option<Opt> {
    let forms = [
        OptionSet::DRAWN_MAZE,
        OptionSet::READING,
        #[cfg(feature = "files")]
        mazesmith_formats::jobs::Job::BOOK.options,
    ];
    let found = forms.into_iter().flat_map(OptionSet::list).find(|option| option.name == name);
    // Searching every job would bring their code into the first download.
    #[cfg(feature = "files")]
    let found = found.or_else(|| mazesmith_formats::jobs::options::find(name));
    found
}

/// The label of an option's control, or the name itself if it has none.
pub fn label(name: &str) -> &str {
    find(name).map_or(name, |option| option.label)
}

/// A message with each option named by its control.
pub fn spell(message: impl Into<Message>) -> String {
    message.into().spell(|Mention { name, value }| {
        let label = find(name)?.label;
        Some(match value {
            Some(value) => format!("“{label}: {value}”"),
            None => format!("“{label}”"),
        })
    })
}

/// Any error, which reaches the page spelt.
pub struct Problem(Message);

impl<E: Display> From<E> for Problem {
    fn from(error: E) -> Self {
        Self(Message::from(error))
    }
}

impl From<Problem> for JsValue {
    fn from(problem: Problem) -> Self {
        JsError::new(&spell(problem.0)).into()
    }
}
