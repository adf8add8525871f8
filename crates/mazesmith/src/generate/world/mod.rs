//! A maze too large for memory, which a game reads one window at a time.

mod region;

use std::ops::{Range, RangeInclusive};

use crate::generate::chunks;
use crate::grid::Square;
use crate::recipe::limits::MAX_CELLS;
use crate::recipe::options::{
    ALGORITHM, BIAS, BRAID, CHUNK, CLOSED, INDEX, LOOPS, POLICY, ROOM_SIZE, ROOMS, SEED, SIZE,
    TILES,
};
use crate::recipe::{Algorithm, Recipe, Size};
use crate::refuse;
use crate::support::error::{Error, Result};
use crate::support::memory::ensure_memory;
use crate::support::message::Message;
use crate::support::named::Named;
use crate::support::options::Opt;

pub use region::{Gate, Region};

/// Large enough to show an algorithm's texture, and small enough that a screen costs little.
const DEFAULT_CHUNK: u32 = 64;
/// The options that a chunk can follow alone. Any other needs the whole maze, or another grid.
const OPTIONS: [Opt; 13] = [
    ALGORITHM, SIZE, TILES, BIAS, POLICY, CHUNK, ROOMS, ROOM_SIZE, BRAID, LOOPS, CLOSED, SEED,
    INDEX,
];
/// Choosing a window's ends holds disjoint sets and their sizes, and then distances and a queue.
const BYTES_PER_CELL: u64 = 10;

/// One maze of up to two billion cells each way, which is never in memory as a whole. Each
/// [`window`](Self::window) is carved on demand, and is the same every time.
///
/// Cells have signed coordinates: (0, 0) is in the middle, x runs east and y runs south. The far
/// border has no openings.
///
/// ```
/// use mazesmith::{Recipe, World};
///
/// let world = World::new(Recipe::default().with_seed(7))?;
/// let here = world.window(-40, -12, (32, 18))?;
/// assert_eq!(here.size(), (32, 18));
/// assert_eq!(here.to_world(0), (-40, -12));
///
/// // The window to the east has the same gates in their common side.
/// let east = world.window(-8, -12, (32, 18))?;
/// for gate in here.gates().iter().filter(|gate| gate.beyond().0 == -8) {
///     let back = east.step_in_world(gate.beyond(), mazesmith::Dir::West);
///     assert_eq!(back, Some(here.to_world(gate.cell())));
/// }
/// # Ok::<(), mazesmith::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct World {
    recipe: Recipe,
    chunk: u32,
}

/// The coordinates along a side of `len` cells.
fn centered(len: u32) -> RangeInclusive<i32> {
    let first = -((len / 2) as i32);
    first..=first + (len - 1) as i32
}

/// The cells of a window along one axis, and one more each way where the world has one. They count
/// from the world's first.
fn with_margin(first: i32, len: u32, world: &RangeInclusive<i32>) -> Range<u64> {
    let first = u64::from(first.abs_diff(*world.start()));
    let world_len = u64::from(world.end().abs_diff(*world.start())) + 1;
    first.saturating_sub(1)..world_len.min(first + u64::from(len) + 1)
}

/// The cells that a room has in the window from the world's `first` column and row, if it has any.
fn cells_in_window(room: &chunks::Rectangle, first: [u32; 2], size: Size) -> Option<Box<[u32]>> {
    let within = |axis: usize, len: u32| {
        let inward = |at: u64| at.saturating_sub(first[axis].into()).min(len.into()) as u32;
        inward(room[axis].start)..inward(room[axis].end)
    };
    let (columns, rows) = (within(0, size.width()), within(1, size.height()));
    let cells = rows.flat_map(|y| columns.clone().map(move |x| y * size.width() + x));
    Some(Box::from_iter(cells)).filter(|cells| !cells.is_empty())
}

impl World {
    /// The world of a recipe. Without a size it is [`Size::MAX_SIDE`] cells each way, and without a
    /// chunk size it has chunks of 64. Every chunk gets the recipe's number of rooms and of loops.
    ///
    /// # Errors
    ///
    /// Those of [`Recipe::check`], and:
    ///
    /// - `ErrorKind::Invalid` if the recipe has an option that a world cannot have. A world is
    ///   plain square cells on one floor, and is always closed. It takes an algorithm that carves
    ///   cells, with its bias and policy, a size, a chunk size, rooms and their size, braiding,
    ///   loops, a seed and an index.
    pub fn new(mut recipe: Recipe) -> Result<Self> {
        let is_refused = |option: &Opt| !OPTIONS.contains(option) && recipe.has(*option);
        let refused: Vec<_> = Recipe::TABLE.options().filter(is_refused).collect();
        if !refused.is_empty() {
            refuse!(
                "a world has plain square cells and is made one window at a time, so it cannot \
                 have {}",
                Message::join(refused, " or ")
            );
        }
        if !recipe.algorithm.works_in_chunks() {
            let others = Algorithm::list(Algorithm::works_in_chunks);
            refuse!("{} cannot carve a world; use one of {others}", recipe.algorithm);
        }
        if !recipe.has_size() {
            recipe = recipe.with_size(Size::MAX_SIDE);
        }
        if recipe.size().floors() > 1 {
            refuse!("a world has one floor, so its size cannot be {}", recipe.size());
        }
        let chunk = *recipe.chunk.get_or_insert(DEFAULT_CHUNK);
        recipe.check()?;
        chunks::check_features(&recipe, chunk)?;
        Ok(Self { recipe, chunk })
    }

