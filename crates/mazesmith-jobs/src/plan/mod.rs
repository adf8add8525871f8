//! A book's plan: a TOML file with the options of its pages, and a table of `generate`'s options
//! for each puzzle.

mod read;
mod tables;
mod write;

use mazesmith::Mask;
use mazesmith::options::{CHUNK, Kind, Opt, Section, TILES};
use mazesmith_book::options::{AGES, COVER_IMAGE, LETTERS, LEVELS, NAME_COLUMN};
use mazesmith_book::{Book, CHOOSING};
use mazesmith_draw::icons::names;
use mazesmith_draw::style::Style;
use mazesmith_draw::text::font::FONT;

use super::book::style_options;
use super::options::{self, OptionSet};
use crate::class::NAMES;
use crate::fonts::BUILT_IN;

pub(crate) use self::read::read;
pub(crate) use self::write::{top_settings, write};

/// The format's version. In version 1, words and pictures were exact outlines.
const VERSION: u32 = 2;

// The keys that only a plan has.
const CAPTION: Opt = Opt::new("caption", Kind::Text);
const NAME: Opt = Opt::new("name", Kind::Text);
const STARS: Opt = Opt::new("stars", Kind::Text);
const STORY: Opt = Opt::new("story", Kind::Text);
const TEXT: Opt = Opt::new("text", Kind::Text);

/// What a `[[puzzle]]` takes, beside its story, caption, name and stars.
const PUZZLE: OptionSet = OptionSet {
    subject: "puzzle",
    parts: || {
        let letters = Style::TABLE.options().filter(|option| *option == LETTERS);
        vec![options::maze(), style_options(), letters.collect()]
    },
};

/// The options of a book's pages. A plan also remembers whom its puzzles were chosen for.
fn page_options() -> Vec<Opt> {
    let is_kept = |option: &Opt| !CHOOSING.contains(option) || [AGES, LEVELS].contains(option);
    Book::TABLE.options().filter(is_kept).chain([COVER_IMAGE]).collect()
}

/// Whether an option decides which puzzles a book has, as a plan does itself.
pub fn picks_puzzles(option: &Opt) -> bool {
    let is_of_maze = matches!(option.section, Section::Maze | Section::Outline | Section::Features);
    (is_of_maze && *option != FONT)
        || CHOOSING.contains(option)
        || [NAMES, NAME_COLUMN, TILES, CHUNK].contains(option)
}

/// Whether an option's value is a path. In a plan, paths are relative to the plan's folder.
fn is_path(option: &Opt, value: &str) -> bool {
    match option.kind {
        Kind::File => *option != FONT || value != BUILT_IN,
        Kind::TextOrFile => !(mazesmith::Quiz::is_text(value) || value.contains('\n')),
        Kind::Outline => !Mask::is_text(value),
        Kind::Picture(_) => names::find(&names::icons(), value).is_none() && value.contains('.'),
        _ => false,
    }
}
