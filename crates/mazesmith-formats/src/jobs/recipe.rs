//! From a request to a recipe: its seed, and its outline from a file or from words.

use mazesmith::options::Mention;
use mazesmith::{Algorithm, Grid, Mask, Recipe};

use super::options::{INVERT_MASK, MASK_TEXT};
use super::{Context, Level, Request, Value};
use crate::support::error::refuse;
use crate::{Outline, Result};

/// The options that give an outline, in the order in which a book takes them.
pub(super) const OUTLINES: [&str; 3] = ["mask", MASK_TEXT.name, "reveal"];
/// A seed that is chosen is short enough to type again, and exact as a double.
const CHOSEN_SEED_BITS: u32 = 40;

/// An outline that a request gave.
pub(super) struct GivenOutline<'a> {
    pub outline: Outline,
    /// The option that gave it.
    pub option: &'static str,
    pub value: &'a Value,
}

impl GivenOutline<'_> {
    pub fn is_revealed(&self) -> bool {
        self.option == "reveal"
    }
}

impl Context<'_> {
    /// The recipe without its outline and the options in `except`, of which a book has several.
    pub(super) fn plain_recipe(&self, request: &Request, except: &[&str]) -> Result<Recipe> {
        let except = [except, &OUTLINES].concat();
        let recipe = request.fill(&Recipe::TABLE, Recipe::default(), &except)?;
        if request.has("seed") {
            return Ok(recipe);
        }
        Ok(recipe.with_seed(self.host.entropy()? >> (u64::BITS - CHOSEN_SEED_BITS)))
    }

    /// Tells the user a seed that was chosen for them.
    pub(super) fn report_seed(&self, request: &Request, recipe: &Recipe) {
        if !request.has("seed") {
            self.tell(Level::Result, format_args!("seed: {}", recipe.seed()));
        }
    }

    fn outline(&self, request: &Request, option: &str, value: &Value) -> Result<Outline> {
        match value {
            Value::Text(words) if option == MASK_TEXT.name => {
                Outline::from_words(words, &self.font(request, [words.as_str()])?)
            }
            Value::Text(runs) if Mask::is_text(runs) => Ok(runs.parse::<Mask>()?.into()),
            Value::Mask(mask) => Ok(mask.clone().into()),
            file => self.parse(file, self.read_outline),
        }
    }

    /// Every outline of the request, inverted if that is asked for.
    pub(super) fn outlines<'r>(&self, request: &'r Request) -> Result<Vec<GivenOutline<'r>>> {
        let is_inverted = request.value(&INVERT_MASK)?;
        let mut outlines = Vec::new();
        for option in OUTLINES {
            for value in request.values(option) {
                let outline = self.outline(request, option, value)?;
                let outline = if is_inverted { outline.inverted() } else { outline };
                outlines.push(GivenOutline { outline, option, value });
            }
        }
        if is_inverted && outlines.is_empty() {
            let inverting = Mention::of(INVERT_MASK.option.name);
            self.object(format_args!("{inverting} has no effect without an outline"))?;
        }
        // Voronoi cells can fall into separate areas with no outline.
        let is_irregular = request.texts("grid").any(|grid| grid.parse() == Ok(Grid::Voronoi));
        if outlines.iter().all(GivenOutline::is_revealed) && !is_irregular {
            self.pass_over(request, ["areas"], "without an outline");
        }
        Ok(outlines)
    }

    /// The recipe of the request's maze. Without a seed it gets a random one.
    pub fn recipe(&self, request: &Request) -> Result<Recipe> {
        let recipe = self.plain_recipe(request, &[])?;
        let words = Mention::of(MASK_TEXT.name);
        self.warn_of_idle_font(request);
        match &self.outlines(request)?[..] {
            [] => Ok(recipe),
            [given] if given.is_revealed() => given.outline.reveal(recipe),
            [given] => given.outline.apply(recipe),
            _ => {
                let [mask, words, picture] = OUTLINES.map(Mention::of);
                refuse!("a maze has only one of {mask}, {words} and {picture}; a book can mix them")
            }
        }
    }

    /// The recipe for each algorithm that is to be set side by side. By default they are `block`
    /// and `lattice`, or `backtracker` and `lattice` with options that `block` cannot have.
    pub(super) fn contenders(&self, request: &Request, recipe: &Recipe) -> Result<Vec<Recipe>> {
        let mut algorithms = request.value(&super::options::ALGORITHMS)?;
        if algorithms.is_empty() {
            let block_can = recipe.for_algorithm(Algorithm::Block).check().is_ok();
            let first = if block_can { Algorithm::Block } else { Algorithm::Backtracker };
            algorithms = vec![first, Algorithm::Lattice];
        }
        let recipes: Vec<_> = algorithms.into_iter().map(|one| recipe.for_algorithm(one)).collect();
        for recipe in &recipes {
            recipe.check()?;
            self.warn(recipe.warnings());
        }
        if !recipes.iter().any(|recipe| recipe.has("policy")) {
            self.pass_over(request, ["policy"], "on these algorithms; it is for growing-tree");
        }
        Ok(recipes)
    }
}
