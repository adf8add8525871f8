//! Options from JavaScript, as a request and as a command.

use mazesmith::Recipe;
use mazesmith::options::{MASK, REVEAL};
use mazesmith_codecs::file::view::MOST_DRAWN_AT_ALL;
use mazesmith_formats::options::BATTLE_MAP;
use mazesmith_formats::{Format, Style};
use mazesmith_jobs::options::{EXACT_OUTLINE, FONT, INVERT_MASK, LETTERING, MASK_TEXT, SHAPE};
use mazesmith_jobs::{Kind, Opt, OptionSet, Request, Value};

use crate::Result;
use crate::host::Page;

/// WebAssembly has at most 4 GiB, and on a phone far less.
const MOST_PLACES: u64 = 17_000_000;
/// The options that give an outline or change it.
pub const OF_OUTLINE: [&str; 8] = [
    SHAPE.name,
    MASK.name,
    MASK_TEXT.name,
    LETTERING.option.name,
    FONT.name,
    REVEAL.name,
    INVERT_MASK.option.name,
    EXACT_OUTLINE.option.name,
];

#[derive(Clone, Default)]
pub struct Options(pub Vec<(String, String)>);

/// In a link, a switch is on if it is there at all, unless it says that it is off.
fn is_on(value: &str) -> bool {
    !["false", "0"].contains(&value)
}

fn find(set: OptionSet, name: &str) -> Option<Opt> {
    set.list().into_iter().find(|option| option.name == name)
}

fn is_switch(set: OptionSet, name: &str) -> bool {
    find(set, name).is_some_and(|option| matches!(option.kind, Kind::Switch))
}

impl From<Vec<String>> for Options {
    fn from(in_turn: Vec<String>) -> Self {
        Self(in_turn.chunks_exact(2).map(|pair| (pair[0].clone(), pair[1].clone())).collect())
    }
}

impl Options {
    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|option| option.0 == name)
    }

    #[cfg(feature = "files")]
    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.0.push((name.into(), value.to_string()));
        self
    }

    pub fn without(&self, names: &[&str]) -> Self {
        Self(self.0.iter().filter(|option| !names.contains(&option.0.as_str())).cloned().collect())
    }

    /// Without the drawing options that a format has no use for, and without switches that are off.
    pub fn for_format(&self, format: Format) -> Self {
        let is_battle_map = format.takes(BATTLE_MAP)
            && self.0.iter().any(|(name, value)| name == BATTLE_MAP.name && is_on(value));
        let takes = |option| format.takes(option) || (is_battle_map && Format::Uvtt.takes(option));
        let is_used = |(name, value): &&(String, String)| match find(OptionSet::DRAWN_MAZE, name) {
            Some(Opt { kind: Kind::Switch, .. }) if !is_on(value) => false,
            Some(option) if !option.formats.is_empty() => takes(option),
            _ => true,
        };
        Self(self.0.iter().filter(is_used).cloned().collect())
    }

    /// The options that are given here and not in `rest`. A switch that is off is not given.
    #[cfg(feature = "files")]
    pub fn left_out_of(&self, rest: &Self) -> Vec<Opt> {
        let set = OptionSet::DRAWN_MAZE;
        let given = self.0.iter().filter(|(name, value)| !is_switch(set, name) || is_on(value));
        given.filter(|(name, _)| !rest.has(name)).filter_map(|(name, _)| find(set, name)).collect()
    }

    pub fn request(&self, set: OptionSet) -> Result<Request> {
        let given = self.0.iter().map(|(name, text)| {
            let text = if is_switch(set, name) { is_on(text).to_string() } else { text.clone() };
            (name.as_str(), Value::Text(text))
        });
        Ok(Request::new(set, Vec::from_iter(given))?)
    }

    pub fn style(&self, set: OptionSet, page: &Page) -> Result<Style> {
        let request = self.request(set)?;
        page.run(&request, |request, context| context.style(request))
    }

    /// Its options may not go together.
    pub fn unchecked_recipe(&self, set: OptionSet, style: &Style, page: &Page) -> Result<Recipe> {
        let request = self.request(set)?;
        page.run(&request, |request, context| context.recipe_in(request, style, Format::Svg))
    }

    /// The recipe, if its maze can be made here.
    pub fn recipe(&self, style: &Style, page: &Page) -> Result<Recipe> {
        let recipe = self.unchecked_recipe(OptionSet::DRAWN_MAZE, style, page)?;
        recipe.check()?;
        let most = if recipe.has_picture() { MOST_PLACES } else { 2 * MOST_DRAWN_AT_ALL as u64 };
        if recipe.places() > most {
            let excess = format!("{} is over the limit of {most} cells or tiles", recipe.size());
            let message = format!("{excess}; the command line can make much larger mazes");
            return Err(mazesmith::Error::too_large(message).into());
        }
        Ok(recipe)
    }

    /// The command line that draws the same.
    pub fn command(&self) -> String {
        let flag = |(name, value): &(String, String)| {
            if is_switch(OptionSet::DRAWN_MAZE, name) {
                return format!(" --{name}");
            }
            let joint = if value.starts_with('-') { '=' } else { ' ' };
            format!(" --{name}{joint}{}", shlex::try_quote(value).unwrap_or_default())
        };
        let flags: String = self.for_format(Format::Svg).0.iter().map(flag).collect();
        format!("mazesmith generate{flags} -o maze.svg")
    }
}
