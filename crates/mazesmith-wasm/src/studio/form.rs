//! What the forms need to know: the table of options, and what can go with what.

use mazesmith::Recipe;
use mazesmith_formats::jobs::{Kind, Opt, OptionSet};
use serde_json::{Map, Value, json};
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::options::Options;
use crate::words::{label, spell};

/// The third side of `size`, which has a control and rules of its own.
const FLOORS: &str = "floors";
/// These need a plain maze. While one is set, the form offers nothing that would set it aside.
const DEMANDING: [&str; 3] = ["reveal", "chunk", "labyrinth"];

/// An option as the page draws it.
pub fn describe(option: Opt) -> Value {
    let kind = match option.kind {
        Kind::Switch => "switch",
        Kind::Whole => "whole",
        Kind::Number => "number",
        Kind::Seed => "seed",
        Kind::Choice(_) | Kind::Picture(_) => "choice",
        Kind::Size => "size",
        Kind::File | Kind::Outline => "file",
        Kind::Text | Kind::Place | Kind::Range | Kind::Shares => "text",
        Kind::Length | Kind::Color | Kind::Pair | Kind::Output => "text",
    };
    let choices = match option.kind {
        Kind::Choice(choices) | Kind::Picture(choices) => choices(),
        _ => Vec::new(),
    };
    json!({
        "name": option.name,
        "kind": kind,
        "label": option.label,
        "section": option.section.name(),
        "choices": choices,
        "default": option.default,
        "help": option.help,
    })
}

/// The options of a maze and its look, and those for reading a file.
#[wasm_bindgen]
pub fn table() -> String {
    let described = |set: OptionSet| set.list().into_iter().map(describe).collect::<Value>();
    let maze = described(OptionSet::DRAWN_MAZE);
    let reading = described(OptionSet::READING);
    json!({"maze": maze, "reading": reading}).to_string()
}

/// Values to try an option with.
fn samples(kind: Kind) -> Vec<&'static str> {
    match kind {
        Kind::Choice(choices) => choices().into_iter().map(|(name, _)| name).collect(),
        Kind::Switch => vec!["true"],
        Kind::Whole => vec!["2"],
        Kind::Number => vec!["1"],
        Kind::Place => vec!["random"],
        Kind::Outline => vec!["runs:1x1:01"],
        _ => Vec::new(),
    }
}

/// The recipes that a change to this option could lead to.
fn trials(recipe: &Recipe, option: Opt) -> Vec<Recipe> {
    let trial = |sample| {
        let mut trial = recipe.clone();
        trial.set(option.name, sample).ok()?;
        (trial != *recipe).then_some(trial)
    };
    samples(option.kind).into_iter().filter_map(trial).collect()
}

/// Why an option cannot be added to a recipe, if it cannot.
fn reason(recipe: &Recipe, name: &str, trials: impl Fn() -> Vec<Recipe>) -> Option<String> {
    let clash = |other| {
        let reasons = trials().into_iter().map(|trial| trial.rules_out(other));
        reasons.collect::<Option<Vec<_>>>()?.pop()
    };
    let mut demanding = DEMANDING.into_iter().filter(|&other| other != name && recipe.has(other));
    recipe.rules_out(name).or_else(|| demanding.find_map(clash))
}

/// Each option that cannot be added to the recipe, and why.
pub fn ruled_out(recipe: &Recipe) -> Map<String, Value> {
    let size = recipe.size();
    let with_floors = || vec![recipe.clone().with_size((size.width(), size.height(), 2))];
    let mut reasons = vec![(FLOORS, reason(recipe, FLOORS, with_floors))];
    for option in Recipe::TABLE.options() {
        reasons.push((option.name, reason(recipe, option.name, || trials(recipe, option))));
    }
    let spelt = |(name, reason): (&str, Option<String>)| Some((name.into(), spell(reason?).into()));
    reasons.into_iter().filter_map(spelt).collect()
}

/// The options without the one of this name, if it is set.
fn set_aside(options: &Options, recipe: &Recipe, name: &str) -> Option<Options> {
    if name == FLOORS {
        let size = recipe.size();
        let mut flat = options.clone();
        let (_, text) = flat.0.iter_mut().find(|option| option.0 == "size")?;
        *text = format!("{}x{}", size.width(), size.height());
        return (size.floors() > 1).then_some(flat);
    }
    let names = if name == "mask" { &["shape", "mask", "mask-text"][..] } else { &[name] };
    names.iter().any(|name| options.has(name)).then(|| options.without(names))
}

/// The options without those that a change has ruled out, and the labels of those.
#[wasm_bindgen]
pub fn settle(options: &str, changed: &str) -> Result<String> {
    let mut options = Options::parse(options)?;
    let mut recipe = options.plain_recipe()?;
    let mut dropped = Vec::new();
    let names = [FLOORS].into_iter().chain(Recipe::TABLE.options().map(|option| option.name));
    // A size too large for its difficulty is refused, since either may be the one to give up.
    for name in names.filter(|&name| name != changed && name != "difficulty") {
        // The plain recipe lacks the picture that this one is for.
        let has_its_picture = name == "reveal-only" && options.has("reveal");
        if !has_its_picture
            && recipe.rules_out(name).is_some()
            && let Some(rest) = set_aside(&options, &recipe, name)
        {
            options = rest;
            recipe = options.plain_recipe()?;
            dropped.push(if name == FLOORS { "Floors" } else { label(name) });
        }
    }
    Ok(json!({"options": options.0, "dropped": dropped}).to_string())
}
