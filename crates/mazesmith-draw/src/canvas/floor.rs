//! Draws what lies under the walls: coloured cells, the tint, and the holes in a shape.

use mazesmith::Unit;
use mazesmith::geometry::Point;
use mazesmith::options::AREAS;

use super::Canvas;
use crate::scene::Shape;
use crate::scene::color::Color;
use crate::scene::path::Path;
use crate::walls::lines::holes::Holes;
use crate::walls::paths::closed_pieces;
use crate::walls::style::is_shaped;

/// A large hole is shaded with this share of the walls' colour. It does not look like floor, and
/// uses little ink.
const HOLE_SHADE: f32 = 0.2;
/// Among paths, a large hole is the ground's colour with this share of the walls'.
const HOLE_IN_GROUND: f32 = 0.45;

impl Canvas<'_> {
    /// A colour with a share of the walls' colour mixed in.
    pub(super) fn shade(&self, color: Color, share: f32) -> Color {
        let ink = self.style.wall_color;
        if color.opacity() == 0 { ink.with_opacity(0) } else { color }.mix(ink, share)
    }

    /// Fills each cell with the colour that `choose` picks for it. Each colour becomes one shape.
    pub fn fill_cells(
        &mut self,
        role: &'static str,
        colors: &[Color],
        choose: impl Fn(usize) -> Option<usize>,
    ) {
        if let Some(paths) = self.walls.paths() {
            return self.color_paths(&paths, role, colors, choose);
        }
        let mut paths = vec![Path::default(); colors.len()];
        let has_runs = self.walls.is_sharp() && self.maze.has_picture();
        let mut cells = (0..self.maze.cell_count()).peekable();
        while let Some(cell) = cells.next() {
            let Some(choice) = choose(cell) else { continue };
            let path = &mut paths[choice];
            if has_runs {
                const HALF_CELL: Point = Point::new(0.5, 0.5);
                let from = self.maze.center(cell) - HALF_CELL;
                let mut to = self.maze.center(cell) + HALF_CELL;
                let carries_on = |next: usize, to: Point| {
                    choose(next) == Some(choice)
                        && self.maze.center(next) + HALF_CELL == to + Point::new(1.0, 0.0)
                };
                while cells.next_if(|&next| carries_on(next, to)).is_some() {
                    to.x += 1.0;
                }
                path.rectangle(self.place(from), self.place(to));
            } else if self.walls.is_sharp() {
                let sides = self.maze.sides(cell);
                path.outline(sides.iter().map(|side| self.place_segment(side.segment)));
            } else {
                self.add_ring(path, &self.walls.lines().cell(self.maze, cell));
            }
        }
        // Where edges fall between pixels, a hairline stops the background showing through.
        let on_pixels = self.maze.has_picture() && self.placement.origin.fract() == 0.0;
        let line_width = if on_pixels && self.walls.is_sharp() { 0.0 } else { 1.0 };
        for (path, &color) in paths.into_iter().zip(colors) {
            self.scene.add(Shape { line_width, ..Shape::fill(role, path, color) });
        }
    }

    /// Tints the floor, if the style has a fill.
    pub(super) fn tint(&mut self) {
        let Some(color) = self.style.fill.filter(|_| self.walls.gauge().is_none()) else { return };
        let maze = self.maze;
        if maze.unit() == Unit::Tile {
            return self.fill_cells("fill", &[color], |tile| maze.is_open(tile).then_some(0));
        }
        self.scene.add(Shape::fill("fill", self.area(&self.walls.lines().border()), color));
    }

    /// Fills small holes with the walls' colour. Larger holes are shaded, unless they would then
    /// look like floor.
    pub(super) fn holes(&mut self) {
        if !is_shaped(self.maze) {
            return;
        }
        if let Some(part) = self.walls.part() {
            return self.scene.shapes.extend(part.holes.clone());
        }
        let style = self.style;
        let paths = self.walls.paths();
        let holes = Holes::in_border(match &paths {
            Some(paths) => paths.border().iter().map(|ring| closed_pieces(ring)).collect(),
            None => self.walls.lines().border(),
        });
        // Words have bridges between their letters. A filled hole in a letter would look like a
        // blot.
        let is_inked =
            holes.are_details && !self.maze.origin().is_some_and(|recipe| recipe.has(AREAS));
        let color = match paths {
            _ if is_inked => style.wall_color,
            Some(_) => self.shade(self.ground_color(), HOLE_IN_GROUND),
            None if style.fill.is_some() || style.heatmap => return,
            None => self.shade(style.background, HOLE_SHADE),
        };
        self.scene.add(Shape::fill("holes", self.area(&holes.rings), color));
    }
}
