//! A scene for a pen plotter, which can fill nothing.

use super::maze_scene::Canvas;
use super::path::Path;
use super::scene::{Content, Shape};
use crate::support::error::{Result, refuse};
use crate::support::mentions::PLOT;

/// The outline of a mark or a letter has this share of a wall's width.
const FINE_LINE: f64 = 0.3;

impl Canvas<'_> {
    /// Every wall once, in the fewest strokes.
    pub(super) fn plotted_walls(&mut self) {
        let mut path = Path::default();
        for trail in self.lines().trails(self.maze.extent()) {
            self.add_line(&mut path, &trail);
        }
        let width = self.placement.wall.min(self.cell_size / 4.0);
        self.scene.add(Shape::stroke("walls", path, self.style.wall_color, width));
    }

    /// Makes a stroke of the edge of all that is filled.
    pub(super) fn outline_fills(&mut self) -> Result<()> {
        for shape in self.scene.shapes.iter_mut().filter(|shape| shape.filled) {
            if let Content::Bitmap { .. } = shape.content {
                refuse!("{PLOT} draws only lines, and so no picture from a file");
            }
            let width = self.placement.wall.min(self.cell_size / 4.0) * FINE_LINE;
            let path = std::mem::take(&mut shape.path);
            *shape = Shape::stroke(shape.role, path, shape.color, width);
        }
        Ok(())
    }
}
