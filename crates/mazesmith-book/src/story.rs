//! The stories that children's puzzles tell: who looks for what, and where.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::labels::Translations;

/// One entry of `data/stories.toml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Story {
    /// The name that a plan stores.
    #[serde(skip)]
    pub name: String,
    /// The built-in pictures at the two ends.
    pub start: String,
    pub goal: String,
    /// The built-in shapes that suit it. Any story also suits a plain maze.
    #[serde(default)]
    pub shapes: Vec<String>,
    pub caption: Translations,
}

static STORIES: LazyLock<BTreeMap<String, Story>> = LazyLock::new(|| {
    let mut stories: BTreeMap<String, Story> =
        toml::from_str(include_str!("../data/stories.toml")).expect("a test reads the stories");
    stories.iter_mut().for_each(|(name, story)| story.name.clone_from(name));
    stories
});

impl Story {
    pub fn named(name: &str) -> Option<&'static Self> {
        STORIES.get(name)
    }

    pub fn all() -> impl Iterator<Item = &'static Self> {
        STORIES.values()
    }
}
