//! The `serde` feature. A value that has a text form is stored as that text.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

use serde::de::Error as _;
use serde::ser::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::grid::{Areas, Dir, Grid, Wrap};
use crate::maze::{End, Maze, Unit};
use crate::recipe::{Algorithm, Bias, Mask, Place, Policy, Recipe, Size};
use crate::solve::{Moves, Solver};

fn parse<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
    String::deserialize(from)?.parse().map_err(D::Error::custom)
}

macro_rules! as_text {
    ($($type:ty),+) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                parse(from)
            }
        }
    )+};
}

as_text!(Algorithm, Areas, Bias, Dir, Grid, Mask, Moves, Place, Policy, Size, Solver, Unit, Wrap);

/// An option's value. A file that someone wrote by hand has numbers and booleans too.
#[derive(Deserialize)]
#[serde(untagged, expecting = "an option's value: text, a number, true or false")]
enum Typed {
    Text(String),
    Whole(u64),
    Number(f64),
    Switch(bool),
}

impl From<Typed> for String {
    fn from(value: Typed) -> Self {
        match value {
            Typed::Text(text) => text,
            Typed::Whole(number) => number.to_string(),
            Typed::Number(number) => number.to_string(),
            Typed::Switch(is_on) => is_on.to_string(),
        }
    }
}

/// A map of its [options](Recipe::options). The values are text, so that a 64-bit seed stays whole.
impl Serialize for Recipe {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(self.options())
    }
}

impl<'de> Deserialize<'de> for Recipe {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        // A compact format cannot say what type comes next.
        let options: BTreeMap<String, String> = if from.is_human_readable() {
            let typed = BTreeMap::<String, Typed>::deserialize(from)?;
            typed.into_iter().map(|(name, value)| (name, value.into())).collect()
        } else {
            BTreeMap::deserialize(from)?
        };
        Self::from_options(options).map_err(D::Error::custom)
    }
}

const VERSION: u32 = 1;

/// Compact formats go by the order of the fields, so that is as fixed as their names.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Maze")]
struct Stored {
    version: u32,
    origin: Option<Recipe>,
    unit: Unit,
    width: usize,
    height: usize,
    start: End,
    goals: Vec<End>,
    open: Vec<u8>,
    digest: String,
}

/// The whole maze, edits and rooms included.
impl Serialize for Maze {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        if self.grid() == Grid::Custom {
            return Err(S::Error::custom("a maze on a tiling of your own cannot be stored"));
        }
        let (width, height) = self.size();
        let stored = Stored {
            version: VERSION,
            origin: self.origin().cloned(),
            unit: self.unit(),
            width,
            height,
            start: self.start(),
            goals: self.goals().into(),
            open: self.to_bytes(),
            digest: self.digest().to_string(),
        };
        stored.serialize(to)
    }
}

impl<'de> Deserialize<'de> for Maze {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let stored = Stored::deserialize(from)?;
        if stored.version != VERSION {
            return Err(D::Error::custom("the maze is from a later release; upgrade Mazesmith"));
        }
        let size = (stored.width, stored.height);
        let maze = Self::from_bytes(stored.unit, size, &stored.open, stored.origin.as_ref())
            .and_then(|maze| maze.with_ends(stored.start, stored.goals))
            .map_err(D::Error::custom)?;
        if maze.digest().to_string() != stored.digest {
            return Err(D::Error::custom("the maze does not match its digest, so it is damaged"));
        }
        Ok(maze)
    }
}
