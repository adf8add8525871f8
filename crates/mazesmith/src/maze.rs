//! The finished maze.

use std::fmt;

use xxhash_rust::xxh3::Xxh3Default;

use crate::Recipe;
use crate::bits::Bits;
use crate::grid::Square;
use crate::network::{Network, with_network};

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Layout {
    /// A full rectangle of square cells; the maze has a bit for each edge.
    Square(Square),
    /// A rectangle of tiles; the maze has a bit for each tile.
    Tiles(Square),
}

crate::named_enum! {
    /// What a maze's places are, and so what its steps count.
    Unit, "unit" {
        Cell = "cell": "Every place is open, and thin walls stand between places",
        Tile = "tile": "Every place is either wall or open",
    }
}

/// The start or a goal of a maze.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct End {
    pub(crate) cell: usize,
    pub(crate) side: Option<usize>,
}

impl End {
    pub(crate) fn opening(cell: usize, side: usize) -> Self {
        Self { cell, side: Some(side) }
    }

    /// The cell or tile.
    pub fn cell(self) -> usize {
        self.cell
    }

    /// The side through which it opens to the outside, if it does.
    pub fn opening_side(self) -> Option<usize> {
        self.side
    }
}

/// Identifies a layout: its grid and its passages, whatever the recipe or the ends.
///
/// It is a 128-bit XXH3 hash, shown as 32 hex digits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Digest(u128);

impl From<Digest> for u128 {
    fn from(digest: Digest) -> Self {
        digest.0
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

/// A maze: its places, the passages between them, a start and one or more goals.
///
/// Places are numbered from 0 in reading order, and are called cells here whatever the [`Unit`].
/// A method that takes a cell panics if there is no such cell.
///
/// ```
/// let maze = mazesmith::Recipe::default().with_size((6, 3)).generate()?;
/// let passages: usize = (0..maze.cell_count()).map(|cell| maze.exits(cell).len()).sum();
/// assert_eq!(passages / 2, 6 * 3 - 1);
/// # Ok::<(), mazesmith::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Maze {
    pub(crate) layout: Layout,
    pub(crate) open: Bits,
    pub(crate) start: End,
    pub(crate) goals: Vec<End>,
    pub(crate) recipe: Option<Recipe>,
}

impl Maze {
    pub(crate) fn new(layout: Layout, open: Bits, start: End, goal: End) -> Self {
        Self { layout, open, start, goals: vec![goal], recipe: None }
    }

    /// The recipe that made it, if one did.
    pub fn recipe(&self) -> Option<&Recipe> {
        self.recipe.as_ref()
    }

    /// Whether its places are cells or tiles.
    pub fn unit(&self) -> Unit {
        if matches!(self.layout, Layout::Tiles(_)) { Unit::Tile } else { Unit::Cell }
    }

    /// The number of columns and rows, in the maze's [`Unit`].
    pub fn size(&self) -> (usize, usize) {
        let (Layout::Square(grid) | Layout::Tiles(grid)) = &self.layout;
        (grid.width, grid.height)
    }

    /// The number of places, wall tiles included.
    pub fn cell_count(&self) -> usize {
        with_network!(self, |network| network.len())
    }

    /// A cell's column and row, from the top-left.
    pub fn position(&self, cell: usize) -> (usize, usize) {
        let (Layout::Square(grid) | Layout::Tiles(grid)) = &self.layout;
        grid.position(cell)
    }

    /// The cell in a column and row, if there is one.
    pub fn cell_at(&self, x: usize, y: usize) -> Option<usize> {
        let (Layout::Square(grid) | Layout::Tiles(grid)) = &self.layout;
        (x < grid.width && y < grid.height).then(|| grid.cell(x, y))
    }

    /// Whether one can stand here; false only for a wall tile.
    pub fn is_open(&self, cell: usize) -> bool {
        with_network!(self, |network| network.is_open(cell))
    }

    /// The cells that are one step from an open cell.
    pub fn exits(&self, cell: usize) -> Vec<usize> {
        with_network!(self, |network| network.exits(cell).map(|(_, next)| next).collect())
    }

    /// Where the route starts.
    pub fn start(&self) -> End {
        self.start
    }

    /// The first goal; a generated maze has no other.
    pub fn goal(&self) -> End {
        self.goals[0]
    }

    /// Every goal. The route ends at the nearest.
    pub fn goals(&self) -> &[End] {
        &self.goals
    }

    /// The start, then the goals.
    pub fn ends(&self) -> impl Iterator<Item = End> {
        std::iter::once(self.start).chain(self.goals.iter().copied())
    }

    /// The passages, or the open tiles, packed as the `json` format stores them.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.open.to_bytes()
    }

    /// Identifies the layout.
    pub fn digest(&self) -> Digest {
        let mut hasher = Xxh3Default::new();
        let mut add = |word: u64| hasher.update(&word.to_le_bytes());
        let (width, height) = self.size();
        add(match &self.layout {
            Layout::Square(_) => 0,
            Layout::Tiles(_) => 1,
        });
        add(width as u64);
        add(height as u64);
        self.open.words().iter().copied().for_each(add);
        Digest(hasher.digest128())
    }
}
