//! Making a maze, and telling the form what can go with what.

use mazesmith::{Algorithm, Areas, Grid, Maze, Named, Recipe, Wrap};
use mazesmith_formats::view::View;
use serde_json::{Map, Value, json};
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::options::Options;
use crate::shown::Shown;

/// The options that something else can rule out, each with a value to try it with.
const DEPENDENT: [(&str, &str); 15] = [
    ("grid", "hex"),
    ("floors", ""),
    ("wrap", "cylinder"),
    ("mask", "runs:1x1:01"),
    ("bias", "vertical"),
    ("policy", "newest"),
    ("chunk", "8"),
    ("rooms", "1"),
    ("weave", "1"),
    ("braid", "1"),
    ("loops", "1"),
    ("start", "random"),
    ("goal", "random"),
    ("difficulty", "1"),
    ("reveal", "runs:1x1:01"),
];

/// The names and summaries of every choice that the form offers.
#[wasm_bindgen]
pub fn choices() -> String {
    fn all<T: Named>() -> Vec<[&'static str; 2]> {
        T::ALL.iter().map(|one| [one.name(), one.summary()]).collect()
    }
    json!({"algorithm": all::<Algorithm>(), "grid": all::<Grid>(), "wrap": all::<Wrap>(), "areas": all::<Areas>()}).to_string()
}

/// Why an option cannot be added to a recipe, if it cannot.
fn reason(recipe: &Recipe, (name, value): (&str, &str)) -> Option<String> {
    let mut trial = recipe.clone();
    let for_others = || {
        match name {
            "floors" => {
                trial = trial.clone().with_size((recipe.size().width(), recipe.size().height(), 2))
            }
            _ => trial.set(name, value).ok()?,
        }
        let mut others =
            ["reveal", "chunk"].into_iter().filter(|&other| other != name && recipe.has(other));
        others.find_map(|other| trial.rules_out(other))
    };
    recipe.rules_out(name).or_else(for_others)
}

/// The options without those that a change has ruled out, and the names of those.
#[wasm_bindgen]
pub fn settle(options: &str, changed: &str) -> Result<String> {
    let (mut options, mut dropped) = (Options::parse(options)?, Vec::new());
    for (name, _) in DEPENDENT.into_iter().filter(|option| option.0 != changed) {
        let (recipe, names) =
            (options.base()?, if name == "mask" { &["mask", "mask-text"][..] } else { &[name] });
        let is_set = names.iter().any(|name| options.get(name).is_some())
            || (name == "floors" && recipe.size().floors() > 1);
        if is_set && name != "difficulty" && recipe.rules_out(name).is_some() {
            options = options.without(names);
            dropped.push(name);
            if let Some(size) =
                options.0.iter_mut().find(|option| name == "floors" && option.0 == "size")
            {
                size.1 = format!("{}x{}", recipe.size().width(), recipe.size().height());
            }
        }
    }
    Ok(json!({"options": options.0, "dropped": dropped}).to_string())
}

/// A maze that has been made and not yet drawn.
#[wasm_bindgen]
pub struct Made {
    options: Options,
    recipe: Recipe,
    maze: Maze,
}

#[wasm_bindgen]
impl Made {
    /// Makes it.
    #[wasm_bindgen(constructor)]
    pub fn new(options: &str) -> Result<Self> {
        let options = Options::parse(options)?;
        let recipe = options.recipe()?;
        Ok(Self { maze: recipe.generate()?, recipe, options })
    }

    /// Draws it, and says what the form needs to know.
    pub fn show(self) -> Result<Shown> {
        let Self { options, recipe, maze } = self;
        let rule =
            |option: (&str, _)| Some((option.0.into(), Value::from(reason(&recipe, option)?)));
        let size = recipe.size();
        let difficulty = (maze.cell_count() <= 100_000).then(|| maze.difficulty()).flatten();
        let facts = json!({
            "digest": maze.digest().to_string(),
            "command": options.command(),
            "size": [size.width(), size.height(), size.floors()],
            "places": maze.cell_count(),
            "unit": maze.unit().name(),
            "level": difficulty.map(|found| found.level()),
            "hasTiles": maze.has_picture(),
            "warnings": ([recipe.warnings(), maze.warnings().to_vec()].concat()),
            "ruledOut": DEPENDENT.into_iter().filter_map(rule).collect::<Map<_, _>>(),
        });
        Shown::of(&View::new(&maze, &options.style()?)?, None, facts)
    }
}
