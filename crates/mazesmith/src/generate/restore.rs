//! Stored mazes, whose grids are rebuilt from their recipes.

use super::custom::polygons::{self, Polygon};
use crate::grid::{Grid, Layout, TileStack, Topology, with_topology};
use crate::maze::origin::{Made, Origin};
use crate::maze::places::{Landmarks, Rooms};
use crate::maze::{End, Maze, Unit};
use crate::recipe::Recipe;
use crate::refuse;
use crate::support::bits::Bits;
use crate::support::error::Result;

// These limits stop a small file from causing a huge grid to be built.
/// The most places that a grid may be estimated to have, for each cell that the file's data could
/// describe.
const PLACES_PER_STORED_CELL: u64 = 16;
/// A thin mask, or rock, may leave most of a grid out. This many sites are still quick to build.
const SITES_OUTSIDE_A_MASK: u64 = 1 << 22;

/// What a stored maze holds because no recipe can rebuild it. Most mazes have none of it.
#[doc(hidden)]
#[derive(Debug, Clone, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default))]
pub struct OwnLayout {
    /// The cells of a caller's own tiling.
    tiling: Vec<Polygon>,
    /// The rooms on such a tiling, of a maze that was turned into tiles, or of a world's window.
    rooms: Rooms,
    /// The hexagons, floors or wrap of a map of tiles.
    stack: Option<TileStack>,
}

impl OwnLayout {
    pub fn is_empty(&self) -> bool {
        self.tiling.is_empty() && self.rooms.is_empty() && self.stack.is_none()
    }
}

fn bit_of(bytes: &[u8], index: usize) -> bool {
    bytes.get(index / 8).is_some_and(|byte| byte >> (index % 8) & 1 == 1)
}

/// The edges of a grid that are set in `bytes`.
fn stored_passages(layout: &Layout, bytes: &[u8]) -> Bits {
    let mut open = Bits::new(layout.edge_bound());
    with_topology!(layout, |grid| {
        let edges = grid.walls().map(|(cell, side, _)| grid.edge(cell, side));
        edges.filter(|&edge| bit_of(bytes, edge)).for_each(|edge| open.set(edge));
    });
    open
}

impl Maze {
    /// What must be stored besides the bytes and the [origin](Self::stored_origin).
    #[doc(hidden)]
    pub fn own_layout(&self) -> OwnLayout {
        let custom = self.graph().filter(|graph| graph.grid == Grid::Custom);
        let has_own_rooms = custom.is_some() || self.origin.is_none();
        OwnLayout {
            tiling: custom.map(polygons::cells_of).unwrap_or_default(),
            rooms: if has_own_rooms { self.landmarks.rooms().into() } else { Rooms::new() },
            stack: self.tile_stack().cloned(),
        }
    }

    /// Its [origin](Self::origin), without the custom grid, which no option can name.
    #[doc(hidden)]
    pub fn stored_origin(&self) -> Option<Recipe> {
        let grid = if self.grid() == Grid::Custom { Grid::default() } else { self.origin()?.grid };
        Some(self.origin()?.clone().with_grid(grid))
    }

    /// Like [`from_bytes`](Self::from_bytes), with the maze's [own layout](Self::own_layout).
    #[doc(hidden)]
    pub fn from_stored(
        unit: Unit,
        size: (usize, usize),
        bytes: &[u8],
        recipe: Option<&Recipe>,
        OwnLayout { tiling, rooms, stack }: OwnLayout,
    ) -> Result<Self> {
        let mut maze = if let Some(stack) = stack {
            if size.0.saturating_mul(size.1).saturating_mul(stack.floors) / 8 > bytes.len() {
                refuse!("{} bytes are too few for the stored map of tiles", bytes.len());
            }
            let layout = stack.lay_out(size)?;
            let open = stored_passages(&layout, bytes);
            Self::new(layout, open, End::at(0), End::at(0))
        } else if tiling.is_empty() {
            Self::from_bytes(unit, size, bytes, recipe)?
        } else {
            let layout = polygons::restore(tiling)?;
            let open = stored_passages(&layout, bytes);
            let recipe = recipe.map(|recipe| recipe.clone().with_grid(Grid::Custom));
            let origin = recipe.map(|recipe| Origin::new(recipe, Some(Made::default())));
            Self { origin, ..Self::new(layout, open, End::at(0), End::at(0)) }
        };
        let is_sound = |room: &[u32]| {
            room.is_sorted_by(|one, other| one < other)
                && room.last().is_some_and(|&last| (last as usize) < maze.cell_count())
        };
        if let Some(room) = rooms.iter().position(|room| !is_sound(room)) {
            refuse!("room {room} of the stored maze is damaged");
        }
        maze.landmarks = Landmarks::new(rooms, Vec::new());
        Ok(maze)
    }

    /// The maze that [`to_bytes`](Self::to_bytes) stored. A grid that is no plain rectangle is
    /// rebuilt from its [origin](Self::origin). Give it its [ends](Self::with_ends) next.
    ///
    /// # Errors
    ///
    /// - `ErrorKind::Invalid` if the bytes do not suit the size, the unit or the recipe.
    /// - `ErrorKind::TooLarge` if the maze is beyond a limit, or would not fit in memory.
    pub fn from_bytes(
        unit: Unit,
        (width, height): (usize, usize),
        bytes: &[u8],
        recipe: Option<&Recipe>,
    ) -> Result<Self> {
        let bit = |index| bit_of(bytes, index);
        let places = (width as u64).saturating_mul(height as u64);
        let mut maze = match recipe.filter(|recipe| !recipe.is_rectangle()) {
            Some(recipe) => {
                let mut maze = recipe.uncarved(8 * bytes.len() as u64)?;
                maze.open = stored_passages(&maze.layout, bytes);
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
        maze.origin = recipe.map(|recipe| Origin::new(recipe.clone(), None));
        Ok(maze)
    }

    /// The recipe's grid of about this many `cells`, with exactly these pairs joined.
    #[doc(hidden)]
    pub fn from_passages(
        recipe: &Recipe,
        cells: usize,
        passages: &[(usize, usize)],
    ) -> Result<Self> {
        let mut maze = recipe.uncarved(cells as u64)?;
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
}

impl Recipe {
    /// The grid with no passages. It is refused if it is far larger than the `most` cells that the
    /// file's data could describe.
    fn uncarved(&self, most: u64) -> Result<Maze> {
        self.check()?;
        let sparsest_mask =
            if self.mask.is_some() || self.sparse > 0.0 { SITES_OUTSIDE_A_MASK } else { 0 };
        if self.algorithm.carves_tiles()
            || self.places() > PLACES_PER_STORED_CELL * most + sparsest_mask
        {
            refuse!("the stored passages do not fit the recipe's grid of {}", self.size());
        }
        self.check_fits(0)?;
        // The crossings depend on the carving, and so do the cells that a labyrinth leaves out.
        let needs_carving = self.weave > 0.0 || self.may_trim_outline();
        let layout = if needs_carving { self.generate()?.layout } else { self.layout()?.0 };
        let open = Bits::new(with_topology!(layout, |grid| grid.edge_bound()));
        let origin = Some(Origin::new(self.clone(), None));
        Ok(Maze { origin, ..Maze::new(layout, open, End::at(0), End::at(0)) })
    }
}
