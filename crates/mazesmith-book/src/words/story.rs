//! The stories that children's puzzles tell: who looks for what, and where.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::labels::Translations;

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
    /// Whether it happens above the water, where the sea's scenery would be wrong.
    #[serde(default, rename = "above-water")]
    pub is_above_water: bool,
    pub caption: Translations,
}

static STORIES: LazyLock<BTreeMap<String, Story>> = LazyLock::new(|| {
    let mut stories: BTreeMap<String, Story> =
        toml::from_str(include_str!("../../data/stories.toml")).expect("a test reads the stories");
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

/// The shapes that still look like themselves, and hold a good maze, with 16 to 30 cells.
const PLUMP: &str = "acorn alien ambulance apple asteroid balloon barn bear beehive bell boat bus \
    capsule car cat cloud comet cone egg fire-engine fish gem gift heart hedgehog helmet hen \
    hot-air-balloon house leaf moon-base mountain mushroom pear pig planet pufferfish pumpkin \
    shark shell shield ship shuttle star starfish submarine tree truck turtle ufo whale";

/// Whether a built-in shape suits a maze of very few cells.
pub fn is_plump(shape: &str) -> bool {
    PLUMP.split(' ').any(|name| name == shape)
}
