//! Mazes built from a caller's own tiles or cells.

use crate::grid::{EAST, Layout, NORTH, SOUTH, Square, Topology, WEST};
use crate::maze::{End, Maze};
use crate::recipe::limits::MAX_CELLS;
use crate::refuse;
use crate::support::bits::Bits;
use crate::support::error::{Error, Result};
use crate::support::memory::ensure_memory;

fn rectangle(width: usize, height: usize) -> Result<Square> {
    let job = || format!("a maze of {width}x{height}");
    match (width as u64).saturating_mul(height as u64) {
        0 => refuse!("{} is empty", job()),
        places if places > MAX_CELLS => {
            Err(Error::too_large(format!("{} is over the limit of {MAX_CELLS} places", job())))
        }
        // A cell takes two bits.
        places => ensure_memory(places / 4, job).map(|()| Square { width, height }),
    }
}

impl Maze {
    /// A maze of tiles, whose ends are its first and last open ones.
    ///
    /// ```
    /// let rows = ["#...", "..#."].map(str::as_bytes);
    /// let maze = mazesmith::Maze::from_tiles(4, 2, |x, y| rows[y][x] == b'.')?;
    /// assert_eq!(maze.solve(), Some(vec![1, 2, 3, 7]));
    /// # Ok::<(), mazesmith::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// - `ErrorKind::Invalid` if a side is 0, or no tile is open.
    /// - `ErrorKind::TooLarge` if the maze is beyond a limit, or would not fit in memory.
    pub fn from_tiles(
        width: usize,
        height: usize,
        is_open: impl Fn(usize, usize) -> bool,
    ) -> Result<Self> {
        let tiles = rectangle(width, height)?;
        let mut open = Bits::new(tiles.cell_count());
        for y in 0..height {
            for left in (0..width).step_by(64) {
                let run = (left..width.min(left + 64)).rev();
                open.or_at(
                    tiles.cell(left, y),
                    run.fold(0, |word, x| word << 1 | u64::from(is_open(x, y))),
                );
            }
        }
        let (Some(first), Some(last)) = (open.ones().next(), open.last_one()) else {
            refuse!("the maze is solid wall")
        };
        Ok(Self::new(Layout::Tiles(tiles), open, End::at(first), End::at(last)))
    }

    /// A maze of square cells, whose ends are its first and last. `passages` tells whether a cell
    /// is open to the east, and whether to the south.
    ///
    /// # Errors
    ///
    /// - `ErrorKind::Invalid` if a side is 0.
    /// - `ErrorKind::TooLarge` if the maze is beyond a limit, or would not fit in memory.
    pub fn from_cells(
        width: usize,
        height: usize,
        passages: impl Fn(usize, usize) -> [bool; 2],
    ) -> Result<Self> {
        let grid = rectangle(width, height)?;
        let mut open = Bits::new(grid.edge_bound());
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let [east, south] = passages(x, y);
            open.or_at(grid.edge(grid.cell(x, y), EAST), u64::from(east && x + 1 < width));
            open.or_at(grid.edge(grid.cell(x, y), SOUTH), u64::from(south && y + 1 < height));
        }
        Ok(Self::new(Layout::Square(grid), open, End::at(0), End::at(grid.cell_count() - 1)))
    }

    /// The cells that a maze of tiles is the [picture](Self::picture) of, if it is one and
    /// has no [rules](Self::rules).
    pub fn to_cells(&self) -> Option<Self> {
        let (&Layout::Tiles(tiles), None) = (&self.layout, &self.rules) else { return None };
        let (width, height) = (tiles.width / 2, tiles.height / 2);
        let is_open = |x, y| self.open.get(tiles.cell(x, y));
        let is_post = |x, y| !is_open(x, y) || self.exits(tiles.cell(x, y)).len() == 4;
        let row_fits = |y: usize| match y % 2 {
            0 => (0..=width).all(|x| is_post(2 * x, y)),
            _ => (0..width).all(|x| is_open(2 * x + 1, y)),
        };
        if tiles != (Square { width, height }).picture() || !(0..tiles.height).all(row_fits) {
            return None;
        }
        let passages = |x, y| [is_open(2 * x + 2, 2 * y + 1), is_open(2 * x + 1, 2 * y + 2)];
        let on_cells = |end: End| {
            let (x, y) = tiles.position(end.cell);
            let borders =
                [(y == 0, NORTH), (x == 2 * width, EAST), (y == 2 * height, SOUTH), (x == 0, WEST)];
            let side = borders.into_iter().find(|border| border.0).map(|border| border.1);
            End { cell: y.saturating_sub(1) / 2 * width + x.saturating_sub(1) / 2, side }
        };
        let goals = self.goals.iter().copied().map(on_cells).collect();
        Self::from_cells(width, height, passages).ok()?.with_ends(on_cells(self.start), goals).ok()
    }
}
