//! A book's plan: a TOML file with the options of its pages, and a table of `generate`'s options
//! for each puzzle.

mod read;
mod tables;
mod write;

use mazesmith::Mask;
use mazesmith::options::{Kind, Opt};

pub(super) use self::read::read;
pub(super) use self::write::write;
use super::book::style_options;
use super::options::{self, OptionSet};
use crate::book::CHOOSING;
use crate::draw::icons::names;
use crate::{Book, Style};

/// The format's version.
const VERSION: u32 = 1;

/// What a `[[puzzle]]` takes, beside its caption, name and stars.
const PUZZLE: OptionSet = OptionSet {
    subject: "puzzle",
    parts: || {
        let letters = Style::TABLE.options().filter(|option| option.name == "letters");
        vec![options::maze(&[]), style_options(), letters.collect()]
    },
};

/// The options of a book's pages.
fn page_options() -> Vec<Opt> {
    Book::TABLE.options().filter(|option| !CHOOSING.contains(&option.name)).collect()
}

/// Whether an option's value names a file, which a plan does from its own folder.
fn is_path(option: &Opt, value: &str) -> bool {
    match option.kind {
        Kind::File => true,
        Kind::Outline => !Mask::is_text(value),
        Kind::Picture(_) => names::find(&names::icons(), value).is_none() && value.contains('.'),
        _ => false,
    }
}
