//! Where a maze stands in its picture.

use mazesmith::geometry::Point;
use mazesmith::{Maze, Unit};
use serde::{Deserialize, Serialize};

use super::style::Style;
use super::walls::WEAVE_INSET;

/// How a maze's units become its picture's pixels. A picture's stamp stores it.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Placement {
    pub scale: f64,
    /// The x and the y of the maze's corner.
    pub origin: f64,
    /// The clear width of a corridor.
    pub corridor: f64,
    /// The width of a wall.
    pub wall: f64,
}

/// A maze of tiles has two to a cell: a corridor and a wall.
pub(super) fn units_per_cell(maze: &Maze) -> u32 {
    if maze.unit() == Unit::Tile { 2 } else { 1 }
}

impl Placement {
    pub fn of(maze: &Maze, style: &Style, is_woven: bool) -> Self {
        let extent = maze.extent();
        let units_per_cell = units_per_cell(maze);
        let (cell, wall) = style.pixels(extent.x.max(extent.y) / f64::from(units_per_cell));
        // A weave has twice the walls, and its corridors are narrower.
        let is_thinned = style.wall_width.is_none() && is_woven;
        let wall = f64::from(if is_thinned { wall.div_ceil(2) } else { wall });
        let scale = f64::from(cell / units_per_cell);
        let corridor = match maze.unit() {
            Unit::Tile => scale,
            _ if is_woven => scale * (1.0 - 2.0 * WEAVE_INSET) - wall,
            _ => scale - wall,
        };
        // A stroke of odd width covers whole pixels only if it is centred on a half.
        let overhang = if maze.unit() == Unit::Tile { 0.0 } else { wall / 2.0 };
        let is_bare = style.tile_size.is_some() && maze.has_picture() && !is_woven;
        let margin = if is_bare { 0.0 } else { f64::from(cell) };
        Self { scale, origin: overhang + margin, corridor, wall }
    }

    pub fn place(self, point: Point) -> Point {
        point * self.scale + Point::new(self.origin, self.origin)
    }

    /// The width and height of the picture of a maze of this extent.
    pub fn size(self, extent: Point) -> (u64, u64) {
        let side = |units: f64| (units * self.scale + 2.0 * self.origin).ceil() as u64;
        (side(extent.x), side(extent.y))
    }
}
