//! A theme: the stories, shapes, type and colours of a whole book.

use std::sync::LazyLock;

use mazesmith::Named;
use mazesmith_draw::scene::color::Color;
use serde::{Deserialize, Deserializer};

use crate::Book;
use crate::choose::themes::is_child;

mazesmith::named_enum! {
    /// The stories, shapes, type and colours of a book and its cover.
    Theme, "theme" {
        Adventure = "adventure": "Some of every children's theme",
        Animals = "animals": "Pets, the farm and the forest",
        Space = "space": "Rockets, planets and aliens",
        Sea = "sea": "Sea creatures, boats and treasure",
        Vehicles = "vehicles": "Cars, trucks, trains and planes",
        Classic = "classic": "For adults: no stories, and quiet colours",
    }
}

/// A theme's file in `data/themes`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct ThemeData {
    /// The names of its stories. A theme for adults has none.
    #[serde(default)]
    pub stories: Vec<String>,
    /// The built-in shapes for puzzles that have no story.
    pub shapes: Vec<String>,
    /// The colours of the ground between the paths, which the puzzles take in turn.
    pub grounds: Vec<ThemeColor>,
    /// The colour of headings in a colour interior.
    pub accent: ThemeColor,
    /// What runs through the headings. With none, the pages are quiet.
    #[serde(default)]
    pub trail: crate::page::trail::Trail,
    /// What fills the room above and below a wide maze.
    pub backdrop: Option<crate::page::backdrop::Backdrop>,
    /// The same for the sea's stories that happen above the water.
    pub shore: Option<crate::page::backdrop::Backdrop>,
}

/// A colour that is written as `--fill` takes it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct ThemeColor(pub Color);

impl<'de> Deserialize<'de> for ThemeColor {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        String::deserialize(source)?.parse().map(Self).map_err(serde::de::Error::custom)
    }
}

/// In the order of [`Theme`].
const FILES: [&str; Theme::ALL.len()] = [
    include_str!("../data/themes/adventure.toml"),
    include_str!("../data/themes/animals.toml"),
    include_str!("../data/themes/space.toml"),
    include_str!("../data/themes/sea.toml"),
    include_str!("../data/themes/vehicles.toml"),
    include_str!("../data/themes/classic.toml"),
];

static THEMES: LazyLock<[ThemeData; Theme::ALL.len()]> =
    LazyLock::new(|| FILES.map(|file| toml::from_str(file).expect("a test reads the themes")));

impl Theme {
    pub(crate) fn data(self) -> &'static ThemeData {
        &THEMES[self as usize]
    }
}

impl Book {
    /// The theme that was asked for, or else the one that suits its youngest reader.
    pub(crate) fn theme(&self) -> Theme {
        let is_for_children = self.ages.as_ref().is_some_and(|ages| is_child(*ages.start()));
        self.theme.unwrap_or(if is_for_children { Theme::Adventure } else { Theme::Classic })
    }
}
