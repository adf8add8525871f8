//! From a request to a style, with the pictures and fonts that it names.

use std::path::Path;

use super::{Context, Request, Value};
use crate::draw::icons::names;
use crate::{Icon, Portrait, Result, Style};

/// The options whose values may be files.
pub(super) const PICTURES: [&str; 3] = ["start-icon", "goal-icon", "portrait"];

impl Context<'_> {
    /// A bare word is a built-in picture's name, unless only a file has it.
    pub(super) fn icon(&self, value: &Value) -> Result<Icon> {
        let word = match value {
            Value::Text(text) => Some(text.as_str()),
            Value::Path(path) => path.to_str(),
            _ => None,
        };
        let is_name = |word: &&str| {
            names::find(&names::icons(), word).is_some()
                || !(word.contains(['.', '/', '\\']) || Path::new(word).is_file())
        };
        match word.filter(is_name) {
            Some(name) => Icon::built_in(name),
            None => self.parse(value, Icon::read),
        }
    }

    /// How the request's maze is to be drawn.
    pub fn style(&self, request: &Request) -> Result<Style> {
        let mut style = request.fill(&Style::TABLE, Style::default(), &PICTURES)?;
        let [start, goal, portrait] = PICTURES.map(|option| request.values(option).next());
        if let Some(icon) = start {
            style = style.with_start_icon(self.icon(icon)?);
        }
        if let Some(icon) = goal {
            style = style.with_goal_icon(self.icon(icon)?);
        }
        if let Some(file) = portrait {
            style = style.with_portrait(self.parse(file, Portrait::read)?);
        }
        if request.has("letters") {
            style = style.with_font(self.font(request, request.texts("letters"))?);
        }
        Ok(style)
    }
}
