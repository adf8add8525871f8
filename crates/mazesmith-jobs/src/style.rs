//! From a request to a style, with the pictures and fonts that it names.

use std::path::Path;

use mazesmith::options::Opt;
use mazesmith::{Card, Maze, Result};
use mazesmith_draw::icons::{Icon, names};
use mazesmith_draw::style::Style;
use mazesmith_draw::style::options::{GOAL_ICON, LETTERS, PORTRAIT, START_ICON, TITLE, UNDERLAY};
use mazesmith_draw::style::portrait::Portrait;
use mazesmith_draw::style::underlay::Underlay;

use super::{Context, Request, Value};

/// The options whose values may be files.
const PICTURES: [Opt; 4] = [START_ICON, GOAL_ICON, PORTRAIT, UNDERLAY];

impl Context<'_> {
    /// A value with no dot or slash names a built-in picture, unless only a file has that name.
    pub(crate) fn icon(&self, value: &Value) -> Result<Icon> {
        let is_name = |word: &&str| {
            names::find(&names::icons(), word).is_some()
                || !(word.contains(['.', '/', '\\']) || Path::new(word).is_file())
        };
        match value.text().filter(is_name) {
            Some(name) => Icon::built_in(name),
            None => self.parse(value, Icon::read),
        }
    }

    /// How the request's maze is to be drawn.
    pub fn style(&self, request: &Request) -> Result<Style> {
        let style = self.style_except(request, &[])?;
        let list = self.quiz(request)?;
        let texts = request.texts(LETTERS).chain(request.texts(TITLE));
        let asked = list.iter().flat_map(|list| list.quiz.cards()).flat_map(Card::texts);
        match request.has(LETTERS) || request.has(TITLE) || list.is_some() {
            true => Ok(style.with_font(self.font(request, texts.chain(asked))?)),
            false => Ok(style),
        }
    }

    /// The same for a maze that was read, whose questions may need fonts too.
    pub(crate) fn style_of(&self, request: &Request, maze: &Maze) -> Result<Style> {
        let style = self.style(request)?;
        let questions = &maze.rules().questions;
        if questions.is_empty() {
            return Ok(style);
        }
        let answers = questions.iter().flat_map(|one| &one.answers).map(|one| one.text.as_str());
        let texts = questions.iter().map(|one| one.text.as_str()).chain(answers);
        Ok(style.with_font(self.font(request, request.texts(TITLE).chain(texts))?))
    }

    /// The same without some options, which mean something else to the job.
    pub(crate) fn style_except(&self, request: &Request, except: &[Opt]) -> Result<Style> {
        let except = [except, &PICTURES].concat();
        let mut style = request.fill(&Style::TABLE, Style::default(), &except)?;
        let [start, goal, portrait, underlay] =
            PICTURES.map(|option| request.values(option).next());
        if let Some(icon) = start {
            let icon = self.icon(icon).map_err(|error| error.caused_by(START_ICON))?;
            style = style.with_start_icon(icon);
        }
        if let Some(icon) = goal {
            let icon = self.icon(icon).map_err(|error| error.caused_by(GOAL_ICON))?;
            style = style.with_goal_icon(icon);
        }
        if let Some(file) = portrait {
            let portrait = self.parse(file, Portrait::read);
            style = style.with_portrait(portrait.map_err(|error| error.caused_by(PORTRAIT))?);
        }
        if let Some(file) = underlay {
            let underlay = self.parse(file, Underlay::read);
            style = style.with_underlay(underlay.map_err(|error| error.caused_by(UNDERLAY))?);
        }
        Ok(style)
    }
}
