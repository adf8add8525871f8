//! What happens to a carved tree: rooms and crossings, then braiding and loops, then the ends.

mod braid;
pub(crate) mod ends;
mod loops;
mod rejoin;
mod rooms;
mod weave;

use std::sync::Arc;

pub(crate) use rejoin::Rejoin;

use crate::grid::{Layout, with_topology};
use crate::maze::Maze;
use crate::recipe::Recipe;
use crate::support::error::Result;
use crate::support::random::Stage;

pub(crate) fn apply(recipe: &Recipe, maze: &mut Maze) -> Result<()> {
    let rng = |stage| recipe.key(stage).rng();
    if recipe.rooms > 0 || recipe.weave > 0.0 {
        let rng = &mut rng(Stage::Rooms);
        let mut rejoin = with_topology!(maze.layout, |grid| Rejoin::new(grid));
        let taken = with_topology!(maze.layout, |grid| {
            rooms::open(grid, |cell| maze.center(cell), recipe.rooms, &mut rejoin, rng)?
        });
        if let Layout::Graph(graph) = &mut maze.layout
            && recipe.weave > 0.0
        {
            weave::cross(Arc::make_mut(graph), &maze.open, taken, recipe.weave, &mut rejoin, rng);
        }
        maze.open = with_topology!(maze.layout, |grid| rejoin.finish(grid, &maze.open, rng));
    }
    if recipe.braid > 0.0 {
        let rng = &mut rng(Stage::Braid);
        with_topology!(maze.layout, |grid| braid::apply(grid, &mut maze.open, recipe.braid, rng));
    }
    if recipe.loops > 0 {
        let rng = &mut rng(Stage::Loops);
        with_topology!(maze.layout, |grid| loops::add(grid, &mut maze.open, recipe.loops, rng)?);
    }
    Ok(())
}
