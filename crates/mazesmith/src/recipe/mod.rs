//! Everything that decides a maze. Every front end builds a [`Recipe`].

pub(crate) mod algorithm;
mod check;
mod conflicts;
mod density;
pub(crate) mod limits;
mod mask;
pub(crate) mod options;
mod quiz;
mod room_size;
mod rules;
mod size;
mod text;
mod values;

pub use algorithm::Algorithm;
pub use density::Density;
pub use mask::Mask;
pub(crate) use mask::MaskPolygons;
pub use quiz::{Card, Quiz};
pub use room_size::RoomSize;
pub use size::Size;
pub use values::{Bias, Place, Policy};

use crate::grid::{Areas, Grid, Wrap};
use crate::recipe::options::{MASK, REVEAL};
use crate::support::options::Opt;
use crate::support::random::{Key, Stage};

/// The cells each way when no size is given: a picture of 23 rows, which fits a terminal of 24.
const DEFAULT_SIDE: u32 = 11;
/// The squares along a vector mask's longer side when no size is given, as for an image.
const VECTOR_SIDE: f64 = 40.0;
/// The size of a fitted grid in a mask when none is given. Its 324 cells suit a page.
const FITTED_SIDE: u32 = 18;

/// Everything that decides a maze: the options, the seed and the index.
///
/// Build one with the `with_` methods, or from the command line's option names with
/// [`set`](Self::set).
///
/// ```
/// use mazesmith::{Algorithm, Recipe};
///
/// let typed = Recipe::new(Algorithm::Block).with_size((17, 9)).with_seed(42);
/// let named = Recipe::from_options([("algorithm", "block"), ("size", "17x9"), ("seed", "42")])?;
/// assert_eq!(typed.generate()?.digest(), named.generate()?.digest());
/// # Ok::<(), mazesmith::Error>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Recipe {
    pub(crate) algorithm: Algorithm,
    pub(crate) size: Option<Size>,
    pub(crate) tiles: Option<Size>,
    pub(crate) grid: Grid,
    pub(crate) wrap: Option<Wrap>,
    pub(crate) mask: Option<Mask>,
    pub(crate) areas: Option<Areas>,
    pub(crate) bias: Option<Bias>,
    pub(crate) policy: Option<Policy>,
    pub(crate) density: Option<Density>,
    pub(crate) chunk: Option<u32>,
    pub(crate) rooms: u64,
    pub(crate) room_size: Option<RoomSize>,
    pub(crate) doors: Option<u32>,
    pub(crate) weave: f64,
    pub(crate) braid: f64,
    pub(crate) loops: u64,
    pub(crate) sparse: f64,
    pub(crate) mirror: bool,
    pub(crate) start: Option<Place>,
    pub(crate) goal: Option<Place>,
    pub(crate) closed: bool,
    pub(crate) difficulty: Option<u8>,
    pub(crate) min_length: u64,
    pub(crate) locks: u64,
    pub(crate) collect: u64,
    pub(crate) one_way: u64,
    pub(crate) quiz: Option<Quiz>,
    pub(crate) reveal: Option<Mask>,
    pub(crate) reveal_only: bool,
    pub(crate) labyrinth: bool,
    pub(crate) seed: u64,
    pub(crate) index: u64,
    /// Which try this is, during the search for a difficulty, a length or a good puzzle.
    pub(crate) attempt: u64,
    /// Which of those searches this is, if the earlier ones had no room for the rules.
    pub(crate) carving: u64,
}

