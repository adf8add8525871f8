//! Making a maze.

use mazesmith::{Maze, Named, Recipe};
use mazesmith_formats::view::View;
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::host::Page;
use crate::options::Options;
use crate::shown::Shown;
use crate::words::spell;
use crate::{Result, form};

/// Measuring the level of a larger maze would hold up its picture.
const MOST_RATED: usize = 100_000;

/// A maze that has been made and not yet drawn.
#[wasm_bindgen]
pub struct Made {
    options: Options,
    recipe: Recipe,
    maze: Maze,
    warnings: Vec<String>,
}

#[wasm_bindgen]
impl Made {
    /// Makes it.
    #[wasm_bindgen(constructor)]
    pub fn new(options: &str) -> Result<Self> {
        let options = Options::parse(options)?;
        let page = Page::default();
        let recipe = options.recipe(&page)?;
        let maze = recipe.generate()?;
        let mut warnings = page.messages();
        warnings.extend(recipe.warnings().iter().chain(maze.warnings()).map(spell));
        Ok(Self { options, recipe, maze, warnings })
    }

    /// Draws it, and says what the form needs to know.
    pub fn show(self) -> Result<Shown> {
        let Self { options, recipe, maze, warnings } = self;
        let size = recipe.size();
        let difficulty = (maze.cell_count() <= MOST_RATED).then(|| maze.difficulty()).flatten();
        let facts = json!({
            "digest": maze.digest().to_string(),
            "command": options.command(),
            "size": [size.width(), size.height(), size.floors()],
            "places": maze.cell_count(),
            "unit": maze.unit().name(),
            "level": difficulty.map(|found| found.level()),
            "hasTiles": maze.has_picture(),
            "warnings": warnings,
            "ruledOut": form::ruled_out(&recipe),
        });
        Shown::of(&View::new(&maze, &options.style()?)?, None, facts)
    }
}
