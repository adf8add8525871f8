//! The table of a recipe's options: the command line's flags, a link's query, a file's fields.

use super::{Algorithm, Recipe};
use crate::grid::{Areas, Grid, Wrap};
use crate::support::error::Result;
use crate::support::options::JobKind::{self, Book, Compare, Dataset, Generate, Watch};
use crate::support::options::Section::{Batch, Features, Maze, Outline};
use crate::support::options::{Given, Kind, Opt, Table};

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

/// The jobs that make mazes.
#[doc(hidden)]
pub const MAKING: &[JobKind] = &[Generate, Compare, Watch, Book, Dataset];

/// The jobs that can show a maze's rules.
const RULED: &[JobKind] = &[Generate, Book];

crate::declare_options! {
    /// Stored files and books' commands list options in this order.
    const ROWS: [Row<Recipe>];

    ALGORITHM = Opt::new("algorithm", Kind::choice::<Algorithm>())
        .label(Maze, "Algorithm")
        .short('a')
        .value("ALGORITHM")
        .help("The algorithm that carves the maze")
        .default("lattice")
        .common_in(&[Generate, Dataset])
        .jobs(&[Generate, Book, Dataset]),
        set: |recipe, given| Ok(recipe.with_algorithm(given.parse()?)),
        get: |recipe| text(Some(recipe.algorithm));

    // The builders let the later of size and tiles win. By name, both together are refused.
    SIZE = Opt::new("size", Kind::Size)
        .label(Maze, "Size")
        .value("WxH")
        .help("Size in cells: WxH, or N for NxN or N rings, or WxHxL for L floors")
        .default("11x11")
        .common_in(MAKING)
        .jobs(MAKING),
        set: |recipe, given| Ok(Recipe { size: Some(given.parse()?), ..recipe }),
        get: |recipe| text(recipe.size);

    TILES = Opt::new("tiles", Kind::Size)
        .label(Batch, "Exact tiles")
        .value("WxH")
        .help("Size in tiles instead of cells; only block and scatter can fill an even size")
        .jobs(MAKING),
        set: |recipe, given| Ok(Recipe { tiles: Some(given.parse()?), ..recipe }),
        get: |recipe| text(recipe.tiles);

    GRID = Opt::new("grid", Kind::choice::<Grid>())
        .label(Maze, "Grid")
        .value("GRID")
        .help("The shape of the cells")
        .default("square")
        .common_in(MAKING)
        .jobs(MAKING),
        set: |recipe, given| Ok(recipe.with_grid(given.parse()?)),
        get: |recipe| unless_default(recipe.grid);

    WRAP = Opt::new("wrap", Kind::choice::<Wrap>())
        .label(Features, "Wrap")
        .value("WRAP")
        .help("Join opposite borders; this does not work on polar, voronoi or organic grids")
        .jobs(MAKING),
        set: |recipe, given| Ok(recipe.with_wrap(given.parse()?)),
        get: |recipe| text(recipe.wrap);

    AREAS = Opt::new("areas", Kind::choice::<Areas>())
        .label(Outline, "Separate areas")
        .value("AREAS")
        .help("What to do if the outline falls into separate areas")
        .default("largest, or bridge for words")
        .jobs(MAKING),
        set: |recipe, given| Ok(recipe.with_areas(given.parse()?)),
        get: |recipe| text(recipe.areas);

    BIAS = Opt::new("bias", Kind::Text)
        .label(Features, "Bias")
        .value("AXIS")
        .help("Prefer horizontal or vertical passages, by 4 to 1 or by a weight, as in vertical:8")
        .jobs(MAKING),
        set: |recipe, given| Ok(recipe.with_bias(given.parse()?)),
        get: |recipe| text(recipe.bias);

    POLICY = Opt::new("policy", Kind::Text)
        .label(Features, "Policy")
        .value("MIX")
        .help("Which cell growing-tree grows from: newest, random, oldest, or a mix of them")
        .default("newest:3,random:1")
        .jobs(MAKING),
        set: |recipe, given| Ok(recipe.with_policy(given.parse()?)),
        get: |recipe| text(recipe.policy);

    DENSITY = Opt::new("density", Kind::Range)
        .label(Features, "Density")
        .value("P-Q")
        .help(
            "The share of scatter's tiles that are wall: P, or a range P-Q to pick from for each \
             maze"
        )
        .default("0.3-0.5")
        .jobs(MAKING),
        set: |recipe, given| Ok(recipe.with_density(given.parse()?)),
        get: |recipe| text(recipe.density);

    CHUNK = Opt::new("chunk", Kind::Whole)
        .label(Batch, "Chunk")
        .help(
            "Carve in independent chunks of about NxN cells, which lets a maze of any size be \
             streamed"
        )
        .jobs(MAKING),
        set: |recipe, given| Ok(recipe.with_chunk(whole(given)?.try_into().unwrap_or(u32::MAX))),
        get: |recipe| text(recipe.chunk);

    ROOMS = Opt::new("rooms", Kind::Whole)
        .label(Features, "Rooms")
        .help("Open this many rooms")
        .common_in(&[Generate])
        .jobs(MAKING),
        set: |recipe, given| Ok(recipe.with_rooms(whole(given)?)),
        get: |recipe| unless_default(recipe.rooms);

    ROOM_SIZE = Opt::new("room-size", Kind::Range)
        .label(Features, "Size of a room")
        .value("A-B")
        .help("Give each side of a room from A to B cells, between 2 and 50")
        .default("what suits the maze, up to 6")
        .jobs(MAKING),
        set: |recipe, given| Ok(recipe.with_room_size(given.parse()?)),
        get: |recipe| text(recipe.room_size);

    DOORS = Opt::new("doors", Kind::Whole)
        .label(Features, "Doors of a room")
        .aliases(&["max-doors", "room-doors"])
        .help("Give each room at most this many doors")
        .default("no limit")
        .jobs(MAKING),
        set: |recipe, given| Ok(recipe.with_doors(given.within(1..=u32::MAX)?)),
        get: |recipe| text(recipe.doors);

    WEAVE = Opt::new("weave", Kind::Number)
        .label(Features, "Weave")
        .value("P")
        .help("The chance, from 0 to 1, that a passage crosses under a straight corridor")
        .jobs(MAKING),
        set: |recipe, given| Ok(recipe.with_weave(share(given)?)),
        get: |recipe| unless_default(recipe.weave);

    BRAID = Opt::new("braid", Kind::Number)
        .label(Features, "Braid")
        .value("P")
        .help("Remove this share of the dead ends, from 0 to 1, which makes loops")
        .jobs(MAKING),
        set: |recipe, given| Ok(recipe.with_braid(share(given)?)),
        get: |recipe| unless_default(recipe.braid);

    LOOPS = Opt::new("loops", Kind::Whole)
        .label(Features, "Loops")
        .help("Add exactly this many loops, besides those that rooms and braiding make")
        .jobs(MAKING),
        set: |recipe, given| Ok(recipe.with_loops(whole(given)?)),
        get: |recipe| unless_default(recipe.loops);

    SPARSE = Opt::new("sparse", Kind::Number)
        .label(Features, "Solid rock")
        .value("P")
        .help("Fill in this share of the dead-end corridors as solid rock, from 0 to 1")
        .jobs(MAKING),
        set: |recipe, given| Ok(recipe.with_sparse(share(given)?)),
        get: |recipe| unless_default(recipe.sparse);

    MIRROR = Opt::new("mirror", Kind::Switch)
        .label(Features, "Mirror")
        .help("Make the right half mirror the left")
        .jobs(MAKING),
        set: |recipe, given| Ok(recipe.with_mirror(given.switch()?)),
        get: |recipe| unless_default(recipe.mirror);

    START = Opt::new("start", Kind::Place)
        .label(Features, "Start")
        .value("PLACE")
        .help(
            "Where to start: X,Y from the top-left, X,Y,FLOOR, center, random, farthest, room, \
             border, or border:X,Y for an opening near X% across and Y% down"
        )
        .default("the top-left corner")
        .common_in(&[Dataset])
        .jobs(MAKING),
        set: |recipe, given| Ok(recipe.with_start(given.parse()?)),
        get: |recipe| text(recipe.start);

    GOAL = Opt::new("goal", Kind::Place)
        .label(Features, "Goal")
        .value("PLACE")
        .help(
            "Where to finish: X,Y from the top-left, X,Y,FLOOR, center, random, farthest, room, \
             border or border:X,Y"
        )
        .default("the opposite corner")
        .common_in(&[Dataset])
        .jobs(MAKING),
        set: |recipe, given| Ok(recipe.with_goal(given.parse()?)),
        get: |recipe| text(recipe.goal);

    CLOSED = Opt::new("closed", Kind::Switch)
        .label(Features, "Closed border")
        .help("Leave no opening in the border, and show both ends as marks")
        .jobs(MAKING),
        set: |recipe, given| Ok(recipe.with_closed(given.switch()?)),
        get: |recipe| unless_default(recipe.closed);

    LABYRINTH = Opt::new("labyrinth", Kind::Switch)
        .label(Features, "Labyrinth")
        .aliases(&["unicursal"])
        .help("Make a unicursal maze: one path through every cell, with no forks")
        .jobs(&[Generate, Dataset]),
        set: |recipe, given| Ok(recipe.with_labyrinth(given.switch()?)),
        get: |recipe| unless_default(recipe.labyrinth);

    DIFFICULTY = Opt::new("difficulty", Kind::Whole)
        .label(Maze, "Difficulty")
        .value("LEVEL")
        .help("How hard the maze is, from 1 (easy) to 5 (hard)")
        .common_in(&[Generate])
        .jobs(MAKING),
        set: |recipe, given| Ok(recipe.with_difficulty(given.number("from 1 to 5")?)),
        get: |recipe| text(recipe.difficulty);

    MIN_LENGTH = Opt::new("min-length", Kind::Whole)
        .label(Features, "Least route length")
        .help("Give the route at least this many cells; route-first can make the longest")
        // A dataset has its own option of this name, which skips mazes.
        .jobs(&[Generate, Compare, Watch, Book]),
        set: |recipe, given| Ok(recipe.with_min_length(whole(given)?)),
        get: |recipe| unless_default(recipe.min_length);

    LOCKS = Opt::new("locks", Kind::Whole)
        .label(Features, "Locked doors")
        .aliases(&["keys"])
        .help("Lock this many doors, up to 12; each has its own key, and every key is needed")
        .common_in(&[Generate])
        .jobs(RULED),
        set: |recipe, given| Ok(recipe.with_locks(whole(given)?)),
        get: |recipe| unless_default(recipe.locks);

    COLLECT = Opt::new("collect", Kind::Whole)
        .label(Features, "Items to collect")
        .aliases(&["items"])
        .help("Hide this many items, up to 16, which must be picked up before the goal counts")
        .jobs(RULED),
        set: |recipe, given| Ok(recipe.with_collect(whole(given)?)),
        get: |recipe| unless_default(recipe.collect);

    ONE_WAY = Opt::new("one-way", Kind::Whole)
        .label(Features, "One-way passages")
        .help("Make this many passages one-way, up to 100, adding loops if the maze needs them")
        .jobs(RULED),
        set: |recipe, given| Ok(recipe.with_one_way(whole(given)?)),
        get: |recipe| unless_default(recipe.one_way);

    QUIZ = Opt::new("quiz", Kind::TextOrFile)
        .label(Features, "Quiz")
        .value("QUIZ")
        .help(
            "Ask a question at each fork: times:7, times:2-5, divide:7, add:20, subtract:20, or a \
             file of questions and answers"
        )
        .common_in(&[Generate])
        .jobs(RULED),
        set: |recipe, given| Ok(recipe.with_quiz(given.parse()?)),
        get: |recipe| text(recipe.quiz.as_ref());

    SEED = Opt::new("seed", Kind::Seed)
        .label(Maze, "Seed")
        .help("A 64-bit number; the same seed gives the same result")
        .default("random, and reported")
        .common_in(MAKING)
        .jobs(MAKING),
        set: |recipe, given| Ok(recipe.with_seed(whole(given)?)),
        get: |recipe| text(Some(recipe.seed));

    INDEX = Opt::new("index", Kind::Whole)
        .label(Batch, "Index in the batch")
        .value("I")
        .help("Make only the maze with this number in the seed's batch")
        .jobs(&[Generate, Watch]),
        set: |recipe, given| Ok(recipe.with_index(whole(given)?)),
        get: |recipe| unless_default(recipe.index);

    MASK = Opt::new("mask", Kind::Outline)
        .label(Outline, "Outline picture")
        .value("FILE")
        .help(
            "Shape the maze like this image or SVG, or like text in which . is a cell and X is \
             not"
        )
        .common_in(&[Generate])
        .jobs(MAKING),
        set: |recipe, given| Ok(recipe.with_mask(given.parse()?)),
        get: |recipe| text(recipe.mask.as_ref());

    REVEAL = Opt::new("reveal", Kind::Outline)
        .label(Outline, "Picture to reveal")
        .value("IMAGE")
        .help("Hide this picture in the maze, so that the solution fills it in")
        .jobs(MAKING),
        set: |recipe, given| Ok(recipe.with_reveal(given.parse()?)),
        get: |recipe| text(recipe.reveal.as_ref());

    REVEAL_ONLY = Opt::new("reveal-only", Kind::Switch)
        .label(Outline, "Reveal nothing else")
        .help(
            "Put both ends at the bottom of the hidden picture, so that the solution draws \
             nothing else"
        )
        .jobs(&[Generate, Compare, Book, Dataset]),
        set: |recipe, given| Ok(recipe.with_reveal_only(given.switch()?)),
        get: |recipe| unless_default(recipe.reveal_only);
}

impl Recipe {
    /// The options that [`set`](Self::set) takes.
    #[doc(hidden)]
    pub const TABLE: Table<Self> = Table { subject: "maze", rows: ROWS };

    /// Builds a recipe from `(name, value)` pairs; see [`set`](Self::set).
    ///
    /// # Errors
    ///
    /// Those of [`set`](Self::set).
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
    ///
    /// # Errors
    ///
    /// - `ErrorKind::Invalid` if there is no such option, or the value does not suit it.
    /// - `ErrorKind::TooLarge` if a size or a mask is beyond its limit.
    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        Self::TABLE.set(self, name, value)
    }

    /// The options that [`from_options`](Self::from_options) needs to rebuild this recipe.
    pub fn options(&self) -> Vec<(&'static str, String)> {
        Self::TABLE.values(self)
    }
}
