//! A recipe as named text values: the command line's flags, a link's query, a file's fields.

use std::fmt;

use super::Recipe;
use crate::error::{Error, Result, refuse};

/// Parses a whole number, with a message that gives the range.
fn whole(name: &str, text: &str) -> Result<u64> {
    text.trim().parse().map_err(|_| {
        Error::Invalid(format!(
            "{name} must be a whole number from 0 to {}, not '{text}'",
            u64::MAX
        ))
    })
}

fn share(name: &str, text: &str) -> Result<f64> {
    text.trim()
        .parse()
        .map_err(|_| Error::Invalid(format!("{name} must be a number from 0 to 1, not '{text}'")))
}

impl Recipe {
    /// Builds a recipe from `(name, value)` pairs; see [`set`](Self::set).
    pub fn from_options<N: AsRef<str>, V: AsRef<str>>(
        options: impl IntoIterator<Item = (N, V)>,
    ) -> Result<Self> {
        let mut recipe = Self::default();
        for (name, value) in options {
            recipe.set(name.as_ref(), value.as_ref())?;
        }
        Ok(recipe)
    }

    /// Sets one option, given the long name of its command-line flag and its value as typed.
    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        match name {
            "algorithm" => self.algorithm = value.parse()?,
            "size" => self.size = Some(value.parse()?),
            "tiles" => self.tiles = Some(value.parse()?),
            "grid" => self.grid = value.parse()?,
            "wrap" => self.wrap = Some(value.parse()?),
            "mask" => self.mask = Some(value.parse()?),
            "areas" => self.areas = Some(value.parse()?),
            "bias" => self.bias = Some(value.parse()?),
            "policy" => self.policy = Some(value.parse()?),
            "chunk" => self.chunk = Some(whole(name, value)?.try_into().unwrap_or(u32::MAX)),
            "rooms" => self.rooms = whole(name, value)?,
            "weave" => self.weave = share(name, value)?,
            "braid" => self.braid = share(name, value)?,
            "loops" => self.loops = whole(name, value)?,
            "start" => self.start = Some(value.parse()?),
            "goal" => self.goal = Some(value.parse()?),
            "difficulty" => {
                self.difficulty = Some(value.trim().parse().map_err(|_| {
                    Error::Invalid(format!("difficulty must be from 1 to 5, not '{value}'"))
                })?)
            }
            "reveal" => self.reveal = Some(value.parse()?),
            "seed" => self.seed = whole(name, value)?,
            "index" => self.index = whole(name, value)?,
            _ => refuse!("'{name}' is not a maze option"),
        }
        Ok(())
    }

    /// The options that [`from_options`](Self::from_options) needs to rebuild this recipe.
    pub fn options(&self) -> Vec<(&'static str, String)> {
        fn text(value: Option<impl ToString>) -> Option<String> {
            value.map(|value| value.to_string())
        }
        fn unless_default<T: ToString + Default + PartialEq>(value: T) -> Option<String> {
            (value != T::default()).then(|| value.to_string())
        }
        let all = [
            ("algorithm", text(Some(self.algorithm))),
            ("size", text(self.size)),
            ("tiles", text(self.tiles)),
            ("grid", unless_default(self.grid)),
            ("wrap", text(self.wrap)),
            ("areas", text(self.areas)),
            ("bias", text(self.bias)),
            ("policy", text(self.policy)),
            ("chunk", text(self.chunk)),
            ("rooms", unless_default(self.rooms)),
            ("weave", unless_default(self.weave)),
            ("braid", unless_default(self.braid)),
            ("loops", unless_default(self.loops)),
            ("start", text(self.start)),
            ("goal", text(self.goal)),
            ("difficulty", text(self.difficulty)),
            ("seed", text(Some(self.seed))),
            ("index", unless_default(self.index)),
            ("mask", text(self.mask.as_ref())),
            ("reveal", text(self.reveal.as_ref())),
        ];
        all.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
    }
}

/// The flags that make this maze with `mazesmith generate`.
impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let flag = |(name, value)| format!("--{name} {value}");
        f.write_str(&self.options().into_iter().map(flag).collect::<Vec<_>>().join(" "))
    }
}
