//! `json`: Mazesmith's own file, one maze a line. `docs/formats.md` describes it.

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use mazesmith::{End, Maze};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::Result;

pub(crate) const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(crate) struct File {
    pub version: u32,
    /// Values are strings, so that readers whose numbers are doubles keep a 64-bit seed whole.
    pub recipe: Option<Map<String, Value>>,
    pub digest: String,
    pub maze: Body,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<Vec<usize>>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Body {
    #[serde(flatten)]
    pub frame: Frame,
    pub open: String,
}

/// All of a maze but its passages.
#[derive(Serialize, Deserialize)]
pub(crate) struct Frame {
    pub unit: String,
    pub width: usize,
    pub height: usize,
    pub start: Place,
    pub goals: Vec<Place>,
}

impl From<&Maze> for Frame {
    fn from(maze: &Maze) -> Self {
        let ((width, height), goals) =
            (maze.size(), maze.goals().iter().map(|&goal| goal.into()).collect());
        Self { unit: maze.unit().to_string(), width, height, start: maze.start().into(), goals }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Place {
    pub cell: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opening: Option<usize>,
}

impl From<End> for Place {
    fn from(end: End) -> Self {
        Self { cell: end.cell(), opening: end.opening_side() }
    }
}

/// Writes any value as one line of JSON.
pub(crate) fn write_line(value: &impl Serialize, out: &mut dyn Write) -> Result<()> {
    serde_json::to_writer(&mut *out, value).map_err(std::io::Error::from)?;
    Ok(writeln!(out)?)
}

pub(crate) fn recipe_object(recipe: &mazesmith::Recipe) -> Map<String, Value> {
    recipe.options().into_iter().map(|(name, value)| (name.into(), value.into())).collect()
}

pub(crate) fn write(maze: &Maze, route: Option<&[usize]>, out: &mut dyn Write) -> Result<()> {
    let file = File {
        version: VERSION,
        recipe: maze.recipe().map(recipe_object),
        digest: maze.digest().to_string(),
        maze: Body { frame: maze.into(), open: STANDARD.encode(maze.to_bytes()) },
        solution: route.map(<[usize]>::to_vec),
    };
    write_line(&file, out)
}
