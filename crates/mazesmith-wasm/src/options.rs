//! A link's options, as a recipe and a style.

use mazesmith::Recipe;
use mazesmith_formats::{Outline, Style};
use wasm_bindgen::JsError;

use crate::Result;

/// A page has at most 4 GiB, and a phone far less.
const MOST_PLACES: u64 = 17_000_000;
pub const SWITCHES: [&str; 3] = ["solution", "heatmap", "invert-mask"];

#[derive(Clone)]
pub struct Options(pub Vec<(String, String)>);

impl Options {
    pub fn parse(json: &str) -> Result<Self> {
        Ok(Self(serde_json::from_str(json)?))
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().rfind(|option| option.0 == name).map(|option| option.1.as_str())
    }

    /// A switch is on if it is there at all, unless it says that it is off.
    pub fn is_on(&self, name: &str) -> bool {
        self.get(name).is_some_and(|value| !["false", "0"].contains(&value))
    }

    pub fn without(&self, names: &[&str]) -> Self {
        Self(self.0.iter().filter(|option| !names.contains(&option.0.as_str())).cloned().collect())
    }

    pub fn style(&self) -> Result<Style> {
        let mut style = Style::default()
            .with_solution(self.is_on("solution"))
            .with_heatmap(self.is_on("heatmap"));
        for (name, value) in self
            .without(&SWITCHES)
            .0
            .iter()
            .filter(|option| Style::OPTIONS.contains(&option.0.as_str()))
        {
            style.set(name, value)?;
        }
        Ok(style)
    }

    /// The recipe as far as it goes without an outline.
    pub fn base(&self) -> Result<Recipe> {
        Ok(Recipe::from_options(
            self.without(Style::OPTIONS).without(&["mask", "mask-text", "reveal", "invert-mask"]).0,
        )?)
    }

    /// The outline given for `name`, inverted if that is asked for.
    pub fn outline(&self, name: &str) -> Result<Option<Outline>> {
        let outline = match self.get(name) {
            None => return Ok(None),
            #[cfg(feature = "files")]
            Some(words) if name == "mask-text" => Outline::from_words(words, &Default::default())?,
            Some(runs) => Outline::from(runs.parse::<mazesmith::Mask>()?),
        };
        Ok(Some(if self.is_on("invert-mask") { outline.inverted() } else { outline }))
    }

    pub fn recipe(&self) -> Result<Recipe> {
        let recipe = match ["mask", "mask-text", "reveal"].map(|name| self.outline(name)) {
            [Ok(None), Ok(None), Ok(None)] => self.base()?,
            [mask, Ok(None), Ok(None)] | [Ok(None), mask, Ok(None)] => {
                mask?.expect("one is given").apply(self.base()?)?
            }
            [Ok(None), Ok(None), picture] => {
                picture?.expect("one is given").reveal(self.base()?)?
            }
            _ => return Err(JsError::new("a maze has only one of mask, mask-text and reveal")),
        };
        recipe.check()?;
        let most = if recipe.has_picture() {
            MOST_PLACES
        } else {
            2 * mazesmith_formats::view::MOST_DRAWN_AT_ALL as u64
        };
        if recipe.places() > most {
            let size = recipe.size();
            return Err(JsError::new(&format!(
                "{size} is over this page's limit of {most} cells or tiles; the command line goes much further"
            )));
        }
        Ok(recipe)
    }

    /// The same options as a command line.
    pub fn command(&self) -> String {
        let flag = |(name, value): &(String, String)| match SWITCHES.contains(&name.as_str()) {
            true if self.is_on(name) => format!(" --{name}"),
            true => String::new(),
            false => format!(
                " --{name}{}{}",
                if value.starts_with('-') { '=' } else { ' ' },
                shlex::try_quote(value).unwrap_or_default()
            ),
        };
        format!("mazesmith generate{} -o maze.svg", self.0.iter().map(flag).collect::<String>())
    }
}
