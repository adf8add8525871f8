//! A link's options, as a request and as a command.

use mazesmith::Recipe;
use mazesmith_formats::Style;
use mazesmith_formats::jobs::{Kind, Mention, OptionSet, Request, Value};
use mazesmith_formats::view::MOST_DRAWN_AT_ALL;

use crate::Result;
use crate::host::Page;

/// A page has at most 4 GiB, and a phone far less.
const MOST_PLACES: u64 = 17_000_000;
/// The options that give an outline or change it.
pub const OF_OUTLINE: [&str; 6] =
    ["shape", "mask", "mask-text", "lettering", "reveal", "invert-mask"];

#[derive(Clone)]
pub struct Options(pub Vec<(String, String)>);

/// In a link, a switch is on if it is there at all, unless it says that it is off.
fn is_on(value: &str) -> bool {
    !["false", "0"].contains(&value)
}

fn kind(set: OptionSet, name: &str) -> Option<Kind> {
    set.list().into_iter().find(|option| option.name == name).map(|option| option.kind)
}

/// Text in a link is never a path.
fn value(set: OptionSet, name: &str, text: &str) -> Result<Value> {
    Ok(match kind(set, name) {
        Some(Kind::Switch) => Value::Text(is_on(text).to_string()),
        Some(Kind::Outline) => Value::Mask(text.parse()?),
        Some(Kind::File) => {
            return Err(format!("{} takes a file, not text", Mention::of(name)).into());
        }
        _ => Value::Text(text.into()),
    })
}

impl Options {
    pub fn parse(json: &str) -> Result<Self> {
        Ok(Self(serde_json::from_str(json)?))
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|option| option.0 == name)
    }

    pub fn without(&self, names: &[&str]) -> Self {
        Self(self.0.iter().filter(|option| !names.contains(&option.0.as_str())).cloned().collect())
    }

    /// A request for these options, and for `more` that a link cannot hold.
    pub fn request(&self, set: OptionSet, more: Vec<(&str, Value)>) -> Result<Request> {
        let mut given = Vec::new();
        for (name, text) in &self.0 {
            given.push((name.as_str(), value(set, name, text)?));
        }
        given.extend(more);
        Ok(Request::new(set, given)?)
    }

    pub fn style(&self) -> Result<Style> {
        Ok(self.request(OptionSet::DRAWN_MAZE, Vec::new())?.style()?)
    }

    fn unchecked_recipe(&self, page: &Page) -> Result<Recipe> {
        let request = self.request(OptionSet::DRAWN_MAZE, Vec::new())?;
        page.run(|context| context.recipe(&request))
    }

    /// The recipe as far as it goes without an outline. Its options may not go together.
    pub fn plain_recipe(&self) -> Result<Recipe> {
        self.without(&OF_OUTLINE).unchecked_recipe(&Page::default())
    }

    /// The recipe, if a page can make and show its maze.
    pub fn recipe(&self, page: &Page) -> Result<Recipe> {
        let recipe = self.unchecked_recipe(page)?;
        recipe.check()?;
        let most = if recipe.has_picture() { MOST_PLACES } else { 2 * MOST_DRAWN_AT_ALL as u64 };
        if recipe.places() > most {
            let size = recipe.size();
            let refusal = format!(
                "{size} is over this page's limit of {most} cells or tiles; the command line goes \
                 much further"
            );
            return Err(refusal.into());
        }
        Ok(recipe)
    }

    /// The same options as a command line.
    pub fn command(&self) -> String {
        let flag = |(name, value): &(String, String)| match kind(OptionSet::DRAWN_MAZE, name) {
            Some(Kind::Switch) if is_on(value) => format!(" --{name}"),
            Some(Kind::Switch) => String::new(),
            _ => {
                let joint = if value.starts_with('-') { '=' } else { ' ' };
                format!(" --{name}{joint}{}", shlex::try_quote(value).unwrap_or_default())
            }
        };
        format!("mazesmith generate{} -o maze.svg", self.0.iter().map(flag).collect::<String>())
    }
}
