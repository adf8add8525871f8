//! How a book looks: the lettering, colours and pictures of its theme, for its readers' age.

pub(crate) mod figures;
pub(crate) mod hero;
pub(crate) mod lettering;
pub(crate) mod palette;
pub(crate) mod typeface;

use std::sync::LazyLock;

use mazesmith::Named;
use serde::Deserialize;
use toml::{Table, Value};

use self::hero::Hero;
use self::palette::Palette;
use self::typeface::Typeface;
use crate::choose::themes::is_child;
use crate::cover::front::Layout;
use crate::cover::scenery::Layer;
use crate::options::ADULT;
use crate::words::labels::{Translations, Word};
use crate::{Book, Theme};

/// The age that a children's theme is drawn for, if the book names none.
const USUAL_AGE: u8 = 7;
/// A book for "9+" is bought for its younger readers, so only this many years of a range count.
const YEARS_THAT_COUNT: u8 = 4;

/// A theme's look for one band of ages.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Design {
    from_age: u8,
    pub lettering: Typeface,
    pub colors: Palette,
    pub hero: Hero,
    pub layout: Layout,
    /// From back to front.
    pub scenery: Vec<Layer>,
    /// The pictures that stand along the foot of the cover, and those that fill its gaps.
    pub standing: Vec<String>,
    pub floating: Vec<String>,
}

/// A file in `data/looks`.
struct Look {
    /// The book's title, unless it is given one.
    title: Option<Translations>,
    /// From the youngest readers to the oldest.
    designs: Vec<Design>,
}

impl Look {
    /// A design has the keys of the one before it, unless it sets them itself.
    fn read(text: &str) -> Result<Self, toml::de::Error> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct File {
            title: Option<Translations>,
            design: Vec<Table>,
        }
        let File { title, design } = toml::from_str(text)?;
        let mut keys = Table::new();
        let inherit = |own: Table| {
            keys.extend(own);
            Value::Table(keys.clone()).try_into()
        };
        Ok(Self { title, designs: design.into_iter().map(inherit).collect::<Result<_, _>>()? })
    }
}

/// In the order of [`Theme`].
const FILES: [&str; Theme::ALL.len()] = [
    include_str!("../../data/looks/adventure.toml"),
    include_str!("../../data/looks/animals.toml"),
    include_str!("../../data/looks/space.toml"),
    include_str!("../../data/looks/sea.toml"),
    include_str!("../../data/looks/vehicles.toml"),
    include_str!("../../data/looks/classic.toml"),
];

static LOOKS: LazyLock<[Look; Theme::ALL.len()]> =
    LazyLock::new(|| FILES.map(|file| Look::read(file).expect("a test prints every look")));

impl Book {
    /// The age that the book's look is for.
    fn typical_age(&self) -> u8 {
        let Some(ages) = &self.ages else {
            return if self.theme() == Theme::Classic { ADULT } else { USUAL_AGE };
        };
        let youngest = *ages.start();
        youngest + ages.end().saturating_sub(youngest).min(YEARS_THAT_COUNT) / 2
    }

    pub(crate) fn is_for_children(&self) -> bool {
        is_child(self.ages.as_ref().map_or_else(|| self.typical_age(), |ages| *ages.start()))
    }

    pub(crate) fn design(&self) -> &'static Design {
        let designs = &LOOKS[self.theme() as usize].designs;
        let age = self.typical_age();
        designs.iter().rfind(|design| design.from_age <= age).unwrap_or(&designs[0])
    }

    /// Its own title, or else its theme's. A plan that names no theme keeps the plain title.
    pub(crate) fn title(&self) -> &str {
        let is_themed = self.theme.is_some() || self.extras.is_some();
        match (self.labels.own(Word::Title), &LOOKS[self.theme() as usize].title) {
            (None, Some(title)) if is_themed => self.labels.translate(title),
            _ => self.labels.get(Word::Title),
        }
    }

    /// Who it is for, such as "Ages 4–8".
    pub(crate) fn readers(&self) -> Option<String> {
        let ages = self.ages.as_ref()?;
        if *ages.start() >= ADULT {
            return Some(self.labels.get(Word::Adults).into());
        }
        Some(self.labels.ages(ages))
    }
}
