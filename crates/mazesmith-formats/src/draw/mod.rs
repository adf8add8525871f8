//! From a maze to something that a writer can put down: rows of tiles, or a scene of shapes.

mod chain;
mod digits;
mod marks;
mod maze_scene;
mod path;
mod raster;
mod scene;
mod tile_rows;
mod walls;

pub(crate) use maze_scene::Canvas;
pub(crate) use path::{Path, Pen, Verb};
pub(crate) use raster::{paint, rasterize};
pub(crate) use scene::{Scene, Shape};
pub(crate) use tile_rows::{Tile, TileRows};

use mazesmith::Maze;
use mazesmith::solve::UNREACHABLE;

use crate::color::HEAT_LEVELS;

/// Each cell's distance from the start, as a heatmap's level; `None` if it cannot be reached.
fn heat_levels(maze: &Maze) -> impl Fn(usize) -> Option<u8> + use<> {
    let distances = maze.distances(maze.start().cell());
    let farthest = distances.iter().copied().filter(|&d| d != UNREACHABLE).max().unwrap_or(0);
    move |cell| {
        let distance = Some(distances[cell]).filter(|&distance| distance != UNREACHABLE)?;
        Some((u64::from(distance) * u64::from(HEAT_LEVELS - 1) / u64::from(farthest.max(1))) as u8)
    }
}