/// Declares a builder method for each `method => field: Type`.
#[doc(hidden)]
#[macro_export]
macro_rules! builders {
    ($($(#[$doc:meta])* $method:ident => $field:ident: $type:ty;)+) => {$(
        $(#[$doc])*
        #[must_use]
        pub fn $method(mut self, $field: $type) -> Self {
            self.$field = $field.into();
            self
        }
    )+};
}

impl Recipe {
    /// An 11x11 maze with seed 0.
    pub fn new(algorithm: Algorithm) -> Self {
        Self { algorithm, ..Self::default() }
    }

    /// Sets the size in cells. A block carver fills the same picture, (2W+1) x (2H+1) tiles.
    #[must_use]
    pub fn with_size(self, cells: impl Into<Size>) -> Self {
        Self { size: Some(cells.into()), tiles: None, ..self }
    }

    /// Sets the picture's exact size in tiles. Only a block carver can fill an even size.
    #[must_use]
    pub fn with_tiles(self, tiles: impl Into<Size>) -> Self {
        Self { size: None, tiles: Some(tiles.into()), ..self }
    }

    builders! {
        /// Sets the algorithm.
        with_algorithm => algorithm: Algorithm;
        /// Sets the shape of the cells.
        with_grid => grid: Grid;
        /// Joins opposite borders.
        with_wrap => wrap: Wrap;
        /// Sets the outline. With a size it is scaled to fit; without, each place is one cell.
        with_mask => mask: Mask;
        /// Says what to do if the mask falls into separate areas.
        with_areas => areas: Areas;
        /// Prefers passages along one axis.
        with_bias => bias: Bias;
        /// Sets how `growing-tree` picks a cell.
        with_policy => policy: Policy;
        /// Sets how much of a `scatter` maze is wall.
        with_density => density: Density;
        /// Builds the maze from chunks of about this many cells each way, carved independently.
        with_chunk => chunk: u32;
        /// Opens this many rooms.
        with_rooms => rooms: u64;
        /// Sets how many cells each side of a room has.
        with_room_size => room_size: RoomSize;
        /// Gives each room at most this many doors, stairs included.
        with_doors => doors: u32;
        /// Sets the chance, from 0 to 1, that a straight corridor gets a passage under it.
        with_weave => weave: f64;
        /// Removes this share of the dead ends, from 0 to 1.
        with_braid => braid: f64;
        /// Adds exactly this many loops to any that rooms and braiding make.
        with_loops => loops: u64;
        /// Fills in this share of the dead-end corridors as solid rock, from 0 to 1.
        with_sparse => sparse: f64;
        /// Makes the right half mirror the left.
        with_mirror => mirror: bool;
        /// Places the start.
        with_start => start: Place;
        /// Places the goal.
        with_goal => goal: Place;
        /// Leaves no opening in the border, so that both ends are marks.
        with_closed => closed: bool;
        /// Asks for a [level](crate::measure::Difficulty::level) from 1 to 5.
        with_difficulty => difficulty: u8;
        /// Asks for a route of at least this many cells, or tiles for a block carver.
        with_min_length => min_length: u64;
        /// Locks this many doors. Each has its own key, and every key is needed.
        with_locks => locks: u64;
        /// Hides this many items, which must all be picked up before the goal counts.
        with_collect => collect: u64;
        /// Makes this many passages one-way. A maze with too few loops gets new passages for them.
        with_one_way => one_way: u64;
        /// Puts a question at each fork of the route. Without a size, the maze gets one that fits.
        with_quiz => quiz: Quiz;
        /// Makes the solution fill in this silhouette.
        with_reveal => reveal: Mask;
        /// Puts that silhouette on the bottom border, so that the solution draws nothing else.
        with_reveal_only => reveal_only: bool;
        /// Makes one path with no forks, through every cell, in place of the algorithm's maze.
        with_labyrinth => labyrinth: bool;
        /// Sets the seed. Different seeds give unrelated batches.
        with_seed => seed: u64;
        /// Picks one maze of the seed's batch.
        with_index => index: u64;
    }

    /// The algorithm.
    pub fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    /// The size in cells, rounded down for an even number of tiles.
    pub fn size(&self) -> Size {
        self.size.unwrap_or_else(|| self.implied_size())
    }

    fn implied_size(&self) -> Size {
        let within = |tiles: u32| tiles.saturating_sub(1) / 2;
        let from_tiles = self.tiles.map(|t| (within(t.width()), within(t.height())).into());
        let from_mask = self.mask.as_ref().map(|mask| {
            let (width, height) = (mask.width() as u32, mask.height() as u32);
            if self.grid.is_fitted() {
                FITTED_SIDE.into()
            } else if mask.is_vector() {
                self.size_for_vector(width, height)
            } else if self.grid.is_round() {
                width.max(height).div_ceil(2).into()
            } else {
                (width, height).into()
            }
        });
        // A path can turn from row to row of triangles only if their number across is even.
        let needs_even_width = self.labyrinth && self.grid == Grid::Triangle;
        let usual = (DEFAULT_SIDE + u32::from(needs_even_width), DEFAULT_SIDE);
        from_tiles.or(from_mask).or_else(|| self.size_for_quiz()).unwrap_or(usual.into())
    }

    /// A vector mask has no cells of its own, so it gets enough to show its shape.
    fn size_for_vector(&self, width: u32, height: u32) -> Size {
        let longer = width.max(height);
        let each = self.grid.spacing().in_outline;
        let cells = |places: u32, per_cell: f64| {
            (f64::from(places) * VECTOR_SIDE / f64::from(longer) / per_cell).ceil() as u32
        };
        if self.grid.is_round() {
            cells(longer, each.x).into()
        } else {
            (cells(width, each.x), cells(height, each.y)).into()
        }
    }

    /// Whether one of the [`options`](crate::options) is set.
    pub fn has(&self, option: Opt) -> bool {
        // Writing a large mask out as text would be slow.
        if option == MASK {
            return self.mask.is_some();
        }
        if option == REVEAL {
            return self.reveal.is_some();
        }
        Self::TABLE.row(option.name).is_some_and(|row| row.get(self).is_some())
    }

    pub(crate) fn has_size(&self) -> bool {
        self.size.or(self.tiles).is_some()
    }

    /// The width and height of what the algorithm carves: tiles for a block carver, else cells.
    pub(crate) fn extent(&self) -> (u64, u64) {
        let sides = |size: Size| (u64::from(size.width()), u64::from(size.height()));
        let (width, height) = sides(self.size());
        if self.algorithm.carves_tiles() {
            self.tiles.map_or((2 * width + 1, 2 * height + 1), sides)
        } else {
            (width, height)
        }
    }

    /// About how many cells, or tiles for a block carver, the grid has before any mask.
    pub fn places(&self) -> u64 {
        let (width, height) = self.extent();
        // Rings hold no more cells than the square around them.
        let per_floor = if self.grid.is_round() {
            width.min(height).pow(2).saturating_mul(4)
        } else {
            width.saturating_mul(height)
        };
        per_floor.saturating_mul(self.size().floors().into())
    }

    /// Whether anything is done to the carved tree or its ends.
    pub(crate) fn has_features(&self) -> bool {
        self.rooms > 0
            || self.braid > 0.0
            || self.loops > 0
            || self.sparse > 0.0
            || self.mirror
            || self.start.or(self.goal).is_some()
            || self.difficulty.is_some()
            || self.min_length > 0
            || self.first_rule().is_some()
    }

    /// The random stream of a stage.
    pub(crate) fn key(&self, stage: Stage) -> Key {
        let key = Key::new(self.seed, self.index).stage(stage);
        // Every attempt has the same grid, so that a saved maze can rebuild it.
        if self.attempt == 0 && self.carving == 0 || matches!(stage, Stage::Grid) {
            key
        } else {
            key.child(u64::MAX - self.attempt - (self.carving << 32))
        }
    }

    /// The shape of the cells.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// Whether its mazes are sure to have a tile [picture](crate::Maze::picture).
    pub fn has_picture(&self) -> bool {
        self.grid.facts().has_square_cells && self.size().floors() == 1 && self.weave == 0.0
    }

    /// Whether the grid is a plain rectangle of squares.
    pub(crate) fn is_rectangle(&self) -> bool {
        self.has_picture() && self.wrap.is_none() && self.mask.is_none()
    }

    /// This recipe with another algorithm, for a comparison. The policy and the density are dropped
    /// unless that algorithm uses them.
    #[must_use]
    pub fn for_algorithm(&self, algorithm: Algorithm) -> Self {
        let policy = self.policy.filter(|_| algorithm.takes_policy());
        let density = self.density.filter(|_| algorithm == Algorithm::Scatter);
        Self { algorithm, policy, density, ..self.clone() }
    }

    /// The seed.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Which maze of the seed's batch this is.
    pub fn index(&self) -> u64 {
        self.index
    }
}
