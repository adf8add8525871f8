//! From a recipe to a maze: lay out the grid, carve it, place the ends.

use crate::carve::{self, Sink, block};
use crate::grid::{EAST, Square, Topology, WEST};
use crate::maze::Layout;
use crate::random::{Key, Stage};
use crate::{Algorithm, End, Maze, Recipe, Result, tuned};

impl Recipe {
    /// Makes the maze.
    ///
    /// # Errors
    ///
    /// If the options cannot work together, or the maze would not fit in memory.
    pub fn generate(&self) -> Result<Maze> {
        self.check_fits(0)?;
        self.build(None::<&mut fn(_)>)
    }

    /// With an observer the readable carver runs and reports to it; without, the tuned one may.
    pub(crate) fn build(&self, observer: Option<&mut impl Sink>) -> Result<Maze> {
        let key = Key::new(self.seed, self.index).stage(Stage::Carve);
        let (width, height) = self.extent();
        let grid = Square { width: width as usize, height: height as usize };
        let mut maze = if self.algorithm.carves_tiles() {
            let tidy = self.algorithm == Algorithm::BlockTidy;
            let mut open = match observer {
                Some(observer) => block::carve(grid, tidy, &mut key.rng(), observer),
                None => tuned::block(grid, tidy, &mut key.rng()),
            };
            let (entrance, exit) = block::open_border(grid, &mut open);
            let (start, goal) = (End::opening(entrance, WEST), End::opening(exit, EAST));
            Maze::new(Layout::Tiles(grid), open, start, goal)
        } else {
            let open = match observer {
                Some(observer) => carve::cells(self, &grid, key, observer),
                None => tuned::cells(self, grid, key)
                    .unwrap_or_else(|| carve::cells(self, &grid, key, &mut |_| ())),
            };
            let (start, goal) = (End::opening(0, WEST), End::opening(grid.cell_count() - 1, EAST));
            Maze::new(Layout::Square(grid), open, start, goal)
        };
        maze.recipe = Some(self.clone());
        Ok(maze)
    }
}
