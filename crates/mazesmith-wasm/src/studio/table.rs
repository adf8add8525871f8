//! The tables of options and of formats. The site's build writes its forms and types from them.

use mazesmith::Named;
use mazesmith_formats::Format;
use mazesmith_jobs::options::THREADS;
use mazesmith_jobs::proof::{REPLACE, picks_puzzles};
use mazesmith_jobs::{Job, Kind, Opt, OptionSet};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

fn describe(option: Opt) -> Option<Value> {
    let kind = match option.kind {
        Kind::Switch => "switch",
        Kind::Whole => "whole",
        Kind::Number => "number",
        Kind::Seed => "seed",
        Kind::Choice(_) => "choice",
        Kind::Size => "size",
        Kind::Place => "place",
        Kind::Length => "length",
        Kind::File => "file",
        Kind::Outline => "outline",
        Kind::Picture(_) => "picture",
        Kind::Text | Kind::TextOrFile | Kind::Range | Kind::Shares | Kind::Color | Kind::Pair => {
            "text"
        }
        // The page has a button for each file, and no threads.
        Kind::Output => return None,
    };
    let choices = match option.kind {
        Kind::Choice(choices) | Kind::Picture(choices) => choices(),
        _ => Vec::new(),
    };
    let row = json!({
        "name": option.name,
        "kind": kind,
        "label": option.label,
        "section": option.section.name(),
        "choices": choices,
        "default": option.default,
        "value": option.value_name,
        "help": option.help,
        "picksPuzzles": picks_puzzles(&option),
    });
    // Each puzzle has a button that replaces it.
    Some(row).filter(|_| ![THREADS.option, REPLACE].contains(&option))
}

/// The options of a maze and its look, of reading a file and of a book; and the formats.
#[wasm_bindgen]
pub fn table() -> String {
    let rows = |set: OptionSet| set.list().into_iter().filter_map(describe).collect::<Value>();
    let format = |format: &Format| {
        let needs_tiles = !format.shows_any_grid();
        json!({"name": format.name(), "summary": format.summary(), "needsTiles": needs_tiles})
    };
    let table = json!({
        "maze": rows(OptionSet::DRAWN_MAZE),
        "reading": rows(OptionSet::READING),
        "book": rows(Job::BOOK.options),
        "formats": Format::ALL.iter().map(format).collect::<Value>(),
    });
    table.to_string()
}
