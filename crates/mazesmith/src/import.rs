//! Mazes that come from elsewhere, and mazes with other ends.

use crate::bits::Bits;
use crate::error::refuse;
use crate::grid::{EAST, NORTH, SOUTH, Square, Topology, WEST, with_topology};
use crate::maze::Layout;
use crate::recipe::MAX_CELLS;
use crate::{End, Error, Maze, Recipe, Result, Unit, ensure_memory};

fn rectangle(width: usize, height: usize) -> Result<Square> {
    let job = || format!("a maze of {width}x{height}");
    match (width as u64).saturating_mul(height as u64) {
        0 => refuse!("{} is empty", job()),
        places if places > MAX_CELLS => {
            Err(Error::TooLarge(format!("{} is over the limit of {MAX_CELLS} places", job())))
        }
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

    /// A maze of square cells, whose ends are its first and last. `passages` tells whether a cell is
    /// open to the east, and whether to the south.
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

    /// The maze that [`to_bytes`](Self::to_bytes) stored. A grid that is no plain rectangle is rebuilt
    /// from its recipe. Give it its [ends](Self::with_ends) next.
    pub fn from_bytes(
        unit: Unit,
        (width, height): (usize, usize),
        bytes: &[u8],
        recipe: Option<&Recipe>,
    ) -> Result<Self> {
        let bit =
            |index: usize| bytes.get(index / 8).is_some_and(|byte| byte >> (index % 8) & 1 == 1);
        let places = (width as u64).saturating_mul(height as u64);
        let mut maze = match recipe.filter(|recipe| !recipe.is_rectangle()) {
            Some(recipe) => {
                let mut maze = recipe.uncarved(8 * bytes.len() as u64)?;
                with_topology!(maze.layout, |grid| {
                    let edges = grid.walls().map(|(cell, side, _)| grid.edge(cell, side));
                    edges.filter(|&edge| bit(edge)).for_each(|edge| maze.open.set(edge));
                });
                maze
            }
            None if places > 8 * bytes.len() as u64 => {
                refuse!("{} bytes are too few for {width}x{height} {unit}s", bytes.len())
            }
            None if unit == Unit::Cell => Self::from_cells(width, height, |x, y| {
                [0, width * height].map(|plane| bit(plane + y * width + x))
            })?,
            None => Self::from_tiles(width, height, |x, y| bit(y * width + x))?,
        };
        if (maze.size(), maze.unit()) != ((width, height), unit) || maze.to_bytes() != bytes {
            refuse!("the stored passages do not fit a grid of {width}x{height} {unit}s");
        }
        maze.recipe = recipe.cloned();
        Ok(maze)
    }

    /// The recipe's grid of cells, with exactly these pairs joined.
    #[doc(hidden)]
    pub fn from_passages(recipe: &Recipe, passages: &[(usize, usize)]) -> Result<Self> {
        let mut maze = recipe.uncarved(passages.len() as u64 + 1)?;
        for &(one, other) in passages {
            let edge = with_topology!(maze.layout, |grid| {
                let links =
                    (one < grid.cell_count()).then(|| grid.links(one)).into_iter().flatten();
                let mut edges =
                    links.filter(|link| link.1 == other).map(|link| grid.edge(one, link.0));
                edges.find(|&edge| !maze.open.get(edge))
            });
            let Some(edge) = edge else { refuse!("cells {one} and {other} are not neighbours") };
            maze.open.set(edge);
        }
        Ok(maze)
    }

    /// The same maze with another start and other goals.
    pub fn with_ends(mut self, start: End, goals: Vec<End>) -> Result<Self> {
        if goals.is_empty() {
            refuse!("a maze needs a goal");
        }
        (self.start, self.goals) = (start, goals);
        for (number, End { cell, side }) in self.ends().enumerate() {
            let name = if number == 0 { "start" } else { "goal" };
            if cell >= self.cell_count() {
                refuse!("the {name} is place {cell}, and the maze has only {}", self.cell_count());
            }
            let (x, y) = self.position(cell);
            if !self.is_open(cell) {
                refuse!("the {name} {x},{y} is inside a wall");
            }
            if side.is_some_and(|side| {
                self.sides(cell).get(side).is_none_or(|side| side.neighbour.is_some())
            }) {
                refuse!("the {name} {x},{y} opens through a side that is not on the outline");
            }
        }
        Ok(self)
    }

    /// The cells that a maze of tiles is the [picture](Self::picture) of, if it is one.
    pub fn to_cells(&self) -> Option<Self> {
        let Layout::Tiles(tiles) = self.layout else { return None };
        let (width, height) = (tiles.width / 2, tiles.height / 2);
        let is_open = |x, y| self.open.get(tiles.cell(x, y));
        let fits = |tile: usize| match tiles.position(tile) {
            (x, y) if x % 2 == 1 && y % 2 == 1 => is_open(x, y),
            (x, y) if x % 2 == 0 && y % 2 == 0 => !is_open(x, y) || self.exits(tile).len() == 4,
            _ => true,
        };
        if tiles != (Square { width, height }).picture() || !(0..tiles.cell_count()).all(fits) {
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

impl Recipe {
    /// The grid with no passage. A file with evidence of only `most` cells cannot claim far more.
    fn uncarved(&self, most: u64) -> Result<Maze> {
        self.check()?;
        let sparsest_mask = if self.mask.is_some() { 1 << 22 } else { 0 };
        if self.algorithm.carves_tiles() || self.places() > 16 * most + sparsest_mask {
            refuse!("the stored passages do not fit the recipe's grid of {}", self.size());
        }
        self.check_fits(0)?;
        // Where the crossings are depends on the carving.
        let layout = if self.weave > 0.0 { self.generate()?.layout } else { self.layout()?.0 };
        let open = Bits::new(with_topology!(layout, |grid| grid.edge_bound()));
        Ok(Maze { recipe: Some(self.clone()), ..Maze::new(layout, open, End::at(0), End::at(0)) })
    }
}
