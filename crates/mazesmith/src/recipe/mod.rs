//! Everything that decides a maze. Every front end builds a [`Recipe`].

mod check;
mod size;
mod text;

pub use size::Size;

use crate::Algorithm;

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
    pub(crate) seed: u64,
    pub(crate) index: u64,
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
        let within = |tiles: u32| tiles.saturating_sub(1) / 2;
        let from_tiles = self.tiles.map(|t| (within(t.width()), within(t.height())).into());
        self.size.or(from_tiles).unwrap_or(11.into())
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