    /// Its recipe, with the size and the chunk size settled. Of a world with no rooms or loops,
    /// [`Recipe::window`] draws the same cells, but counts them from the top-left, and shows an
    /// entrance and an exit in the far border.
    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    /// Every x that is in the world.
    pub fn columns(&self) -> RangeInclusive<i32> {
        centered(self.recipe.size().width())
    }

    /// Every y that is in the world.
    pub fn rows(&self) -> RangeInclusive<i32> {
        centered(self.recipe.size().height())
    }

    fn check_holds(&self, what: &str, first: (i32, i32), size: Size) -> Result<()> {
        let holds = |world: RangeInclusive<i32>, first: i32, len: u32| {
            world.contains(&first) && first.abs_diff(*world.end()) >= len - 1
        };
        let (x, y) = first;
        if !holds(self.columns(), x, size.width()) || !holds(self.rows(), y, size.height()) {
            let (left, right) = self.columns().into_inner();
            let (top, bottom) = self.rows().into_inner();
            refuse!(
                "{what} at {x},{y} is not within the world, whose cells run from {left},{top} to \
                 {right},{bottom}"
            );
        }
        Ok(())
    }

    /// The `size` cells from column `x` and row `y` on. Only the chunks near them are carved.
    ///
    /// # Errors
    ///
    /// - `ErrorKind::Invalid` if the window is empty, has floors, or reaches beyond the world.
    /// - `ErrorKind::TooLarge` if it has too many cells, or would not fit in memory.
    pub fn window(&self, x: i32, y: i32, size: impl Into<Size>) -> Result<Region> {
        let size = flat(size.into())?;
        let job = || format!("a window of {size}");
        self.check_holds(&job(), (x, y), size)?;
        // The passages through the rim belong in part to the cells beyond it.
        let columns = with_margin(x, size.width(), &self.columns());
        let rows = with_margin(y, size.height(), &self.rows());
        let width = columns.end - columns.start;
        let height = rows.end - rows.start;
        if width * height > MAX_CELLS {
            let limit = format!(
                "{} is over the limit of {MAX_CELLS} cells, counting the ring of cells around it",
                job()
            );
            return Err(Error::too_large(limit));
        }
        let carving = self.recipe.region_memory_needed((width, height));
        ensure_memory(carving.saturating_add(size.area() * BYTES_PER_CELL), job)?;

        let grid = Square { width: width as usize, height: height as usize };
        let first = [x.abs_diff(*self.columns().start()), y.abs_diff(*self.rows().start())];
        let (open, rooms) = chunks::region(&self.recipe, self.chunk, columns, rows);
        let rooms = rooms.iter().filter_map(|room| cells_in_window(room, first, size)).collect();
        let margin =
            (usize::from(x > *self.columns().start()), usize::from(y > *self.rows().start()));
        let rooms = (self.recipe.rooms > 0).then_some(rooms);
        Region::cut(grid, &open, margin, (x, y), size, rooms)
    }

    /// The window that holds the cell (`x`, `y`), when the world is divided into screens of `size`
    /// and one of them starts at (0, 0). A screen at the world's border is cut short.
    ///
    /// ```
    /// let world = mazesmith::World::new(mazesmith::Recipe::default())?;
    /// assert_eq!(world.screen_at(-1, 20, (32, 18))?.corner(), (-32, 18));
    /// # Ok::<(), mazesmith::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// - `ErrorKind::Invalid` if the cell is beyond the world, or the screen is empty or has
    ///   floors.
    /// - `ErrorKind::TooLarge` if the screen has too many cells, or would not fit in memory.
    pub fn screen_at(&self, x: i32, y: i32, size: impl Into<Size>) -> Result<Region> {
        let size = flat(size.into())?;
        self.check_holds("the cell", (x, y), Size::from(1))?;
        // No side is longer than `Size::MAX_SIDE`, so none of this overflows.
        let span = |at: i32, len: u32, world: RangeInclusive<i32>| {
            let first = at - at.rem_euclid(len as i32);
            let last = *world.end().min(&(first + (len - 1) as i32));
            let first = first.max(*world.start());
            (first, last.abs_diff(first) + 1)
        };
        let (left, width) = span(x, size.width(), self.columns());
        let (top, height) = span(y, size.height(), self.rows());
        self.window(left, top, (width, height))
    }
}

fn flat(size: Size) -> Result<Size> {
    if size.check()?.floors() > 1 {
        refuse!("a world has one floor, so a window cannot be {size}");
    }
    Ok(size)
}
