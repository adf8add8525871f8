//! One maze in its box, with words beside its ends.

use mazesmith::geometry::Point;
use mazesmith::{End, Maze, Unit};

use super::sheet::{Frame, Sheet};
use crate::codec::pdf::Item;
use crate::draw::color::Color;
use crate::draw::maze_scene::Canvas;
use crate::draw::style::Style;
use crate::support::error::Result;

/// A cell's size in the drawing, before it is scaled to the page.
const CELL: f64 = 60.0;

/// Where a maze was put.
pub(super) struct Placed<'a> {
    maze: &'a Maze,
    origin: Point,
    /// Points to one of the maze's units, and to one of its cells.
    unit: f64,
    cell: f64,
    /// The clear width of its corridors, in points.
    pub corridor: f64,
}

impl Sheet<'_> {
    /// Draws a maze as large as fits, in the middle of the frame.
    pub fn maze<'a>(
        &mut self,
        maze: &'a Maze,
        route: Option<&[usize]>,
        style: &Style,
        frame: Frame,
    ) -> Placed<'a> {
        let units_per_cell = if maze.unit() == Unit::Tile { 2.0 } else { 1.0 };
        let cells = maze.extent() * (1.0 / units_per_cell) + Point::new(1.7, 1.7);
        let cell = (frame.size().x / cells.x).min(frame.size().y / cells.y);
        let wall =
            (0.55 + cell * 0.05).min(cell * if maze.crossings().is_empty() { 0.16 } else { 0.08 });
        let style = style
            .clone()
            .with_cell_size(CELL as u32)
            .with_wall_width((wall / cell * CELL).round().max(1.0) as u32);
        let (canvas, scale, unit) =
            (Canvas::drawn(maze, route, &style), cell / CELL, cell / units_per_cell);
        let origin = frame.at(0.5, 0.5) - maze.extent() * (unit / 2.0);
        let corner = origin - canvas.place(Point::default()) * scale;
        let corridor = canvas.corridor() * scale;
        self.items.push(Item::Shapes { shapes: canvas.scene.shapes, scale, origin: corner });
        Placed { maze, origin, unit, cell, corridor }
    }

    /// The nearest box to an end's arrow that is clear of the maze and within `frame`.
    fn room_beside(
        placed: &Placed,
        end: End,
        size: Point,
        frame: Frame,
        taken: Option<Frame>,
    ) -> Option<Frame> {
        let Placed { maze, origin, unit, cell, .. } = *placed;
        let side = maze.sides(end.cell())[end.opening_side()?].segment;
        let arrow = origin + side.middle() * unit + side.outward() * (0.45 * cell);
        let spots = (-12..=12).flat_map(|x| {
            (-12..=12).map(move |y| {
                Point::new(f64::from(x) * size.x / 10.0, f64::from(y) * (cell + size.y) / 6.0)
            })
        });
        let mut spots: Vec<_> = spots.collect();
        spots.sort_by(|one, other| one.length().total_cmp(&other.length()));
        let reach = size.x * 2.0 + 4.0 * (cell + size.y);
        let centers = (0..maze.cell_count()).map(|at| origin + maze.center(at) * unit);
        let near: Vec<_> = centers.filter(|&center| (center - arrow).length() < reach).collect();
        let is_clear = |spot: &Frame| {
            frame.contains(spot.from)
                && frame.contains(spot.to)
                && !spot.grown(0.35 * cell).contains(arrow)
                && !near.iter().any(|&center| spot.grown(0.72 * cell + 2.0).contains(center))
                && taken.is_none_or(|taken| !spot.grown(size.x).contains(taken.at(0.5, 0.5)))
        };
        spots
            .into_iter()
            .map(|spot| Frame { from: arrow + spot - size * 0.5, to: arrow + spot + size * 0.5 })
            .find(is_clear)
    }

    /// Words by the arrows. An end that is a dot gets a key under the maze.
    pub fn label_ends(
        &mut self,
        placed: &Placed,
        words: [&str; 2],
        size: f64,
        frame: Frame,
    ) -> Result<()> {
        let (ends, mut taken) = ([placed.maze.start(), placed.maze.goal()], None);
        let are_both_dots = ends.iter().all(|end| end.opening_side().is_none());
        for ((end, word), (color, along)) in
            ends.into_iter().zip(words).zip([(Color::START, 0.0), (Color::GOAL, 1.0)])
        {
            let most = frame.size().x / 3.0;
            let width = (self.fonts.width(word)? * size).min(most);
            taken = Self::room_beside(placed, end, Point::new(width, 0.75 * size), frame, taken);
            // Wrapped openings have their numbers in the cell below the maze.
            let below =
                (placed.origin.y + placed.maze.extent().y * placed.unit + 1.6 * size + placed.cell)
                    .min(frame.to.y + 0.4 * size);
            let key =
                Point::new(frame.at(along, 0.0).x + size * (1.0 - along) - width * along, below);
            self.text(
                word,
                (taken.map_or(key, |spot| spot.at(0.0, 1.0)), 0.0),
                (size, most),
                Color::INK,
            )?;
            if end.opening_side().is_none() {
                self.dot(
                    key - Point::new(0.6, 0.36) * size,
                    0.3 * size,
                    if are_both_dots { color } else { Color::INK },
                );
            }
        }
        Ok(())
    }
}
