//! The table of a recipe's options: the command line's flags, a link's query, a file's fields.

use super::{Algorithm, Recipe};
use crate::grid::{Areas, Grid, Wrap};
use crate::support::error::Result;
use crate::support::option::Section::{Batch, Features, Maze, Outline};
use crate::support::option::{Given, Kind, Row, Table};

fn whole(given: Given) -> Result<u64> {
    given.within(0..=u64::MAX)
}

/// [`Recipe::check`] has the range, so that the typed builders meet it too.
fn share(given: Given) -> Result<f64> {
    given.number("a number from 0 to 1")
}

fn text(value: Option<impl ToString>) -> Option<String> {
    value.map(|value| value.to_string())
}

fn unless_default<T: ToString + Default + PartialEq>(value: T) -> Option<String> {
    (value != T::default()).then(|| value.to_string())
}

type RecipeRow = Row<Recipe>;

/// Stored files and books' commands list options in this order.
const ROWS: &[RecipeRow] = &[
    RecipeRow::new("algorithm", Kind::choice::<Algorithm>(), |recipe, given| {
        Ok(recipe.with_algorithm(given.parse()?))
    })
    .stored(|recipe| text(Some(recipe.algorithm)))
    .label(Maze, "Algorithm")
    .short('a')
    .value("ALGORITHM")
    .help("How to carve")
    .default("lattice"),
    // The builders let the later of size and tiles win. By name, both together are refused.
    RecipeRow::new("size", Kind::Size, |recipe, given| {
        Ok(Recipe { size: Some(given.parse()?), ..recipe })
    })
    .stored(|recipe| text(recipe.size))
    .label(Maze, "Size")
    .value("WxH")
    .help("Size in cells: WxH, N for NxN or N rings, or WxHxL for L floors")
    .default("11x11"),
    RecipeRow::new("tiles", Kind::Size, |recipe, given| {
        Ok(Recipe { tiles: Some(given.parse()?), ..recipe })
    })
    .stored(|recipe| text(recipe.tiles))
    .label(Batch, "Exact tiles")
    .value("WxH")
    .help("The picture's exact size in tiles instead; an even one is for block or scatter"),
    RecipeRow::new("grid", Kind::choice::<Grid>(), |recipe, given| {
        Ok(recipe.with_grid(given.parse()?))
    })
    .stored(|recipe| unless_default(recipe.grid))
    .label(Maze, "Grid")
    .value("GRID")
    .help("The shape of the cells")
    .default("square"),
    RecipeRow::new("wrap", Kind::choice::<Wrap>(), |recipe, given| {
        Ok(recipe.with_wrap(given.parse()?))
    })
    .stored(|recipe| text(recipe.wrap))
    .label(Features, "Wrap")
    .value("WRAP")
    .help("Join opposite borders; not for polar, voronoi or organic"),
    RecipeRow::new("areas", Kind::choice::<Areas>(), |recipe, given| {
        Ok(recipe.with_areas(given.parse()?))
    })
    .stored(|recipe| text(recipe.areas))
    .label(Outline, "Separate areas")
    .value("AREAS")
    .help("What to do with an outline's separate areas")
    .default("largest, or bridge for words"),
    RecipeRow::new("bias", Kind::Text, |recipe, given| Ok(recipe.with_bias(given.parse()?)))
        .stored(|recipe| text(recipe.bias))
        .label(Features, "Bias")
        .value("AXIS")
        .help("Prefer horizontal or vertical passages, 4 to 1 or by a weight, as in vertical:8"),
    RecipeRow::new("policy", Kind::Text, |recipe, given| Ok(recipe.with_policy(given.parse()?)))
        .stored(|recipe| text(recipe.policy))
        .label(Features, "Policy")
        .value("MIX")
        .help("Where growing-tree grows: newest, random, oldest, or a mix")
        .default("newest:3,random:1"),
    RecipeRow::new("density", Kind::Range, |recipe, given| Ok(recipe.with_density(given.parse()?)))
        .stored(|recipe| text(recipe.density))
        .label(Features, "Density")
        .value("P-Q")
        .help("The share of scatter's tiles that is wall: P, or for each maze any from P to Q")
        .default("0.3-0.5"),
    RecipeRow::new("chunk", Kind::Whole, |recipe, given| {
        Ok(recipe.with_chunk(whole(given)?.try_into().unwrap_or(u32::MAX)))
    })
    .stored(|recipe| text(recipe.chunk))
    .label(Batch, "Chunk")
    .help("Carve in independent chunks of about NxN cells: in parallel, and streamed at any size"),
    RecipeRow::new("rooms", Kind::Whole, |recipe, given| Ok(recipe.with_rooms(whole(given)?)))
        .stored(|recipe| unless_default(recipe.rooms))
        .label(Features, "Rooms")
        .help("Open this many rooms, of up to 6x6 cells, that do not touch"),
    RecipeRow::new("doors", Kind::Whole, |recipe, given| {
        Ok(recipe.with_doors(given.within(1..=u32::MAX)?))
    })
    .stored(|recipe| text(recipe.doors))
    .label(Features, "Doors of a room")
    .aliases(&["max-doors", "room-doors"])
    .help("Give each room at most this many doors")
    .default("no limit"),
    RecipeRow::new("weave", Kind::Number, |recipe, given| Ok(recipe.with_weave(share(given)?)))
        .stored(|recipe| unless_default(recipe.weave))
        .label(Features, "Weave")
        .value("P")
        .help("The chance, from 0 to 1, that a straight corridor gets a passage under it"),
    RecipeRow::new("braid", Kind::Number, |recipe, given| Ok(recipe.with_braid(share(given)?)))
        .stored(|recipe| unless_default(recipe.braid))
        .label(Features, "Braid")
        .value("P")
        .help("Remove this share of the dead ends, from 0 to 1"),
    RecipeRow::new("loops", Kind::Whole, |recipe, given| Ok(recipe.with_loops(whole(given)?)))
        .stored(|recipe| unless_default(recipe.loops))
        .label(Features, "Loops")
        .help("Add exactly this many loops, beyond any that rooms and braiding make"),
    RecipeRow::new("start", Kind::Place, |recipe, given| Ok(recipe.with_start(given.parse()?)))
        .stored(|recipe| text(recipe.start))
        .label(Features, "Start")
        .value("PLACE")
        .help("X,Y from the top-left, X,Y,FLOOR, center, random or farthest")
        .default("the top-left corner"),
    RecipeRow::new("goal", Kind::Place, |recipe, given| Ok(recipe.with_goal(given.parse()?)))
        .stored(|recipe| text(recipe.goal))
        .label(Features, "Goal")
        .value("PLACE")
        .help("X,Y from the top-left, X,Y,FLOOR, center, random or farthest")
        .default("the opposite corner"),
    RecipeRow::new("closed", Kind::Switch, |recipe, given| Ok(recipe.with_closed(given.switch()?)))
        .stored(|recipe| unless_default(recipe.closed))
        .label(Features, "Closed border")
        .help("Leave no opening in the border; both ends are marks"),
    RecipeRow::new("labyrinth", Kind::Switch, |recipe, given| {
        Ok(recipe.with_labyrinth(given.switch()?))
    })
    .stored(|recipe| unless_default(recipe.labyrinth))
    .label(Features, "Labyrinth")
    .aliases(&["unicursal"])
    .help("Make one path with no forks, through every cell"),
    RecipeRow::new("difficulty", Kind::Whole, |recipe, given| {
        Ok(recipe.with_difficulty(given.number("from 1 to 5")?))
    })
    .stored(|recipe| text(recipe.difficulty))
    .label(Maze, "Difficulty")
    .value("LEVEL")
    .help("A measured level, from 1 (easy) to 5 (hard)"),
    RecipeRow::new("seed", Kind::Seed, |recipe, given| Ok(recipe.with_seed(whole(given)?)))
        .stored(|recipe| text(Some(recipe.seed)))
        .label(Maze, "Seed")
        .help("A 64-bit number that makes the result repeatable")
        .default("random, and reported"),
    RecipeRow::new("index", Kind::Whole, |recipe, given| Ok(recipe.with_index(whole(given)?)))
        .stored(|recipe| unless_default(recipe.index))
        .label(Batch, "Index in the batch")
        .value("I")
        .help("Make only this maze of the seed's batch"),
    RecipeRow::new("mask", Kind::Outline, |recipe, given| Ok(recipe.with_mask(given.parse()?)))
        .stored(|recipe| text(recipe.mask.as_ref()))
        .label(Outline, "Outline picture")
        .value("FILE")
        .help("The outline: an image or an SVG, or text in which . is used and X is not"),
    RecipeRow::new("reveal", Kind::Outline, |recipe, given| Ok(recipe.with_reveal(given.parse()?)))
        .stored(|recipe| text(recipe.reveal.as_ref()))
        .label(Outline, "Picture to reveal")
        .value("IMAGE")
        .help("Make the solution fill in this image's silhouette"),
    RecipeRow::new("reveal-only", Kind::Switch, |recipe, given| {
        Ok(recipe.with_reveal_only(given.switch()?))
    })
    .stored(|recipe| unless_default(recipe.reveal_only))
    .label(Outline, "Reveal nothing else")
    .help("Enter and leave at the foot of the picture to reveal, so that nothing else is drawn"),
];

impl Recipe {
    /// The options that [`set`](Self::set) takes.
    #[doc(hidden)]
    pub const TABLE: Table<Self> = Table { subject: "maze", rows: ROWS };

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
        Self::TABLE.set(self, name, value)
    }

    /// The options that [`from_options`](Self::from_options) needs to rebuild this recipe.
    pub fn options(&self) -> Vec<(&'static str, String)> {
        Self::TABLE.values(self)
    }
}
